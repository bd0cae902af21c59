// Finds the table of nodes in a CSV file, whatever its separator and whatever stands above it.
import type { CsvError, Options } from 'csv-parse/sync';
import { checkNodeCount, MAX_NODES } from './nodes';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;

export interface Row {
  readonly line: number;
  readonly cells: string[];
}

export interface Table {
  readonly header: Row;
  readonly rows: Row[];
}

/** `rate` says how many of a row's cells are known headings, and gives 0 for a row that cannot be the header. */
export function parseTable(text: string, rate: (cells: string[]) => number): Table | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parseRows(text.slice(0, 2 ** 16), { delimiter, to: MAX_TITLE_ROWS + 1, skip_records_with_error: true })
      .map((row) => ({ delimiter, row, rating: rate(row.cells) }))
      .filter(({ rating }) => rating > 0),
  );
  const [best] = candidates.sort((a, b) => b.rating - a.rating || b.row.cells.length - a.row.cells.length);
  if (!best) return undefined;

  const { delimiter, row: header } = best;
  const all = parseRows(text, { delimiter, to: MAX_TITLE_ROWS + MAX_NODES + 2 });
  const rows = all.filter((row) => row.line > header.line);
  checkNodeCount(rows.length);
  // Listings that were joined end to end repeat their header.
  return { header, rows: rows.filter((row) => row.cells.some((cell, at) => cell !== header.cells[at])) };
}

function parseRows(text: string, options: Options): Row[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loading it slows every synthesis
  const { parse } = require('csv-parse/sync') as typeof import('csv-parse/sync');
  const rows: Row[] = [];
  try {
    parse(text, {
      ...options,
      record_delimiter: '\n',
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record: (cells, { lines }) => {
        rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) });
        return cells;
      },
    });
  } catch (error) {
    // The parser's message quotes the source, which may hold passwords.
    const unclosed = (error as CsvError).code === 'CSV_QUOTE_NOT_CLOSED';
    const line = unclosed ? (rows.at(-1)?.line ?? 0) + 1 : (error as CsvError).lines;
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`line ${line}: not valid CSV: close each quoted cell, and double any quote inside it`);
  }
  return rows;
}
