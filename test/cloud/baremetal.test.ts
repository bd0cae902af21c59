import * as fs from 'node:fs';
import * as path from 'node:path';
import { Cluster, Inventory, Network, PinMethod, Placement } from 'cdktf-openstack-pools';
import {
  addCapabilities,
  admin,
  listNodes,
  newTenant,
  novaPoll,
  patchNode,
  rememberNodes,
  ROOT,
  serversOf,
  waitUntil,
} from './support/lab';
import { leftovers } from './support/leftovers';
import { succeeded, Workspace } from './support/workspace';

const BASE = { image: 'lab-image', network: Network.fromName('lab-net') };

let restoreNodes;
beforeEach(async () => (restoreNodes = await rememberNodes()));
afterEach(() => restoreNodes(), 180_000);

/** The node of each server on baremetal, by the server's name, as Ironic has it. */
async function nodesByServer() {
  const used = (await listNodes()).filter((node) => node.provision_state === 'active');
  return Object.fromEntries(used.map((node) => [node.instance_info.display_name, node.name]));
}

async function flavorNames() {
  return (await admin.get('nova', '/flavors?is_public=None')).flavors.map(({ name }) => name).sort();
}

test('six machines land on their shuffled pins, as a tenant and as an admin', async () => {
  const pins = {
    'small-0': 'node-002',
    'small-1': 'node-000',
    'small-2': 'node-003',
    'large-0': 'node-007',
    'large-1': 'node-004',
    'large-2': 'node-005',
  };
  for (const [pin, node] of Object.entries(pins)) await addCapabilities(node, `node:${pin}`);
  const expected = Object.fromEntries(Object.entries(pins).map(([pin, node]) => [`pins-${pin}`, node]));
  const flavorsBefore = await flavorNames();
  const define =
    (isTenant: boolean, small = 'bm.small') =>
    (stack, adminProvider) => {
      const cluster = new Cluster(stack, 'cluster', {
        name: 'pins',
        ...BASE,
        flavorProvider: isTenant ? adminProvider() : undefined,
      });
      cluster.addWorkerPool('small', {
        flavor: small,
        replicas: 3,
        placement: Placement.pinned({ pin: 'small-%index%' }),
      });
      cluster.addWorkerPool('large', {
        flavor: 'bm.large',
        replicas: 3,
        placement: Placement.pinned({ pin: 'large-%index%' }),
      });
    };

  for (const owner of [await newTenant(), admin]) {
    const space = new Workspace(owner).synth(define(owner !== admin));
    await novaPoll();
    await space.apply();
    expect(await nodesByServer()).toEqual(expected);
    expect((await space.terraform('plan', '-detailed-exitcode')).code).toBe(0);

    // Another base flavor deletes the derived ones, and the provider would then replace their servers.
    await space.synth(define(owner !== admin, 'bm.large')).apply();
    const afterwards = await space.plan();
    expect(afterwards.changes).toEqual({});
    expect(afterwards.text).toContain('pins-small-0 (flavor)');
    expect(await nodesByServer()).toEqual(expected);

    await space.destroy();
    expect(await flavorNames()).toEqual(flavorsBefore);
    expect(owner === admin ? await serversOf(owner) : await leftovers(owner)).toEqual([]);
  }
});

test('tagged machines land only on tagged nodes, and stock Nova ignores HINT_ONLY', async () => {
  await addCapabilities('node-001', 'profile:compute,generation:2');
  await addCapabilities('node-002', 'profile:compute,generation:10');
  await addCapabilities('node-003', 'profile:compute,generation:3');
  await admin.call('PUT', 'ironic', '/nodes/node-006/traits/CUSTOM_GPU');
  await novaPoll();
  const tagged = new Workspace(await newTenant()).synth((stack, adminProvider) => {
    const cluster = new Cluster(stack, 'cluster', { name: 'tags', ...BASE, flavorProvider: adminProvider() });
    const recent = Placement.tagged({ profile: 'compute', capabilities: { generation: '>= 3' } });
    cluster.addWorkerPool('recent', { flavor: 'bm.small', replicas: 2, placement: recent });
    const gpu = Placement.tagged({ traits: ['CUSTOM_GPU'], resourceClass: 'bm.large' });
    cluster.addWorkerPool('gpu', { flavor: 'bm.small', replicas: 1, placement: gpu });
  });
  await tagged.apply();
  const nodes = await nodesByServer();
  expect([nodes['tags-recent-0'], nodes['tags-recent-1']].sort()).toEqual(['node-002', 'node-003']);
  expect(nodes['tags-gpu-0']).toBe('node-006');

  // No node has this pin, so a scheduler that read the hint would find no host.
  const hinted = new Workspace(await newTenant()).synth((stack) => {
    const placement = Placement.pinned({ method: PinMethod.HINT_ONLY });
    new Cluster(stack, 'cluster', { name: 'hint', ...BASE }).addWorkerPool('a', {
      flavor: 'bm.large',
      replicas: 1,
      placement,
    });
  });
  await hinted.apply();
  expect((await nodesByServer())['hint-a-0']).toMatch(/^node-00[457]$/);
  await Promise.all([tagged.destroy(), hinted.destroy()]);
});

test('main.ts deploys with the cdktf command, and a dead node does not trap the destroy', async () => {
  const space = new Workspace(admin);
  for (const file of ['main.ts', 'cdktf.json', 'tsconfig.json', 'inventory.json']) {
    fs.copyFileSync(path.join(ROOT, file), path.join(space.dir, file));
  }
  fs.mkdirSync(path.join(space.dir, 'node_modules'));
  fs.symlinkSync(ROOT, path.join(space.dir, 'node_modules/cdktf-openstack-pools'));
  for (const name of ['.bin', 'cdktf', 'constructs']) {
    fs.symlinkSync(path.join(ROOT, 'node_modules', name), path.join(space.dir, 'node_modules', name));
  }
  const cdktf = (command: string) => space.run('cdktf', command, '--auto-approve', '--skip-provider-lock');
  // On a busy machine cdktf can lose the end of Terraform's output.
  const planText = async () =>
    (
      await space.start('terraform', ['plan', '-no-color'], path.join(space.dir, 'cdktf.out/stacks/prod'))
        .result
    ).text;
  const ownServers = async () => (await serversOf(admin)).filter(({ name }) => name.startsWith('prod-'));

  const early = await cdktf('deploy');
  expect(early.code).toBe(1);
  expect(await planText()).toContain('openstack-pools pin');
  expect(await ownServers()).toEqual([]);

  succeeded(await space.cli('pin', '--wait', '11'));
  succeeded(await cdktf('deploy'));
  expect(await nodesByServer()).toEqual({ 'prod-db-0': 'node-004', 'prod-db-1': 'node-005' });
  const controlPlane = (await ownServers()).filter(({ name }) => name.includes('control-plane'));
  expect(controlPlane.map(({ host }) => host.slice(0, 3))).toEqual(['az1', 'az2', 'az3']);
  succeeded(await space.cli('verify'));

  // A node that has lost its server and no longer fits fails the synthesis that a destroy starts with.
  const lost = (await ownServers()).find(({ name }) => name === 'prod-db-1');
  await admin.call('DELETE', 'nova', `/servers/${lost.id}`);
  await waitUntil('prod-db-1 is gone', async () => (await ownServers()).every(({ id }) => id !== lost.id));
  await patchNode('node-005', { 'properties/cpus': 1 });
  succeeded(await space.cli('pull'));
  expect(Inventory.fromFile(path.join(space.dir, 'inventory.json')).nodes[5].cpus).toBe(1);
  const trapped = await cdktf('destroy');
  expect(trapped.code).toBe(1);
  expect(trapped.text).toContain('OPENSTACK_POOLS_DEFER_CHECKS=1');

  space.env.OPENSTACK_POOLS_DEFER_CHECKS = '1';
  const deferred = await cdktf('deploy');
  expect(deferred.code).toBe(1);
  expect(await planText()).toMatch(/precondition failed.*node-005/);
  succeeded(await cdktf('destroy'));
  expect(await ownServers()).toEqual([]);
});
