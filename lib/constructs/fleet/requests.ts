// The pools of one cloud, as the planner is asked about them.
import { TerraformStack } from 'cdktf';
import { Quotas } from '../../model/cloud';
import { machineName } from '../../model/names';
import { INDEX, withIndex } from '../../model/pins';
import { DISABLED } from '../../model/policies';
import { GroupRequest, PoolRequest } from '../../model/request';
import { known } from '../../terraform/text';
import { refuse, requirePlain, requireText, shown, warn } from '../checks';
import type { Group } from '../group';
import type { MachinePool } from '../machine-pool';

const STOCK_GROUP_MEMBERS = 10;

/** Ids for messages: the plain name, after the stack's where two share it. */
export function uniqueIds<T extends MachinePool | Group>(
  items: readonly T[],
  nameOf: (item: T) => string,
): Map<T, string> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(nameOf(item), (counts.get(nameOf(item)) ?? 0) + 1);
  const idOf = (item: T): string =>
    (counts.get(nameOf(item)) === 1 ? '' : `${TerraformStack.of(item).node.id}/`) + nameOf(item);
  return new Map(items.map((item) => [item, idOf(item)]));
}

export function poolRequest(pool: MachinePool, id: string): PoolRequest {
  const { flavor, placement } = pool._spec;
  const formerName = formerNames(pool);
  const machines = isLeftToController(pool) ? [] : pool._spec.machines;
  return {
    id,
    flavor: known(flavor.value),
    placement,
    machines: machines.map(({ name, ordinal, domain, pin, node }) => ({
      name,
      formerName: formerName(ordinal),
      ordinal,
      zone: domain.zone,
      pin,
      node,
    })),
  };
}

/** The other name under which a node may show the server of an ordinal. */
function formerNames(pool: MachinePool): (ordinal: number) => string | undefined {
  const { adoptedFrom, inventory } = pool._spec.props;
  const { formerPrefix } = pool._spec;
  const renamed = (ordinal: number): string | undefined => formerPrefix && machineName(formerPrefix, ordinal);
  if (adoptedFrom === undefined) return renamed;
  requirePlain(pool, 'adoptedFrom', adoptedFrom);
  requireText(pool, 'adoptedFrom', adoptedFrom);
  if (!adoptedFrom.includes(INDEX))
    refuse(pool, `adoptedFrom ${shown(adoptedFrom)} names one server: put ${INDEX} where the ordinal goes`);
  const live = new Set(inventory?._cloud.nodes?.map(({ instanceName }) => instanceName));
  return (ordinal) => {
    const name = withIndex(adoptedFrom, ordinal);
    return live.has(name) ? name : renamed(ordinal);
  };
}

// A controller names its servers itself, so on baremetal the planner would take them for strangers.
function isLeftToController({ _spec: { props, placement, flavor } }: MachinePool): boolean {
  if (!props.managedExternally) return false;
  const base = props.inventory?._cloud.flavors?.find(
    ({ name, id }) => flavor.value === name || flavor.value === id,
  );
  return (
    placement.kind !== 'spread' ||
    Object.keys(base?.extraSpecs ?? {}).some((key) => key.startsWith('resources:CUSTOM_'))
  );
}

/** The ordinals in each group that the app creates, by pool. */
export function groupMembers(pools: readonly MachinePool[]): Map<Group, Map<MachinePool, number[]>> {
  const members = new Map<Group, Map<MachinePool, number[]>>();
  const listOf = (pool: MachinePool, ordinal: number): number[] | undefined => {
    const group = pool._template.groups.of(ordinal)?.group;
    if (!group) return undefined;
    const byPool = members.get(group) ?? new Map<MachinePool, number[]>();
    if (!byPool.has(pool)) members.set(group, byPool.set(pool, []));
    return byPool.get(pool);
  };
  for (const pool of pools) {
    const { props, domains, machines } = pool._spec;
    if (props.managedExternally) domains.forEach((_, ordinal) => listOf(pool, ordinal));
    if (!isLeftToController(pool)) for (const { ordinal } of machines) listOf(pool, ordinal)?.push(ordinal);
  }
  return members;
}

export function groupRequest(
  { props }: Group,
  id: string,
  members: Map<MachinePool, number[]>,
  poolIds: Map<MachinePool, string>,
): GroupRequest {
  const { policy, variable, maxServerPerHost } = props;
  const byId = [...members].map(([pool, ordinals]) => [poolIds.get(pool), ordinals]);
  return { id, policy, variable, maxServerPerHost, members: Object.fromEntries(byId) };
}

export function poolUsage({ _spec: { props, machines } }: MachinePool): Quotas {
  const volumes = [...(props.rootVolume ? [props.rootVolume] : []), ...(props.dataVolumes ?? [])];
  return {
    ports: machines.length * (1 + (props.extraNetworks?.length ?? 0)),
    floatingIps: props.floatingIps ? machines.length : 0,
    volumes: machines.length * volumes.length,
    volumeGb: machines.length * volumes.reduce((sum, { sizeGiB }) => sum + sizeGiB, 0),
  };
}

/** Where the inventory has the real quota, the planner judges instead. */
export function warnOfLargeGroups(pools: readonly MachinePool[]): void {
  const unjudged = pools.filter(
    (pool) => pool._spec.props.inventory?._cloud.quotas?.serverGroupMembers === undefined,
  );
  const sizes = new Map<unknown, { pool: MachinePool; name: string; size: number }>();
  for (const pool of unjudged) {
    for (const { ordinal } of pool._spec.machines) {
      const use = pool._template.groups.of(ordinal);
      if (!use || use.group?.props.policy === DISABLED) continue;
      const key = use.group ?? use.lineEnds;
      sizes.set(key, { pool, name: use.name, size: (sizes.get(key)?.size ?? 0) + 1 });
    }
  }
  for (const { pool, name, size } of sizes.values()) {
    if (size <= STOCK_GROUP_MEMBERS) continue;
    warn(
      pool,
      `server group ${name} has ${size} members, and Nova's stock quota (server_group_members) is ` +
        `${STOCK_GROUP_MEMBERS}: have the quota raised, split the group with groupSize or more zones, or disable the policy`,
    );
  }
}
