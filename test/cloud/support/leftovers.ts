import { admin, serversOf, Session } from './lab';

/** The names of everything that a project owns, but for the security group that Neutron gives it. */
export async function leftovers(tenant: Session): Promise<string[]> {
  const neutron = ['ports', 'networks', 'subnets', 'routers', 'floatingips', 'security-groups'].map(
    async (kind) => {
      const reply = await admin.get('neutron', `/${kind}?project_id=${tenant.projectId}`);
      return reply[kind.replace('-', '_')];
    },
  );
  const lists = await Promise.all([
    ...neutron,
    serversOf(tenant),
    groupsOf(tenant),
    volumesOf(tenant),
    tenant.get('octavia', '/lbaas/loadbalancers').then((reply) => reply.loadbalancers),
  ]);
  return lists
    .flat()
    .map(({ name, id }) => name || id)
    .filter((name) => name !== 'default');
}

export async function groupsOf(tenant: Session): Promise<any[]> {
  return (await tenant.get('nova', '/os-server-groups')).server_groups;
}

export async function volumesOf(tenant: Session): Promise<any[]> {
  const { volumes } = await tenant.get('cinder', `/${tenant.projectId}/volumes/detail`);
  return volumes.sort((a, b) => a.name.localeCompare(b.name));
}
