import { deployed, record, uuidOf } from '../openstack/support/fake-cloud';
import { machine, pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const { cli, folder } = world;
const ZONE = 'OS-EXT-AZ:availability_zone';
const server = (name: string) => ({
  id: `id-${name}`,
  name,
  tenant_id: 'own-id',
  status: 'ACTIVE',
  hostId: name,
  [ZONE]: 'az1',
});

let placement: any;
let [db, web0, web1, group]: any[] = [];

beforeEach(() => {
  placement = { ...pinnedPool([0]), groups: [{ name: 'prod-web', policy: 'soft-anti-affinity' }] };
  placement.machines.push(
    ...[0, 1].map((ordinal) => machine('web', ordinal, { zone: 'az1', group: 'prod-web' })),
  );
  world.cloud.nodes = [record(0, 'node:prod-db-0', deployed('prod-db-0')), record(1)];
  [db, web0, web1] = world.cloud.servers = ['prod-db-0', 'prod-web-0', 'prod-web-1'].map(server);
  group = {
    id: 'g1',
    name: 'prod-web',
    project_id: 'own-id',
    policy: 'anti-affinity',
    members: [web0.id, web1.id],
  };
  world.cloud.groups = [group];
});

function verify(...args: string[]) {
  folder.write(PLACEMENT, placement);
  return cli('verify', ...args);
}

test('passes when all is well', async () => {
  expect(await verify()).toMatchObject({ code: 0, stdout: 'Checked 3 machines: 0 problems, 0 warnings.\n' });
});

test.each<[string, (nodes: any[]) => unknown]>([
  ['prod-web-1: is missing', () => world.cloud.servers.pop()],
  ['prod-web-0: 2 servers have this name', () => world.cloud.servers.push({ ...web0, id: 'twin' })],
  ['prod-web-0: is still being built', () => (web0.status = 'BUILD')],
  ['prod-web-0: is in the zone az2 instead of az1', () => (web0[ZONE] = 'az2')],
  ['prod-web-1: is not in its group prod-web', () => group.members.pop()],
  ['prod-web-0: is not in its group prod-web', () => (group.project_id = 'other-id')],
  ['prod-web-0 and prod-web-1 share a host, against anti-affinity', () => (web1.hostId = web0.hostId)],
  ['its members are on 2 hosts, against affinity', () => (group.policy = 'affinity')],
  ['its pin is on node-0 and node-1', (nodes) => (nodes[1].properties.capabilities = 'node:prod-db-0')],
  ['no node has its pin', (nodes) => (nodes[0].properties.capabilities = '')],
  ['node-0 is held by a stranger (squatter', (nodes) => Object.assign(nodes[0], deployed('squatter'))],
  [
    'prod-db-0: is on node-1 instead of node-0',
    (nodes) => nodes.splice(0, 2, record(0, 'node:prod-db-0'), record(1, '', deployed('prod-db-0'))),
  ],
  [
    'Nova says: "No valid host was found. ". Likely cause: its node node-0 is in maintenance',
    (nodes) => {
      nodes[0] = record(0, 'node:prod-db-0', { maintenance: true });
      Object.assign(db, { status: 'ERROR', hostId: '' });
      const fault = { message: 'No valid host was found. ' };
      world.cloud.on(/servers\/id-prod-db-0$/, { body: { server: { ...db, fault } } });
    },
  ],
])('finds that %s', async (message, spoil) => {
  spoil(world.cloud.nodes);
  expect(await verify()).toMatchObject({ code: 1, stdout: expect.stringContaining(message) });
});

test("a shared host is judged by the group's policy and rule in Nova", async () => {
  web1.hostId = web0.hostId;
  group.rules = { max_server_per_host: 2 };
  expect((await verify('--json')).json()).toMatchObject({ ok: true, findings: [] });
  Object.assign(group, { policy: 'soft-anti-affinity', rules: {} });
  expect((await verify('--json')).json()).toMatchObject({
    ok: true,
    findings: [{ level: 'warning', subject: 'prod-web' }],
  });
});

test('a group that a variable may have disabled is only a warning', async () => {
  world.cloud.groups = [];
  placement.groups[0].variable = 'prod_web_group_policy';
  expect(await verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('prod_web_group_policy is "disabled"'),
  });
});

test('a group that has kept an old name is found by its members', async () => {
  Object.assign(group, { name: 'old', policy: 'soft-anti-affinity' });
  expect((await verify('--json')).json().findings).toEqual([]);
  group.members.pop();
  expect((await verify('--json')).json().findings).toMatchObject([
    { level: 'problem', subject: 'prod-web-1' },
  ]);
  group.policy = 'affinity';
  expect((await verify('--json')).json().findings).toHaveLength(2);
});

test('a group whose id only Terraform knows is reported as unchecked', async () => {
  placement.groups = [{ name: 'prod-web (existing group)' }];
  for (const member of placement.machines.slice(1)) member.group = placement.groups[0].name;
  expect(await verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Not checked: the group of 2 machines'),
  });
});

test('a zone that forces a host is compared without it', async () => {
  placement.machines[1].zone = 'az1:h7';
  expect((await verify()).code).toBe(0);
});

test("a tagged machine's node must have its pool's tag", async () => {
  placement.machines[0] = machine('db', 0);
  placement.pools[0].request.placement = { kind: 'tagged', capabilities: { profile: 'db' }, traits: [] };
  expect((await verify()).stdout).toContain('is on node-0, which lacks profile:db');
  world.cloud.nodes[0].properties.capabilities = 'profile:db';
  expect((await verify()).code).toBe(0);
});

test("without Ironic's nodes it goes by Nova's hypervisor, or says what it could not check", async () => {
  world.cloud.nodes = [];
  expect(await verify()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Not checked: the node of 1 machine'),
  });
  db['OS-EXT-SRV-ATTR:hypervisor_hostname'] = uuidOf(1);
  expect(await verify()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`is on ${uuidOf(1)} instead of node-0`),
  });
});

test("an admin finds a tenant's servers, and must choose between projects that share names", async () => {
  for (const found of world.cloud.servers) found.tenant_id = 'other-id';
  group.project_id = 'other-id';
  expect(await verify()).toMatchObject({ code: 0, stderr: expect.stringContaining('project other-id') });
  world.cloud.servers.push({ ...web0, id: 'twin', tenant_id: 'third-id' });
  expect(await verify()).toMatchObject({ code: 1, stderr: expect.stringContaining('--project') });
  expect((await verify('--project', 'other')).code).toBe(0);
});
