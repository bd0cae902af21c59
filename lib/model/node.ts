/**
 * An Ironic node, as far as placement cares. It never holds `driver_info` or any other secret.
 *
 * An absent field is unknown and is not judged. An empty string means that Ironic reported no value.
 */
export interface BaremetalNode {
  /** Ironic's name for the node. A node has a name, a UUID or both. */
  readonly name?: string;
  /** Ironic's id for the node, which is Nova's name for it. */
  readonly uuid?: string;
  /** `properties.capabilities`, as Nova reads it. The key `node` is the pin and `profile` the tag. */
  readonly capabilities?: Record<string, string>;
  /** Trait names, such as `CUSTOM_GPU`. */
  readonly traits?: string[];
  /** Ironic's spelling of the resource class, such as `bm.large`. */
  readonly resourceClass?: string;
  /** The class that the node had before a `RESOURCE_CLASS` pin replaced it. */
  readonly unpinnedResourceClass?: string;
  /** The group of conductors that manages the node. */
  readonly conductorGroup?: string;
  /** Number of CPUs. */
  readonly cpus?: number;
  /** Memory in MiB. */
  readonly memoryMb?: number;
  /** Root disk in GiB. */
  readonly localGb?: number;
  /** CPU architecture, such as `x86_64`. */
  readonly cpuArch?: string;
  /** Such as `available` or `active`. */
  readonly provisionState?: string;
  /** Such as `power off`. */
  readonly powerState?: string;
  /** Whether the node is in maintenance. */
  readonly maintenance?: boolean;
  /** Why the node is in maintenance. */
  readonly maintenanceReason?: string;
  /** Whether the node is on its way out of service. */
  readonly retired?: boolean;
  /** Id of the server, or Ironic allocation, that holds the node. */
  readonly instanceUuid?: string;
  /** Name of the server on the node. */
  readonly instanceName?: string;
}

export function nodeLabel(node: BaremetalNode): string {
  return node.name || node.uuid || '(unnamed)';
}

export function isOccupied(node: BaremetalNode): boolean {
  return Boolean(node.instanceUuid || node.instanceName);
}

/** Why Nova would not offer the node to a new server, worded to follow "is" and "are". */
export function whyNotOffered(node: BaremetalNode): string | undefined {
  if (node.maintenance) return 'in maintenance';
  if (node.retired) return 'retired';
  if (isOccupied(node)) return 'in use';
  if (node.provisionState && node.provisionState !== 'available') return `in state ${node.provisionState}`;
  if (node.powerState === '' || node.powerState === 'error') return 'without a known power state';
  if (node.resourceClass === '') return 'without a resource class';
  return undefined;
}
