import { record } from '../openstack/support/fake-cloud';
import { commandLine } from './support/run';

const world = commandLine();
const { cli, folder } = world;
const snapshot = () => JSON.parse(folder.read('inventory.json'));
const flavor = (name: string, fields = {}) => ({
  id: name,
  name,
  vcpus: 1,
  ram: 2,
  disk: 3,
  extra_specs: {},
  ...fields,
});

beforeEach(() => {
  world.cloud.nodes = [record(1, 'rack:a'), record(0)];
  world.cloud.flavors = [
    flavor('small'),
    flavor('prod-db-0', { description: 'Derived by cdktf-openstack-pools from small' }),
    flavor('private'),
  ];
  world.cloud.services = [
    { zone: 'a', status: 'enabled', state: 'up' },
    { zone: 'a', status: 'disabled', state: 'up' },
    { zone: 'b', status: 'enabled', state: 'down' },
  ];
});

test('takes every section, without derived flavors, idle hosts or secrets', async () => {
  expect(await cli('pull')).toMatchObject({ code: 0, stderr: '' });
  expect(snapshot()).toMatchObject({
    nodes: [{ name: 'node-0' }, { name: 'node-1' }],
    flavors: [{ name: 'private' }, { name: 'small', vcpus: 1, ramMb: 2, diskGb: 3 }],
    zones: [
      { name: 'a', hosts: 1 },
      { name: 'b', hosts: 0 },
    ],
    quotas: { instances: 10, ports: 10, volumeGb: 10, loadBalancers: 10 },
  });
  expect(folder.read('inventory.json')).not.toContain('bmc-secret');
});

test('only a real change is shown and written', async () => {
  await cli('pull');
  const first = folder.read('inventory.json');
  world.cloud.nodes.reverse();
  expect((await cli('pull')).stdout).toContain('up to date');
  world.cloud.nodes[1].properties.capabilities = 'rack:b';
  expect((await cli('pull', '--dry-run')).stdout).toMatch(
    /^node node-1 capabilities rack: "a" -> "b"\nWould write/,
  );
  expect(folder.read('inventory.json')).toBe(first);
});

test("--project takes another project's quotas", async () => {
  await cli('pull', '--project', 'other');
  expect(snapshot().quotas).toEqual({ instances: 99, ports: 99, volumeGb: 99, loadBalancers: 99 });
  expect((await cli('pull', '--project', 'absent')).stderr).toContain('there is no project "absent"');
});

test("a tenant's pull keeps what it may not see, and says so", async () => {
  await cli('pull');
  const before = snapshot();
  Object.assign(world.cloud, { nodes: [], flavors: [], types: ['baremetal', 'compute'] });
  world.cloud.on(/os-services/, { status: 403 });
  const { code, stderr } = await cli('pull');
  expect(code).toBe(0);
  expect(stderr).toMatch(/the host counts[^]*the Neutron quotas[^]*the nodes.*system scope/);
  expect(snapshot()).toEqual({ ...before, flavors: [] });
});

test("a project's pull warns of the nodes that it removes", async () => {
  await cli('pull');
  world.cloud.nodes.pop();
  expect((await cli('pull')).stderr).toMatch(/inventory.json loses 1 node.*system_scope/);
});

test('an outage keeps its section too, but fails the command', async () => {
  await cli('pull');
  world.cloud.on(/nodes/, { status: 500 });
  expect((await cli('pull')).code).toBe(1);
  expect(snapshot().nodes).toHaveLength(2);
});

test.each(['inventory.json', 'inventory.yaml'])(
  'the JSON in %s is refreshed, and keeps its $schema',
  async (file) => {
    folder.write(file, { $schema: 'schema.json', version: 1 });
    await cli('pull', '--inventory', file);
    expect(JSON.parse(folder.read(file))).toMatchObject({ $schema: 'schema.json', nodes: [{}, {}] });
    expect((await cli('pull', '--inventory', file)).stdout).toContain('up to date');
  },
);

test('no file is written when nothing can be read', async () => {
  world.cloud.types = [];
  expect((await cli('pull')).code).toBe(1);
  expect(folder.has('inventory.json')).toBe(false);
});

test.each([
  ['a spreadsheet', 'name,rack\nn1,a\n'],
  ['an instackenv.json', '{"nodes": [{"name": "n1", "pm_password": "bmc-secret"}]}'],
  ['a package.json', '{"name": "app", "version": "1.0.0"}'],
  ['a YAML snapshot', '# ours\nversion: 1\nnodes: []\n'],
  ['a newer snapshot', '{"version": 2}'],
])('%s is never overwritten', async (_, text) => {
  const { code, stderr } = await cli('pull', '--inventory', folder.write('nodes', text));
  expect([code, folder.read('nodes')]).toEqual([1, text]);
  expect(stderr).toContain('left alone');
});
