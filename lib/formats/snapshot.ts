// Our own inventory format. docs/inventory.schema.json describes it.
import type { Cloud, Flavor, Quotas, Zone } from '../model/cloud';
import { nodeLabel } from '../model/node';
import { quoted } from './errors';
import { collectNodes, ownNodeReader } from './nodes';
import {
  count,
  field,
  fields,
  listOf,
  mapOf,
  type Mapping,
  onlyFields,
  type Reader,
  type Readers,
  sortedBy,
  text,
  versionOne,
  wholeNumber,
  withoutUndefined,
} from './values';

const FLAVOR: Readers<Flavor> = {
  name: text,
  id: text,
  vcpus: count,
  ramMb: count,
  diskGb: count,
  extraSpecs: mapOf(text),
};

const ZONE: Readers<Zone> = { name: text, hosts: count };

const limit = wholeNumber(-1);
const QUOTAS: Readers<Quotas> = {
  instances: limit,
  cores: limit,
  ramMb: limit,
  serverGroups: limit,
  serverGroupMembers: limit,
  keyPairs: limit,
  networks: limit,
  subnets: limit,
  routers: limit,
  ports: limit,
  floatingIps: limit,
  securityGroups: limit,
  securityGroupRules: limit,
  volumes: limit,
  volumeGb: limit,
  loadBalancers: limit,
};

// Nova lets flavors share a name when their ids differ.
const flavorKey = (flavor: Flavor): string => `${flavor.name}\0${flavor.id ?? ''}`;
const zoneKey = (zone: Zone): string => zone.name;

const readSections = onlyFields<Omit<Cloud, 'nodes'> & { $schema?: string; version: 1; nodes?: unknown[] }>({
  $schema: text,
  version: versionOne,
  nodes: listOf((record) => record),
  flavors: distinct(onlyFields(FLAVOR, ['name']), flavorKey),
  zones: distinct(onlyFields(ZONE, ['name']), zoneKey),
  quotas: onlyFields(QUOTAS),
});

export function readSnapshot(document: Mapping): { cloud: Cloud; warnings: string[]; schema?: string } {
  // First, because a newer version explains any unknown key.
  if (!field(document, 'version', versionOne)) throw new Error('has no version: add "version": 1');
  const { $schema: schema, nodes: records, flavors, zones, quotas } = readSections(document);
  const read = records && collectNodes(records, ownNodeReader('refuse'));
  return {
    cloud: withoutUndefined({ nodes: read?.nodes, flavors, zones, quotas }),
    warnings: read?.warnings ?? [],
    schema,
  };
}

function distinct<T extends { name: string }>(read: Reader<T>, key: (item: T) => string): Reader<T[]> {
  return (value) => {
    const items = sortedBy(listOf(read)(value), key);
    const repeated = items.find((item, index) => index > 0 && key(item) === key(items[index - 1]));
    if (repeated) throw new Error(`${quoted(repeated.name)} appears twice: list it once`);
    return items;
  };
}

/** The same cloud gives the same bytes, whatever the order of its lists and keys. */
export function renderSnapshot(cloud: Cloud, schema?: string): string {
  const readNode = ownNodeReader('ignore');
  const nodes = cloud.nodes?.map((node) => {
    const ordered = { ...node, capabilities: sortKeys(node.capabilities), traits: node.traits?.toSorted() };
    return readNode(ordered).node;
  });
  const flavors = cloud.flavors?.map((flavor) =>
    fields(FLAVOR)({ ...flavor, extraSpecs: sortKeys(flavor.extraSpecs) }),
  );
  const snapshot = {
    $schema: schema,
    version: 1,
    nodes: nodes && sortedBy(nodes, nodeLabel),
    flavors: flavors && sortedBy(flavors, flavorKey),
    zones: cloud.zones && sortedBy(cloud.zones, zoneKey).map(fields(ZONE)),
    quotas: cloud.quotas && fields(QUOTAS)(cloud.quotas),
  };
  return `${JSON.stringify(snapshot, null, 2)}\n`;
}

function sortKeys(map: Record<string, string> | undefined): Record<string, string> | undefined {
  return map && Object.fromEntries(sortedBy(Object.entries(map), ([key]) => key));
}
