// `roll` and `repin` on baremetal nodes.
import * as path from 'node:path';
import { Inventory, PinMethod, Placement } from 'cdktf-openstack-pools';
import { labCluster, LiveProject } from './project';
import {
  admin,
  labCommand,
  labOptions,
  listNodes,
  newTenant,
  patchNode,
  rememberNodes,
} from '../support/lab';
import { succeeded } from '../support/workspace';

const AS_ADMIN = ['--os-cloud', 'admin'];
const WAIT = ['--wait', String(2 * labOptions().sync_interval + 1)];

const undo: (() => unknown)[] = [];
afterAll(async () => {
  const failures: unknown[] = [];
  for (const step of undo.splice(0).reverse())
    await Promise.resolve()
      .then(step)
      .catch((error) => failures.push(error));
  expect(failures).toEqual([]);
});

test.concurrent(
  'a pinned machine is rebuilt on its own node once that is clean, and then moved to a spare',
  async () => {
    const project = new LiveProject(await newTenant());
    const synth = (flavor: string) =>
      project.synth((stack, adminProvider) => {
        const inventory = Inventory.fromFile(path.join(project.dir, 'inventory.json'));
        const placement = Placement.pinned({ method: PinMethod.RESOURCE_CLASS, selector: 'cpus>=48' });
        labCluster(stack, { name: 'fix', inventory, flavorProvider: adminProvider() }).addWorkerPool('db', {
          flavor,
          replicas: 1,
          placement,
        });
      });
    const nodeWhere = async (holds: (node: any) => boolean) =>
      (await listNodes()).filter(holds).map(({ name }) => name);
    const seats = () => nodeWhere(({ instance_info }) => instance_info.display_name === 'fix-db-0');

    // The same hardware under another size, so that the derived flavor has to be replaced.
    const { flavor: base } = await admin.call('POST', 'nova', '/flavors', {
      flavor: { name: project.owner.project, vcpus: 48, ram: 1024, disk: 10 },
    });
    undo.push(() => admin.call('DELETE', 'nova', `/flavors/${base.id}`));
    const { flavors } = await admin.get('nova', '/flavors/detail');
    const { extra_specs } = flavors.find(({ name }) => name === 'bm.large');
    await admin.call('POST', 'nova', `/flavors/${base.id}/os-extra_specs`, { extra_specs });

    await project.json('pull', ...AS_ADMIN);
    const home = (await synth('bm.large').json('plan')).machines[0].node.name;
    undo.push(() => labCommand('cleaning', home, '0'), await rememberNodes());
    labCommand('cleaning', home, '25');
    await project.json('pin', ...WAIT, ...AS_ADMIN);
    undo.push(() => project.destroy());
    await synth('bm.large').apply();
    const [ids, addresses] = [await project.each(), await project.addresses()];

    const { text } = succeeded(await synth(base.name).cli('roll', '--yes'));
    expect(text).toContain('replace openstack_compute_flavor_v2.fix-db-0');
    expect(text).toContain('still being cleaned');
    expect(await project.renewedSince(ids)).toEqual(['fix-db-0']);
    expect(await seats()).toEqual([home]);

    expect((await project.cli('repin', 'fix-db-0', ...AS_ADMIN)).text).toContain(`maintenance set ${home}`);
    await patchNode(home, { maintenance: true });
    undo.push(() => patchNode(home, { maintenance: false }));
    const { node: spare } = await project.json('repin', 'fix-db-0', ...WAIT, ...AS_ADMIN);
    expect(spare).not.toBe(home);
    expect(await nodeWhere(({ properties }) => properties.capabilities?.includes('node:fix-db-0'))).toEqual([
      spare,
    ]);

    const { machines } = await synth(base.name).json('roll', '--yes');
    expect(machines).toMatchObject([{ name: 'fix-db-0', reasons: ['node'] }]);
    expect(await seats()).toEqual([spare]);
    expect(await project.addresses()).toEqual(addresses);
    await project.expectSettled();
  },
);
