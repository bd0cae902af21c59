// What a node offers to selectors and to `spreadBy`.
import type { BaremetalNode } from './node';
import { PIN_KEY, pinResourceClass } from './pins';

const FIELDS = new Map<string, (node: BaremetalNode) => string | number | undefined>([
  ['name', (node) => node.name],
  ['resource_class', hardwareClass],
  ['conductor_group', (node) => node.conductorGroup],
  ['cpus', (node) => node.cpus],
  ['memory_mb', (node) => node.memoryMb],
  ['local_gb', (node) => node.localGb],
  // As in Nova, the capability overrides the property.
  ['cpu_arch', (node) => capabilityOf(node, 'cpu_arch') ?? node.cpuArch],
]);

export function nodeLabels(node: BaremetalNode): Record<string, string> {
  const keys = [...Object.keys(node.capabilities ?? {}), ...(node.traits ?? []), ...FIELDS.keys()];
  const pairs = keys.map((key) => [key, labelValue(node, key)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/** One entry of `nodeLabels`, without the cost of the others. */
export function labelValue(node: BaremetalNode, key: string): string | undefined {
  const field = FIELDS.get(key)?.(node);
  if (field !== undefined && field !== '') return String(field);
  return capabilityOf(node, key) ?? (node.traits?.includes(key) ? '' : undefined);
}

export function capabilityOf({ capabilities }: BaremetalNode, key: string): string | undefined {
  return capabilities && Object.hasOwn(capabilities, key) ? capabilities[key] : undefined;
}

/** Whether a `RESOURCE_CLASS` pin has replaced the node's class. */
export function isReserved(node: BaremetalNode): boolean {
  const pin = node.capabilities?.[PIN_KEY];
  return pin !== undefined && node.resourceClass === pinResourceClass(pin);
}

/** The node's class apart from any pin, so that writing a pin does not change what the node matches. */
export function hardwareClass(node: BaremetalNode): string | undefined {
  return isReserved(node) ? node.unpinnedResourceClass : node.resourceClass;
}
