// Tells the inventory formats apart.
import * as path from 'node:path';
import type { Cloud } from '../model/cloud';
import type { BaremetalNode } from '../model/node';
import { isJson, parseJson, parseYaml } from './documents';
import { prefixed } from './errors';
import { readFile } from './files';
import { isInstackenvKey, nodeFromInstackenv } from './instackenv';
import {
  isShortListing,
  LIST_COMMAND,
  nodeFromListing,
  nodeFromListingRow,
  shortListingError,
} from './node-list';
import { checkNodeCount, collectNodes, ownNodeReader, type ReadNode, type ReadNodes } from './nodes';
import { readSnapshot } from './snapshot';
import { readSpreadsheet } from './spreadsheet';
import { rateHeader } from './spreadsheet-columns';
import { parseTable } from './table';
import { isMapping, type Mapping, mapping, snakeCase } from './values';

/** A `yaml-snapshot` is written by hand: rendering it again would lose its comments and layout. */
export type InventoryFormat =
  'snapshot' | 'yaml-snapshot' | 'node-list' | 'ironic-api' | 'instackenv' | 'spreadsheet';

export interface InventoryFile {
  cloud: Cloud;
  format: InventoryFormat;
  warnings: string[];
  /** A snapshot's `$schema`. */
  schema?: string;
}

export function readInventory(file: string): InventoryFile {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new Error(`${file}: is a workbook: save it as CSV`);
  const inventory = readFile(file, (text) => fromText(text, path.extname(file).toLowerCase()));
  return { ...inventory, warnings: prefixed(file, inventory.warnings) };
}

/** Holds nodes that are given in code to the same rules as nodes in a file. */
export function checkNodes(nodes: readonly BaremetalNode[]): { nodes: BaremetalNode[]; warnings: string[] } {
  return collectNodes(nodes, ownNodeReader('ignore'));
}

function fromText(text: string, extension: string): InventoryFile {
  if (!/\S/.test(text)) throw new Error(`is empty: run \`openstack-pools pull\`, or save ${LIST_COMMAND}`);
  if (/^\s*\+-+\+/.test(text)) throw new Error(`is a table drawn for the terminal: save ${LIST_COMMAND}`);
  if (['.csv', '.tsv'].includes(extension)) return fromTable(text);
  if (['.yaml', '.yml'].includes(extension)) return fromYaml(text);
  if (/^\s*[[{]/.test(text)) return fromDocument(parseJson(text));
  if (/^(---\s*$|- \w|(nodes|version):)/m.test(text)) return fromYaml(text);
  return extension === '.json' ? fromDocument(parseJson(text)) : fromTable(text);
}

function fromYaml(text: string): InventoryFile {
  const inventory = fromDocument(parseYaml(text));
  // `pull` writes JSON, whatever the file is called.
  return inventory.format === 'snapshot' && !isJson(text)
    ? { ...inventory, format: 'yaml-snapshot' }
    : inventory;
}

function fromTable(text: string): InventoryFile {
  const table = parseTable(text, rateHeader);
  if (!table) throw new Error('has no header row with a "name" or "uuid" column: add one above the nodes');
  const columns = table.header.cells.map(snakeCase);
  if (isShortListing(columns.filter(Boolean))) throw shortListingError();
  if (!columns.includes('properties')) return found('spreadsheet', readSpreadsheet(table));
  const read = collectNodes(
    table.rows,
    (row) => nodeFromListingRow(columns, row.cells),
    (row) => `line ${row.line}`,
  );
  return found('node-list', read);
}

function fromDocument(document: unknown): InventoryFile {
  if (Array.isArray(document)) return fromRecords(document, 'node-list');
  if (isMapping(document)) {
    if ('version' in document) return { format: 'snapshot', ...readSnapshot(document) };
    // The output of `openstack baremetal node show`.
    if ('properties' in document && 'uuid' in document) return fromRecords([document], 'node-list');
    if (Array.isArray(document.nodes)) {
      const inventory = fromRecords(document.nodes, 'ironic-api');
      if (document.next) {
        inventory.warnings.push(
          'is one page of a reply, so nodes may be missing: run `openstack-pools pull`',
        );
      }
      return inventory;
    }
  }
  throw new Error(`is not an inventory: it needs "version": 1, a list of "nodes", or to be ${LIST_COMMAND}`);
}

function fromRecords(entries: unknown[], ironicFormat: InventoryFormat): InventoryFile {
  checkNodeCount(entries.length);
  const spellings = new Map<string, string>();
  const respell = (key: string): string => spellings.get(key) ?? spellings.set(key, snakeCase(key)).get(key)!;
  const records = entries.map((entry) =>
    isMapping(entry) ? Object.fromEntries(Object.entries(entry).map(([k, v]) => [respell(k), v])) : entry,
  );
  const keys = [...spellings.values()];
  const readAll = (read: (record: Mapping) => ReadNode): ReadNodes =>
    collectNodes(records, (record) => read(mapping(record)));

  if (keys.includes('properties') || records.length === 0)
    return found(ironicFormat, readAll(nodeFromListing));
  if (keys.some(isInstackenvKey)) return found('instackenv', readAll(nodeFromInstackenv));
  const isFromIronic = ['provision_state', 'Provisioning State', 'UUID', 'links'].some((k) =>
    spellings.has(k),
  );
  if (isFromIronic) throw shortListingError();
  if (keys.every((key) => ['name', 'uuid', 'capabilities', 'profile'].includes(key))) {
    return found('instackenv', readAll(nodeFromInstackenv));
  }
  throw new Error('lists nodes in no known format: for a snapshot, write { "version": 1, "nodes": [...] }');
}

function found(format: InventoryFormat, { nodes, warnings }: ReadNodes): InventoryFile {
  return {
    cloud: { nodes },
    format,
    warnings: nodes.length ? warnings : ['lists no nodes: check the export'],
  };
}
