import type { Cloud, Flavor } from '../../lib/model/cloud';
import type { BaremetalNode } from '../../lib/model/node';
import { PinMethod, pinResourceClass } from '../../lib/model/pins';
import type { Plan } from '../../lib/model/plan';
import type { PinnedRequest, PoolRequest, TaggedRequest } from '../../lib/model/request';
import { planFleet } from '../../lib/planner';

export const ZEROED = { 'resources:VCPU': '0', 'resources:MEMORY_MB': '0', 'resources:DISK_GB': '0' };

export const FLAVORS: Flavor[] = [
  { name: 'bm.small', vcpus: 24, ramMb: 1024, extraSpecs: { ...ZEROED, 'resources:CUSTOM_BM_SMALL': '1' } },
  { name: 'bm.large', vcpus: 48, ramMb: 2048, extraSpecs: { ...ZEROED, 'resources:CUSTOM_BM_LARGE': '1' } },
  { id: '2', name: 'm1.small', vcpus: 2, ramMb: 512, extraSpecs: {} },
];

export function node(name: string, capabilities = {}, fields: BaremetalNode = {}): BaremetalNode {
  const state = { provisionState: 'available', traits: [] };
  return { name, uuid: `uuid-${name}`, resourceClass: 'bm.small', capabilities, ...state, ...fields };
}

export function hosting(instanceName: string): BaremetalNode {
  return { instanceName, instanceUuid: `id-${instanceName}`, provisionState: 'active' };
}

function machines(id: string, replicas: number) {
  return Array.from({ length: replicas }, (_, ordinal) => ({ name: `${id}-${ordinal}`, ordinal }));
}

type PinnedOptions = Partial<PinnedRequest> & { flavor?: string; nodes?: (string | undefined)[] };

export function pinned(id: string, replicas: number, options: PinnedOptions = {}): PoolRequest {
  const { flavor = 'bm.small', nodes = [], ...rest } = options;
  return {
    id,
    flavor,
    placement: { kind: 'pinned', method: PinMethod.CAPABILITY, pin: `${id}-%index%`, ...rest },
    machines: machines(id, replicas).map((each) => ({ ...each, pin: each.name, node: nodes[each.ordinal] })),
  };
}

export function tagged(
  id: string,
  replicas: number,
  options: Partial<TaggedRequest> & { flavor?: string } = {},
): PoolRequest {
  const { flavor = 'bm.small', ...rest } = options;
  return {
    id,
    flavor,
    placement: { kind: 'tagged', capabilities: {}, traits: [], ...rest },
    machines: machines(id, replicas),
  };
}

export function spread(id: string, replicas: number, flavor = 'm1.small', zones: string[] = []): PoolRequest {
  const inZones = machines(id, replicas).map((each) => ({
    ...each,
    zone: zones[each.ordinal % zones.length],
  }));
  return { id, flavor, placement: { kind: 'spread' }, machines: inZones };
}

/** The plan in a form that is easy to compare: node names by machine, and messages. */
export function summary(plan: Plan) {
  const all = [...plan.assignments.values()].flatMap((byMachine) => [...byMachine]);
  return {
    nodes: Object.fromEntries(all.map(([machine, assignment]) => [machine, assignment.node.name!])),
    unwritten: all.filter(([, { pinWritten }]) => !pinWritten).map(([machine]) => machine),
    errors: plan.errors.map(({ message }) => message),
    warnings: plan.warnings.map(({ message }) => message),
  };
}

/** Plans against the nodes and the usual flavors, or against a whole cloud. */
export function plan(cloud: BaremetalNode[] | Cloud, ...pools: PoolRequest[]) {
  return summary(planFleet(Array.isArray(cloud) ? { nodes: cloud, flavors: FLAVORS } : cloud, { pools }));
}

/** The node as `openstack-pools pin` leaves it. */
export function withPin(before: BaremetalNode, pin: string, method: PinMethod): BaremetalNode {
  if (method === PinMethod.HYPERVISOR || before.capabilities?.node === pin) return before;
  const after = { ...before, capabilities: { ...before.capabilities, node: pin } };
  if (method !== PinMethod.RESOURCE_CLASS) return after;
  return { ...after, resourceClass: pinResourceClass(pin), unpinnedResourceClass: before.resourceClass };
}

/** Matches a list of exactly one message that has all of these parts. */
export function only(...parts: string[]) {
  const escaped = parts.map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return [expect.stringMatching(new RegExp(escaped.join('.*'), 's'))];
}
