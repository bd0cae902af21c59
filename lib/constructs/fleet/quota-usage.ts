// What counts against the quotas of an inventory, which are those of one project.
import { TerraformProvider, TerraformStack } from 'cdktf';
import { Cloud, Quotas } from '../../model/cloud';
import { DISABLED } from '../../model/policies';
import { warn } from '../checks';
import type { MachinePool } from '../machine-pool';
import { projectOf } from './providers';
import { groupMembers, poolUsage } from './requests';

/** What a construct takes that has no inventory of its own. */
export interface Usage {
  readonly stack: TerraformStack;
  readonly provider?: TerraformProvider;
  readonly amounts: Quotas;
}

export interface QuotaCheck {
  readonly quotas?: Quotas;
  /** All but the servers and server groups of the inventory's own pools, which the planner counts. */
  readonly usage?: Quotas;
}

export function inventoryOf(pool: MachinePool): unknown {
  return pool._spec.props.inventory?._identity;
}

/** `pools` share one inventory. */
export function quotaCheck(
  pools: MachinePool[],
  all: readonly MachinePool[],
  others: readonly Usage[],
): QuotaCheck {
  const cloud = pools[0]._spec.props.inventory!._cloud;
  if (!cloud.quotas) return {};
  const projects = new Set(pools.map((pool) => projectOf(pool, pool._spec.props.provider)));
  if (projects.size > 1) {
    warn(
      pools[0],
      `the inventory has one project's quotas, and the providers of its pools name ${projects.size} projects or ` +
        'clouds, so only the size of server groups is checked against them',
    );
    return { quotas: { serverGroupMembers: cloud.quotas.serverGroupMembers } };
  }

  // What has no inventory counts where the pools of its stack, or else all pools, agree on one.
  const counts = (stack: TerraformStack, provider: TerraformProvider | undefined): boolean => {
    const informed = all.filter(inventoryOf);
    const inStack = informed.filter((pool) => TerraformStack.of(pool) === stack);
    const deciding = inStack.length ? inStack : informed;
    return (
      deciding.every((pool) => inventoryOf(pool) === inventoryOf(pools[0])) &&
      projects.has(projectOf(stack, provider))
    );
  };
  const unplanned = all.filter(
    (pool) => !inventoryOf(pool) && counts(TerraformStack.of(pool), pool._spec.props.provider),
  );
  const usage = sum([
    ...[...pools, ...unplanned].map(poolUsage),
    ...unplanned.map((pool) => serverUsage(pool, cloud)),
    { serverGroups: unplanned.length && groupCount([...pools, ...unplanned]) - groupCount(pools) },
    ...others.filter(({ stack, provider }) => counts(stack, provider)).map(({ amounts }) => amounts),
  ]);
  return { quotas: cloud.quotas, usage };
}

function serverUsage({ _spec: { flavor, machines } }: MachinePool, { flavors }: Cloud): Quotas {
  const { vcpus = 0, ramMb = 0 } = flavors?.find(({ name, id }) => [name, id].includes(flavor.value)) ?? {};
  return { instances: machines.length, cores: machines.length * vcpus, ramMb: machines.length * ramMb };
}

function groupCount(pools: readonly MachinePool[]): number {
  return [...groupMembers(pools).keys()].filter(({ props }) => props.policy !== DISABLED).length;
}

function sum(amounts: readonly Quotas[]): Quotas {
  const total: Record<string, number> = {};
  for (const [quota, amount] of amounts.flatMap(Object.entries)) total[quota] = (total[quota] ?? 0) + amount;
  return total;
}
