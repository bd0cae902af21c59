import { deployed, record, uuidOf } from '../openstack/support/fake-cloud';
import { commandLine } from './support/run';

const world = commandLine();
const { ostag, patches } = world;
const given = (...capabilities: unknown[]) =>
  (world.cloud.nodes = capabilities.map((text, index) => record(index, text)));
const capabilities = () => world.cloud.capabilities();
const request = (method: string, index: number) => new RegExp(`^${method} .*${uuidOf(index)}`);

test('marks from the end of the list, with or without capabilities, and leaves marked nodes alone', async () => {
  given('a:1', 'numa_nodes:2', undefined, 'profile:old', 'node:old-0');
  expect((await ostag('-n', '2', '-t', 'compute')).code).toBe(0);
  expect(capabilities()).toEqual([
    'a:1',
    'profile:compute,numa_nodes:2',
    'profile:compute',
    'profile:old',
    'node:old-0',
  ]);
});

test('numbering fills gaps first and then goes on', async () => {
  given('node:c-0', 'node:c-2', '', '', 'node:c-big-1');
  expect((await ostag('-n', '2', '-p', 'c')).code).toBe(0);
  expect(capabilities()).toEqual(['node:c-0', 'node:c-2', 'node:c-3', 'node:c-1', 'node:c-big-1']);
});

test('an older gap that is too wide to fill is a warning', async () => {
  given('node:c-3', '');
  expect(await ostag('-n', '1', '-p', 'c')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('pins c-1 to c-2'),
  });
});

test('an older duplicate stops it before any write', async () => {
  given('node:c-0', 'node:c-0', '');
  expect(await ostag('-n', '1', '-p', 'c')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('node-0 and node-1'),
  });
  expect(patches()).toEqual([]);
});

test.each(['-c', '--clear', '--clean'])(
  '%s removes only the exact keys, and spares deployed nodes',
  async (flag) => {
    given('numa_nodes:2,node:c-1, odd ,profile:x,my_profile:y', 'node:c-2');
    world.cloud.nodes.push(record(2, 'node:c-0', deployed('web')));
    expect((await ostag(flag)).stderr).toContain('node-2 is deployed');
    expect(capabilities()).toEqual(['numa_nodes:2, odd ,my_profile:y', undefined, 'node:c-0']);
  },
);

test('with too few nodes nothing is written or cleared, and the reasons are counted', async () => {
  world.cloud.nodes = [
    record(0, 'profile:old'),
    record(1, '', { maintenance: true }),
    record(2, '', { provision_state: 'manageable' }),
    record(3, '', { power_state: null }),
  ];
  const { code, json } = await ostag('-n', '2', '-t', 'compute', '-c', '--json');
  expect(code).toBe(1);
  expect(json().details).toEqual([
    '1 is in maintenance',
    '1 is in state manageable',
    '1 is without a known power state',
  ]);
  expect(patches()).toEqual([]);
});

test.each([
  ["'cpus': u'24'", ['node-1', 'node-0']],
  ["u'cpus': 24}", ['node-1', 'node-0']],
  ["'cpus': '240'", ['node-2']],
  ['192.0.2.1', ['node-1']],
])('the hint %s selects %j', async (hint, names) => {
  world.cloud.nodes = [24, '24', 240].map((cpus, index) => record(index, '', { properties: { cpus } }));
  const { json, stdout } = await ostag(
    '-n',
    String(names.length),
    '-t',
    'x',
    '--hint',
    hint,
    '--dry-run',
    '--json',
  );
  expect(json().changes.map(({ name }) => name)).toEqual(names);
  expect(stdout).not.toContain('bmc-secret');
  expect(patches()).toEqual([]);
});

test.each([
  [['-n', '1', '-t', 'a', '-p', 'b'], 1],
  [['-t', 'a'], 2],
  [['-n', '1', '-c'], 2],
  [['-n', '-1', '-t', 'a'], 2],
  [['-n', '1', '-p', 'a,b'], 2],
])('%j exits with %i', async (args, code) => {
  expect((await ostag(...args)).code).toBe(code);
  expect(world.cloud.seen).toEqual([]);
});

test("an openrc without a project gets the original's", async () => {
  given('');
  world.env.OS_PROJECT_NAME = '';
  await ostag('-n', '1', '-t', 'a');
  expect(world.cloud.seen[0].body.auth.scope.project.name).toBe('admin');
});

describe('beside other writers', () => {
  test('a capability that arrives while the node is locked survives the retry', async () => {
    const [node] = given('a:1');
    world.cloud.on(/^PATCH/, () => ((node.properties.capabilities += ',raid_level:1'), { status: 409 }), 1);
    expect((await ostag('-n', '1', '-t', 'x')).code).toBe(0);
    expect(capabilities()).toEqual(['profile:x,a:1,raid_level:1']);
  });

  test('a write whose reply is lost counts once', async () => {
    const nodes = given('', '');
    world.cloud.on(/^PATCH/, () => ((nodes[1].properties.capabilities = 'node:c-0'), 'drop'), 1);
    expect((await ostag('-n', '1', '-p', 'c')).code).toBe(0);
    expect(capabilities()).toEqual(['', 'node:c-0']);
  });

  test('a node that stays locked, or is taken meanwhile, is passed over without a gap', async () => {
    const nodes = given('', '', '', '');
    world.cloud.on(request('PATCH', 3), { status: 409 });
    world.cloud.on(request('GET', 2), () => void Object.assign(nodes[2], deployed('web')));
    expect((await ostag('-n', '2', '-p', 'c')).code).toBe(0);
    expect(capabilities()).toEqual(['node:c-1', 'node:c-0', '', '']);
  });

  test('capabilities that are not text are never overwritten', async () => {
    given('', { boot_mode: 'uefi' });
    expect((await ostag('-n', '1', '-t', 'x')).stderr).toContain('node-1: its capabilities are not text');
    expect(capabilities()).toEqual(['profile:x', { boot_mode: 'uefi' }]);
  });

  test('a refused write stops the run with no gap behind it', async () => {
    given('', '', '');
    world.cloud.on(request('PATCH', 1), { status: 403 });
    expect(await ostag('-n', '3', '-p', 'c')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('only 1 of 3 pins'),
    });
    expect(capabilities()).toEqual(['', '', 'node:c-0']);
  });

  test('a pin that is overwritten is made up for on another node', async () => {
    const nodes = given('', '', '');
    world.cloud.on(request('PATCH', 1), () => void (nodes[2].properties.capabilities = 'profile:theirs'));
    expect((await ostag('-n', '2', '-p', 'c')).code).toBe(0);
    expect(capabilities()).toEqual(['node:c-0', 'node:c-1', 'profile:theirs']);
  });

  test.each([
    ['node:c-0', 'the pin c-0 is on node-0 and node-1'],
    ['node:theirs-1', 'no node has the pin theirs-0'],
  ])('%s from another run makes this one fail', async (theirs, message) => {
    const nodes = given('', '');
    world.cloud.on(/^PATCH/, () => void (nodes[0].properties.capabilities = theirs));
    expect(await ostag('-n', '1', '-p', 'c')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  });
});
