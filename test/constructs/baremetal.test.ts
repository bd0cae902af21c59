import * as path from 'node:path';
import {
  Inventory,
  MachinePool,
  openstack,
  PinMethod,
  Placement,
  ServerGroupPolicy,
} from 'cdktf-openstack-pools';
import { ROOT } from '../support/examples';
import { BASE, newCluster, newStack, synth, synthPool, UUID } from '../support/synth';

const labInventory = () => Inventory.fromFile(path.join(ROOT, 'inventory.json'));
const pinned = (options = {}, replicas = 2) => ({
  flavor: 'bm.large',
  replicas,
  placement: Placement.pinned(options),
});
const preconditions = (resource) =>
  resource.lifecycle.precondition?.map(({ error_message }) => error_message);

describe('without an inventory', () => {
  test('a pin is a hint and a private flavor, taken on trust, with no group', () => {
    const { servers, groups, of, warnings } = synthPool(pinned({ pin: 'controller-%index%' }));
    expect(servers['prod-a-1']).toMatchObject({
      flavor_id: '${openstack_compute_flavor_v2.prod-a-1.id}',
      scheduler_hints: [{ additional_properties: { 'capabilities:node': 'controller-1' } }],
      timeouts: { create: '120m' },
    });
    expect(of('compute_flavor_v2')['prod-a-1'].extra_specs).toContain('"capabilities:node" = "controller-1"');
    expect([groups, warnings]).toEqual([{}, [expect.stringContaining('taken on trust')]]);
  });

  test.each([
    [
      PinMethod.HINT_ONLY,
      { additional_properties: { 'capabilities:node': 'prod-a-0' } },
      'TripleOCapabilitiesFilter',
    ],
    [PinMethod.JSON_FILTER, { query: ['=', '$stats.node', 'prod-a-0'] }, 'JsonFilter'],
  ])('%s needs no flavor, and names its filter', (method, hints, filter) => {
    const { servers, of, warnings } = synthPool(pinned({ method }));
    expect([servers['prod-a-0'].scheduler_hints, of('compute_flavor_v2')]).toEqual([[hints], {}]);
    expect(warnings).toContainEqual(expect.stringContaining(filter));
  });

  test('HYPERVISOR takes UUIDs from the code', () => {
    const { servers, placement } = synthPool(pinned({ method: PinMethod.HYPERVISOR, nodes: [UUID] }, 1));
    expect([servers['prod-a-0'].hypervisor_hostname, placement.machines[0].node]).toEqual([
      UUID,
      { uuid: UUID },
    ]);
  });

  test("a second provider makes the flavors and shares them with the servers' project", () => {
    const { servers, of, json } = synth((stack) => {
      const flavorProvider = new openstack.OpenstackProvider(stack, 'admin', { alias: 'admin' });
      newCluster(stack, { flavorProvider }).addWorkerPool('a', {
        flavor: 'bm',
        replicas: 2,
        placement: Placement.tagged({ profile: 'x' }),
      });
    });
    expect(of('compute_flavor_v2')).toEqual({
      'prod-a': expect.objectContaining({ provider: 'openstack.admin' }),
    });
    expect(json.data.openstack_identity_auth_scope_v3['prod-a'].provider).toBeUndefined();
    expect(servers['prod-a-1'].flavor_id).toBe('${openstack_compute_flavor_access_v2.prod-a.flavor_id}');
  });

  test.each([
    [2, ['openstack_compute_instance_v2.prod-pins-0', 'openstack_compute_instance_v2.prod-pins-1']],
    [26, ['terraform_data.prod-pins_placed']],
  ])('tagged machines wait for %d pinned ones, and virtual machines do not', (replicas, awaited) => {
    const { servers } = synth((stack) => {
      const cluster = newCluster(stack);
      cluster.addWorkerPool('tags', {
        flavor: 'bm',
        replicas: 1,
        placement: Placement.tagged({ profile: 'x' }),
      });
      cluster.addWorkerPool('vms', { flavor: 'small', replicas: 1 });
      cluster.addWorkerPool('pins', pinned({}, replicas));
    });
    expect([servers['prod-tags-0'].depends_on, servers['prod-vms-0'].depends_on]).toEqual([
      awaited,
      undefined,
    ]);
  });

  test('one pin twice is refused in one cloud, and allowed in two', () => {
    const build = (region: string) => () =>
      synth((stack, app) => {
        newCluster(stack).addWorkerPool('a', pinned({ pin: 'c-%index%' }));
        newCluster(newStack(app, 'other', { region })).addWorkerPool('b', pinned({ pin: 'c-%index%' }));
      });
    expect(build(undefined as any)).toThrow(
      /other\/cluster\/b: prod-b-0 and prod-a-0 \(test\/cluster\/a\) both have the pin "c-0"/,
    );
    expect(build('far')).not.toThrow();
  });
});

describe('with an inventory', () => {
  test('a planned pin goes into placement.json, and stops the plan until it is written', () => {
    const inventory = Inventory.fromNodes([
      { name: 'free' },
      { name: 'marked', uuid: UUID, capabilities: { node: 'prod-a-0' } },
    ]);
    const { placement, servers } = synthPool(pinned(), { inventory });
    expect(placement.machines).toMatchObject([
      { pin: 'prod-a-0', node: { name: 'marked', uuid: UUID }, pinWritten: true },
      { pin: 'prod-a-1', node: { name: 'free' }, pinWritten: false },
    ]);
    expect(Object.values(servers).map(preconditions)).toEqual([
      undefined,
      [expect.stringContaining('openstack-pools pin')],
    ]);
    expect(inventory.nodes[0].capabilities).toEqual({});
  });

  test('stacks that read one file are planned together', () => {
    const { stacks } = synth((stack, app) => {
      newCluster(stack, { inventory: labInventory() }).addWorkerPool('any', pinned());
      const picky = {
        ...BASE,
        ...pinned({ matchLabels: { cpu_vt: 'true' } }),
        name: 'picky',
        inventory: labInventory(),
      };
      new MachinePool(newStack(app, 'other'), 'picky', picky);
    });
    const nodes = (id: string) => stacks[id].placement.machines.map(({ node }) => node.name).sort();
    expect([nodes('test'), nodes('other')]).toEqual([
      ['node-004', 'node-007'],
      ['node-005', 'node-006'],
    ]);
  });

  test('HYPERVISOR takes its UUID from the plan', () => {
    const inventory = labInventory();
    const { servers } = synthPool(pinned({ method: PinMethod.HYPERVISOR, selector: 'boot_mode=bios' }, 1), {
      inventory,
    });
    expect(servers['prod-a-0'].hypervisor_hostname).toBe(inventory.nodes[7].uuid);
  });

  describe('a pool that does not fit', () => {
    const build = () =>
      synth((stack) => {
        const cluster = newCluster(stack, { inventory: labInventory() });
        cluster.addWorkerPool('a', pinned({}, 5));
        cluster.addWorkerPool('b', { flavor: 'm1.smal', replicas: 1 });
      });
    afterEach(() => delete process.env.OPENSTACK_POOLS_DEFER_CHECKS);

    test('fails synthesis once, with every reason and the switch', () => {
      expect(build).toThrow(
        /(?=.*prod-a needs 5)(?=.*did you mean "m1.small")(?=.*OPENSTACK_POOLS_DEFER_CHECKS=1)/s,
      );
    });

    test('fails only the plan under the switch', () => {
      process.env.OPENSTACK_POOLS_DEFER_CHECKS = '1';
      const { servers, placement } = build();
      expect(preconditions(servers['prod-a-0'])).toContainEqual(expect.stringContaining('prod-a needs 5'));
      expect(placement.deferredProblems).toHaveLength(2);
    });
  });

  test('too few hosts fail a fixed policy at synthesis, and a variable one at plan time', () => {
    const build = (policy) =>
      synthPool(
        { flavor: 'm1.small', placement: Placement.spread({ zones: ['az1'], policy }) },
        { inventory: labInventory() },
      );
    expect(() => build(ServerGroupPolicy.ANTI_AFFINITY)).toThrow(/prod-a-az1.*2 hosts/);
    expect(build(undefined).groups['prod-a_az1'].lifecycle.precondition).toEqual([
      {
        condition: '${var.prod_a_group_policy != "anti-affinity"}',
        error_message: expect.stringContaining('2 hosts'),
      },
    ]);
  });

  test('what Nova would misread in the inventory becomes a warning', () => {
    const inventory = Inventory.fromNodes([{ name: 'n', capabilities: { node: ' a' } }]);
    expect(synthPool({}, { inventory }).warnings).toContainEqual(expect.stringContaining('space'));
  });
});
