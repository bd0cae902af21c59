// The tests that a node's hardware must pass for a pool. None looks at the node's state.
import { CapabilitySpec, judgeSpec } from '../model/extra-specs';
import type { BaremetalNode } from '../model/node';
import { capabilityOf, hardwareClass, labelValue } from '../model/node-labels';
import { PIN_KEY, PinMethod, placementClass } from '../model/pins';
import type { PinnedRequest } from '../model/request';
import { formatRequirement, isMet, Requirement } from '../model/requirement';
import { parseRequirements } from '../model/selector-parser';

/** Judges one value of a node, so that each distinct value is judged only once. */
export interface Filter {
  /** Equal for filters that read the same value. */
  readonly field: string;
  /** Equal for filters that judge it in the same way. */
  readonly rule: string;
  readonly read: (node: BaremetalNode) => string | undefined;
  /** Why the node will not do, worded to follow its name: `lacks gpu=a100`. */
  readonly refuse: (value: string | undefined) => string | undefined;
  /** Whether the value makes Nova fail the whole request. */
  readonly throws?: (value: string | undefined) => boolean;
  /** Placement applies it, before Nova's filters see the node. */
  readonly inPlacement?: boolean;
  /** It helps to choose a node, and does not judge one that a machine already has. */
  readonly onlyChooses?: boolean;
  /** The label and the value that the user wrote, which may be misspelt. */
  readonly key?: string;
  readonly wanted?: string;
}

export function refusalBy(filter: Filter, node: BaremetalNode): string | undefined {
  return filter.refuse(filter.read(node));
}

export function classFilter(resourceClass: string): Filter {
  return {
    field: 'class',
    rule: resourceClass,
    inPlacement: true,
    read: hardwareClass,
    refuse: (value) =>
      value && placementClass(value) !== resourceClass
        ? `lacks the resource class ${resourceClass}`
        : undefined,
  };
}

export function traitFilter(trait: string, required: boolean): Filter {
  const reason = required ? `lacks the trait ${trait}` : `has the forbidden trait ${trait}`;
  return {
    field: `trait:${trait}`,
    rule: reason,
    inPlacement: true,
    key: required ? trait : undefined,
    read: ({ traits }) => traits && String(traits.includes(trait)),
    refuse: (has) => (has === String(!required) ? reason : undefined),
  };
}

export function specFilter(spec: CapabilitySpec): Filter {
  const { key } = spec;
  const clause = /\s/.test(spec.spec) ? `${key} "${spec.spec}"` : `${key}=${spec.spec}`;
  const reasons = {
    passes: undefined,
    fails: `lacks ${clause}`,
    throws: `has a ${key} that Nova cannot compare with "${spec.spec}"`,
  };
  // Nova adds the cpu_arch property to the capabilities, and an inventory may not know it.
  const isArch = key === 'cpu_arch';
  return {
    field: `capability:${key}`,
    rule: JSON.stringify(spec),
    key: spec.optional || isArch ? undefined : key,
    wanted: spec.spec,
    read: (node) => capabilityOf(node, key) ?? (isArch ? node.cpuArch : undefined),
    refuse: (value) =>
      isArch && value === undefined ? undefined : reasons[judgeSpec(spec, value || undefined)],
    throws: (value) => judgeSpec(spec, value || undefined) === 'throws',
  };
}

export function pinFilters({ selector, spreadBy, method }: PinnedRequest): Filter[] {
  const filters = parseRequirements(selector ?? '').map(labelFilter);
  if (spreadBy !== undefined) {
    const hasKey = labelFilter({ key: spreadBy, operator: 'exists', values: [] });
    filters.push({ ...hasKey, onlyChooses: true });
  }
  if (method === PinMethod.HYPERVISOR) filters.push(HAS_UUID);
  return filters;
}

function labelFilter(requirement: Requirement): Filter {
  const { key, operator, values } = requirement;
  const reason = `${isMet(requirement, undefined) ? 'fails' : 'lacks'} ${formatRequirement(requirement)}`;
  // Writing a pin must not change what its node matches.
  const isPin = key === PIN_KEY;
  return {
    field: `label:${key}`,
    rule: reason,
    onlyChooses: isPin,
    key: isPin ? undefined : key,
    wanted: operator === '=' ? values[0] : undefined,
    read: (node) => (isPin ? undefined : labelValue(node, key)),
    refuse: (value) => (isMet(requirement, value) ? undefined : reason),
  };
}

const HAS_UUID: Filter = {
  field: 'uuid',
  rule: 'known',
  read: ({ uuid }) => (uuid ? 'known' : undefined),
  refuse: (value) => (value ? undefined : 'lacks the UUID that PinMethod.HYPERVISOR needs'),
};
