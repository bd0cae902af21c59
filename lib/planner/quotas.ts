// Compares what the app creates with the project's limits. What else the project holds is not known.
import type { Quotas } from '../model/cloud';
import { sum } from '../model/lists';
import { DISABLED } from '../model/policies';
import type { Findings } from './findings';
import type { Group } from './groups';
import type { Pool } from './pools';

const UNITS: Record<Exclude<keyof Quotas, 'serverGroupMembers'>, string> = {
  instances: 'instances',
  cores: 'cores',
  ramMb: 'MiB of RAM',
  serverGroups: 'server groups',
  keyPairs: 'key pairs',
  networks: 'networks',
  subnets: 'subnets',
  routers: 'routers',
  ports: 'ports',
  floatingIps: 'floating IPs',
  securityGroups: 'security groups',
  securityGroupRules: 'security group rules',
  volumes: 'volumes',
  volumeGb: 'GiB of volumes',
  loadBalancers: 'load balancers',
};

export function checkQuotas(
  quotas: Quotas,
  pools: readonly Pool[],
  allGroups: readonly Group[],
  usage: Quotas,
  findings: Findings,
): void {
  const groups = allGroups.filter(({ policy }) => policy !== DISABLED);
  // Nova charges a baremetal server its flavor's sizes too.
  const servers: Quotas = {
    instances: sum(pools, ({ machines }) => machines.length),
    cores: sum(pools, ({ machines, flavor }) => machines.length * (flavor?.vcpus ?? 0)),
    ramMb: sum(pools, ({ machines, flavor }) => machines.length * (flavor?.ramMb ?? 0)),
    serverGroups: groups.length,
  };
  for (const key of Object.keys(UNITS) as (keyof typeof UNITS)[]) {
    const needed = (servers[key] ?? 0) + (usage[key] ?? 0);
    if (!exceeds(needed, quotas[key])) continue;
    findings.error(
      [],
      `the app needs ${needed} ${UNITS[key]}, and the project's quota is ${quotas[key]}. Ask for fewer, or have the quota raised and run \`openstack-pools pull\``,
    );
  }
  for (const { id, pools: members, machines } of groups) {
    if (!exceeds(machines.length, quotas.serverGroupMembers)) continue;
    findings.error(
      members,
      `server group ${id} has ${machines.length} members, and the project's quota is ${quotas.serverGroupMembers}. Split it with groupSize, use ServerGroupPolicy.DISABLED, or have server_group_members raised and run \`openstack-pools pull\``,
    );
  }
}

function exceeds(needed: number, limit: number | undefined): boolean {
  return limit !== undefined && limit >= 0 && needed > limit;
}
