import { machine, pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const { cli, folder } = world;
beforeEach(() => void (world.env = {}));

test('shows zones, groups, nodes and the pins to write, without credentials', async () => {
  const placement = pinnedPool([4]);
  placement.machines.push(machine('web', 0, { zone: 'az1', group: 'prod-web-az1' }));
  folder.write(PLACEMENT, placement);
  expect((await cli('plan')).stdout).toBe(`Stack prod: 2 machines
MACHINE     ZONE  GROUP         NODE    PIN
prod-db-0   -     -             node-4  prod-db-0 (to write)
prod-web-0  az1   prod-web-az1  -       -

1 pin to write as of this synthesis: run "openstack-pools pin".
`);
  expect((await cli('plan', '--json')).json().pinsToWrite).toMatchObject([
    { pin: 'prod-db-0', node: { name: 'node-4' } },
  ]);
});

test('says what to do when there is no synthesis, or no such stack', async () => {
  expect(await cli('plan')).toMatchObject({ code: 1, stderr: expect.stringContaining('cdktf synth') });
  folder.write('out/stacks/prod/placement.json', pinnedPool([0]));
  expect(await cli('plan', '--output', 'out', '--stack', 'prdo')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('did you mean "prod"'),
  });
});

test('the page groups nodes by rack, and escapes their text', async () => {
  folder.write('nodes.csv', 'name,row\nnode-0,<i>\nnode-1,b\n');
  folder.write(PLACEMENT, pinnedPool([0], { inventory: 'nodes.csv', byName: true }));
  await cli('plan', '--html', 'plan.html', '--rack-key', 'row');
  expect(folder.read('plan.html')).toMatch(
    /row &#60;i&#62;[^]*prod-db-0[^]*node-0[^]*row b[^]*free[^]*node-1/,
  );
});
