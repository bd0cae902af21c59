// The output of `openstack baremetal node list --long`, whose headings stand for the fields of Ironic's API.
import { nodeFromIronic } from './ironic-node';
import type { ReadNode } from './nodes';
import { parsePythonLiteral } from './python-literal';
import { field, type Mapping, text } from './values';

export const LIST_COMMAND = '`openstack baremetal node list --long -f json`';

const SHORT_FIELDS = ['uuid', 'name', 'instance_uuid', 'power_state', 'provisioning_state', 'maintenance'];
const NESTED_FIELDS = ['properties', 'instance_info', 'extra', 'traits'];

export function isShortListing(keys: readonly string[]): boolean {
  return keys.length === SHORT_FIELDS.length && SHORT_FIELDS.every((key) => keys.includes(key));
}

export function shortListingError(): Error {
  return new Error(
    'lists nodes without their properties, as a listing made without --long does, so their pins are unknown: ' +
      `save ${LIST_COMMAND}, or Ironic's reply to GET /v1/nodes/detail`,
  );
}

/** Reads a record whose keys are already in snake case. */
export function nodeFromListing(record: Mapping): ReadNode {
  if (!('properties' in record)) throw new Error(`has no properties: save ${LIST_COMMAND} again`);
  return nodeFromIronic({ provision_state: record.provisioning_state, ...record });
}

/** In CSV, null is an empty cell and a map or list is printed by Python. */
export function nodeFromListingRow(columns: readonly string[], cells: readonly string[]): ReadNode {
  if (cells.length < columns.length || cells.slice(columns.length).some(Boolean)) {
    throw new Error(`has ${cells.length} cells under ${columns.length} headings: save the listing again`);
  }
  const record: Mapping = Object.fromEntries(columns.map((column, index) => [column, cells[index] || null]));
  for (const key of NESTED_FIELDS) {
    if (record[key]) record[key] = field(record, key, (cell) => parsePythonLiteral(text(cell)));
  }
  return nodeFromListing(record);
}
