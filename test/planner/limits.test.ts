import type { Cloud } from '../../lib/model/cloud';
import { PinMethod } from '../../lib/model/pins';
import type { GroupRequest, PoolRequest } from '../../lib/model/request';
import { planFleet } from '../../lib/planner';
import { FLAVORS, node, only, pinned, plan, spread, summary, tagged } from './fixtures';

const QUIET = { errors: [], warnings: [] };
const zones = [
  { name: 'az1', hosts: 2 },
  { name: 'az2', hosts: 1 },
];

function planGroup(cloud: Cloud, pool: PoolRequest, options: Partial<GroupRequest> = {}) {
  const members = { [pool.id]: pool.machines.map(({ ordinal }) => ordinal) };
  const result = planFleet(cloud, {
    pools: [pool],
    groups: [{ id: 'g', policy: 'anti-affinity', members, ...options }],
  });
  return { ...summary(result), shortfall: result.antiAffinityShortfalls.get('g') };
}

test('unknown flavors and zones are refused once, with a guess', () => {
  expect(plan({ flavors: FLAVORS, zones }, spread('web', 4, 'm1.smal', ['az1:host', 'az-2'])).errors).toEqual(
    [
      ...only('no flavor "m1.smal" (did you mean "m1.small"?)'),
      ...only('no zone "az-2" (did you mean "az2"?)'),
    ],
  );
});

test('an inventory that knows nothing refuses nothing', () => {
  expect(planGroup({}, spread('web', 50, 'any', ['anywhere']))).toMatchObject(QUIET);
});

describe('a baremetal pool', () => {
  const flavors = [
    ...FLAVORS,
    { name: 'half', extraSpecs: { 'resources:CUSTOM_BM_SMALL': '1', 'resources:VCPU': '0' } },
  ];

  test.each([spread('db', 1, 'half'), pinned('db', 1, { flavor: 'half' })])(
    'needs its resources zeroed (%#)',
    (pool) => {
      expect(plan({ flavors }, pool).errors).toEqual(
        only('lacks resources:MEMORY_MB=0 and resources:DISK_GB=0'),
      );
    },
  );

  test.each([{ resourceClass: 'bm.small' }, { method: PinMethod.RESOURCE_CLASS }])(
    'has them zeroed by %j',
    (options) => {
      expect(plan({ flavors }, pinned('db', 1, { flavor: 'half', ...options }))).toMatchObject(QUIET);
    },
  );

  test('cannot have a virtual flavor', () => {
    expect(plan({ flavors }, tagged('db', 1, { flavor: 'm1.small' })).errors).toEqual(
      only('asks for no custom resource class'),
    );
  });

  test('cannot be kept apart by a server group', () => {
    const pool = spread('db', 2, 'bm.small');
    expect(planGroup({ flavors, zones }, pool).errors).toEqual(only('2 members in the baremetal service'));
    expect(planGroup({ flavors }, pool, { policy: 'soft-anti-affinity' })).toMatchObject({
      errors: [],
      warnings: only('as one host'),
    });
    expect(planGroup({ flavors }, pool, { policy: 'disabled', variable: 'v' })).toMatchObject(QUIET);
  });

  test("is warned past Placement's 1,000 candidates, unless Placement itself finds the node", () => {
    const nodes = Array.from({ length: 1001 }, (_, i) => node(`n${i}`, i ? {} : { profile: 'rare' }));
    expect(plan(nodes, pinned('db', 1)).warnings).toEqual(only('1001 free nodes', 'RESOURCE_CLASS'));
    expect(plan(nodes, tagged('db', 1, { capabilities: { profile: 'rare' } })).warnings).toEqual(
      only('Ask for a trait'),
    );
    expect(plan(nodes.with(1, node('down', {}, { maintenance: true })), pinned('db', 1))).toMatchObject(
      QUIET,
    );
    expect(
      plan(nodes, pinned('db', 1, { method: PinMethod.RESOURCE_CLASS }), tagged('web', 1)),
    ).toMatchObject(QUIET);
  });
});

describe('hard anti-affinity', () => {
  const inZones = (replicas: number) => spread('web', replicas, 'm1.small', ['az1', 'az2']);

  test('needs a host for each member in its zone', () => {
    expect(planGroup({ zones }, inZones(3))).toMatchObject(QUIET);
    expect(planGroup({ zones }, inZones(4)).errors).toEqual(only('2 members in zone az2, which has 1 host'));
    expect(planGroup({ zones }, inZones(4), { maxServerPerHost: 2 })).toMatchObject(QUIET);
  });

  test('without zones needs them anywhere, if every zone has been counted', () => {
    expect(planGroup({ zones }, spread('web', 4)).errors).toEqual(
      only('4 members in the cloud, which has 3 hosts'),
    );
    expect(planGroup({ zones: [...zones, { name: 'az3' }] }, spread('web', 4))).toMatchObject(QUIET);
  });

  test("without zones is warned when it counts on Ironic's host", () => {
    const nodes = [node('a')];
    expect(planGroup({ zones, nodes }, spread('web', 3)).warnings).toEqual(only('needs every host'));
    expect(planGroup({ zones, nodes }, spread('web', 2))).toMatchObject(QUIET);
    expect(planGroup({ zones }, spread('web', 3))).toMatchObject(QUIET);
  });

  test('is left to plan time when the policy is a variable', () => {
    const withDefault = (policy: string) =>
      planGroup({ zones }, inZones(4), { policy, variable: 'web_policy' });
    expect(withDefault('soft-anti-affinity')).toMatchObject({ ...QUIET, shortfall: only('zone az2')[0] });
    expect(withDefault('anti-affinity')).toMatchObject({
      errors: [],
      warnings: only('unless web_policy is set'),
    });
  });
});

describe('quotas', () => {
  const request = {
    pools: [spread('web', 3), pinned('db', 1)],
    groups: [
      { id: 'g', policy: 'soft-affinity', members: { web: [0, 1, 2] } },
      { id: 'off', policy: 'disabled', variable: 'v', members: { web: [0, 1, 2] } },
    ],
    usage: { ports: 4, volumeGb: 100 },
  };

  test.each([
    ['instances', 4, 'needs 4 instances'],
    ['cores', 30, 'needs 30 cores'],
    ['ramMb', 2560, 'needs 2560 MiB of RAM'],
    ['serverGroups', 1, 'needs 1 server groups'],
    ['serverGroupMembers', 3, 'g has 3 members'],
    ['ports', 4, 'needs 4 ports'],
    ['volumeGb', 100, 'needs 100 GiB of volumes'],
  ])('%s must be at least %i, or unlimited', (quota, needed, message) => {
    const errors = (limit: number) =>
      summary(planFleet({ flavors: FLAVORS, quotas: { [quota]: limit } }, request)).errors;
    expect([errors(needed), errors(-1), errors(needed - 1)]).toEqual([
      [],
      [],
      only(message, `quota is ${needed - 1}`),
    ]);
  });
});
