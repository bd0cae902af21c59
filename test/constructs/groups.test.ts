import { Placement, ServerGroup, ServerGroupPolicy } from 'cdktf-openstack-pools';
import fc from 'fast-check';
import { ordinalsOf, skipsThatBalance } from '../../lib/model/failure-domains';
import { newCluster, synth, synthControlPlane, synthPool, UUID } from '../support/synth';

const ZONES = ['az1', 'az2', 'az3'];
const spread = (options) => ({ placement: Placement.spread(options) });
const waitsFor = (servers) =>
  Object.values<any>(servers).map(({ depends_on }) => depends_on?.[0].split('.')[1]);
const lines = (servers) => waitsFor(servers).filter((previous) => !previous).length;

describe('server groups', () => {
  test('the policy is a variable that defaults to soft anti-affinity', () => {
    const { json, groups } = synthControlPlane();
    expect(json.variable.prod_control_plane_group_policy.default).toBe('soft-anti-affinity');
    expect(groups['prod-control-plane'].policies).toEqual(['${var.prod_control_plane_group_policy}']);
  });

  test.each(['anti-affinity', 'soft-anti-affinity', 'affinity', 'soft-affinity'])(
    'a fixed %s needs no variable',
    (name) => {
      const { json, groups } = synthPool(
        spread({ policy: ServerGroupPolicy[name.toUpperCase().replaceAll('-', '_')] }),
      );
      expect([json.variable, groups['prod-a'].policies, groups['prod-a'].count]).toEqual([
        undefined,
        [name],
        undefined,
      ]);
    },
  );

  test('DISABLED makes no group, hint or order', () => {
    const { groups, servers } = synthPool(spread({ policy: ServerGroupPolicy.DISABLED }));
    expect([groups, servers['prod-a-1'].scheduler_hints, lines(servers)]).toEqual([{}, undefined, 3]);
  });

  test('the control plane has one group, and workers have one for each zone', () => {
    expect(Object.keys(synthControlPlane(spread({ zones: ZONES })).groups)).toEqual(['prod-control-plane']);
    const { groups, servers } = synthPool({ replicas: 4, ...spread({ zones: ZONES }) });
    expect(Object.keys(groups)).toEqual(['prod-a_az1', 'prod-a_az2', 'prod-a_az3']);
    expect(waitsFor(servers)).toEqual([undefined, undefined, undefined, 'prod-a-0']);
  });

  test('zones whose names differ only in punctuation get separate groups', () => {
    expect(Object.keys(synthPool(spread({ zones: ['a.b', 'a b', 'a-b'] })).groups)).toHaveLength(3);
  });

  test('pools that share a group, made here or elsewhere, form one line', () => {
    const { servers, groups } = synth((stack) => {
      const [cluster, group] = [newCluster(stack), new ServerGroup(stack, 'g', { name: 'both' })];
      for (const name of ['a', 'b'])
        cluster.addWorkerPool(name, { flavor: 's', replicas: 1, ...spread({ group }) });
      for (const name of ['c', 'd'])
        cluster.addWorkerPool(name, { flavor: 's', replicas: 1, schedulerHints: { group: UUID } });
    });
    expect(Object.keys(groups)).toEqual(['both']);
    expect(waitsFor(servers)).toEqual([undefined, 'prod-a-0', undefined, 'prod-c-0']);
  });

  test('pools share a variable by name', () => {
    const policy = ServerGroupPolicy.variable({ name: 'policy', defaultPolicy: ServerGroupPolicy.DISABLED });
    const { json } = synth((stack) => {
      const cluster = newCluster(stack);
      for (const name of ['a', 'b'])
        cluster.addWorkerPool(name, { flavor: 's', replicas: 1, ...spread({ policy }) });
    });
    expect(json.variable).toEqual({ policy: expect.objectContaining({ default: 'disabled' }) });
  });

  test.each([
    ['the default', {}, 3],
    ['a fixed hard policy', { policy: ServerGroupPolicy.ANTI_AFFINITY }, 1],
    ['parallelism 1', { parallelism: 1 }, 1],
    ['parallelism 7', { parallelism: 7 }, 7],
  ])('with %s, 60 members are created in %p', (_name, options, expected) => {
    expect(lines(synthPool({ replicas: 60, ...spread(options) }).servers)).toBe(expected);
  });

  test('an 11th member gets a warning with the ways out, and groupSize splits the group', () => {
    expect(synthPool({ replicas: 10 }).warnings).toEqual([]);
    expect(synthPool({ replicas: 11 }).warnings).toEqual([
      expect.stringMatching(/11 members.*server_group_members.*groupSize/),
    ]);
    const { warnings, placement } = synthPool({
      replicas: 21,
      skipOrdinals: [3],
      ...spread({ groupSize: 10 }),
    });
    const sizes = placement.groups.map(({ name }) => [
      name,
      placement.machines.filter(({ group }) => group === name).length,
    ]);
    expect([warnings, sizes]).toEqual([
      [],
      [
        ['prod-a', 9],
        ['prod-a-part2', 10],
        ['prod-a-part3', 2],
      ],
    ]);
  });
});

describe('failure domains', () => {
  test('11 machines over 4 domains are 3, 3, 3 and 2', () => {
    const zones = ['a', 'b', 'c', 'd'];
    const servers = Object.values(synthPool({ replicas: 11, ...spread({ zones }) }).servers);
    expect(zones.map((zone) => servers.filter((server) => server.availability_zone === zone).length)).toEqual(
      [3, 3, 3, 2],
    );
  });

  test('lists are zipped by position, and a list of one is repeated', () => {
    const rootVolume = { sizeGiB: 5, zones: ['ceph'], types: ['gold', 'silver'] };
    const { of } = synthPool({
      rootVolume,
      dataVolumes: [{ name: 'd', sizeGiB: 1 }],
      ...spread({ zones: ['east', 'west'] }),
    });
    expect(of('blockstorage_volume_v3')).toMatchObject({
      'prod-a-1_root': { availability_zone: 'ceph', volume_type: 'silver', size: 5 },
      'prod-a-2_root': { availability_zone: 'ceph', volume_type: 'gold' },
      'prod-a-2_data_d': { availability_zone: 'ceph' },
    });
  });

  test('an unbalancing skip gets a warning, and a majority of the control plane is refused', () => {
    const options = { skipOrdinals: [1], ...spread({ zones: ZONES }) };
    expect(synthPool(options).warnings).toEqual([
      expect.stringMatching(/unbalanced \(2, 0, 1 machines\): also skip ordinal 3$/),
    ]);
    expect(() => synthControlPlane(options)).toThrow(
      /2 of 3 control-plane machines in zone az1.*also skip ordinal 3$/,
    );
    expect(synthControlPlane({ ...options, skipOrdinals: [1, 3] }).warnings).toEqual([]);
    expect(
      synthControlPlane({ replicas: 1, skipOrdinals: [0], ...spread({ zones: ZONES }) }).warnings,
    ).toEqual([]);
  });

  test('the advice balances any pool, and is given only to an unbalanced one', () => {
    const isBalanced = (replicas: number, skipped: number[], domains: number) => {
      const ordinals = ordinalsOf(replicas, skipped);
      const counts = Array.from(
        { length: domains },
        (_, domain) => ordinals.filter((ordinal) => ordinal % domains === domain).length,
      );
      return Math.max(...counts) - Math.min(...counts) <= 1;
    };
    const law = fc.property(
      fc.nat(20),
      fc.array(fc.nat(25)),
      fc.integer({ min: 1, max: 5 }),
      (replicas, skipped, domains) => {
        const further = skipsThatBalance(replicas, skipped, domains);
        expect(isBalanced(replicas, [...skipped, ...further], domains)).toBe(true);
        expect(further.length === 0).toBe(isBalanced(replicas, skipped, domains));
      },
    );
    fc.assert(law, { seed: 1, numRuns: 500 });
  });
});

describe('scheduler hints', () => {
  const schedulerHints = {
    sameHost: [UUID],
    differentHost: [UUID],
    query: ['=', '$host', 'a'],
    buildNearHostIp: '10.0.0.1',
    additionalProperties: { lease: 'l-%index%' },
  };

  test('all go into one block, with the group', () => {
    expect(synthPool({ schedulerHints }).servers['prod-a-2'].scheduler_hints).toEqual([
      {
        group: expect.stringContaining('openstack_compute_servergroup_v2.prod-a'),
        same_host: [UUID],
        different_host: [UUID],
        query: ['=', '$host', 'a'],
        build_near_host_ip: '10.0.0.1/24',
        additional_properties: { lease: 'l-2' },
      },
    ]);
  });

  test('each that stock Nova ignores names its filter, until the filter is declared', () => {
    const filters = ['SameHostFilter', 'DifferentHostFilter', 'JsonFilter', 'SimpleCIDRAffinityFilter'];
    expect(synthPool({ schedulerHints }).warnings).toEqual(
      [...filters, '"lease"'].map((word) => expect.stringContaining(word)),
    );
    expect(
      synthPool({ schedulerHints }, { schedulerFilters: [...filters, 'BlazarFilter'] }).warnings,
    ).toEqual([]);
  });
});

describe('fixed affinity', () => {
  const policy = ServerGroupPolicy.AFFINITY;
  const placement = Placement.spread({ zones: ['az1', 'az2'], policy });

  test('cannot span zones, unless each has its own group', () => {
    expect(() => synthControlPlane({ placement })).toThrow(/prod-control-plane on one host, .* az1 and az2/);
    expect(() => synthControlPlane({ placement, replicas: 1 })).not.toThrow();
    expect(() => synthPool({ placement })).not.toThrow();
  });

  test('cannot span the zones of pools that share a group', () => {
    const build = (stack) => {
      const group = new ServerGroup(stack, 'g', { name: 'g', policy });
      const cluster = newCluster(stack);
      for (const zone of ['az1', 'az2'])
        cluster.addWorkerPool(zone, {
          flavor: 's',
          replicas: 1,
          placement: Placement.spread({ zones: [zone], group }),
        });
    };
    expect(() => synth(build)).toThrow(/^test\/cluster\/az2: .* group g on one host/);
  });
});
