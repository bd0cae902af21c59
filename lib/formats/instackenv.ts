// TripleO's instackenv.json. Only the fields named here are copied, so the `pm_*` credentials never are.
import type { BaremetalNode } from '../model/node';
import { TAG_KEY } from '../model/pins';
import { aboutNode, readCapabilities, type ReadNode, readUuid } from './nodes';
import {
  count,
  field,
  isBlank,
  listOf,
  type Mapping,
  type Reader,
  trimmed,
  withoutUndefined,
} from './values';

export function isInstackenvKey(key: string): boolean {
  return /^(pm_.*|cpu|memory|disk|arch|mac)$/.test(key);
}

export function nodeFromInstackenv(record: Mapping): ReadNode {
  const warnings: string[] = [];
  const given = <T>(key: string, read: Reader<T>): T | undefined =>
    isBlank(record[key]) ? undefined : field(record, key, read);

  const capabilities = given('capabilities', (value) => readCapabilities(value, warnings));
  const profile = given('profile', trimmed);
  const node = withoutUndefined<BaremetalNode>({
    name: given('name', trimmed),
    uuid: given('uuid', readUuid),
    capabilities: { ...capabilities, ...(profile && { [TAG_KEY]: profile }) },
    traits: given('traits', listOf(trimmed)),
    resourceClass: given('resource_class', trimmed),
    conductorGroup: given('conductor_group', trimmed),
    cpus: given('cpu', count),
    memoryMb: given('memory', count),
    localGb: given('disk', count),
    cpuArch: given('arch', trimmed),
  });
  return aboutNode(node, warnings);
}
