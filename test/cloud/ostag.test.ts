import { admin, labCommand, labOptions, listNodes, patchNode, ROOT, waitUntil } from './support/lab';
import { succeeded, Workspace } from './support/workspace';

const FLEET = 53;
const workspace = new Workspace(admin);
const start = (...args: string[]) =>
  workspace.start(process.execPath, [`${ROOT}/build/cli/ostag.js`, ...args]);
const ostag = (...args: string[]) => start(...args).result;

const marked = async (key: string) =>
  (await listNodes()).flatMap((node) => {
    const pieces: string[] = node.properties.capabilities?.split(',') ?? [];
    return pieces
      .filter((piece) => piece.startsWith(`${key}:`))
      .map((piece) => ({ node, value: piece.split(':')[1] }));
  });
const pins = async () => (await marked('node')).map(({ value }) => value).sort();
const series = (role: string, count: number) =>
  Array.from({ length: count }, (_, i) => `${role}-${i}`).sort();

let stock: any[];
let fleet: any[];

async function resetProperties(nodes: any[]) {
  const now = new Map((await listNodes()).map((node) => [node.uuid, JSON.stringify(node.properties)]));
  for (const { uuid, properties } of nodes) {
    if (now.get(uuid) !== JSON.stringify(properties)) await patchNode(uuid, { properties });
  }
}

beforeAll(async () => {
  stock = await listNodes();
});

describe('with a node locked by a slow power action', () => {
  const powerDelay = labOptions().power_delay;
  beforeAll(() => void labCommand('up', '--power-delay', '5'));
  afterAll(async () => {
    await resetProperties(stock);
    labCommand('up', '--power-delay', String(powerDelay));
    await admin.call('PUT', 'ironic', '/nodes/node-003/states/power', { target: 'power off' });
    await waitUntil(
      'the node is off',
      async () => !(await admin.get('ironic', '/nodes/node-003')).reservation,
    );
  });

  test('the write is tried again until the lock is free', async () => {
    await admin.call('PUT', 'ironic', '/nodes/node-003/states/power', { target: 'power on' });
    const { text } = succeeded(await ostag('-n', '1', '-p', 'edge', '--hint', 'node-003', '--debug'));

    expect(text).toMatch(/PATCH \S+ 409/);
    expect(await marked('node')).toMatchObject([{ node: { name: 'node-003' }, value: 'edge-0' }]);
  });
});

describe(`with ${FLEET} nodes`, () => {
  beforeAll(async () => {
    labCommand('enroll', String(FLEET));
    fleet = await listNodes();
  });
  afterEach(() => resetProperties(fleet));
  afterAll(async () => {
    for (const { uuid } of await listNodes()) {
      if (stock.some((node) => node.uuid === uuid)) continue;
      await patchNode(uuid, { maintenance: true });
      await admin.call('DELETE', 'ironic', `/nodes/${uuid}`);
    }
    await waitUntil('Nova has forgotten the deleted nodes', async () => {
      const { hypervisors } = await admin.get('nova', '/os-hypervisors/detail');
      return hypervisors.filter((found) => found.hypervisor_type === 'ironic').length === stock.length;
    });
  });

  test('a listing is read across pages', async () => {
    expect(labOptions().ironic_page_size).toBeLessThan(FLEET);
    const { nodes } = JSON.parse(succeeded(await workspace.cli('nodes', '--json')).stdout);
    expect(nodes.map(({ name }) => name)).toEqual(fleet.map(({ name }) => name));
  });

  test("the original's example tags them all, and clearing leaves every other capability as it was", async () => {
    succeeded(await ostag('-n', '3', '-t', 'controller', '-c'));
    succeeded(await ostag('-n', '50', '-t', 'compute'));
    const tags = (await marked('profile')).map(({ value }) => value).sort();
    expect(tags).toEqual([...Array(50).fill('compute'), ...Array(3).fill('controller')]);

    expect((await ostag('-n', '54', '-t', 'storage', '-c')).code).toBe(1);
    expect(await marked('profile')).toHaveLength(FLEET);

    succeeded(await ostag('-c'));
    expect((await listNodes()).map((node) => node.properties)).toEqual(fleet.map((node) => node.properties));
  });

  test('a hint in the form of Python 2 selects by CPU count, and hints then covers the pins', async () => {
    succeeded(await ostag('-n', '6', '-p', 'compute', '--hint', "'cpus': u'24'"));
    expect((await marked('node')).map(({ node }) => node.properties.cpus)).toEqual(Array(6).fill(24));

    const { after } = JSON.parse(succeeded(await workspace.cli('hints', '--json')).stdout);
    expect(after).toContain("ComputeSchedulerHints:\n    'capabilities:node': 'compute-%index%'");
  });

  test('a kill halfway leaves no gap, and the next run numbers on', async () => {
    const { child, result } = start('-n', '40', '-p', 'compute', '--debug');
    let writes = 0;
    child.stderr!.on('data', (chunk) => chunk.includes('PATCH') && ++writes === 5 && child.kill('SIGKILL'));
    expect((await result).code).toBeNull();
    const partial = await pins();
    expect(partial).toEqual(series('compute', partial.length));
    expect(partial.length).toBeGreaterThanOrEqual(5);

    succeeded(await ostag('-n', '3', '-p', 'compute'));
    const all = await pins();
    expect(all).toEqual(series('compute', all.length));
    expect(all.length).toBeGreaterThanOrEqual(partial.length + 3);
  });

  test.each([
    ['one role on the same nodes', ['compute', 'bm.'], ['compute', 'bm.']],
    ['one role on different nodes', ['compute', 'bm.small'], ['compute', 'bm.large']],
    ['two roles on the same nodes', ['compute', 'bm.'], ['controller', 'bm.']],
  ])('two runs at once never both succeed with a gap or a duplicate: %s', async (_, ...runs) => {
    const results = await Promise.all(
      runs.map(([role, hint]) => ostag('-n', '6', '-p', role, '--hint', hint)),
    );

    const found = await pins();
    const roles = [...new Set(runs.map(([role]) => role))];
    const continuous = roles.flatMap((role) =>
      series(role, found.filter((pin) => pin.startsWith(role)).length),
    );
    const failures = results.filter(({ code }) => code !== 0);
    expect(found.length).toBeGreaterThanOrEqual(6);
    if (failures.length === 0) expect(found).toEqual(continuous);
    for (const { text } of failures)
      expect(text).toMatch(/another run changed pins|free one node|keep changing/);
  });
});
