// A pin does not reserve its node, so a machine that takes any node has to wait for the pinned ones.
import { TerraformStack } from 'cdktf';
import { PinMethod } from '../../model/pins';
import { named } from '../../terraform/addresses';
import { terraformData } from '../../terraform/blocks';
import { Dependencies } from '../../terraform/dependencies';
import { dependOn } from '../../terraform/lifecycle';
import { deepText, hasTokens } from '../../terraform/text';
import { warn } from '../checks';
import type { MachinePool } from '../machine-pool';
import { pinMethodOf } from '../pool/spec';
import type { PlannedPool } from './planning';

// Past this, machines wait for one resource that stands for the pinned pool, which keeps the JSON linear.
const MAX_DIRECT = 25;

export function createUnpinnedLast(pools: ReadonlyMap<MachinePool, PlannedPool>): void {
  const pinned = [...pools.keys()].filter((pool) => pinMethodOf(pool._spec));
  const needs = new Needs();
  for (const [pool, { displaces }] of pools) {
    if (pinMethodOf(pool._spec) || pool.machines.length === 0) continue;
    const stack = TerraformStack.of(pool);
    const first = (displaces ?? pinned.filter((other) => mayDisplace(pool, other))).filter(
      (other) => TerraformStack.of(other) === stack && canWait(pool, other, needs),
    );
    const addresses = first.flatMap(awaited).sort();
    for (const { instance } of pool.machines) dependOn(instance, addresses);
  }
}

/** Waiting for a pool that itself waits for one of these machines would be a cycle. */
function canWait(pool: MachinePool, pinned: MachinePool, needs: Needs): boolean {
  const addresses = needs.of(pinned);
  const needed = addresses.size > 0 && pool.machines.find(({ _server }) => addresses.has(_server));
  if (!needed) return true;
  warn(
    pool,
    `the pinned pool ${pinned._spec.prefix} depends on ${needed.name}, so this pool cannot be created after it ` +
      "and may take its nodes: refer to the machine's address instead of its instance, or use PinMethod.RESOURCE_CLASS",
  );
  return false;
}

/** What pools wait for because of their options, or of a `dependsOn` on their servers. */
class Needs {
  private readonly byStack = new Map<TerraformStack, Dependencies>();
  private readonly named = new Map<MachinePool, string[]>();

  of(pool: MachinePool): Set<string> {
    const stack = TerraformStack.of(pool);
    const dependencies = this.byStack.get(stack) ?? new Dependencies(stack);
    const named = this.named.get(pool) ?? dependencies.namedIn(mayRefer(pool));
    this.byStack.set(stack, dependencies);
    this.named.set(pool, named);
    return dependencies.closureOf(named);
  }
}

function mayRefer({ _spec: { props }, machines }: MachinePool): unknown[] {
  const { userData, metadata, tags, image, schedulerHints, allowedAddressPairs, perMachine } = props;
  return [
    ...tokensIn([userData, metadata, tags, image, schedulerHints, allowedAddressPairs, perMachine]),
    ...machines.flatMap(({ instance }) => instance.dependsOn ?? []),
  ];
}

function tokensIn(value: unknown): unknown[] {
  if (hasTokens(value)) return [deepText(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(tokensIn) : [];
}

/** The best judgement without the planner's: a plain pool is known to be baremetal only by a shared flavor. */
function mayDisplace({ _spec: unpinned }: MachinePool, { _spec: pinned }: MachinePool): boolean {
  if (pinned.placement.kind !== 'pinned' || pinned.placement.method === PinMethod.RESOURCE_CLASS)
    return false;
  const { inventory } = unpinned.props;
  if (
    inventory?._cloud.nodes &&
    inventory._cloud.flavors &&
    inventory._identity === pinned.props.inventory?._identity
  )
    return false;
  if (unpinned.placement.kind !== 'tagged') return unpinned.flavor.value === pinned.flavor.value;
  const [one, other] = [unpinned.placement.resourceClass, pinned.placement.resourceClass];
  return !one || !other || one === other;
}

const barriers = new WeakMap<MachinePool, string>();

function awaited(pool: MachinePool): string[] {
  const servers = pool.machines.map(({ _server }) => _server);
  if (servers.length <= MAX_DIRECT) return servers;
  if (!barriers.has(pool)) {
    const barrier = terraformData(pool, 'Placed');
    barrier.dependsOn = servers;
    barriers.set(pool, named(barrier, `${pool._spec.prefix}_placed`));
  }
  return [barriers.get(pool)!];
}
