import { machine, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const FILE = 'cdktf.out/stacks/prod/adopt.tf.json';
const GROUP = 'openstack_compute_servergroup_v2.prod-db[0]';
const volume = (name: string) => `openstack_blockstorage_volume_v3.prod-db-0_data_${name}`;
const imports = () =>
  Object.fromEntries(
    JSON.parse(world.folder.read(FILE)).import.map(({ to, id }) => [
      to.replace(/^.*_v2\./, to.includes('port') ? 'port ' : ''),
      id,
    ]),
  );

/** Two machines, and live servers of these names with the ids s0, s1 and so on. */
function given(
  names: string[],
  {
    network = 'net',
    lifecycle = { ignore_changes: [] } as object,
    data = [] as string[],
    volumes = [] as string[],
  } = {},
) {
  const machines = [0, 1].map((ordinal) =>
    machine('db', ordinal, {
      group: 'prod-db',
      ports: [{ address: `openstack_networking_port_v2.prod-db-${ordinal}`, network }],
      dataVolumes: ordinal
        ? []
        : data.map((name) => ({ address: volume(name), name: `prod-db-0-data-${name}` })),
    }),
  );
  const declared = Object.fromEntries(machines.map(({ name }) => [name, { lifecycle }]));
  world.folder.write(PLACEMENT, {
    version: 1,
    machines,
    groups: [{ name: 'prod-db', address: GROUP, policy: 'affinity' }],
  });
  world.folder.write('cdktf.out/stacks/prod/cdk.tf.json', {
    resource: { openstack_compute_instance_v2: declared, openstack_networking_port_v2: declared },
  });

  const { cloud } = world;
  cloud.servers = names.map((name, index) => ({ id: `s${index}`, name, tenant_id: 'own-id' }));
  cloud.on(/\/ports$/, ({ query }) => ({
    body: { ports: [{ id: `p-${query.device_id}`, name: 'p', network_id: 'n', fixed_ips: [] }] },
  }));
  cloud.on(/\/networks\/n$/, { body: { network: { name: 'net' } } });
  cloud.on(/\/servers\/s\d$/, { body: { server: { image: {} } } });
  cloud.on(/attachments$/, { body: { volumeAttachments: volumes.map((volumeId) => ({ volumeId })) } });
  cloud.on(/\/volumes\//, ({ path }) => ({ body: { volume: { name: `old-${path.split('/').at(-1)}` } } }));
}

test('a pattern maps every machine, a single name is an exception, and a group is found by its members', async () => {
  given(['old-0', 'old-1', 'spare']);
  world.cloud.groups = [{ id: 'g', name: 'old', project_id: 'own-id', policy: 'affinity', members: ['s0'] }];
  world.folder.write('map.yaml', 'prod-db-1: spare\nprod-db-%index%: old-%index%\n');
  await world.cli('adopt', '--map-file', 'map.yaml', '--dry-run');
  expect(world.folder.has(FILE)).toBe(false);
  expect(await world.cli('adopt', '--map-file', 'map.yaml')).toMatchObject({ code: 0, stderr: '' });
  expect(imports()).toEqual({
    'prod-db-0': 's0',
    'prod-db-1': 's2',
    'port prod-db-0': 'p-s0',
    'port prod-db-1': 'p-s2',
    'prod-db[0]': 'g',
  });
});

test('a later run keeps the imports of machines that it does not find', async () => {
  given(['a', 'b']);
  expect((await world.cli('adopt', '--map', 'prod-db-0=a')).stderr).toContain('a deploy creates prod-db-1');
  await world.cli('adopt', '--map', 'prod-db-1=b');
  expect(imports()).toMatchObject({ 'prod-db-0': 's0', 'prod-db-1': 's1' });
});

test('a data volume of another name needs a mapping, even if no other is attached', async () => {
  given(['prod-db-0'], { data: ['wal'], volumes: ['v1'] });
  expect(await world.cli('adopt')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`but has v1 (old-v1): choose with --map ${volume('wal')}=ID`),
  });
  await world.cli('adopt', '--map', `${volume('wal')}=old-v1`);
  expect(imports()).toMatchObject({ [volume('wal')]: 'v1' });
});

test('a pattern may cover machines that have no server yet', async () => {
  given(['old-0']);
  expect(await world.cli('adopt', '--map', 'prod-db-%index%=old-%index%')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('a deploy creates prod-db-1'),
  });
});

test.each<[string, string[], object, string[], number, string]>([
  ['a name that two servers have', ['prod-db-0', 'prod-db-0'], {}, [], 1, 'choose with --map prod-db-0=ID'],
  ['one server for two machines', ['old'], {}, ['--map', 'prod-db-%index%=old'], 1, 'would both be old'],
  ['a cloud without the servers', ['other'], {}, [], 1, 'no live server is found'],
  ['a server on another network', ['prod-db-0'], { network: 'far' }, [], 1, 'has no port on far'],
  ['a pool that opts in to replacement', ['prod-db-0'], { lifecycle: {} }, [], 1, 'turn replaceOnChange off'],
  [
    'a mapping the wrong way round',
    ['old-0'],
    {},
    ['--map', 'old-0=prod-db-0'],
    2,
    "the machine's name first",
  ],
  [
    'a mistyped server',
    ['prod-db-0', 'old-1'],
    {},
    ['--map', 'prod-db-1=odl-1'],
    1,
    'there is no server odl-1',
  ],
  [
    'one volume for two',
    ['prod-db-0'],
    { data: ['a', 'b'], volumes: ['v1'] },
    ['--map', `${volume('a')}=v1`, '--map', `${volume('b')}=v1`],
    1,
    'would both be old-v1',
  ],
  ['half a pair', ['old-0'], {}, ['--map', 'prod-db-0'], 2, 'MACHINE=SERVER'],
])('%s is refused', async (_, names, options, args, code, message) => {
  given(names, options);
  expect(await world.cli('adopt', ...args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(world.folder.has(FILE)).toBe(false);
});
