// Worker pools whose servers the cluster's own controller creates.
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { Cluster } from '../constructs/cluster';
import { MachinePool } from '../constructs/machine-pool';
import { FailureDomain } from '../model/failure-domains';
import { reference } from '../terraform/references';

/** The part of a pool that is in one failure domain. */
export interface MachineSet {
  readonly pool: MachinePool;
  readonly index: number;
  readonly domain: FailureDomain;
  readonly replicas: number;
  /** The name of the pool's flavor, or of the one derived for it. */
  readonly flavor: string;
  /** Empty while a variable disables the group. */
  readonly groupId?: string;
  readonly groupName?: string;
}

export function managedPools(cluster: Cluster): MachinePool[] {
  return cluster.workerPools.filter((pool) => pool._spec.props.managedExternally);
}

export function machineSetsOf(pool: MachinePool): MachineSet[] {
  const { domains, machines, flavor, props } = pool._spec;
  const derived = pool._template.flavors.shared?.resource;
  return domains.map((domain, index) => {
    const group = pool._template.groups.of(index)?.group;
    return {
      pool,
      index,
      domain,
      replicas: machines.filter((machine) => machine.domain === domain).length,
      flavor: derived
        ? Token.asString(
            reference(
              derived.cdktfStack,
              `${derived.terraformResourceType}.${derived.friendlyUniqueId}.name`,
            ),
          )
        : flavor.value,
      groupId: group?.token('id') ?? props.schedulerHints?.group,
      groupName: group?.token('name'),
    };
  });
}

/** A token for the id of the pool's primary or an extra network. */
export function networkIdOf(pool: MachinePool, extraNetwork?: string): string {
  const { lookups, locals } = pool._template;
  const id = lookups.networkIds.get(extraNetwork)!;
  const code = /^\$\{(.*)\}$/.exec(id)?.[1];
  return code ? Token.asString(reference(locals.cdktfStack, code)) : id;
}

/** One problem for each option that the target has no place for. `more` adds the target's own gaps. */
export function inexpressible(
  scope: Construct,
  pool: MachinePool,
  target: string,
  more: Record<string, unknown>,
): string[] {
  const { props, spread, flavor, placement } = pool._spec;
  const hints = { ...props.schedulerHints, group: undefined };
  const options = {
    'a flavor by id': flavor.isId && placement.kind === 'spread',
    'scheduler hints': Object.values(hints).some((hint) => hint !== undefined),
    allowedAddressPairs: props.allowedAddressPairs?.length,
    dataVolumes: props.dataVolumes?.length,
    endpoint: props.endpoint,
    groupSize: spread?.groupSize,
    perMachine: props.perMachine?.length,
    skipOrdinals: props.skipOrdinals?.length,
    userData: props.userData,
    ...more,
  };
  return Object.entries(options)
    .filter(([, isUsed]) => isUsed)
    .map(
      ([option]) =>
        `${scope.node.path}: pool ${pool._spec.prefix} has ${option}, which ${target} cannot express: ` +
        'drop that, or drop managedExternally so that Terraform creates the machines',
    );
}
