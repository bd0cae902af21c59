// A pool's props, checked and worked out into one plain description of each machine.
import { Construct } from 'constructs';
import { FailureDomain, failureDomains, ordinalsOf, skipsThatBalance } from '../../model/failure-domains';
import { isUuid, machineName, poolPrefix, whyNotAHostnamePart } from '../../model/names';
import { INDEX, PinMethod, withIndex } from '../../model/pins';
import { PinnedRequest, SpreadRequest, TaggedRequest } from '../../model/request';
import {
  refuse,
  refuseIf,
  requireName,
  requirePlain,
  requireText,
  requireWhole,
  shown,
  warn,
} from '../checks';
import { Placement, SpreadOptions } from '../placement';
import { checkAttachments } from './check-attachments';
import { placementRequest } from './check-placement';
import { checkServer } from './check-server';
import { MachineOverrides } from './option-parts';
import { MachinePoolProps } from './options';

export interface PoolSpec {
  readonly props: MachinePoolProps;
  /** What every name of the pool starts with. */
  readonly prefix: string;
  readonly formerPrefix?: string;
  readonly flavor: { readonly value: string; readonly isId: boolean };
  readonly placement: SpreadRequest | PinnedRequest | TaggedRequest;
  readonly spread?: SpreadOptions;
  readonly domains: readonly FailureDomain[];
  /** Every machine, also when a controller creates them. */
  readonly machines: readonly MachineSpec[];
  readonly schedulable: boolean;
}

export interface MachineSpec {
  readonly name: string;
  readonly ordinal: number;
  readonly domain: FailureDomain;
  readonly own?: MachineOverrides;
  readonly pin?: string;
  readonly node?: string;
}

export function poolSpec(scope: Construct, props: MachinePoolProps): PoolSpec {
  const prefix = checkedPrefix(scope, props.clusterName, props.name);
  const formerPrefix = formerPrefixOf(scope, props, prefix);
  const ordinals = checkedOrdinals(scope, props);
  requireName(scope, 'the machine name', machineName(prefix, ordinals.at(-1) ?? 0));
  checkServer(scope, props);
  checkAttachments(scope, props);

  const chosen = props.placement ?? Placement.spread();
  const placement = placementRequest(scope, props, chosen, {
    ordinals,
    pin: `${prefix}-${INDEX}`,
    formerPrefix,
  });
  const domains = checkedDomains(scope, props, chosen._spread?.zones ?? []);
  const own = new Map(props.perMachine?.map((overrides) => [overrides.ordinal, overrides]));
  const machines = ordinals.map((ordinal) => ({
    name: machineName(prefix, ordinal),
    ordinal,
    domain: domains[ordinal % domains.length],
    own: own.get(ordinal),
    pin: placement.kind === 'pinned' ? withIndex(placement.pin, ordinal) : undefined,
    node: chosen._pinned?.nodes?.[ordinal],
  }));
  checkBalance(scope, props, domains, machines);
  if (props.controlPlane) checkQuorum(scope, props.replicas);

  const schedulable = props.schedulable ?? !props.controlPlane;
  const flavor = checkedFlavor(scope, props);
  return {
    props,
    prefix,
    formerPrefix,
    flavor,
    placement,
    spread: chosen._spread,
    domains,
    machines,
    schedulable,
  };
}

export function pinMethodOf({ placement }: PoolSpec): PinMethod | undefined {
  return placement.kind === 'pinned' ? placement.method : undefined;
}

function checkedPrefix(scope: Construct, cluster: string | undefined, pool: string): string {
  if (cluster !== undefined) requireName(scope, 'the cluster name', cluster);
  requirePlain(scope, 'the pool name', pool);
  refuseIf(scope, 'the pool name', pool, whyNotAHostnamePart(pool));
  return poolPrefix(cluster, pool);
}

function formerPrefixOf(scope: Construct, props: MachinePoolProps, prefix: string): string | undefined {
  const former = checkedPrefix(
    scope,
    props.clusterRenamedFrom ?? props.clusterName,
    props.renamedFrom ?? props.name,
  );
  return former === prefix ? undefined : former;
}

function checkedOrdinals(scope: Construct, { replicas, skipOrdinals = [] }: MachinePoolProps): number[] {
  requirePlain(scope, 'skipOrdinals', skipOrdinals);
  for (const ordinal of skipOrdinals) requireWhole(scope, 'each of skipOrdinals', ordinal, 0);
  return ordinalsOf(replicas, skipOrdinals);
}

function checkedFlavor(scope: Construct, { flavor, flavorId }: MachinePoolProps): PoolSpec['flavor'] {
  if (flavor !== undefined && flavorId !== undefined) {
    refuse(scope, `flavor ${shown(flavor)} and flavorId ${shown(flavorId)} are both set: keep one`);
  }
  const value = flavorId ?? flavor ?? refuse(scope, 'flavor is missing: give flavor or flavorId');
  requireText(scope, 'flavor', value);
  return { value, isId: flavorId !== undefined || isUuid(value) };
}

function checkedDomains(scope: Construct, props: MachinePoolProps, zones: string[]): FailureDomain[] {
  const { zones: volumeZones = [], types: volumeTypes = [] } = props.rootVolume ?? {};
  const lists: [string, string[]][] = [
    ['zones', zones],
    ['rootVolume.zones', volumeZones],
    ['rootVolume.types', volumeTypes],
  ];
  const dataLists = (props.dataVolumes ?? []).map(({ name, zones = [] }): [string, string[]] => [
    `the zones of data volume ${name}`,
    zones,
  ]);
  const domains = failureDomains(zones, volumeZones, volumeTypes);
  for (const [prop, list] of [...lists, ...dataLists]) {
    requirePlain(scope, prop, list);
    for (const item of list) requireText(scope, `each of ${prop}`, item);
    if (list.length <= 1 || list.length === domains.length) continue;
    const [longest] = lists.find(([, other]) => other.length === domains.length) ?? lists[0];
    refuse(
      scope,
      `${prop} has ${list.length} entries, ${shown(list)}, but ${longest} makes ${domains.length} failure domains: ` +
        'the lists are zipped by position, so give them the same length, or one entry',
    );
  }
  return domains;
}

function checkBalance(
  scope: Construct,
  { replicas, skipOrdinals = [], controlPlane }: MachinePoolProps,
  domains: readonly FailureDomain[],
  machines: readonly MachineSpec[],
): void {
  const further = skipsThatBalance(replicas, skipOrdinals, domains.length);
  if (further.length === 0) return;
  const cause = `skipOrdinals ${shown(skipOrdinals)}`;
  const wayOut = `also skip ${further.length > 1 ? 'ordinals' : 'ordinal'} ${further.join(', ')}`;
  const zones = new Set(domains.map(({ zone }) => zone));
  for (const zone of controlPlane && zones.size >= 3 ? zones : []) {
    const count = machines.filter(({ domain }) => domain.zone === zone).length;
    if (count * 2 <= replicas) continue;
    refuse(
      scope,
      `${cause} puts ${count} of ${replicas} control-plane machines in zone ${zone}, a majority, ` +
        `so losing that zone would lose the quorum: ${wayOut}`,
    );
  }
  const counts = domains.map((domain) => machines.filter((machine) => machine.domain === domain).length);
  warn(scope, `${cause} leaves the failure domains unbalanced (${counts.join(', ')} machines): ${wayOut}`);
}

function checkQuorum(scope: Construct, replicas: number): void {
  if (replicas === 0)
    warn(scope, 'the control plane is empty (replicas is 0), so no cluster can run: use 1, 3 or 5');
  else if (replicas % 2 === 0) {
    warn(
      scope,
      `the control plane has an even number of machines, ${replicas}, which survives no more failures ` +
        `than ${replicas - 1}: use an odd number`,
    );
  }
}
