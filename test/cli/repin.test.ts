import { PinMethod } from '../../lib/model/pins';
import { deployed, record } from '../openstack/support/fake-cloud';
import { pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const repin = (...args: string[]) => world.cli('repin', 'prod-db-0', '--wait', '0', ...args);
const holders = () =>
  world.cloud.nodes
    .filter((node) => node.properties.capabilities?.includes('node:prod-db-0'))
    .map(({ name }) => name);

/** Two machines on node-0 and node-1, in racks a and b. The spares are in racks b, a and a. */
async function given({ method = PinMethod.CAPABILITY, named = '', old = {} } = {}) {
  world.cloud.nodes = [
    record(0, 'rack:a,node:prod-db-0', { ...deployed('prod-db-0'), ...old }),
    record(1, 'rack:b,node:prod-db-1', deployed('prod-db-1')),
    ...['b', 'a', 'a'].map((rack, index) => record(index + 2, `rack:${rack}`)),
  ];
  await world.cli('pull');
  const placement = pinnedPool([0, 1], { method });
  Object.assign(placement.pools[0].request.placement, { spreadBy: 'rack' });
  if (named) Object.assign(placement.pools[0].request.machines[0], { node: named });
  world.folder.write(PLACEMENT, placement);
}

test.each([PinMethod.CAPABILITY, PinMethod.HINT_ONLY, PinMethod.JSON_FILTER])(
  'a %s pin moves to a spare that keeps the spread, once, and is never on two nodes',
  async (method) => {
    await given({ method });
    const beforeWrites: string[][] = [];
    world.cloud.on(/^PATCH/, () => void beforeWrites.push(holders()));
    expect((await repin('--dry-run')).stdout).toContain('node-3: pin (none) -> prod-db-0');
    expect((await repin()).code).toBe(0);
    expect((await repin('--json')).json()).toMatchObject({ node: 'node-3', changes: [] });
    expect([...beforeWrites, holders()]).toEqual([['node-0'], [], ['node-3']]);
    expect(JSON.parse(world.folder.read('inventory.json')).nodes[3].capabilities.node).toBe('prod-db-0');
  },
);

test('a run that stopped between its two writes is finished by the next', async () => {
  await given({ old: { maintenance: true } });
  world.cloud.on(/^PATCH.*3$/, { status: 500 }, 1);
  expect((await repin()).code).toBe(1);
  expect(holders()).toEqual([]);
  expect((await repin()).code).toBe(0);
  expect(holders()).toEqual(['node-3']);
});

test('a deployed node keeps its resource class, so it has to be in maintenance', async () => {
  const old = { resource_class: 'pin.prod-db-0', extra: { openstack_pools_resource_class: 'bm' } };
  await given({ method: PinMethod.RESOURCE_CLASS, old });
  expect((await repin()).stderr).toContain('maintenance set node-0');
  expect(world.patches()).toEqual([]);
  world.cloud.nodes[0].maintenance = true;
  expect((await repin()).stderr).toContain('unpin node-0');
  expect(holders()).toEqual(['node-3']);
  expect(world.cloud.nodes[3].resource_class).toBe('pin.prod-db-0');
});

test('a node that spoils the spread needs --force, and a taken one is refused even so', async () => {
  await given();
  expect((await repin('--node', 'node-2')).stderr).toContain('node-2 is in rack b');
  expect((await repin('--node', 'node-1', '--force')).stderr).toContain('node-1 is pinned to prod-db-1');
  expect(world.patches()).toEqual([]);
  await repin('--node', 'node-2', '--force');
  expect(holders()).toEqual(['node-2']);
});

test.each([
  ['its name', 'prod-db-0'],
  ['its former name', 'prod-old-0'],
])('a move is undone by naming the node that runs the machine under %s', async (_, server) => {
  await given({ old: deployed(server) });
  const placement = JSON.parse(world.folder.read(PLACEMENT));
  placement.pools[0].request.machines[0].formerName = 'prod-old-0';
  world.folder.write(PLACEMENT, placement);
  await repin();
  expect(await repin('--node', 'node-0')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('where prod-db-0 runs'),
  });
  expect(holders()).toEqual(['node-0']);
});

test('a pin moves on from a new node that Nova would not offer', async () => {
  await given();
  await repin();
  world.cloud.nodes[3].provision_state = 'clean failed';
  expect((await repin('--node', 'node-3')).stderr).toContain('node-3 is in state clean failed');
  await repin();
  expect(holders()).toEqual(['node-4']);
});

test('without a spare, each reason is given and the pin stays', async () => {
  await given();
  for (const node of world.cloud.nodes.slice(2)) node.maintenance = true;
  expect(await repin()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('node-2 (like 2 more) is in maintenance'),
  });
  expect(holders()).toEqual(['node-0']);
});

test('the pin follows a node that the code names', async () => {
  await given({ named: 'node-4' });
  await repin();
  expect(holders()).toEqual(['node-4']);
});

test('a pin leaves the node that the code names only for --node', async () => {
  await given({ named: 'node-0' });
  expect((await repin()).stderr).toContain('the code names node-0 for prod-db-0: give --node');
  expect((await repin('--node', 'node-4')).stderr).toContain('put node-4 in the pool');
  expect(holders()).toEqual(['node-4']);
});

test('a HYPERVISOR pool is told what to do instead', async () => {
  await given({ method: PinMethod.HYPERVISOR });
  expect(await repin()).toMatchObject({ code: 1, stderr: expect.stringContaining('name the new node') });
});
