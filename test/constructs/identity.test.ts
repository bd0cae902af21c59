import { Aspects, TerraformProvider, TerraformVariable } from 'cdktf';
import { Cluster, Inventory, MachinePool, Network, openstack, Placement } from 'cdktf-openstack-pools';
import { Construct } from 'constructs';
import { BASE, newCluster, newStack, synth, synthPool, UUID } from '../support/synth';

const POOL = { flavor: 'small', replicas: 2 };

test('a machine is named after its cluster, pool and ordinal, in Nova and in Terraform', () => {
  const { servers, of, json, placement } = synth((stack) => {
    const cluster = newCluster(stack);
    cluster.addControlPlane({ ...POOL, replicas: 1 });
    cluster.addWorkerPool('db', { ...POOL, skipOrdinals: [1] });
    new MachinePool(stack, 'alone', { ...BASE, ...POOL, name: 'web', replicas: 1 });
  });
  const names = ['prod-control-plane-0', 'prod-db-0', 'prod-db-2', 'web-0'];
  expect(Object.entries(servers).map(([address, { name }]) => [address, name])).toEqual(
    names.map((name) => [name, name]),
  );
  expect(Object.keys(of('networking_port_v2'))).toEqual(names);
  expect(Object.keys(json.output)).toEqual([
    'prod_control_plane_machines',
    'prod_db_machines',
    'web_machines',
  ]);
  expect(placement.machines[2]).toMatchObject({
    name: 'prod-db-2',
    cluster: 'prod',
    pool: 'db',
    address: 'openstack_compute_instance_v2.prod-db-2',
  });
});

test.each([
  ['spread', Placement.spread({ zones: ['az1', 'az2'], groupSize: 4 })],
  ['pinned', Placement.pinned()],
  ['tagged', Placement.tagged({ profile: 'x' })],
])('growing or shrinking a %s pool leaves its other machines untouched', (_name, placement) => {
  const sizes = [1, 9, 60].map((replicas) => synthPool({ replicas, placement }).servers);
  for (const [name, server] of Object.entries({ ...sizes[1], ...sizes[0] }))
    expect(sizes[2][name]).toEqual(server);
});

test('skipping an ordinal changes only whom its successor waits for', () => {
  const before = synthPool({ replicas: 4 }).servers;
  const after = synthPool({ replicas: 3, skipOrdinals: [1] }).servers;
  expect(after).toEqual({
    'prod-a-0': before['prod-a-0'],
    'prod-a-2': { ...before['prod-a-2'], depends_on: ['openstack_compute_instance_v2.prod-a-0'] },
    'prod-a-3': before['prod-a-3'],
  });
});

test('neither the order of the pools nor the place in the tree matters', () => {
  const build = (order: string[], nested: boolean) =>
    synth((stack) => {
      const cluster = new Cluster(nested ? new Construct(stack, 'deep') : stack, nested ? 'x' : 'y', {
        name: 'prod',
        ...BASE,
      });
      for (const name of order) cluster.addWorkerPool(name, POOL);
    });
  const [one, other] = [build(['a', 'b'], false), build(['b', 'a'], true)];
  expect([other.servers, other.groups, other.json.locals, other.placement]).toEqual([
    one.servers,
    one.groups,
    one.json.locals,
    one.placement,
  ]);
});

test('two clusters share a stack', () => {
  const { servers } = synth((stack) =>
    ['east', 'west'].map((name) => newCluster(stack, { name }).addWorkerPool('a', { ...POOL, replicas: 1 })),
  );
  expect(Object.keys(servers)).toEqual(['east-a-0', 'west-a-0']);
});

test('flavor, image, network and security groups are taken by name or by id', () => {
  const byName = synthPool({ securityGroups: ['web'] });
  expect(byName.servers['prod-a-0']).toMatchObject({ flavor_name: 'small', image_name: 'ubuntu' });
  expect(byName.json.data).toMatchObject({
    openstack_networking_network_v2: { 'prod-a': { name: 'net' } },
    openstack_networking_secgroup_v2: { 'prod-a_web': { name: 'web' } },
  });

  const byId = synthPool({
    flavor: undefined,
    flavorId: '42',
    image: UUID,
    network: Network.fromId(UUID),
    securityGroups: [UUID],
  });
  expect(byId.servers['prod-a-0']).toMatchObject({ flavor_id: '42', image_id: UUID });
  expect(byId.of('networking_port_v2')['prod-a-0']).toMatchObject({
    network_id: UUID,
    security_group_ids: [UUID],
  });
  expect(byId.json.data).toBeUndefined();
});

test('tokens from another stack are read through its state', () => {
  const { json, servers } = synth((stack, app) => {
    const value = new TerraformVariable(newStack(app, 'base'), 'v', {}).stringValue;
    const shared = { image: value, keyPair: value, network: Network.fromId(value) };
    newCluster(stack, shared).addWorkerPool('a', {
      ...POOL,
      userData: `x=${value}`,
      metadata: { a: `\${HOME}${value}` },
    });
  });
  const remote =
    '${data.terraform_remote_state.cross-stack-reference-input-base.outputs.cross-stack-output-varv}';
  expect(json.locals).toMatchObject({
    'prod-a_image': remote,
    'prod-a_network_id': remote,
    'prod-a_user_data': `x=${remote}`,
  });
  expect(servers['prod-a-1']).toMatchObject({
    key_pair: remote,
    metadata: { a: `\${"\\u0024"}{HOME}${remote}` },
  });
});

test('metadata and tags may each be one token', () => {
  const { servers, json } = synth((stack) => {
    const variable = new TerraformVariable(stack, 'v', {});
    newCluster(stack).addWorkerPool('a', { ...POOL, metadata: variable.value, tags: variable.listValue });
  });
  expect(servers['prod-a-0']).toMatchObject({
    tags: '${var.v}',
    metadata: '${merge(local.prod-a-0_metadata...)}',
  });
  expect(json.locals['prod-a-0_metadata'][0]).toBe('${var.v}');
});

test("an aliased provider from the user's own bindings owns every resource", () => {
  class OwnProvider extends TerraformProvider {
    constructor(scope) {
      super(scope, 'own', {
        terraformResourceType: 'openstack',
        terraformGeneratorMetadata: { providerName: 'openstack' },
      });
    }
    override get alias() {
      return 'east';
    }
  }
  const { json } = synth((stack) => {
    const cluster = newCluster(stack, {
      provider: new OwnProvider(stack),
      network: Network.fromName('net', { externalNetwork: 'public' }),
    });
    cluster.addWorkerPool('a', {
      ...POOL,
      rootVolume: { sizeGiB: 1 },
      dataVolumes: [{ name: 'd', sizeGiB: 1 }],
      securityGroups: ['x'],
      floatingIps: true,
    });
    cluster.addWorkerPool('b', { ...POOL, placement: Placement.pinned() });
  });
  const types = Object.entries<any>({ ...json.resource, ...json.data }).filter(([type]) =>
    type.startsWith('openstack_'),
  );
  expect(types.length).toBeGreaterThan(8);
  expect(
    new Set(types.flatMap(([, resources]) => Object.values<any>(resources).map(({ provider }) => provider))),
  ).toEqual(new Set(['openstack.east']));
});

test('overrides and aspects reach the servers, and a lifecycle of their own does not undo the protection', () => {
  const { servers } = synth((stack) => {
    const [first] = newCluster(stack).addWorkerPool('a', POOL).machines;
    first.instance.lifecycle = { preventDestroy: true, ignoreChanges: ['tags'] };
    first.instance.addOverride('power_state', 'shutoff');
    Aspects.of(stack).add({
      visit: (node) => node instanceof openstack.ComputeInstanceV2 && (node.tags = ['seen']),
    });
  });
  expect(servers['prod-a-0']).toMatchObject({
    power_state: 'shutoff',
    tags: ['seen'],
    lifecycle: {
      prevent_destroy: true,
      ignore_changes: expect.arrayContaining(['tags', 'user_data', 'image_name']),
    },
  });
});

test('a rename moves every resource of the pool', () => {
  const options = {
    replicas: 1,
    rootVolume: { sizeGiB: 1 },
    dataVolumes: [{ name: 'd', sizeGiB: 1 }],
    placement: Placement.spread({ zones: ['az1'] }),
  };
  const addresses = ({ resource }) =>
    Object.entries<any>(resource).flatMap(([type, all]) => Object.keys(all).map((name) => `${type}.${name}`));
  const before = synthPool(options).json;
  const after = synthPool(options, { name: 'next', renamedFrom: 'prod' }).json;
  expect(after.moved.map(({ from }) => from).sort()).toEqual(addresses(before).sort());
  expect(after.moved.map(({ to }) => to).sort()).toEqual(addresses(after).sort());
});

test('synthesizing twice, with a pool added in between, repeats nothing', () => {
  const add = (cluster, name: string) =>
    cluster.addWorkerPool(name, {
      ...POOL,
      placement: name === 'a' ? Placement.pinned() : Placement.tagged(),
    });
  const once = synth((stack) => ['a', 'b'].map(add.bind(null, newCluster(stack))));
  const twice = synth((stack, app) => {
    const cluster = newCluster(stack);
    add(cluster, 'a');
    app.synth();
    add(cluster, 'b');
  });
  expect([twice.servers, twice.warnings]).toEqual([once.servers, once.warnings]);
});

test("a pool's output carries the guard of its root volumes and ports, unless the pool opts out", () => {
  expect(synthPool({}).json.output.prod_a_machines.precondition).toEqual({
    condition: expect.stringContaining('local.prod-a_attached'),
    error_message: expect.stringContaining('would delete a root volume or port'),
  });
  expect(synthPool({ replaceOnChange: true }).json.output.prod_a_machines.precondition).toBeUndefined();
});

test.each([
  [{}, 'toset([])'],
  [{ deletionProtection: true }, 'toset(["0"])'],
  [{ dataVolumes: [{ name: 'wal', sizeGiB: 1 }] }, 'toset(["0","volume:wal"])'],
])('the markers of deletion protection for %j are %s', (options, keys) => {
  const { terraform_data } = synthPool({ replicas: 1, ...options }).json.resource;
  expect(terraform_data['prod-a_deletion_protection']).toMatchObject({
    for_each: `\${${keys}}`,
    lifecycle: { prevent_destroy: true },
  });
});

test.each([Placement.pinned({ pin: 'controller-%index%' }), Placement.tagged({ profile: 'control' })])(
  'adoptedFrom makes a live baremetal server of another name the machine, and no stranger',
  (placement) => {
    const capabilities = { profile: 'control', ...(placement._pinned && { node: 'controller-0' }) };
    const inventory = Inventory.fromNodes([
      { name: 'n', capabilities, provisionState: 'active', instanceName: 'overcloud-controller-0' },
    ]);
    const pool = (adoptedFrom?: string) => synthPool({ replicas: 1, placement, adoptedFrom }, { inventory });
    expect(() => pool()).toThrow(/runs another server.*adoptedFrom|in use/);
    expect(() => pool('overcloud-controller-0')).toThrow('put %index% where the ordinal goes');
    expect(pool('overcloud-controller-%index%').placement.machines).toMatchObject([{ name: 'prod-a-0' }]);
  },
);
