import { deployed, record, uuidOf } from '../openstack/support/fake-cloud';
import { pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const { cli, folder, patches } = world;
const given = (...capabilities: string[]) =>
  (world.cloud.nodes = capabilities.map((text, index) => record(index, text)));
const capabilities = () => world.cloud.capabilities();
const refusal = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });

describe('tag', () => {
  test('by count takes that many of the matching nodes', async () => {
    given('rack:a', 'rack:a', 'rack:b');
    await cli('tag', 'db', '--count', '1', '--selector', 'rack=a');
    expect(capabilities()).toEqual(['rack:a', 'profile:db,rack:a', 'rack:b']);
  });

  test('by selector passes over marked nodes, and a second run writes nothing', async () => {
    given('rack:a', 'rack:a,profile:web', 'rack:b');
    expect((await cli('tag', 'db', '-l', 'rack=a')).stderr).toContain('node-1, which is already tagged');
    expect((await cli('tag', 'db', '-l', 'rack=a')).code).toBe(0);
    expect(capabilities()).toEqual(['profile:db,rack:a', 'rack:a,profile:web', 'rack:b']);
    expect(patches()).toHaveLength(1);
    expect(await cli('tag', 'db', '-l', 'rack=c')).toMatchObject(refusal('matches no node'));
  });

  test('by name replaces a tag only when forced, and shows before and after', async () => {
    given('', 'profile:web');
    expect(await cli('tag', 'db', 'node-0', 'node-1')).toMatchObject(refusal('node-1 has the tag web'));
    expect(await cli('tag', 'db', 'node-0', 'nod-1')).toMatchObject(refusal('did you mean "node-1"'));
    expect((await cli('tag', 'db', uuidOf(1), '--force', '--dry-run')).stdout).toContain(
      'node-1: tag web -> db',
    );
    expect(patches()).toEqual([]);
    await cli('tag', 'db', 'node-1', '--force');
    expect(capabilities()).toEqual(['', 'profile:db']);
  });
});

test('untag leaves the pin and the other capabilities', async () => {
  given('node:c-0,profile:db,a:1', 'profile:web');
  await cli('untag', '-l', 'profile=db');
  expect(capabilities()).toEqual(['node:c-0,a:1', 'profile:web']);
});

describe('unpin', () => {
  const reserved = (pin: string) => ({
    resource_class: `pin.${pin}`,
    extra: { openstack_pools_resource_class: 'bm', a: 1 },
  });

  test('by count frees the highest numbers, or none when there are too few', async () => {
    given('node:c-10', 'node:c-9', 'node:c-11');
    expect(await cli('unpin', '-n', '4')).toMatchObject(refusal('only 3'));
    await cli('unpin', '-n', '2');
    expect(capabilities()).toEqual([undefined, 'node:c-9', undefined]);
  });

  test('by count goes by the number before the role', async () => {
    given('node:a-0', 'node:a-1', 'node:b-0');
    await cli('unpin', '-n', '1');
    expect(capabilities()).toEqual(['node:a-0', undefined, 'node:b-0']);
  });

  test('a deployed node keeps its pin unless forced, and its class until it is free', async () => {
    const [node] = (world.cloud.nodes = [record(0, 'node:c-0', { ...reserved('c-0'), ...deployed('c-0') })]);
    expect(await cli('unpin', 'node-0')).toMatchObject(refusal('--force'));
    expect((await cli('unpin', '-l', 'node', '--json')).json()).toMatchObject({
      changes: [],
      spared: ['node-0'],
    });
    await cli('unpin', 'node-0', '--force');
    expect([node.properties.capabilities, node.resource_class]).toEqual([undefined, 'pin.c-0']);

    Object.assign(node, { provision_state: 'available', instance_uuid: null });
    await cli('unpin', 'node-0');
    expect([node.resource_class, node.extra]).toEqual(['bm', { a: 1 }]);
  });

  test("--unused frees only what fits this app's pools and no stack uses", async () => {
    given('node:prod-db-0', 'node:prod-db-1', 'node:prod-db-eu-0', 'node:other-0');
    world.cloud.nodes.push(record(4, 'node:prod-db-12', reserved('prod-db-12')));
    folder.write(PLACEMENT, pinnedPool([0]));
    folder.write('cdktf.out/stacks/second/placement.json', {
      version: 1,
      machines: [pinnedPool([0, 1]).machines[1]],
    });
    await cli('unpin', '--unused');
    expect(capabilities()).toEqual([
      'node:prod-db-0',
      'node:prod-db-1',
      'node:prod-db-eu-0',
      'node:other-0',
      undefined,
    ]);
    expect(world.cloud.nodes[4].resource_class).toBe('bm');
  });
});

describe('hints', () => {
  const FILE = 'scheduler-hints.yaml';

  test('covers stock and custom roles', async () => {
    given('node:controller-0', 'node:edge-gpu-1', 'node:edge-gpu-0');
    await cli('hints', '--dry-run');
    expect(folder.has(FILE)).toBe(false);
    await cli('hints');
    expect(folder.read(FILE)).toMatch(
      /ControllerSchedulerHints:\n.*'controller-%index%'\n {2}EdgeGpuSchedulerHints:\n.*'edge-gpu-%index%'/,
    );
    expect((await cli('hints')).stdout).toContain('up to date');
  });

  test('refuses a gap or a duplicate, unless that role is left out', async () => {
    given('node:a-1', 'node:b-0', 'node:b-0', 'node:c-0');
    expect((await cli('hints', '--json')).json().details).toEqual([
      'the pin b-0 is on node-1 and node-2',
      'no node has the pin a-0',
    ]);
    expect(folder.has(FILE)).toBe(false);
    expect((await cli('hints', 'c', '--json')).json().roles).toEqual({ c: 1 });
  });

  test('loses neither a role nor a comment', async () => {
    given('node:a-0', 'node:b-0');
    await cli('hints');
    const text = `# ours\n${folder.read(FILE)}`;
    folder.write(FILE, text);
    expect((await cli('hints')).stdout).toContain('up to date');
    expect((await cli('hints', 'a', '--json')).json().details).toEqual([
      'the role B',
      'the comment on line 1',
    ]);
    expect(folder.read(FILE)).toBe(text);
  });

  test('leaves a file alone that holds more than pins', async () => {
    given('node:a-0');
    const text = 'parameter_defaults:\n  HostnameMap: { a: b }\n';
    folder.write(FILE, text);
    expect(await cli('hints')).toMatchObject(refusal('--file'));
    expect(folder.read(FILE)).toBe(text);
  });
});
