import { PinMethod } from '../../lib/model/pins';
import { deployed, record, uuidOf } from '../openstack/support/fake-cloud';
import { pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const mockSleep = jest.fn();
jest.mock('node:timers/promises', () => ({ setTimeout: (ms: number) => mockSleep(ms) }));

const world = commandLine();
const { cli, folder, patches } = world;
const capabilities = () => world.cloud.capabilities();
const secondsWaited = () => mockSleep.mock.calls.length;
const snapshotPins = (file = 'inventory.json') =>
  JSON.parse(folder.read(file)).nodes.map((node) => node.capabilities.node);

beforeEach(async () => {
  mockSleep.mockReset();
  world.cloud.nodes = [0, 1, 2].map((index) => record(index, 'boot_mode:uefi'));
  await cli('pull');
  folder.write(PLACEMENT, pinnedPool([2, 0], { selector: 'boot_mode=uefi' }));
});

test("writes the pins, waits longer than Nova's interval, and refreshes only the snapshot's nodes", async () => {
  const { quotas, zones } = JSON.parse(folder.read('inventory.json'));
  const { code, stdout } = await cli('pin');
  expect(code).toBe(0);
  expect(stdout).toContain('node-2: pin (none) -> prod-db-0');
  expect(capabilities()).toEqual([
    'node:prod-db-1,boot_mode:uefi',
    'boot_mode:uefi',
    'node:prod-db-0,boot_mode:uefi',
  ]);
  expect(secondsWaited()).toBeGreaterThan(60);
  expect(snapshotPins()).toEqual(['prod-db-1', undefined, 'prod-db-0']);
  expect(JSON.parse(folder.read('inventory.json'))).toMatchObject({ quotas, zones });
});

test('a second run writes nothing and does not wait', async () => {
  await cli('pin', '--wait', '0');
  expect((await cli('pin', '--json')).json()).toMatchObject({
    ok: true,
    changes: [],
    snapshots: [{ changed: false }],
  });
  expect([patches().length, secondsWaited()]).toEqual([2, 0]);
});

test('a run that was stopped while waiting is waited out by the next', async () => {
  mockSleep.mockRejectedValueOnce(new Error('stopped'));
  await cli('pin');
  expect((await cli('pin', '--json')).json()).toMatchObject({ ok: true, changes: [], waited: true });
  expect(secondsWaited()).toBeGreaterThan(60);
});

test('a run that failed halfway is finished by the next', async () => {
  world.cloud.on(new RegExp(`^PATCH.*${uuidOf(0)}`), { status: 409 }, 7);
  expect(await cli('pin')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('node-0: stayed locked'),
  });
  expect((await cli('pin', '--json')).json()).toMatchObject({ ok: true, changes: [{ name: 'node-0' }] });
});

test('--dry-run touches neither nodes nor files', async () => {
  const before = folder.read('inventory.json');
  expect((await cli('pin', '--dry-run')).stdout).toContain('Would change 2 nodes');
  expect([patches(), folder.read('inventory.json'), secondsWaited()]).toEqual([[], before, 0]);
});

test.each<[string, (nodes: any[]) => unknown]>([
  ['Ironic has no node node-2', (nodes) => nodes.pop()],
  ['Ironic has no node node-2', (nodes) => (nodes[2].uuid = uuidOf(9))],
  ['node-2 has the pin theirs', (nodes) => (nodes[2].properties.capabilities = 'node:theirs')],
  [
    'its pin is on node-1 instead of node-2',
    (nodes) => (nodes[1].properties.capabilities = 'node:prod-db-0'),
  ],
  ['node-2 is in maintenance', (nodes) => (nodes[2].maintenance = true)],
  ['node-2 is in use', (nodes) => Object.assign(nodes[2], deployed('stranger'))],
  ['node-2 does not fit', (nodes) => (nodes[2].properties.capabilities = 'boot_mode:bios')],
])('refuses a plan that is outdated: %s', async (message, change) => {
  change(world.cloud.nodes);
  expect(await cli('pin')).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(patches()).toEqual([]);
});

test('a live machine gets its pin where it runs', async () => {
  Object.assign(world.cloud.nodes[2], deployed('prod-db-0'));
  expect((await cli('pin')).code).toBe(0);
  expect(capabilities()[2]).toContain('node:prod-db-0');
});

test.each([
  [2, 'node:theirs', 'node-2 has lost the pin prod-db-0'],
  [1, 'node:prod-db-0', 'the pin prod-db-0 is on node-1 and node-2'],
])('fails when another run changes node-%i during the wait', async (index, theirs, message) => {
  mockSleep.mockImplementation(() => (world.cloud.nodes[index].properties.capabilities = theirs));
  expect(await cli('pin')).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});

describe('by resource class', () => {
  beforeEach(() => void folder.write(PLACEMENT, pinnedPool([2], { method: PinMethod.RESOURCE_CLASS })));

  test('writes capability and class in one patch, and waits just until Placement has it', async () => {
    world.cloud.on(/inventories/, { body: { inventories: { CUSTOM_BM: {} } } }, 2);
    expect((await cli('pin')).code).toBe(0);
    expect(patches().map(({ body }) => body.map(({ path, value }) => `${path}=${value}`))).toEqual([
      [
        '/properties/capabilities=node:prod-db-0,boot_mode:uefi',
        '/resource_class=pin.prod-db-0',
        '/extra/openstack_pools_resource_class=bm',
      ],
    ]);
    expect(secondsWaited()).toBe(2);
  });

  test('times the wait when it may not ask Placement', async () => {
    world.cloud.on(/inventories/, { status: 403 });
    expect((await cli('pin')).code).toBe(0);
    expect(secondsWaited()).toBeGreaterThan(60);
  });
});

test('a HYPERVISOR pin writes nothing, but its node must be free', async () => {
  folder.write(PLACEMENT, pinnedPool([2], { method: PinMethod.HYPERVISOR }));
  expect((await cli('pin')).code).toBe(0);
  expect([patches(), secondsWaited()]).toEqual([[], 0]);
  Object.assign(world.cloud.nodes[2], deployed('stranger'));
  expect(await cli('pin')).toMatchObject({ code: 1, stderr: expect.stringContaining('stranger') });
});

test('a spreadsheet stays as it is, and gets a snapshot beside it with a word on what that lacks', async () => {
  const sheet = 'name,rack\nnode-0,a\nnode-2,a\n';
  folder.write('nodes.csv', sheet);
  folder.write(PLACEMENT, pinnedPool([2], { inventory: 'nodes.csv', selector: 'rack=a', byName: true }));
  const { code, stdout } = await cli('pin', '--wait', '0');
  expect(code).toBe(0);
  expect(stdout).toMatch(/fromFile\("nodes.snapshot.json"\)[^]*lose "rack" on 2 nodes[^]*leaves out: node-1/);
  expect([folder.read('nodes.csv'), snapshotPins('nodes.snapshot.json')]).toEqual([
    sheet,
    [undefined, undefined, 'prod-db-0'],
  ]);
  expect((await cli('pin', '--json')).json().waited).toBe(false);
});

test('a snapshot in YAML is kept by hand too', async () => {
  const yaml =
    '# ours\nversion: 1\nnodes: [{ name: node-2, capabilities: { rack: a } }]\nzones: [{ name: a }]\n';
  folder.write('nodes.yaml', yaml);
  folder.write(PLACEMENT, pinnedPool([2], { inventory: 'nodes.yaml', selector: 'rack=a', byName: true }));
  expect((await cli('pin', '--wait', '0')).stdout).toMatch(
    /lose "rack" on 1 node[^]*lose the zones of nodes.yaml/,
  );
  expect([folder.read('nodes.yaml'), snapshotPins('nodes.snapshot.json')[2]]).toEqual([yaml, 'prod-db-0']);
});

test('a placement with machines alone is enough', async () => {
  folder.write(PLACEMENT, { version: 1, machines: pinnedPool([1]).machines });
  expect((await cli('pin')).code).toBe(0);
  expect(capabilities()[1]).toContain('node:prod-db-0');
});

test('nodes that are given in code get advice, as no file can be refreshed', async () => {
  const placement = pinnedPool([1]);
  folder.write(PLACEMENT, { ...placement, pools: [{ ...placement.pools[0], inventory: undefined }] });
  expect((await cli('pin')).stdout).toContain('fromNodes:\n  node-1: {"capabilities":{"node":"prod-db-0"}}');
});

test('a pin that is taken on trust must be on a node', async () => {
  folder.write(PLACEMENT, { version: 1, machines: [{ ...pinnedPool([1]).machines[0], node: undefined }] });
  expect((await cli('pin')).stderr).toContain('no node has the pin prod-db-0');
  world.cloud.nodes[0].properties.capabilities = 'node:prod-db-0';
  expect((await cli('pin')).code).toBe(0);
});

test('two stacks that plan one node are refused, unless one is chosen or gone from the manifest', async () => {
  const [theirs] = pinnedPool([2]).machines;
  folder.write('cdktf.out/stacks/old/placement.json', {
    version: 1,
    machines: [{ ...theirs, pin: 'old-0' }],
  });
  expect((await cli('pin')).stderr).toContain('both planned with the node node-2');
  expect((await cli('pin', '--stack', 'prod', '--dry-run')).code).toBe(0);
  folder.write('cdktf.out/manifest.json', { stacks: { prod: {} } });
  expect((await cli('pin', '--dry-run')).code).toBe(0);
});

test('a synthesis whose problems were deferred is refused', async () => {
  folder.write(PLACEMENT, { ...pinnedPool([2]), deferredProblems: ['too few nodes'] });
  expect(await cli('pin')).toMatchObject({ code: 1, stderr: expect.stringContaining('too few nodes') });
});
