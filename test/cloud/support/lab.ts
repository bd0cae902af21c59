// The lab's APIs, reached without the product's own client so that one cannot hide the other's faults.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = path.resolve(__dirname, '../../..');
export const LAB_DIR = process.env.OPENSTACK_LAB_DIR ?? '/var/tmp/openstack-lab';
export const PASSWORD = 'openstack-lab';

const SERVICES = {
  keystone: '/v3',
  glance: '/v2',
  placement: '',
  neutron: '/v2.0',
  nova: '/v2.1',
  ironic: '/v1',
  cinder: '/v3',
  octavia: '/v2',
};
type Service = keyof typeof SERVICES;
const MICROVERSIONS = {
  nova: { 'OpenStack-API-Version': 'compute 2.79' },
  placement: { 'OpenStack-API-Version': 'placement 1.36' },
  ironic: { 'X-OpenStack-Ironic-API-Version': '1.78' },
};

export function labOptions() {
  return JSON.parse(fs.readFileSync(path.join(LAB_DIR, 'openstack-lab.json'), 'utf8'));
}

export function labCommand(...args: string[]) {
  return execFileSync(path.join(ROOT, 'test/lab/openstack-lab'), args, { encoding: 'utf8', stdio: 'pipe' });
}

export function serviceUrl(service: Service) {
  const port = labOptions().port_base + Object.keys(SERVICES).indexOf(service);
  return `http://127.0.0.1:${port}${SERVICES[service]}`;
}

/** A user signed in to one project. */
export class Session {
  projectId = '';
  private token = '';

  constructor(
    readonly user: string,
    readonly project: string,
  ) {}

  async signIn() {
    const domain = { id: 'default' };
    const user = { name: this.user, domain, password: PASSWORD };
    const auth = {
      identity: { methods: ['password'], password: { user } },
      scope: { project: { name: this.project, domain } },
    };
    const reply = await fetch(`${serviceUrl('keystone')}/auth/tokens`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Connection: 'close' },
      body: JSON.stringify({ auth }),
    });
    this.projectId = ((await reply.json()) as any).token.project.id;
    this.token = reply.headers.get('X-Subject-Token')!;
  }

  async call(method: string, service: Service, resource: string, body?: unknown): Promise<any> {
    if (!this.token) await this.signIn();
    const reply = await fetch(serviceUrl(service) + resource, {
      method,
      headers: {
        'X-Auth-Token': this.token,
        'Content-Type': 'application/json',
        Connection: 'close',
        ...MICROVERSIONS[service],
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${service}${resource}: ${reply.status} ${text}`);
    return text && JSON.parse(text);
  }

  get(service: Service, resource: string) {
    return this.call('GET', service, resource);
  }
}

export const admin = new Session('admin', 'admin');

/** The non-admin user `demo` in a new, empty project. */
export async function newTenant() {
  const name = `test-${randomBytes(4).toString('hex')}`;
  const { project } = await admin.call('POST', 'keystone', '/projects', { project: { name } });
  const { users } = await admin.get('keystone', '/users?name=demo');
  for (const role of ['member', 'load-balancer_member']) {
    const { roles } = await admin.get('keystone', `/roles?name=${role}`);
    await admin.call('PUT', 'keystone', `/projects/${project.id}/users/${users[0].id}/roles/${roles[0].id}`);
  }
  const tenant = new Session('demo', name);
  await tenant.signIn();
  return tenant;
}

/** The project's servers in name order, with the fields that only an admin sees under short names. */
export async function serversOf(owner: Session): Promise<any[]> {
  if (!owner.projectId) await owner.signIn();
  const { servers } = await admin.get('nova', `/servers/detail?all_tenants=1&project_id=${owner.projectId}`);
  return servers
    .map((server) => ({
      ...server,
      host: server['OS-EXT-SRV-ATTR:host'],
      nodeUuid: server['OS-EXT-SRV-ATTR:hypervisor_hostname'],
      zone: server['OS-EXT-AZ:availability_zone'],
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Ironic's full record of every node, in name order. */
export async function listNodes(): Promise<any[]> {
  const nodes: any[] = [];
  for (;;) {
    const marker = nodes.length ? `?marker=${nodes.at(-1).uuid}` : '';
    const page = await admin.get('ironic', `/nodes/detail${marker}`);
    nodes.push(...page.nodes);
    if (!page.next) return nodes.sort((a, b) => a.name.localeCompare(b.name));
  }
}

export function patchNode(node: string, fields: Record<string, unknown>) {
  const patch = Object.entries(fields).map(([field, value]) => ({ op: 'add', path: `/${field}`, value }));
  return admin.call('PATCH', 'ironic', `/nodes/${node}`, patch);
}

/** Puts `key:value` pairs in front of a node's capabilities, as ostag does. */
export async function addCapabilities(node: string, pairs: string) {
  const { properties } = await admin.get('ironic', `/nodes/${node}`);
  await patchNode(node, {
    'properties/capabilities': [pairs, properties.capabilities].filter(Boolean).join(','),
  });
}

export async function waitUntil(what: string, holds: () => Promise<boolean>, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(500);
  }
}

/** Waits until Nova's scheduler sees Ironic's nodes as they are now. No API tells, so this is timed. */
export function novaPoll() {
  return sleep((2 * labOptions().sync_interval + 1) * 1000);
}

/** Ironic frees a node before Nova does. A change of its class in between leaves the server undeletable. */
function waitForRelease(uuid: string) {
  return waitUntil(`Nova has let go of ${uuid}`, async () => {
    const { allocations } = await admin.get('placement', `/resource_providers/${uuid}/allocations`);
    return Object.keys(allocations).length === 0;
  });
}

/** Records the nodes, and returns a function that empties them and puts them back as they were. */
export async function rememberNodes() {
  const before = await listNodes();
  return async function restore() {
    for (const node of await listNodes()) {
      if (node.instance_uuid)
        await admin.call('DELETE', 'nova', `/servers/${node.instance_uuid}`).catch(() => {});
    }
    const isFree = (node) => !node.instance_uuid && !node.reservation && node.provision_state === 'available';
    await waitUntil('every node is free', async () => (await listNodes()).every(isFree));
    const classes = new Map((await listNodes()).map((node) => [node.uuid, node.resource_class]));
    for (const { uuid, properties, extra, resource_class, maintenance, traits } of before) {
      if (classes.get(uuid) !== resource_class) await waitForRelease(uuid);
      await patchNode(uuid, { properties, extra, resource_class, maintenance });
      await admin.call('PUT', 'ironic', `/nodes/${uuid}/traits`, { traits });
    }
  };
}
