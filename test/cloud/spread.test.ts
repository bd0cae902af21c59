import { TerraformVariable } from 'cdktf';
import {
  Cluster,
  MachinePool,
  Network,
  Placement,
  ServerGroup,
  ServerGroupPolicy,
} from 'cdktf-openstack-pools';
import { newTenant, serversOf } from './support/lab';
import { groupsOf, leftovers, volumesOf } from './support/leftovers';
import { Workspace } from './support/workspace';

const BASE = { image: 'lab-image', network: Network.fromName('lab-net') };
const prod = (stack) => new Cluster(stack, 'cluster', { name: 'prod', ...BASE });
const hostsOf = async (tenant) => new Set((await serversOf(tenant)).map(({ host }) => host));

test.concurrent(
  'six machines under hard anti-affinity land on six hosts, and destroy leaves nothing',
  async () => {
    const tenant = await newTenant();
    const placement = Placement.spread({ policy: ServerGroupPolicy.ANTI_AFFINITY });
    const space = new Workspace(tenant).synth((stack) =>
      prod(stack).addWorkerPool('a', { flavor: 'm1.small', replicas: 6, placement }),
    );

    await space.apply();
    expect((await hostsOf(tenant)).size).toBe(6);
    const servers = await serversOf(tenant);
    expect((await space.outputs()).prod_a_machines).toEqual({
      names: servers.map(({ name }) => name),
      ids: servers.map(({ id }) => id),
      addresses: servers.map(({ addresses }) => addresses['lab-net'][0].addr),
    });
    expect((await space.terraform('plan', '-detailed-exitcode')).code).toBe(0);

    await space.destroy();
    expect(await leftovers(tenant)).toEqual([]);
  },
);

test.concurrent(
  'the default policy spreads three machines over three hosts, and changing it stops the plan',
  async () => {
    const tenant = await newTenant();
    const space = new Workspace(tenant).synth((stack) =>
      prod(stack).addControlPlane({ flavor: 'm1.small', replicas: 3 }),
    );
    const policy = (value) => `-var=prod_control_plane_group_policy=${value}`;

    await space.apply();
    expect((await hostsOf(tenant)).size).toBe(3);
    expect(await groupsOf(tenant)).toMatchObject([
      { name: 'prod-control-plane', policy: 'soft-anti-affinity' },
    ]);

    const misspelt = await space.terraform('plan', policy('antiaffinity'));
    expect(misspelt.code).toBe(1);
    expect(misspelt.text).toContain(
      'one of: anti-affinity, soft-anti-affinity, affinity, soft-affinity, disabled',
    );

    const changed = await space.terraform('plan', policy('anti-affinity'));
    expect(changed.code).toBe(1);
    expect(changed.text).toMatch(
      /Changed policy: .* has soft-anti-affinity and the code asks for anti-affinity/,
    );

    const disabled = await space.plan(policy('disabled'));
    expect(disabled.changes).toEqual({ 'openstack_compute_servergroup_v2.prod-control-plane[0]': 'delete' });
    expect(disabled.text).toContain('prod-control-plane-2 (group)');

    await space.destroy(policy('anti-affinity'));
    expect(await leftovers(tenant)).toEqual([]);
  },
);

test.concurrent(
  'under OpenTofu, a disabled policy makes no group, and root volumes get their zone and type',
  async () => {
    const tenant = await newTenant();
    const space = new Workspace(tenant, 'tofu').synth((stack) => {
      const image = new TerraformVariable(stack, 'image', { default: 'lab-image' }).stringValue;
      const rootVolume = { sizeGiB: 2, zones: ['az3', 'az1'], types: ['fast', 'standard'] };
      const placement = Placement.spread({ zones: ['az2', 'az3'] });
      prod(stack).addWorkerPool('a', { flavor: 'm1.small', replicas: 2, image, rootVolume, placement });
    });
    const disabled = '-var=prod_a_group_policy=disabled';

    await space.apply(disabled);
    const servers = await serversOf(tenant);
    expect(await groupsOf(tenant)).toEqual([]);
    expect(servers.map(({ zone, status }) => [zone, status])).toEqual([
      ['az2', 'ACTIVE'],
      ['az3', 'ACTIVE'],
    ]);
    expect(await volumesOf(tenant)).toMatchObject([
      { availability_zone: 'az3', volume_type: 'fast', attachments: [{ server_id: servers[0].id }] },
      { availability_zone: 'az1', volume_type: 'standard', attachments: [{ server_id: servers[1].id }] },
    ]);
    const again = await space.plan(disabled);
    expect(again.changes).toEqual({});
    expect(again.text).not.toContain('Outdated');

    await space.destroy(disabled);
    expect(await leftovers(tenant)).toEqual([]);
  },
);

test.concurrent(
  'pools share a group with a limit per host, and a pool joins a group that exists',
  async () => {
    const tenant = await newTenant();
    const body = { server_group: { name: 'theirs', policy: 'affinity' } };
    const { server_group: theirs } = await tenant.call('POST', 'nova', '/os-server-groups', body);
    const space = new Workspace(tenant).synth((stack) => {
      const policy = ServerGroupPolicy.variable({ defaultPolicy: ServerGroupPolicy.ANTI_AFFINITY });
      const group = new ServerGroup(stack, 'shared', { name: 'shared', policy, maxServerPerHost: 2 });
      const common = { ...BASE, flavor: 'm1.small', replicas: 2 };
      // The zone has two hosts, so the four fit only two to a host.
      for (const name of ['a', 'b'])
        new MachinePool(stack, name, {
          ...common,
          name,
          placement: Placement.spread({ group, zones: ['az1'] }),
        });
      new MachinePool(stack, 'c', { ...common, name: 'c', schedulerHints: { group: theirs.id } });
    });

    await space.apply();
    const hosts = (await serversOf(tenant)).map(({ host }) => host);
    expect(hosts.slice(0, 4).sort()).toEqual(['az1-host1', 'az1-host1', 'az1-host2', 'az1-host2']);
    expect(hosts[4]).toBe(hosts[5]);
    const groups = Object.fromEntries(
      (await groupsOf(tenant)).map(({ name, members, rules }) => [name, [members.length, rules]]),
    );
    expect(groups).toEqual({ shared: [4, { max_server_per_host: 2 }], theirs: [2, {}] });
    expect((await space.plan()).changes).toEqual({});
    await space.destroy();
  },
);
