// A sheet with a row per node. A blank cell is unknown.
import type { BaremetalNode } from '../model/node';
import { quoted, within } from './errors';
import { aboutNode, collectNodes, readCapabilities, type ReadNode, type ReadNodes, readUuid } from './nodes';
import { parsePythonLiteral } from './python-literal';
import { type Column, readColumns } from './spreadsheet-columns';
import type { Table } from './table';
import { count, flag, listOf, type Mapping, trimmed } from './values';

const TOTAL = /^((sub|grand )?totals?|sum)\b:?(\s|$)/i;
const CREDENTIAL_CELL = /:\/\/[^/\s]*@|(pass(word|wd)?|pwd|secret|token)['"]?\s*[=:]/i;
const MIB_PER_UNIT: Record<string, number> = { m: 1, g: 2 ** 10, t: 2 ** 20 };

export function readSpreadsheet({ header, rows }: Table): ReadNodes {
  const columns = within(`line ${header.line}`, () => readColumns(header.cells));
  return collectNodes(
    rows.filter((row) => !TOTAL.test(row.cells.find(Boolean) ?? '')),
    (row) => nodeFromRow(columns, row.cells),
    (row) => `line ${row.line}`,
  );
}

function nodeFromRow(columns: readonly Column[], cells: readonly string[]): ReadNode {
  checkWidth(columns, cells);
  const warnings: string[] = [];
  const values: Mapping = {};
  const extras: [string, string][] = [];
  columns.forEach((column, index) => {
    const cell = cells[index];
    if (!cell || column.kind === 'credential' || column.kind === 'ignored') return;
    // A quote left open swallows the cells that follow, passwords included.
    if (cell.includes('\n')) {
      throw new Error(`column ${quoted(column.heading)}: holds a line break: remove it, or close the quote`);
    }
    if (column.kind === 'capability' && !CREDENTIAL_CELL.test(cell)) extras.push([column.key, cell]);
    if (column.kind === 'field') {
      values[column.key] = within(`column ${quoted(column.heading)}`, () => readCell(column, cell, warnings));
    }
  });

  const node: BaremetalNode = values;
  const listed = new Map(Object.entries(node.capabilities ?? {}));
  const clash = extras.find(([key, value]) => (listed.get(key) ?? value) !== value);
  if (clash) throw new Error(`${quoted(clash[0])} differs between its column and the capabilities: keep one`);
  return aboutNode({ ...node, capabilities: Object.fromEntries([...listed, ...extras]) }, warnings);
}

/** People leave off empty cells at the end. Beside a password, though, any slip could move it into view. */
function checkWidth(columns: readonly Column[], cells: readonly string[]): void {
  const guarded = columns.some((column) => column.kind === 'credential');
  if (guarded ? cells.length === columns.length : !cells.slice(columns.length).some(Boolean)) return;
  throw new Error(
    `has ${cells.length} cells under ${columns.length} headings: ` +
      'give each heading one cell, and put quotes around a cell that holds the separator',
  );
}

function readCell(column: Column & { kind: 'field' }, cell: string, warnings: string[]): unknown {
  switch (column.key) {
    case 'name':
      if (/\s/.test(cell)) throw new Error("a node's name has no spaces: correct it, or remove the row");
      return cell;
    case 'uuid':
      return readUuid(cell);
    case 'capabilities':
      return readCapabilities(cell.startsWith('{') ? parsePythonLiteral(cell) : cell, warnings);
    case 'traits':
      return cell.startsWith('[')
        ? listOf(trimmed)(parsePythonLiteral(cell))
        : (cell.match(/[^\s,;]+/g) ?? []);
    case 'cpus':
      return count(plainDigits(cell));
    case 'memoryMb':
      return readSize(cell, column.unit, 'm');
    case 'localGb':
      return readSize(cell, column.unit, 'g');
    case 'maintenance':
    case 'retired':
      return flag(cell);
    case 'provisionState':
    case 'powerState':
      return cell.toLowerCase();
    default:
      return cell;
  }
}

/** The cell's own unit wins over the heading's, and that over Ironic's. */
function readSize(cell: string, headingUnit: string | undefined, wanted: string): number {
  const suffix = /([mgt])(i?b)?$/i.exec(cell);
  const unit = suffix?.[1].toLowerCase() ?? headingUnit;
  const number = cell.slice(0, suffix?.index).trim();
  if (unit === 't' && /[.,]\d{3}$/.test(number))
    throw new Error('could be a fraction or thousands: give it in GB');
  const digits = plainDigits(number);
  const scale = MIB_PER_UNIT[unit ?? wanted] / MIB_PER_UNIT[wanted];
  const size = /^\d+\.\d{1,2}$/.test(digits) ? Number(digits) : count(digits);
  if (!unit && wanted === 'm' && size > 0 && size <= 2048) {
    throw new Error('could be MiB or GiB: put the unit in the heading, as in "memory_gb"');
  }
  return Math.floor(size * scale);
}

/** Undoes a spreadsheet's number format. `1.000` may be one or a thousand, so it stays and is refused. */
function plainDigits(cell: string): string {
  if (/^\d(\.\d+)?e\+?\d+$/i.test(cell)) return String(Number(cell));
  const grouped = /^([1-9]\d{0,2}(?:([,\s'’])\d{3})(?:\2\d{3})*)([.,]\d{1,2})?$/.exec(cell);
  return (grouped ? grouped[1].replace(/\D/g, '') + (grouped[3] ?? '') : cell).replace(/,(\d{1,2})$/, '.$1');
}
