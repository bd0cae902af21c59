// pull, synth, pin, deploy and verify, from a bare cloud.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Cluster, Inventory, Network, PinMethod, Placement, ServerGroupPolicy } from 'cdktf-openstack-pools';
import { admin, labCommand, labOptions, listNodes, newTenant, novaPoll, patchNode } from './support/lab';
import { rememberNodes, ROOT, serversOf, Session } from './support/lab';
import { succeeded, Workspace } from './support/workspace';

const WAIT = ['--wait', String(2 * labOptions().sync_interval + 1)];

class Project extends Workspace {
  constructor(
    owner: Session,
    private readonly addPools: (cluster: Cluster) => unknown,
  ) {
    super(owner);
  }

  synthesize() {
    return this.synth((stack, adminProvider) => {
      const cluster = new Cluster(stack, 'cluster', {
        name: 'loop',
        image: 'lab-image',
        network: Network.fromName('lab-net'),
        inventory: Inventory.fromFile(path.join(this.dir, 'inventory.json')),
        flavorProvider: adminProvider(),
      });
      this.addPools(cluster);
    });
  }

  asAdmin(...args: string[]) {
    return this.cli(...args, '--os-cloud', 'admin');
  }

  async json(...args: string[]) {
    return JSON.parse(succeeded(await this.asAdmin(...args, '--json')).stdout);
  }

  /** The node that each baremetal machine really runs on. */
  async seats() {
    const names = new Map((await listNodes()).map(({ uuid, name }) => [uuid, name]));
    const servers = (await serversOf(this.owner)).filter(({ nodeUuid }) => names.has(nodeUuid));
    return Object.fromEntries(servers.map(({ name, nodeUuid }) => [name, names.get(nodeUuid)]));
  }
}

/** The nodes are named out of order, so that an ignored pin cannot pass by luck. */
function addPinned(cluster: Cluster, name: string, method: PinMethod, flavor: string, numbers: number[]) {
  const nodes = numbers.map((number) => `node-00${number}`);
  cluster.addWorkerPool(name, {
    flavor,
    replicas: nodes.length,
    placement: Placement.pinned({ method, nodes }),
  });
}

let restoreNodes: () => Promise<void>;
beforeEach(async () => {
  restoreNodes = await rememberNodes();
});
// Through the APIs, which is much faster than a destroy.
afterEach(async () => {
  const remove = async (service: 'nova' | 'neutron', kind: string, query: string) => {
    const [records] = Object.values<any[]>(await admin.get(service, `/${kind}${query}`));
    for (const { id } of records.filter(({ name }) => name.startsWith('loop-'))) {
      await admin.call('DELETE', service, `/${kind}/${id}`);
    }
  };
  await remove('nova', 'servers', '?all_tenants=1');
  await restoreNodes();
  await remove('nova', 'flavors', '?is_public=None');
  await remove('nova', 'os-server-groups', '?all_projects=1');
  await remove('neutron', 'ports', '');
});

test("a tenant's machines land by capability and by resource class on stock Nova", async () => {
  const tenant = await newTenant();
  const project = new Project(tenant, (cluster) => {
    const placement = Placement.spread({ zones: ['az1', 'az2'], policy: ServerGroupPolicy.ANTI_AFFINITY });
    cluster.addControlPlane({ flavor: 'm1.small', replicas: 2, placement });
    addPinned(cluster, 'cap', PinMethod.CAPABILITY, 'bm.small', [2, 0, 3, 1]);
    const byClass = Placement.pinned({ method: PinMethod.RESOURCE_CLASS, selector: 'boot_mode=uefi' });
    cluster.addWorkerPool('class', { flavor: 'bm.large', replicas: 3, placement: byClass });
  });
  expect(await project.json('pull', '--project', tenant.project)).toMatchObject({ unread: [] });
  const { machines, pinsToWrite } = await project.synthesize().json('plan');
  expect(pinsToWrite).toHaveLength(7);
  expect((await project.terraform('plan')).text).toContain('openstack-pools pin');

  // One run is killed among its writes, and the next during its wait.
  for (const moment of ['PATCH', 'Waiting']) {
    const args = [`${ROOT}/build/cli/openstack-pools.js`, 'pin', '--os-cloud', 'admin', '--debug'];
    const { child, result } = project.start(process.execPath, args);
    child.stderr!.on('data', (chunk) => chunk.includes(moment) && child.kill('SIGKILL'));
    expect((await result).code).toBeNull();
  }
  expect(await project.json('pin', ...WAIT)).toMatchObject({ changes: [], waited: true });
  await project.synthesize().apply();

  const planned = machines.filter(({ node }) => node).map(({ name, node }) => [name, node.name]);
  expect(await project.seats()).toEqual(Object.fromEntries(planned));
  expect(await project.json('verify')).toMatchObject({ machines: 9, findings: [] });
  expect(succeeded(await project.cli('verify')).text).toContain('Not checked: the node of 7 machines');
  expect(await project.json('pin')).toMatchObject({ changes: [], waited: false });

  // A deploy adds no flavor to the snapshot, and a tenant's pull loses nothing.
  const snapshot = () => JSON.parse(fs.readFileSync(path.join(project.dir, 'inventory.json'), 'utf8'));
  const before = snapshot();
  await project.json('pull', '--project', tenant.project);
  expect(snapshot().flavors.filter(({ name }) => name.includes('loop'))).toEqual([]);
  expect(succeeded(await project.cli('pull')).text).toContain('could not read the nodes');
  expect(snapshot()).toMatchObject({ nodes: before.nodes, zones: before.zones, quotas: before.quotas });
  expect(Object.keys(before.quotas)).toHaveLength(16);
});

test('verify catches a hint that stock Nova ignored, and explains a server in ERROR', async () => {
  const project = new Project(await newTenant(), (cluster) => {
    addPinned(cluster, 'hint', PinMethod.HINT_ONLY, 'bm.small', [1]);
    addPinned(cluster, 'class', PinMethod.RESOURCE_CLASS, 'bm.large', [6]);
  });
  await project.json('pull');
  project.synthesize();
  const runs = await Promise.all([1, 2].map(() => project.asAdmin('pin', '--wait', '0')));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  project.synthesize();
  for (const node of ['node-001', 'node-006']) await patchNode(node, { maintenance: true });
  await novaPoll();
  expect((await project.terraform('apply', '-auto-approve')).code).toBe(1);

  const { code, text } = await project.asAdmin('verify');
  expect(code).toBe(1);
  expect(text).toMatch(/loop-hint-0: is on node-00[023] instead of node-001\. Nova ignores a HINT_ONLY pin/);
  expect(text).toMatch(/loop-class-0: is in ERROR.*No valid host.*its node node-006 is in maintenance/);

  await project.json('unpin', 'node-006');
  expect(await admin.get('ironic', '/nodes/node-006')).toMatchObject({ resource_class: 'bm.large' });
});

describe('with the filters that read hints', () => {
  const filters = labOptions().extra_filters;
  beforeAll(() => void labCommand('up', '--extra-filters', 'JsonFilter,PinHintFilter'));
  afterAll(() => void labCommand('up', '--extra-filters', filters.join()));

  test("an admin's machines land by hint, by query and by hypervisor", async () => {
    const project = new Project(admin, (cluster) => {
      addPinned(cluster, 'hint', PinMethod.HINT_ONLY, 'bm.small', [3, 0, 2]);
      addPinned(cluster, 'query', PinMethod.JSON_FILTER, 'bm.large', [6, 4, 7]);
      addPinned(cluster, 'direct', PinMethod.HYPERVISOR, 'bm.large', [5]);
    });
    await project.json('pull');
    expect((await project.synthesize().json('pin', ...WAIT)).changes).toHaveLength(6);
    await project.synthesize().apply();

    expect(await project.seats()).toEqual({
      'loop-direct-0': 'node-005',
      'loop-hint-0': 'node-003',
      'loop-hint-1': 'node-000',
      'loop-hint-2': 'node-002',
      'loop-query-0': 'node-006',
      'loop-query-1': 'node-004',
      'loop-query-2': 'node-007',
    });
    expect(await project.json('verify')).toMatchObject({ machines: 7, findings: [] });
  });
});
