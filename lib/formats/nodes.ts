// The rules that hold for nodes from any source.
import { parseCapabilities } from '../model/capabilities';
import { type BaremetalNode, nodeLabel } from '../model/node';
import { placed, prefixed, quoted } from './errors';
import {
  count,
  fields,
  flag,
  isMapping,
  listOf,
  mapOf,
  onlyFields,
  type Reader,
  type Readers,
  sortedBy,
  text,
  trimmed,
} from './values';

export const MAX_NODES = 200_000;

export interface ReadNode {
  readonly node: BaremetalNode;
  readonly warnings: string[];
}

export interface ReadNodes {
  readonly nodes: BaremetalNode[];
  readonly warnings: string[];
}

const textMap = mapOf(text);

/** Reads capabilities given as a map or as Ironic's string. */
export function readCapabilities(value: unknown, warnings: string[]): Record<string, string> {
  if (isMapping(value)) {
    const capabilities = textMap(value);
    for (const [key, item] of Object.entries(capabilities)) {
      if (item !== item.trim()) readCapabilities(`${key}:${item}`, warnings);
    }
    return capabilities;
  }
  if (typeof value !== 'string') throw new Error('must be a map, or text such as "rack:r1,boot_mode:uefi"');
  const parsed = parseCapabilities(value);
  for (const warning of parsed.warnings) warnings.push(`capabilities: ${warning}`);
  return parsed.capabilities;
}

export function readUuid(value: unknown): string {
  return trimmed(value).toLowerCase();
}

/** Reads a node written with our own field names. */
export function ownNodeReader(unknownKeys: 'refuse' | 'ignore'): Reader<ReadNode> {
  let warnings: string[];
  const readers: Readers<BaremetalNode> = {
    name: trimmed,
    uuid: readUuid,
    capabilities: (value) => readCapabilities(value, warnings),
    traits: listOf(trimmed),
    resourceClass: text,
    unpinnedResourceClass: text,
    conductorGroup: text,
    cpus: count,
    memoryMb: count,
    localGb: count,
    cpuArch: text,
    provisionState: text,
    powerState: text,
    maintenance: flag,
    maintenanceReason: text,
    retired: flag,
    instanceUuid: text,
    instanceName: text,
  };
  const read = unknownKeys === 'refuse' ? onlyFields(readers) : fields(readers);
  return (record) => {
    warnings = [];
    return aboutNode(read(record), warnings);
  };
}

/** Pairs a node with its warnings, each of which then names it. */
export function aboutNode(node: BaremetalNode, warnings: string[]): ReadNode {
  return { node, warnings: warnings.length ? prefixed(`node ${quoted(nodeLabel(node))}`, warnings) : [] };
}

export function checkNodeCount(nodes: number): void {
  if (nodes <= MAX_NODES) return;
  throw new Error('has more than the limit of 200,000 nodes: keep only the nodes that this app may use');
}

/** Reads every record, refuses a node that is anonymous or there twice, and sorts the rest by label. */
export function collectNodes<T>(
  records: readonly T[],
  read: (record: T) => ReadNode,
  placeOf: (record: T, index: number) => string = placeInList,
): ReadNodes {
  checkNodeCount(records.length);
  const seen = { name: new Map<string, number>(), uuid: new Map<string, number>() };
  const results = records.map((record, index) => {
    try {
      const result = read(record);
      if (!result.node.name && !result.node.uuid) throw new Error('has no name or UUID: give it one');
      for (const key of ['name', 'uuid'] as const) {
        const id = result.node[key];
        if (!id) continue;
        const first = seen[key].get(id);
        if (first !== undefined) {
          const other = placeOf(records[first], first);
          throw new Error(`the ${key} ${quoted(id)} appears twice, first at ${other}: list each node once`);
        }
        seen[key].set(id, index);
      }
      return result;
    } catch (error) {
      throw placed(placeOf(record, index), error);
    }
  });
  const sorted = sortedBy(results, (result) => nodeLabel(result.node));
  return { nodes: sorted.map((result) => result.node), warnings: sorted.flatMap((each) => each.warnings) };
}

function placeInList(record: unknown, index: number): string {
  const label = isMapping(record) && (record.name || record.uuid);
  return typeof label === 'string' ? `node ${index + 1} (${quoted(label)})` : `node ${index + 1}`;
}
