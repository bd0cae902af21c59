import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { Bastion, Inventory, Network, Placement } from 'cdktf-openstack-pools';
import { BASE, newCluster, newStack, synth, synthPool } from '../support/synth';

function snapshot(sections: object): Inventory {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'));
  const file = path.join(folder, 'inventory.json');
  fs.writeFileSync(file, JSON.stringify({ version: 1, ...sections }));
  const inventory = Inventory.fromFile(file);
  fs.rmSync(folder, { recursive: true });
  return inventory;
}

describe('the quota check', () => {
  test.each([
    ['instances', 3],
    ['cores', 6],
    ['ports', 3],
    ['floatingIps', 1],
  ])('counts the %s of a bastion that has no inventory', (quota, needed) => {
    const build = (limit: number) => () =>
      synth((stack) => {
        const network = Network.fromName('net', { externalNetwork: 'public' });
        new Bastion(stack, 'b', {
          ...BASE,
          network,
          name: 'b',
          flavor: 's',
          keyPair: 'k',
          sources: ['192.0.2.1'],
        });
        const inventory = snapshot({ flavors: [{ name: 's', vcpus: 2 }], quotas: { [quota]: limit } });
        newCluster(stack, { inventory }).addWorkerPool('a', { flavor: 's', replicas: 2 });
      });
    expect(build(needed)).not.toThrow();
    expect(build(needed - 1)).toThrow(`the app needs ${needed} `);
  });

  test('adds up stacks only when they are in one project', () => {
    const build = (...projects: string[]) =>
      synth((_, app) => {
        const inventory = snapshot({ quotas: { instances: 3 } });
        for (const [index, tenantName] of projects.entries()) {
          const stack = newStack(app, `s${index}`, { tenantName });
          newCluster(stack, { inventory }).addWorkerPool('a', { flavor: 's', replicas: 2 });
        }
      });
    expect(() => build('a', 'a')).toThrow('the app needs 4 instances');
    expect(build('a', 'b').stacks.s0.warnings).toEqual([expect.stringContaining('name 2 projects')]);
  });
});

describe('a pool that is managed externally', () => {
  const build = () =>
    synthPool(
      { replicas: 1, managedExternally: true, placement: Placement.spread({ zones: ['az1', 'az22'] }) },
      { inventory: snapshot({ zones: [{ name: 'az1' }, { name: 'az2' }] }) },
    );
  afterEach(() => delete process.env.OPENSTACK_POOLS_DEFER_CHECKS);

  test('has even its empty zones checked', () => {
    expect(build).toThrow('prod-a: the inventory has no zone "az22"');
  });

  test('keeps its errors when checks are deferred, as it has no server to carry them', () => {
    process.env.OPENSTACK_POOLS_DEFER_CHECKS = '1';
    expect(build).toThrow(/no zone "az22".*does not put these errors off/s);
  });
});
