/** How Nova is made to choose one particular node. */
export enum PinMethod {
  /** A private flavor per machine that asks for the node's `node` capability, plus TripleO's hint. */
  CAPABILITY = 'CAPABILITY',
  /** A private flavor per machine that asks for a resource class that only its node has. Reserves the node. */
  RESOURCE_CLASS = 'RESOURCE_CLASS',
  /** Only the `capabilities:node` hint. Needs TripleO's filter: stock Nova ignores it. */
  HINT_ONLY = 'HINT_ONLY',
  /** A `query` hint. Needs `JsonFilter`: stock Nova ignores it. */
  JSON_FILTER = 'JSON_FILTER',
  /** `hypervisor_hostname`, set to the node's UUID. Needs an admin, and writes nothing to the node. */
  HYPERVISOR = 'HYPERVISOR',
}

/** The capabilities that hold a node's pin and its tag. */
export const PIN_KEY = 'node';
export const TAG_KEY = 'profile';

/** The extra spec, and the scheduler hint, that ask for a pin. */
export const PIN_SPEC = `capabilities:${PIN_KEY}`;

/** The description by which a flavor is known to be one that we derived. */
export const DERIVED_FLAVOR = 'Derived by cdktf-openstack-pools';

/** The key of a node's `extra` that remembers the class that a `RESOURCE_CLASS` pin replaced. */
export const UNPINNED_CLASS_KEY = 'openstack_pools_resource_class';

export const INDEX = '%index%';

export function withIndex(pattern: string, ordinal: number): string {
  return pattern.replaceAll(INDEX, String(ordinal));
}

/** The resource class, in Ironic's spelling, that a `RESOURCE_CLASS` pin gives its node. */
export function pinResourceClass(pin: string): string {
  return `pin.${pin}`;
}

/** Placement's name for an Ironic resource class. Different classes can share one. */
export function placementClass(resourceClass: string): string {
  return `CUSTOM_${resourceClass.replace(/[^A-Za-z0-9]+/g, '_').toUpperCase()}`;
}
