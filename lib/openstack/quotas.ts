import { Quotas } from '../model/cloud';
import { Session } from './session';

// Where each service keeps a project's limits, and its names for ours.
const SOURCES = {
  Nova: {
    path: '/os-quota-sets',
    names: {
      instances: 'instances',
      cores: 'cores',
      ramMb: 'ram',
      serverGroups: 'server_groups',
      serverGroupMembers: 'server_group_members',
      keyPairs: 'key_pairs',
    },
  },
  Neutron: {
    path: '/quotas',
    names: {
      networks: 'network',
      subnets: 'subnet',
      routers: 'router',
      ports: 'port',
      floatingIps: 'floatingip',
      securityGroups: 'security_group',
      securityGroupRules: 'security_group_rule',
    },
  },
  Cinder: { path: '/os-quota-sets', names: { volumes: 'volumes', volumeGb: 'gigabytes' } },
  Octavia: { path: '/lbaas/quotas', names: { loadBalancers: 'load_balancer' } },
} satisfies Record<string, { path: string; names: { [Name in keyof Quotas]: string } }>;

export type QuotaService = keyof typeof SOURCES;
export const QUOTA_SERVICES = Object.keys(SOURCES) as QuotaService[];

export async function readQuotas(
  session: Session,
  service: QuotaService,
  projectId: string,
): Promise<Quotas> {
  const { path, names } = SOURCES[service];
  type Reply = Partial<Record<'quota' | 'quota_set', Record<string, unknown>>>;
  const reply = await session.get<Reply>(service, `${path}/${encodeURIComponent(projectId)}`);
  const limits = reply.quota ?? reply.quota_set ?? {};
  return Object.fromEntries(
    Object.entries(names).map(([ours, theirs]) => {
      const limit = limits[theirs];
      return [ours, typeof limit === 'number' ? Math.max(limit, -1) : undefined];
    }),
  );
}
