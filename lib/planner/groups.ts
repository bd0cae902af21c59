// Checks server groups against the cloud's hosts.
import { countOf } from '../model/count';
import type { Cloud } from '../model/cloud';
import { compareText, groupBy, sum } from '../model/lists';
import { DISABLED, HARD_ANTI_AFFINITY } from '../model/policies';
import type { GroupRequest, MachineRequest } from '../model/request';
import type { Findings } from './findings';
import type { Pool } from './pools';
import { listOf } from './wording';
import { zoneOf } from './zones';

export interface Group extends GroupRequest {
  readonly pools: readonly Pool[];
  readonly machines: readonly MachineRequest[];
}

/** The groups in order of id, with their members looked up. */
export function resolveGroups(requests: readonly GroupRequest[], pools: readonly Pool[]): Group[] {
  if (requests.length === 0) return [];
  const byId = new Map(
    pools.map((pool) => [pool.id, { pool, byOrdinal: groupBy(pool.machines, ({ ordinal }) => ordinal) }]),
  );
  return requests
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((request) => {
      const parts = Object.keys(request.members)
        .sort()
        .flatMap((id) => byId.get(id) ?? []);
      const machines = parts.flatMap(({ pool, byOrdinal }) =>
        request.members[pool.id].flatMap((ordinal) => byOrdinal.get(ordinal) ?? []),
      );
      return { ...request, pools: parts.map(({ pool }) => pool), machines };
    });
}

/** Returns why `anti-affinity` cannot work, for the groups whose policy Terraform decides. */
export function checkGroups(cloud: Cloud, groups: readonly Group[], findings: Findings): Map<string, string> {
  const shortfalls = new Map<string, string>();
  for (const group of groups) {
    const baremetal = group.pools.filter(({ hardware }) => hardware && !hardware.presumed);
    const shortfall = tooFewHosts(cloud, group, baremetal.length > 0);
    if (shortfall && group.variable !== undefined) shortfalls.set(group.id, shortfall);
    if (shortfall && group.policy === HARD_ANTI_AFFINITY) {
      if (group.variable === undefined) findings.error(group.pools, shortfall);
      else
        findings.warn(
          group.pools,
          `${shortfall}. The plan stops unless ${group.variable} is set to another policy`,
        );
    } else if (baremetal.length > 0 && group.policy !== DISABLED) {
      findings.warn(
        baremetal,
        `server group ${group.id} says nothing about the nodes of ${listOf(baremetal.map(({ id }) => id))}: Nova counts all baremetal nodes behind one compute service as one host. Use ServerGroupPolicy.DISABLED, or Placement.pinned with spreadBy`,
      );
    } else if (group.policy === HARD_ANTI_AFFINITY && needsEveryHost(cloud, group)) {
      findings.warn(
        group.pools,
        `server group ${group.id}: anti-affinity needs every host of the cloud, and one of them probably serves only baremetal. Name the zones, or lower replicas`,
      );
    }
  }
  return shortfalls;
}

// Host counts include Ironic's compute service, which takes no virtual machine.
function needsEveryHost(cloud: Cloud, { machines, maxServerPerHost = 1 }: Group): boolean {
  const hosts = hostsOfCloud(cloud);
  if (hosts === undefined || !cloud.nodes?.length || machines.every(zoneOf)) return false;
  return machines.length > (hosts - 1) * maxServerPerHost;
}

function hostsOfCloud({ zones }: Cloud): number | undefined {
  const allCounted = zones?.length && zones.every(({ hosts }) => hosts !== undefined);
  return allCounted ? sum(zones, ({ hosts }) => hosts!) : undefined;
}

function tooFewHosts(cloud: Cloud, group: Group, isBaremetal: boolean): string | undefined {
  const perHost = group.maxServerPerHost ?? 1;
  const problems: string[] = [];
  const compare = (members: number, place: string, hosts: number | undefined): void => {
    if (hosts !== undefined && members > hosts * perHost) {
      problems.push(`${countOf(members, 'member')} in ${place}, which has ${countOf(hosts, 'host')}`);
    }
  };
  const byZone = groupBy(group.machines, zoneOf);
  for (const name of [...byZone.keys()].sort()) {
    compare(byZone.get(name)!.length, `zone ${name}`, cloud.zones?.find((zone) => zone.name === name)?.hosts);
  }
  const anywhere = group.machines.length - sum(byZone.values(), (members) => members.length);
  if (anywhere > 0 && isBaremetal) {
    // No inventory says which hosts are Ironic's, and nearly every cloud has one.
    compare(anywhere, 'the baremetal service', 1);
  } else if (anywhere > 0) {
    compare(group.machines.length, 'the cloud', hostsOfCloud(cloud));
  }
  if (problems.length === 0) return undefined;
  const wayOut = isBaremetal
    ? 'Nova counts all baremetal nodes behind one compute service as one host, so use ServerGroupPolicy.DISABLED, or Placement.pinned with spreadBy'
    : 'Lower replicas, add zones, raise maxServerPerHost, or use soft-anti-affinity';
  return `server group ${group.id}: anti-affinity allows ${countOf(perHost, 'member')} on a host, but it has ${problems.join(', and ')}. ${wayOut}`;
}
