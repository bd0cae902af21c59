// `roll` on virtual machines. Each test has a project of its own.
import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoadBalancer, Network, openstack, Placement, ServerGroupPolicy } from 'cdktf-openstack-pools';
import { labCluster, LiveProject, LOG_HOOKS } from './project';
import { admin, newTenant, ROOT, waitUntil } from '../support/lab';

const flavor = 'm1.small';
const ungrouped = Placement.spread({ policy: ServerGroupPolicy.DISABLED });

const projects: LiveProject[] = [];
async function newProject(binary?: string) {
  const project = new LiveProject(await newTenant(), binary);
  projects.push(project);
  return project;
}
afterAll(() => Promise.all(projects.map((project) => project.deleteServers())));

test.concurrent(
  'a control plane is rolled one at a time, and only past a machine that was checked',
  async () => {
    const project = await newProject();
    const synth = (userData: string) =>
      project.synth((stack) =>
        labCluster(stack).addControlPlane({ flavor, replicas: 3, userData, placement: ungrouped }),
      );
    await synth('one').apply();
    const [ids, addresses] = [await project.each(), await project.addresses()];
    const [first, second, third] = Object.keys(ids);
    synth('two');

    const setPower = async (action: string, status: string) => {
      await project.owner.call('POST', 'nova', `/servers/${ids[third]}/action`, { [action]: null });
      await waitUntil(status, async () => (await project.each((server) => server.status))[third] === status);
    };
    await setPower('os-stop', 'SHUTOFF');
    expect(await project.cli('roll', '--yes', '--machine', first)).toMatchObject({
      code: 1,
      text: expect.stringContaining(`${third} is in state shutoff`),
    });
    await setPower('os-start', 'ACTIVE');

    const activeCounts = new Set<number>();
    let isRolling = true;
    const watching = (async () => {
      for (; isRolling; await sleep(1000)) {
        const statuses = Object.values(await project.each((server) => server.status));
        activeCounts.add(statuses.filter((status) => status === 'ACTIVE').length);
      }
    })();
    try {
      expect(await project.json('roll', '--yes')).toMatchObject({
        done: false,
        toJoin: [first],
        remaining: [second, third],
      });
      expect(await project.renewedSince(ids)).toEqual([first]);

      const failing = await project.cli('roll', '--yes', '--after', `test "$MACHINE_NAME" = ${first}`);
      expect(failing).toMatchObject({
        code: 1,
        text: expect.stringContaining(`--after failed for ${second}`),
      });
      expect(await project.renewedSince(ids)).toEqual([first, second]);

      expect(await project.json('roll', '--yes', ...LOG_HOOKS)).toMatchObject({
        done: true,
        replaced: [second, third],
      });
    } finally {
      isRolling = false;
      await watching;
    }
    expect(project.hookLog()).toEqual([
      `after ${second} ${addresses[second]}`,
      `before ${third} ${addresses[third]}`,
      `after ${third} ${addresses[third]}`,
    ]);
    expect(activeCounts).toEqual(new Set([2, 3]));
    expect(await project.addresses()).toEqual(addresses);
    await project.expectSettled();
  },
);

test.concurrent('a roll that is killed together with OpenTofu goes on where it stopped', async () => {
  const project = await newProject('tofu');
  project.env.TERRAFORM_BINARY_NAME = 'tofu';
  const synth = (userData: string) =>
    project.synth((stack) =>
      labCluster(stack).addWorkerPool('w', { flavor, replicas: 2, userData, placement: ungrouped }),
    );
  await synth('one').apply();
  const [ids, addresses] = [await project.each(), await project.addresses()];
  synth('two');

  const killWhen = async (what: string, holds: () => Promise<boolean>) => {
    const args = [`${ROOT}/build/cli/openstack-pools.js`, 'roll', '--yes', ...LOG_HOOKS];
    const child = spawn(process.execPath, args, {
      cwd: project.dir,
      env: project.env,
      stdio: 'ignore',
      detached: true,
    });
    const closed = once(child, 'close');
    await waitUntil(what, holds).finally(() => process.kill(-child.pid!, 'SIGKILL'));
    await closed;
  };
  await killWhen('the old server is gone', async () => !('c-w-0' in (await project.each())));
  await killWhen(
    'the new one is there',
    async () => (await project.each(({ status }) => status))['c-w-0'] === 'ACTIVE',
  );
  const unrecorded = (await project.each())['c-w-0'];
  expect(fs.readFileSync(`${project.dir}/test.tfstate`, 'utf8')).not.toContain(unrecorded);

  expect(await project.json('roll', '--yes', ...LOG_HOOKS)).toMatchObject({
    done: true,
    replaced: ['c-w-0', 'c-w-1'],
  });
  expect(await project.renewedSince(ids)).toEqual(['c-w-0', 'c-w-1']);
  expect(await project.each()).toMatchObject({ 'c-w-0': unrecorded });
  expect(project.hookLog()).toEqual(
    Object.entries(addresses).flatMap(([name, address]) => [
      `before ${name} ${address}`,
      `after ${name} ${address}`,
    ]),
  );
  await project.expectSettled();
});

test.concurrent('a pool goes from no policy to one, and on to another', async () => {
  const project = await newProject();
  const placement = Placement.spread({ zones: ['az1', 'az2'] });
  project.synth((stack) => labCluster(stack).addWorkerPool('w', { flavor, replicas: 2, placement }));
  await project.apply('-var=c_w_group_policy=disabled');

  const expectGroups = async (policy: string) => {
    const ids = await project.each();
    const { server_groups: groups } = await project.owner.get('nova', '/os-server-groups');
    expect(groups.sort((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { policy, members: [ids['c-w-0']] },
      { policy, members: [ids['c-w-1']] },
    ]);
  };
  const { machines } = await project.json(
    'roll',
    '--yes',
    '--max-unavailable',
    '2',
    '--var',
    'c_w_group_policy=affinity',
  );
  expect(machines).toMatchObject([
    { step: 1, name: 'c-w-0', reasons: ['group'] },
    { step: 2, name: 'c-w-1', reasons: ['group'] },
  ]);
  await expectGroups('affinity');

  project.write('terraform.tfvars', 'c_w_group_policy = "anti-affinity"');
  const { groups } = await project.json('roll', '--yes');
  expect(groups).toMatchObject(Array(2).fill({ before: 'affinity', after: 'anti-affinity' }));
  await expectGroups('anti-affinity');
  await project.expectSettled('-var=c_w_group_policy=anti-affinity');
});

test.concurrent(
  'a protected machine gets a new root volume and keeps the rest, or is left alone',
  async () => {
    const project = await newProject();
    const { owner } = project;
    const synth = ({ image = 'lab-image', zone = 'az1', bystander = true }) =>
      project.synth((stack) => {
        const endpoint = new LoadBalancer(stack, 'api', {
          name: 'api',
          network: Network.fromName('lab-net'),
        });
        labCluster(stack, { image }).addWorkerPool('db', {
          flavor,
          replicas: 1,
          placement: Placement.spread({ zones: [zone], policy: ServerGroupPolicy.DISABLED }),
          rootVolume: { sizeGiB: 1 },
          dataVolumes: [{ name: 'data', sizeGiB: 1 }],
          deletionProtection: true,
          endpoint,
        });
        if (bystander) new openstack.NetworkingSecgroupV2(stack, 'bystander', { name: 'bystander' });
      });
    const kept = async () => {
      const { volumes } = await owner.get('cinder', '/volumes/detail');
      const { pools } = await owner.get('octavia', '/lbaas/pools');
      const ids = volumes.map(({ name, id, attachments }) => [name, [id, attachments[0]?.server_id]]);
      return {
        volumes: Object.fromEntries(ids),
        members: pools[0].members,
        addresses: await project.addresses(),
      };
    };
    await synth({}).apply();
    const [ids, before] = [await project.each(), await kept()];
    const [{ id: image }] = (await admin.get('glance', '/images?name=lab-image')).images;

    expect(await synth({ zone: 'az2' }).cli('roll', '--yes')).toMatchObject({
      code: 1,
      text: expect.stringContaining('c-db-0 would go to az2, and c-db-0-data-data is in az1'),
    });
    expect(await synth({ image, bystander: false }).cli('roll', '--yes')).toMatchObject({
      code: 1,
      text: expect.stringContaining('delete openstack_networking_secgroup_v2.bystander'),
    });
    expect(await synth({ image }).json('roll', '--dry-run')).toMatchObject({
      machines: [{ name: 'c-db-0', reasons: ['image', 'root_volume'] }],
    });
    expect(await project.each()).toEqual(ids);

    expect(await project.json('roll', '--yes')).toMatchObject({ replaced: ['c-db-0'], otherChanges: [] });
    const [server, after] = [(await project.each())['c-db-0'], await kept()];
    expect(before.members).toHaveLength(1);
    expect(after).toEqual({
      ...before,
      volumes: {
        'c-db-0-data-data': [before.volumes['c-db-0-data-data'][0], server],
        'c-db-0-root': [expect.not.stringMatching(before.volumes['c-db-0-root'][0]), server],
      },
    });
    await project.expectSettled();
  },
);

test.concurrent('a mistyped image, flavor or key pair costs no machine', async () => {
  const project = await newProject();
  const synth = ({ keyPair, ...names }: Record<string, string | undefined>) =>
    project.synth((stack) => {
      const provider = new openstack.OpenstackProvider(stack, 'tenant', { alias: 'tenant', cloud: 'owner' });
      // The default provider knows no such cloud, so a lookup through it would fail.
      (stack.node.findChild('openstack') as openstack.OpenstackProvider).cloud = 'absent';
      labCluster(stack, { provider, keyPair }).addWorkerPool('w', {
        flavor,
        replicas: 1,
        placement: ungrouped,
        ...names,
      });
    });
  await synth({}).apply();
  const ids = await project.each();

  const { code, text } = await synth({ image: 'lab-imgae', flavor: 'm1.smal', keyPair: 'nokey' }).cli(
    'roll',
    '--yes',
    ...LOG_HOOKS,
  );
  expect(code).toBe(1);
  for (const name of ['image "lab-imgae"', 'flavor "m1.smal"', 'key pair "nokey"'])
    expect(text).toContain(`the ${name} of c-w-0`);
  expect(await project.each()).toEqual(ids);
  expect(fs.existsSync(`${project.dir}/hooks.log`)).toBe(false);

  // By id, as the server of a baremetal pool takes its derived flavor.
  const { flavors } = await project.owner.get('nova', '/flavors');
  const flavorId = flavors.find(({ name }) => name === 'm1.medium').id;
  expect(await synth({ flavor: undefined, flavorId }).json('roll', '--yes')).toMatchObject({
    replaced: ['c-w-0'],
  });
  await project.expectSettled();
});
