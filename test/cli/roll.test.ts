import * as fs from 'node:fs';
import { agendaOf } from '../../lib/cli/roll/agenda';
import { checkAgenda, checkChanges, checkControlPlane } from '../../lib/cli/roll/guards';
import { Journal, openJournal, saveJournal } from '../../lib/cli/roll/journal';
import { listingOf } from '../../lib/cli/roll/listing';
import { Lookups } from '../../lib/cli/roll/lookups';
import { Plan } from '../../lib/cli/roll/plan';
import { Roller } from '../../lib/cli/roll/roller';
import { claimScratch } from '../../lib/cli/roll/scratch';
import { variableArguments } from '../../lib/cli/roll/variables';
import { readStacks } from '../../lib/cli/synthesis';
import { deployed, record } from '../openstack/support/fake-cloud';
import { machine, pinnedPool, PLACEMENT } from './support/placement';
import { commandLine } from './support/run';

const world = commandLine();
const server = (name: string) => `openstack_compute_instance_v2.prod-${name}`;
const port = (name: string) => `openstack_networking_port_v2.prod-${name}`;
const volume = (name: string) => `openstack_blockstorage_volume_v3.prod-${name}_data_a`;
const GROUP = 'openstack_compute_servergroup_v2.prod-w[0]';

const pools = ['w', 'cp'].map((name) => ({
  cluster: 'prod',
  name,
  controlPlane: name === 'cp',
  check: `check.${name}`,
  request: { placement: { kind: 'spread' } },
}));
const machines = pools.flatMap((placedPool) =>
  (placedPool.controlPlane ? [0, 1, 2] : [0, 1, 2, 3, 4]).map((ordinal) => {
    const name = `${placedPool.name}-${ordinal}`;
    const zone = `az${ordinal % 2}`;
    return machine(placedPool.name, ordinal, {
      placedPool,
      zone,
      group: placedPool.name,
      ports: [{ address: port(name) }],
      dataVolumes: [{ address: volume(name), name: `${name}-a`, zone, attachment: `attachment.${name}` }],
    });
  }),
);
const stack: any = { machines, placement: { pools, groups: [{ name: 'w', address: GROUP }] } };

interface Scene {
  outdated?: string;
  /** What differs from a healthy stack, by address. Null is a missing resource. */
  live?: Record<string, object | null>;
  changes?: [address: string, actions: string, before?: object | null, after?: object][];
  status?: string;
  warnings?: string[];
  journal?: Partial<Journal>;
  maxUnavailable?: number;
  racks?: Record<string, string>;
}

function scene({
  outdated,
  live = {},
  changes = [],
  status,
  warnings = [],
  maxUnavailable = 1,
  racks = {},
  ...rest
}: Scene) {
  const healthy = machines.flatMap(({ name, zone }: any) =>
    [server, port, volume].map((at) => [
      at(name.slice(5)),
      { id: name, power_state: 'active', availability_zone: zone },
    ]),
  );
  const values = { ...Object.fromEntries(healthy), [GROUP]: { id: 'group', members: [] } };
  const resources = Object.entries<object>(values)
    .filter(([address]) => live[address] !== null)
    .map(([address, usual]) => ({ address, ...live[address], values: { ...usual, ...live[address] } }));
  const problems = outdated
    ? [{ message: `Outdated machines: ${outdated}. They run an older specification.` }]
    : [];
  const plan = new Plan(
    {
      prior_state: { values: { root_module: { resources: resources as any } } },
      resource_changes: changes.map(([address, actions, before = { id: 'x' }, after = {}]) => ({
        address,
        mode: 'managed',
        type: address.split('.')[0],
        change: { actions: actions.split(','), before: before as any, after },
      })),
      checks: pools.map(({ check }) => ({
        address: { to_display: check },
        status: status ?? (outdated ? 'fail' : 'pass'),
        instances: [{ problems }],
      })),
    },
    warnings.map((summary) => ({ severity: 'warning', summary })),
  );
  const journal: Journal = { version: 1, named: [], done: [], groups: [], started: {}, ...rest.journal };
  const agenda = agendaOf(stack, plan, journal, { maxUnavailable, racks: new Map(Object.entries(racks)) });
  const order = agenda.steps.map(({ kind, jobs }) =>
    [kind, ...jobs.map(({ machine }) => machine.name.slice(5))].join(' '),
  );
  return { plan, agenda, order, check: () => checkAgenda(stack, plan, agenda, journal) };
}

const all = (...names: string[]) => names.map((name) => `prod-${name} (image)`).join('; ');
const started = (name: string, id = 'old', oldIds = {}) => ({
  started: { [`prod-${name}`]: { oldIds: { [server(name)]: id, ...oldIds }, addresses: {} } },
});

function refusal(attempt: () => void) {
  try {
    attempt();
  } catch (error: any) {
    return [error.message, ...error.details].join('\n');
  }
  return 'none';
}

describe('the order', () => {
  test('has the control plane singly, and then workers in batches that stay within a zone', () => {
    const outdated = all('w-0', 'w-1', 'w-2', 'w-3', 'w-4', 'cp-0', 'cp-2');
    expect(scene({ outdated, maxUnavailable: 2 }).order).toEqual([
      'apply cp-0',
      'apply cp-2',
      'apply w-0 w-2',
      'apply w-4',
      'apply w-1 w-3',
    ]);
  });

  test('keeps a batch within a rack', () => {
    const racks = { 'prod-w-0': 'r1', 'prod-w-2': 'r2', 'prod-w-4': 'r1' };
    expect(scene({ outdated: all('w-0', 'w-2', 'w-4'), maxUnavailable: 3, racks }).order).toEqual([
      'apply w-0 w-4',
      'apply w-2',
    ]);
  });

  test.each([
    ['missing', null],
    ['tainted', { tainted: true }],
    ['stopped', { power_state: 'shutoff' }],
  ])('starts with a machine that is %s', (_, state) => {
    const { order, check } = scene({ outdated: all('cp-0', 'cp-2'), live: { [server('cp-2')]: state } });
    expect(order).toEqual(['apply cp-2', 'apply cp-0']);
    expect(refusal(check)).toBe('none');
  });

  test('checks a replaced control-plane machine before it touches another', () => {
    const { order } = scene({
      outdated: all('cp-0'),
      journal: started('cp-1'),
      live: { [server('cp-2')]: null },
    });
    expect(order).toEqual(['finish cp-1', 'apply cp-2', 'apply cp-0']);
  });

  test('replaces again a new server that never came up, and attaches what a kill left loose', () => {
    const failed = scene({ journal: started('w-0'), live: { [server('w-0')]: { power_state: 'error' } } });
    expect(failed.agenda.steps).toMatchObject([{ kind: 'apply', jobs: [{ replace: [server('w-0')] }] }]);
    const loose = scene({ journal: started('w-0'), changes: [['attachment.w-0', 'create', null]] });
    expect(loose.agenda.steps).toMatchObject([{ kind: 'apply', jobs: [{ replace: [] }] }]);
  });

  test('replaces again a new server whose root volume was never recorded', () => {
    const rooted = { ...stack, machines: [{ ...machines[0], rootVolume: { address: 'volume.root' } }] };
    const journal: Journal = { version: 1, named: [], done: [], groups: [], ...started('w-0') };
    const { steps } = agendaOf(rooted, scene({}).plan, journal, { maxUnavailable: 1, racks: new Map() });
    expect(steps).toMatchObject([{ kind: 'apply', jobs: [{ replace: [server('w-0'), 'volume.root'] }] }]);
  });

  test('only finishes a drained machine that is no longer outdated', () => {
    expect(scene({ journal: started('w-0', 'prod-w-0') }).order).toEqual(['finish w-0']);
  });

  test('holds only the named machines that are not done', () => {
    const journal = { named: ['prod-w-1', 'prod-w-2'], done: ['prod-w-1'] };
    expect(scene({ outdated: all('w-0'), journal }).order).toEqual(['apply w-2']);
  });

  test('brings machines without a record into a group that this roll made, and into no other', () => {
    const live = { [GROUP]: { members: ['prod-w-0', 'prod-w-1', 'prod-w-2', 'prod-w-4'] } };
    expect(scene({ live, journal: { groups: [GROUP] } }).order).toEqual(['apply w-3']);
    expect(scene({ live }).order).toEqual([]);
  });

  test('replaces an outdated port, also after a kill, and says that the address changes', () => {
    const { agenda, plan } = scene({ outdated: 'prod-w-0 (image, port)' });
    expect(listingOf(agenda, plan).machines).toMatchObject([{ action: 'replace (its address changes)' }]);
    const journal = started('w-0', 'old', { [port('w-0')]: 'prod-w-0' });
    const resumed = scene({ journal, live: { [server('w-0')]: null }, status: 'unknown' });
    expect(resumed.agenda.steps[0].jobs[0].replace).toEqual([server('w-0'), port('w-0')]);
  });
});

describe('a roll refuses', () => {
  test.each<[string, Scene, string]>([
    ['an unknown check', { status: 'unknown' }, 'cannot tell what is outdated'],
    [
      'a check that failed for another reason',
      { status: 'fail', warnings: ['Check block assertion known after apply'] },
      'cannot tell',
    ],
    [
      'a machine that was never deployed',
      { live: { [server('w-4')]: null, [port('w-4')]: null } },
      'never deployed',
    ],
    [
      'two missing control-plane machines',
      { live: { [server('cp-0')]: null, [server('cp-1')]: null } },
      'prod-cp-1 is missing',
    ],
    [
      "to leave a volume's zone",
      {
        outdated: 'prod-w-1 (zone)',
        live: {
          [server('w-1')]: { availability_zone: 'az9' },
          [volume('w-1')]: { availability_zone: 'az9' },
        },
      },
      'prod-w-1 would go to az1, and w-1-a is in az9',
    ],
  ])('%s', (_, given, message) => expect(refusal(scene(given).check)).toContain(message));

  test("but not a machine whose zone names a host in its volumes' zone", () => {
    const { plan, agenda } = scene({ outdated: all('w-0') });
    const [job] = agenda.steps[0].jobs;
    const jobs = [{ ...job, machine: { ...job.machine, zone: 'az0:h7' } }];
    const journal: Journal = { version: 1, named: [], done: [], groups: [], started: {} };
    expect(
      refusal(() => checkAgenda(stack, plan, { ...agenda, steps: [{ kind: 'apply', jobs }] }, journal)),
    ).toBe('none');
  });

  const REPLACE = 'delete,create';
  const derived = { id: 'f', description: 'Derived by cdktf-openstack-pools' };
  const verdict = (...changes: NonNullable<Scene['changes']>) => {
    const { plan, agenda } = scene({ outdated: all('w-0'), changes: [[server('w-0'), REPLACE], ...changes] });
    return refusal(() => checkChanges(plan, agenda.steps[0].jobs, []));
  };

  test.each<NonNullable<Scene['changes']>[number]>([
    [server('w-1'), REPLACE, undefined, undefined],
    [server('w-1'), 'update', { image_name: 'a' }, { image_name: 'b' }],
    [server('w-9'), 'create', null, undefined],
    [server('w-0'), 'delete', undefined, undefined],
    [port('w-0'), REPLACE, undefined, undefined],
    [volume('w-0'), REPLACE, undefined, undefined],
    ['attachment.w-1', REPLACE, undefined, undefined],
    [GROUP, REPLACE, undefined, undefined],
    ['openstack_compute_flavor_v2.mine', REPLACE, { id: 'f', description: 'Mine' }, undefined],
  ])('a plan that also has %s: %s', (...change) => expect(verdict(change)).toContain(change[0]));

  test('but not its own attachments, a derived flavor or a harmless update', () => {
    expect(
      verdict(
        ['attachment.w-0', REPLACE],
        ['openstack_compute_flavor_v2.prod-w-1', REPLACE, derived],
        ['openstack_compute_flavor_access_v2.prod-w-1', REPLACE, { flavor_id: 'f' }],
        [server('w-1'), 'update', { name: 'a' }, { name: 'b' }],
      ),
    ).toBe('none');
  });

  test('a control-plane machine while another is down', () => {
    const { plan, agenda } = scene({
      outdated: all('cp-0'),
      live: { [server('cp-1')]: { power_state: 'error' } },
    });
    expect(refusal(() => checkControlPlane(stack, plan, agenda.steps[0].jobs))).toContain(
      'prod-cp-1 is in state error',
    );
  });
});

/** Rolls the stack with a Terraform whose servers are all up, and get a new id when they are replaced. */
function rolling(rolled: any) {
  const ids = new Map<string, string>(rolled.machines.map(({ address }) => [address, 'old']));
  const replaced: string[] = [];
  let pending: string[] = [];
  const terraform: any = {
    plan: async (replace: string[]) => {
      pending = replace;
      const resources = [...ids].map(([address, id]) => ({ address, values: { id, power_state: 'active' } }));
      return new Plan({ prior_state: { values: { root_module: { resources } } } });
    },
    apply: async () => {
      for (const address of pending) ids.set(address, `new-${replaced.push(address)}`);
    },
  };
  const context: any = { env: process.env, terminal: { note() {}, print() {}, warn() {}, table() {} } };
  const usual = { maxUnavailable: 1, yes: true, journal: 'j.json', signal: new AbortController().signal };
  const roll = (name: string, after?: string) =>
    new Roller(context, rolled, terraform, { ...usual, machine: [name], after }).run();
  return { roll, replaced };
}

test.each([
  ['is retired', 'gpu:yes', { retired: true }],
  ['is in maintenance', 'gpu:yes', { maintenance: true }],
  ['lacks gpu=yes', 'gpu:no', {}],
])('a pinned machine whose node %s is not deleted, and its peer can be rolled', async (why, gpu, state) => {
  world.cloud.nodes = [
    record(0, `node:prod-db-0,${gpu}`, { ...deployed('prod-db-0'), ...state }),
    record(1, 'node:prod-db-1,gpu:yes', deployed('prod-db-1')),
  ];
  await world.cli('pull');
  world.folder.write(PLACEMENT, pinnedPool([0, 1], { selector: 'gpu=yes' }));
  const { roll, replaced } = rolling(readStacks({ output: 'cdktf.out' })[0]);
  await expect(roll('prod-db-0')).rejects.toMatchObject({
    message: expect.stringContaining('repin'),
    details: [`prod-db-0: its node node-0 ${why}`],
  });
  await roll('prod-db-1');
  expect(replaced).toEqual([server('db-1')]);
});

test("what a new server names is looked up once, through the server's provider, unless the plan makes it", async () => {
  world.folder.write('cdk.tf.json', {
    resource: { openstack_compute_instance_v2: { 'prod-w-0': { provider: 'openstack.tenant' } } },
  });
  const after = { name: 'prod-w-0', image_name: 'a${b}', flavor_name: 'small', key_pair: 'new' };
  const { plan } = scene({
    changes: [
      [server('w-0'), 'delete,create', undefined, after],
      [server('w-1'), 'update', undefined, { image_name: 'retired' }],
      ['openstack_compute_keypair_v2.key', 'create', null, { name: 'new' }],
    ],
  });
  const read = jest.fn().mockResolvedValue([]);
  read.mockImplementationOnce(async (sources) => [{ source: sources[1], reason: 'no results' }]);
  const lookups = new Lookups({ ...stack, dir: '.' }, { read } as any);

  await expect(lookups.check(plan, [])).rejects.toMatchObject({
    details: ['the flavor "small" of prod-w-0: no results'],
  });
  await lookups.check(plan, []);
  await lookups.check(plan, []);
  expect(read).toHaveBeenCalledTimes(2);
  expect(read.mock.calls[1][0].map(({ values }) => values)).toEqual([
    { provider: 'openstack.tenant', name: 'a$${b}' },
    { provider: 'openstack.tenant', name: 'small' },
  ]);
});

describe('the last blank control-plane machine', () => {
  test('is checked by the next roll before another is replaced', async () => {
    const { roll, replaced } = rolling(stack);
    await roll('prod-cp-0');
    await expect(roll('prod-cp-1', 'false')).rejects.toThrow('--after failed for prod-cp-0');
    expect(replaced).toEqual([server('cp-0')]);
  });

  test('is not replaced again by the same command, which ends the roll', async () => {
    const { roll, replaced } = rolling(stack);
    expect(await roll('prod-cp-0')).toMatchObject({ toJoin: ['prod-cp-0'], remaining: [] });
    expect(await roll('prod-cp-0')).toMatchObject({ toJoin: [], replaced: [] });
    expect([replaced, world.folder.has('j.json')]).toEqual([[server('cp-0')], false]);
  });
});

test('the journal carries finished machines only into a run with the same names', () => {
  saveJournal('j.json', { version: 1, named: ['a', 'b'], done: ['a'], groups: [], ...started('cp-0') });
  expect(openJournal('j.json', ['b', 'a'])).toMatchObject({ done: ['a'], ...started('cp-0') });
  expect(openJournal('j.json', ['a'])).toMatchObject({ done: [], ...started('cp-0') });
  world.folder.write('j.json', '{');
  expect(() => openJournal('j.json', [])).toThrow(/j.json.*every replaced machine has joined/);
});

test("variables come in cdktf's files first, and the user's last", () => {
  for (const name of ['b.auto.tfvars', 'terraform.tfvars', 'own.tfvars', 'unused.tfvars'])
    world.folder.write(name, '');
  expect(variableArguments(['own.tfvars'], ['a=b c'])).toEqual([
    ...['terraform.tfvars', 'b.auto.tfvars', 'own.tfvars'].map(
      (name) => `-var-file=${fs.realpathSync(name)}`,
    ),
    '-var=a=b c',
  ]);
});

test("plans are private, a killed run's are removed, and a live run is not disturbed", () => {
  world.folder.write('.roll-99999999/plan', 'secret');
  const scratch = claimScratch('.');
  expect(fs.statSync(scratch).mode & 0o777).toBe(0o700);
  expect(world.folder.has('.roll-99999999')).toBe(false);
  world.folder.write(`.roll-${process.ppid}/plan`, 'secret');
  expect(() => claimScratch('.')).toThrow('is rolling this stack');
});

test.each([
  [['--machine', 'prod-w-7'], 2, 'did you mean "prod-w-0"'],
  [['--max-unavailable', '0'], 2, '1 or more'],
  [['--after', ''], 2, 'need a command'],
  [['--var', 'hunter2'], 2, 'NAME=VALUE'],
  [['--var-file', 'none.tfvars'], 2, 'no such file'],
  [['--json'], 2, 'add --yes'],
  [['--binary', './no-terraform'], 1, 'install it, or name another with --binary'],
])('roll %j says what is wrong', async (args, code, message) => {
  world.folder.write(PLACEMENT, { version: 1, machines: [machine('w', 0)] });
  const result = await world.cli('roll', ...args);
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toContain('hunter2');
  expect(fs.readdirSync('cdktf.out/stacks/prod')).toEqual(['placement.json']);
});
