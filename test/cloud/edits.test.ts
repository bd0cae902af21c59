// Edits every option of a live cluster, one at a time, and reads the real plan.
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as pools from 'cdktf-openstack-pools';
import ts from 'typescript';
import { admin, newTenant, ROOT, serversOf } from './support/lab';
import { volumesOf } from './support/leftovers';
import { Workspace } from './support/workspace';

const { Network, Placement, ServerGroupPolicy } = pools;
const ID = '0b1f3a52-6c1d-4e0a-9f77-2f6f0c1d2e3a';
const [LAB_NET, OTHER_NET] = [
  Network.fromName('lab-net', { externalNetwork: 'public' }),
  Network.fromName('other'),
];
const ZONES = ['az1', 'az2'];
const STORAGE = { name: 'storage', network: OTHER_NET };
const DATA = { name: 'data', sizeGiB: 1 };

// The pool "vol" has volumes and a second network, and "plain" has none of them.
const LIVE = {
  plain: { flavor: 'm1.small', replicas: 1, userData: 'one' },
  vol: {
    flavor: 'm1.small',
    replicas: 2,
    placement: Placement.spread({ zones: ZONES }),
    rootVolume: { sizeGiB: 1, zones: ZONES },
    dataVolumes: [DATA],
    extraNetworks: [STORAGE],
    deletionProtection: false,
  },
};

interface Edit {
  cluster?: object;
  plain?: object;
  vol?: object;
  /** The plan fails with this. */
  stops?: RegExp;
  /** The plan warns that a machine is outdated for these reasons. */
  outdated?: string;
  /** The only servers, ports and volumes that the plan may harm, because the edit asks for that. */
  harms?: string[];
}
type Row = [option: string, edit: (context: any) => Edit];

const both = (options: object) => ({ plain: options, vol: options });
const spread = (options: object) => ({ vol: { placement: Placement.spread({ zones: ZONES, ...options }) } });
const root = (options: object) => ({ vol: { rootVolume: { ...LIVE.vol.rootVolume, ...options } } });
const hints = (schedulerHints: object, outdated = 'hints') => ({ plain: { schedulerHints }, outdated });
const own = (overrides: object) => ({ vol: { perMachine: [{ ordinal: 0, ...overrides }] } });
const baremetal = (placement: pools.Placement, adminProvider) => ({
  plain: { placement },
  cluster: { flavorProvider: adminProvider() },
  outdated: 'placement',
});
const PLAIN = ['instance.prod-plain-0', 'port.prod-plain-0'];
const machine = (name: string) => [
  `instance.${name}`,
  `port.${name}`,
  `port.${name}_net_storage`,
  `volume.${name}_data_data`,
  `volume.${name}_root`,
];
const EVERYTHING = [...PLAIN, ...machine('prod-vol-0'), ...machine('prod-vol-1')];

// prettier-ignore
const ROWS: Row[] = [
  ['ClusterProps.name', () => ({ cluster: { name: 'next' }, harms: EVERYTHING })],
  ['ClusterProps.renamedFrom', () => ({ cluster: { name: 'next', renamedFrom: 'prod' } })],
  ['ClusterProps.keyPair', () => ({ cluster: { keyPair: 'other' }, outdated: 'key_pair' })],
  ['ClusterProps.securityGroups', () => ({ cluster: { securityGroups: [ID] } })],
  ['ClusterProps.apiEndpoint', ({ stack }) => ({ cluster: { apiEndpoint: new pools.LoadBalancer(stack, 'api', { name: 'api', network: LAB_NET }) } })],
  ['ClusterProps.bastion', () => ({ cluster: { bastion: pools.Bastion.fromAddress('192.0.2.1') } })],
  ['CloudOptions.image', ({ imageId }) => ({ cluster: { image: imageId }, outdated: 'image, root_volume' })],
  ['CloudOptions.network', () => ({ cluster: { network: OTHER_NET }, outdated: 'port' })],
  ['CloudOptions.inventory', () => ({ cluster: { inventory: pools.Inventory.fromFile(path.join(ROOT, 'inventory.json')) } })],
  ['CloudOptions.provider', ({ stack }) => ({ cluster: { provider: new pools.openstack.OpenstackProvider(stack, 'same', { alias: 'same', cloud: 'owner' }) } })],
  ['CloudOptions.flavorProvider', ({ adminProvider }) => ({ cluster: { flavorProvider: adminProvider() } })],
  ['CloudOptions.schedulerFilters', () => ({ cluster: { schedulerFilters: ['JsonFilter'] } })],
  ['PoolOptions.image', () => ({ plain: { image: 'newer' }, outdated: 'image' })],
  ['PoolOptions.network', () => ({ ...both({ network: OTHER_NET }), outdated: 'port' })],
  ['CommonPoolOptions.replicas', () => both({ replicas: 3 })],
  ['CommonPoolOptions.replicas', () => ({ vol: { replicas: 1 }, harms: machine('prod-vol-1') })],
  ['CommonPoolOptions.flavor', () => ({ ...both({ flavor: 'm1.large' }), outdated: 'flavor' })],
  ['CommonPoolOptions.flavorId', () => ({ ...both({ flavor: undefined, flavorId: '42' }), outdated: 'flavor' })],
  ['CommonPoolOptions.placement', ({ adminProvider }) => baremetal(Placement.pinned(), adminProvider)],
  ['CommonPoolOptions.skipOrdinals', () => ({ vol: { skipOrdinals: [0] }, harms: machine('prod-vol-0') })],
  ['CommonPoolOptions.keyPair', () => ({ ...both({ keyPair: 'other' }), outdated: 'key_pair' })],
  ['CommonPoolOptions.securityGroups', () => both({ securityGroups: ['default'] })],
  ['CommonPoolOptions.userData', () => ({ plain: { userData: undefined }, vol: { userData: 'two' }, outdated: 'user_data' })],
  ['CommonPoolOptions.metadata', () => both({ metadata: { team: 'a' } })],
  ['CommonPoolOptions.tags', () => both({ tags: ['a'] })],
  ['CommonPoolOptions.configDrive', () => ({ ...both({ configDrive: true }), outdated: 'config_drive' })],
  ['CommonPoolOptions.timeoutMinutes', () => both({ timeoutMinutes: 5 })],
  ['CommonPoolOptions.schedulerHints', () => ({ plain: { schedulerHints: {} } })],
  ['CommonPoolOptions.rootVolume', () => ({ plain: { rootVolume: { sizeGiB: 1 } }, outdated: 'boot' })],
  ['CommonPoolOptions.rootVolume', () => ({ vol: { rootVolume: undefined }, stops: /would delete .* prod-vol-0 \(root_volume\)/ })],
  ['CommonPoolOptions.dataVolumes', () => ({ plain: { dataVolumes: [DATA] } })],
  ['CommonPoolOptions.extraNetworks', () => ({ plain: { extraNetworks: [STORAGE] }, outdated: 'networks' })],
  ['CommonPoolOptions.extraNetworks', () => ({ vol: { extraNetworks: [] }, stops: /would delete .* prod-vol-0 \(storage\)/ })],
  ['CommonPoolOptions.allowedAddressPairs', () => both({ allowedAddressPairs: ['10.233.0.0/16'] })],
  ['CommonPoolOptions.floatingIps', () => both({ floatingIps: true })],
  ['CommonPoolOptions.endpoint', ({ stack }) => both({ endpoint: new pools.VirtualAddress(stack, 'vip', { name: 'vip', network: LAB_NET }) })],
  ['CommonPoolOptions.perMachine', () => own({})],
  ['CommonPoolOptions.labels', () => both({ labels: { a: 'b' } })],
  ['CommonPoolOptions.taints', () => both({ taints: [{ key: 'a', effect: 'NoSchedule' }] })],
  ['CommonPoolOptions.schedulable', () => both({ schedulable: false })],
  ['CommonPoolOptions.managedExternally', () => ({ plain: { managedExternally: true }, harms: PLAIN })],
  ['CommonPoolOptions.replaceOnChange', () => both({ replaceOnChange: true })],
  ['CommonPoolOptions.replaceOnChange', () => ({ plain: { replaceOnChange: true, userData: 'two' }, harms: ['instance.prod-plain-0'] })],
  ['CommonPoolOptions.replaceOnChange', () => ({ plain: { replaceOnChange: true, flavor: 'm1.large' }, harms: ['instance.prod-plain-0'] })],
  ['CommonPoolOptions.deletionProtection', () => both({ deletionProtection: true })],
  ['CommonPoolOptions.renamedFrom', () => ({ vol: { name: 'db', renamedFrom: 'vol' } })],
  ['CommonPoolOptions.adoptedFrom', () => both({ adoptedFrom: 'old-%index%' })],
  ['SpreadOptions.zones', () => ({ vol: { placement: Placement.spread({ zones: ['az3'] }), rootVolume: { sizeGiB: 1, zones: ['az3'] } }, outdated: 'zone' })],
  ['SpreadOptions.policy', () => ({ ...spread({ policy: ServerGroupPolicy.ANTI_AFFINITY }), stops: /Changed policy/ })],
  ['SpreadOptions.policy', () => spread({ policy: ServerGroupPolicy.SOFT_ANTI_AFFINITY })],
  ['SpreadOptions.policy', () => ({ ...spread({ policy: ServerGroupPolicy.DISABLED }), outdated: 'group' })],
  ['SpreadOptions.maxServerPerHost', () => spread({ maxServerPerHost: 2 })],
  ['SpreadOptions.group', ({ stack }) => ({ ...spread({ group: new pools.ServerGroup(stack, 'g', { name: 'g' }) }), outdated: 'unknown' })],
  ['SpreadOptions.groupSize', () => spread({ groupSize: 1 })],
  ['SpreadOptions.parallelism', () => spread({ parallelism: 2 })],
  ['PinnedOptions.selector', ({ adminProvider }) => baremetal(Placement.pinned({ selector: 'a=b' }), adminProvider)],
  ['PinnedOptions.matchLabels', ({ adminProvider }) => baremetal(Placement.pinned({ matchLabels: { a: 'b' } }), adminProvider)],
  ['PinnedOptions.spreadBy', ({ adminProvider }) => baremetal(Placement.pinned({ spreadBy: 'rack' }), adminProvider)],
  ['PinnedOptions.nodes', ({ adminProvider }) => baremetal(Placement.pinned({ nodes: [ID], method: pools.PinMethod.HYPERVISOR }), adminProvider)],
  ['PinnedOptions.pin', ({ adminProvider }) => baremetal(Placement.pinned({ pin: 'x-%index%' }), adminProvider)],
  ['PinnedOptions.method', ({ adminProvider }) => baremetal(Placement.pinned({ method: pools.PinMethod.RESOURCE_CLASS }), adminProvider)],
  ['PinnedOptions.resourceClass', ({ adminProvider }) => baremetal(Placement.pinned({ resourceClass: 'gold' }), adminProvider)],
  ['TaggedOptions.profile', ({ adminProvider }) => baremetal(Placement.tagged({ profile: 'a' }), adminProvider)],
  ['TaggedOptions.capabilities', ({ adminProvider }) => baremetal(Placement.tagged({ capabilities: { a: 'b' } }), adminProvider)],
  ['TaggedOptions.traits', ({ adminProvider }) => baremetal(Placement.tagged({ traits: ['CUSTOM_A'] }), adminProvider)],
  ['TaggedOptions.resourceClass', ({ adminProvider }) => baremetal(Placement.tagged({ resourceClass: 'gold' }), adminProvider)],
  ['SchedulerHints.group', () => hints({ group: ID }, 'group')],
  ['SchedulerHints.sameHost', () => hints({ sameHost: [ID] })],
  ['SchedulerHints.differentHost', () => hints({ differentHost: [ID] })],
  ['SchedulerHints.query', () => hints({ query: ['=', '$host', 'a'] })],
  ['SchedulerHints.buildNearHostIp', () => hints({ buildNearHostIp: '10.0.0.1' })],
  ['SchedulerHints.additionalProperties', () => hints({ additionalProperties: { a: 'b' } })],
  ['RootVolume.sizeGiB', () => ({ ...root({ sizeGiB: 2 }), outdated: 'root_volume' })],
  ['RootVolume.types', () => ({ ...root({ types: ['fast'] }), outdated: 'root_volume' })],
  ['RootVolume.zones', () => ({ ...root({ zones: ['az3'] }), outdated: 'root_volume' })],
  ['RootVolume.retiring', () => ({ ...root({ retiring: true }), outdated: 'boot' })],
  ['DataVolume.name', () => ({ vol: { dataVolumes: [{ ...DATA, name: 'other' }] }, harms: ['volume.prod-vol-0_data_data', 'volume.prod-vol-1_data_data'] })],
  ['DataVolume.sizeGiB', () => ({ vol: { dataVolumes: [{ ...DATA, sizeGiB: 2 }] } })],
  ['DataVolume.volumeType', () => ({ vol: { dataVolumes: [{ ...DATA, volumeType: 'fast' }] } })],
  ['DataVolume.zones', () => ({ vol: { dataVolumes: [{ ...DATA, zones: ['az3'] }] } })],
  ['ExtraNetwork.name', () => ({ vol: { extraNetworks: [{ ...STORAGE, name: 'san' }] }, stops: /would delete .* \(storage\)/ })],
  ['ExtraNetwork.network', () => ({ vol: { extraNetworks: [{ ...STORAGE, network: LAB_NET }] }, outdated: 'port_storage' })],
  ['ExtraNetwork.retiring', () => ({ vol: { extraNetworks: [{ ...STORAGE, retiring: true }] }, outdated: 'networks' })],
  ['MachineOverrides.ordinal', () => own({ ordinal: 7, userData: 'unused' })],
  ['MachineOverrides.userData', () => ({ ...own({ userData: 'own' }), outdated: 'user_data' })],
  ['MachineOverrides.metadata', () => own({ metadata: { a: 'b' } })],
  ['MachineOverrides.addresses', () => ({ ...own({ addresses: ['10.99.0.9'] }), outdated: 'port' })],
  ['MachineOverrides.extraAddresses', () => ({ ...own({ extraAddresses: { storage: '10.99.0.9' } }), outdated: 'port_storage' })],
];

// The only attributes that an update may touch. Any other means a rebuild, a resize or a new address.
const HARMLESS = [
  'name',
  'metadata',
  'all_metadata',
  'tags',
  'all_tags',
  'timeouts',
  'security_group_ids',
  'all_security_group_ids',
  'allowed_address_pairs',
];

function harmed(plan): string[] {
  const isHarm = ({ change: { actions, before, after } }) => {
    if (actions.includes('delete')) return true;
    const differs = (key: string) => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
    return (
      actions[0] === 'update' && Object.keys(before).some((key) => differs(key) && !HARMLESS.includes(key))
    );
  };
  return plan.resource_changes
    .filter((resource) => /_(instance|port|volume)_v\d$/.test(resource.type) && isHarm(resource))
    .map(({ type, name }) => `${type.split('_').at(-2)}.${name}`)
    .sort();
}

/** The options that the source declares, as `Interface.option`. */
function declaredOptions(): string[] {
  const skipped = ['MachinePoolProps', 'Taint'];
  return ['cluster.ts', 'placement.ts', 'pool/options.ts', 'pool/option-parts.ts'].flatMap((file) => {
    const text = fs.readFileSync(path.join(ROOT, 'lib/constructs', file), 'utf8');
    const interfaces = ts
      .createSourceFile(file, text, ts.ScriptTarget.Latest, true)
      .statements.filter(ts.isInterfaceDeclaration);
    return interfaces
      .filter(({ name }) => !skipped.includes(name.text))
      .flatMap(({ name, members }) => members.map((member) => `${name.text}.${member.name!.getText()}`));
  });
}

let space: Workspace;
let imageId: string;

function synth(row: Row[1] = () => ({})): Edit {
  let edit: Edit = {};
  space.synth((stack, adminProvider) => {
    edit = row({ stack, adminProvider, imageId });
    const cluster = new pools.Cluster(stack, 'cluster', {
      name: 'prod',
      image: 'lab-image',
      network: LAB_NET,
      ...edit.cluster,
    });
    for (const pool of ['plain', 'vol']) {
      const { name = pool, ...options } = { ...LIVE[pool], ...edit[pool] };
      cluster.addWorkerPool(name, { endpoint: (edit.cluster as any)?.apiEndpoint, ...options });
    }
  });
  return edit;
}

beforeAll(async () => {
  const tenant = await newTenant();
  const { network } = await tenant.call('POST', 'neutron', '/networks', { network: { name: 'other' } });
  await tenant.call('POST', 'neutron', '/subnets', {
    subnet: { network_id: network.id, cidr: '10.98.0.0/24', ip_version: 4 },
  });
  imageId = (await admin.get('glance', '/images?name=lab-image')).images[0].id;
  space = new Workspace(tenant);
  synth();
  await space.apply();
}, 300_000);

afterAll(async () => {
  synth();
  await space.destroy();
}, 300_000);

test('every option has a row', () => {
  expect([...new Set(ROWS.map(([option]) => option))].sort()).toEqual(declaredOptions().sort());
});

test.each(ROWS)('%s harms no machine unasked', async (_option, row) => {
  const { stops, outdated, harms = [] } = synth(row);
  // Nothing changes in the cloud between rows, so reading it again would only cost time.
  if (stops) {
    const { code, text } = await space.terraform('plan', '-refresh=false');
    expect([code, text]).toEqual([1, expect.stringMatching(stops)]);
    return;
  }
  const plan = await space.plan('-refresh=false');
  expect(harmed(plan.json)).toEqual([...harms].sort());
  const reasons = [...plan.text.matchAll(/prod-\w+-\d \(([a-z_, ]+)\)[;.]/g)].flatMap((match) =>
    match[1].split(', '),
  );
  if (outdated === 'unknown') expect(plan.text).toContain('known after apply');
  else if (outdated) expect(reasons).toEqual(expect.arrayContaining(outdated.split(', ')));
  else expect(reasons).toEqual([]);
});

test('a replaced machine picks the new values up, keeps its address and data, and is no longer outdated', async () => {
  const [before, volumesBefore] = [await serversOf(space.owner), await volumesOf(space.owner)];
  synth(() => ({
    vol: {
      flavor: 'm1.medium',
      userData: 'two',
      rootVolume: { sizeGiB: 2, zones: ZONES },
      metadata: { team: 'a' },
    },
  }));

  await space.apply(
    '-replace=openstack_compute_instance_v2.prod-vol-0',
    '-replace=openstack_blockstorage_volume_v3.prod-vol-0_root',
  );
  const [, replaced, kept] = await serversOf(space.owner);
  const [data, rootVolume] = await volumesOf(space.owner);
  expect(replaced).toMatchObject({
    flavor: { original_name: 'm1.medium' },
    'OS-EXT-SRV-ATTR:user_data': btoa('two'),
    addresses: before[1].addresses,
  });
  expect(kept).toMatchObject({
    id: before[2].id,
    flavor: { original_name: 'm1.small' },
    metadata: { team: 'a' },
  });
  expect([data.id, data.attachments[0].server_id, rootVolume.size]).toEqual([
    volumesBefore[0].id,
    replaced.id,
    2,
  ]);
  expect((await space.plan()).text).toContain(
    'Outdated machines: prod-vol-1 (flavor, root_volume, user_data).',
  );
});

test('deletion protection, on by default with data volumes, fails a plan that removes a machine or a volume', async () => {
  const protectedPool = (options: object) =>
    synth(() => ({ vol: { deletionProtection: undefined, ...options } }));
  protectedPool({});
  await space.apply();

  for (const options of [
    { replicas: 1 },
    { replicas: 0 },
    { skipOrdinals: [0] },
    { dataVolumes: undefined },
    { dataVolumes: [{ ...DATA, name: 'other' }] },
  ]) {
    protectedPool(options);
    const { code, text } = await space.terraform('plan');
    expect([code, text]).toEqual([1, expect.stringContaining('prevent_destroy')]);
  }
});
