import type { BaremetalNode } from '../model/node';
import { UNPINNED_CLASS_KEY } from '../model/pins';
import { aboutNode, readCapabilities, readUuid } from './nodes';
import {
  count,
  field,
  flag,
  isBlank,
  isMapping,
  listOf,
  type Mapping,
  mapping,
  type Reader,
  text,
  trimmed,
  withoutUndefined,
} from './values';

/** Reads one node of Ironic's API. Only the fields named here are copied, so `driver_info` never is. */
export function nodeFromIronic(record: unknown): { node: BaremetalNode; warnings: string[] } {
  const source = mapping(record);
  const warnings: string[] = [];

  const reported = (key: string): string | undefined =>
    source[key] === null ? '' : field(source, key, text);
  // Ironic stores any JSON in these maps, and one odd value must not hide a whole fleet.
  const freeForm = <T>(map: Mapping | undefined, key: string, read: Reader<T>): T | undefined => {
    try {
      return map && !isBlank(map[key]) ? field(map, key, read) : undefined;
    } catch (error) {
      warnings.push(`${(error as Error).message}, so it is ignored: correct it in Ironic`);
      return undefined;
    }
  };

  const properties = field(source, 'properties', mapping);
  const capabilities = freeForm(properties, 'capabilities', (value) => readCapabilities(value, warnings));
  if (isMapping(properties?.capabilities)) {
    warnings.push(
      'Nova cannot read capabilities that Ironic holds as an object: set them as "key:value,..."',
    );
  }
  const instanceUuid = reported('instance_uuid');
  const instanceInfo = field(source, 'instance_info', mapping);
  // A name that a failed deployment left behind does not keep Nova off the node.
  const instanceName = instanceUuid === '' ? undefined : freeForm(instanceInfo, 'display_name', text);
  const provisionState = reported('provision_state');

  const node = withoutUndefined<BaremetalNode>({
    name: field(source, 'name', trimmed) || undefined,
    uuid: field(source, 'uuid', readUuid) || undefined,
    capabilities: properties && (capabilities ?? {}),
    traits: field(source, 'traits', listOf(text))?.sort(),
    resourceClass: reported('resource_class'),
    unpinnedResourceClass: freeForm(field(source, 'extra', mapping), UNPINNED_CLASS_KEY, text),
    conductorGroup: reported('conductor_group'),
    cpus: freeForm(properties, 'cpus', count),
    memoryMb: freeForm(properties, 'memory_mb', count),
    localGb: freeForm(properties, 'local_gb', count),
    cpuArch: freeForm(properties, 'cpu_arch', text),
    provisionState: provisionState === '' ? 'available' : provisionState,
    powerState: reported('power_state'),
    maintenance: field(source, 'maintenance', flag),
    maintenanceReason: reported('maintenance_reason'),
    retired: field(source, 'retired', flag),
    instanceUuid,
    instanceName: instanceInfo && (instanceName ?? ''),
  });
  return aboutNode(node, warnings);
}
