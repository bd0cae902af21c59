// Two claims on one Terraform address or one pin.
import { TerraformStack } from 'cdktf';
import { PinMethod, pinResourceClass, placementClass } from '../../model/pins';
import { clashesIn, renamedIn } from '../../terraform/addresses';
import type { MachinePool } from '../machine-pool';
import { pinMethodOf } from '../pool/spec';
import { cloudOf } from './providers';

const SERVER = 'openstack_compute_instance_v2.';

export function clashProblems(stack: TerraformStack): string[] {
  const clashes = clashesIn(stack);
  // Two pools with one name clash on everything, and the machines say it best.
  const servers = clashes.filter(({ address }) => address.startsWith(SERVER));
  const problems = (servers.length ? servers : clashes).map(({ address, first, second }) => {
    const what = servers.length
      ? `two machines are named ${address.slice(SERVER.length)}`
      : `${address} is declared twice`;
    return `${second.node.path}: ${what}, here and at ${first.node.path}: rename one of the clusters, pools or constructs`;
  });
  const renamed = renamedIn(stack).map(
    ({ node, friendlyUniqueId }) =>
      `${node.path}: its Terraform name was overridden to ${friendlyUniqueId}, but other resources refer to the old ` +
      'one: drop overrideLogicalId, and use renamedFrom or a moved block',
  );
  return [...firstFew(problems), ...firstFew(renamed)];
}

export function pinProblems(pools: readonly MachinePool[]): string[] {
  const holders = new Map<
    string,
    { pool: MachinePool; cloud: CloudIdentity; machine: string; pin: string }[]
  >();
  const problems: string[] = [];
  for (const pool of pools) {
    const method = pinMethodOf(pool._spec);
    if (!method || method === PinMethod.HYPERVISOR) continue;
    const cloud = {
      inventory: pool._spec.props.inventory?._identity,
      provider: cloudOf(pool, pool._spec.props.provider),
    };
    for (const { name: machine, pin = machine } of pool._spec.machines) {
      // Pins that differ only in case or punctuation make one resource class.
      const keys = method === PinMethod.RESOURCE_CLASS ? [pin, placementClass(pinResourceClass(pin))] : [pin];
      const other = keys
        .flatMap((key) => holders.get(key) ?? [])
        .find((holder) => sameCloud(holder.cloud, cloud));
      for (const key of keys) holders.set(key, [...(holders.get(key) ?? []), { pool, cloud, machine, pin }]);
      if (!other) continue;
      const what =
        other.pin === pin
          ? `the pin "${pin}"`
          : `one resource class, from the pins "${pin}" and "${other.pin}"`;
      problems.push(
        `${pool.node.path}: ${machine} and ${other.machine} (${other.pool.node.path}) both have ${what}: ` +
          'give one of the pools another pin pattern',
      );
    }
  }
  return firstFew(problems);
}

function firstFew(problems: string[]): string[] {
  const shown = 10;
  return problems.length > shown
    ? [...problems.slice(0, shown), `and ${problems.length - shown} more like these`]
    : problems;
}

interface CloudIdentity {
  readonly inventory: unknown;
  readonly provider: string;
}

function sameCloud(a: CloudIdentity, b: CloudIdentity): boolean {
  return a.inventory && b.inventory ? a.inventory === b.inventory : a.provider === b.provider;
}
