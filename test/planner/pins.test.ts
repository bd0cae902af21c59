import { PinMethod } from '../../lib/model/pins';
import { planFleet } from '../../lib/planner';
import { FLAVORS, hosting, node, only, pinned, plan, spread, tagged, withPin, ZEROED } from './fixtures';

const LARGE = { resourceClass: 'bm.large' };
const QUIET = { errors: [], warnings: [] };

describe('a new pin', () => {
  test('leaves a pickier pool the only nodes that it can have', () => {
    const nodes = [node('a', { gpu: 'a100' }), node('b')];
    expect(plan(nodes, pinned('any', 1), pinned('gpu', 1, { selector: 'gpu' }))).toEqual({
      nodes: { 'any-0': 'b', 'gpu-0': 'a' },
      unwritten: ['any-0', 'gpu-0'],
      ...QUIET,
    });
  });

  test.each([
    ['in maintenance', { maintenance: true }],
    ['retired', { retired: true }],
    ['in use', hosting('stranger')],
    ['held by an allocation', { instanceUuid: 'id', instanceName: '' }],
    ['not yet provided', { provisionState: 'manageable' }],
    ['without power state', { powerState: '' }],
    ['without class', { resourceClass: '' }],
    ['of another class', LARGE],
    ['pinned for another app', { capabilities: { node: 'other-0' } }],
  ])('passes over a node that is %s', (_, fields) => {
    expect(plan([node('a', {}, fields), node('b')], pinned('db', 1)).nodes).toEqual({ 'db-0': 'b' });
  });

  test('avoids nodes that a tagged pool could use, even when it has others', () => {
    const nodes = [node('a', { ssd: 'yes' }), node('b', { ssd: 'yes' }), node('c')];
    expect(plan(nodes, pinned('db', 1), tagged('web', 1, { capabilities: { ssd: 'yes' } })).nodes).toEqual({
      'db-0': 'c',
    });
  });

  test("obeys the flavor's capabilities and traits", () => {
    const extraSpecs = {
      ...FLAVORS[0].extraSpecs,
      'capabilities:cores': '>= 16',
      'capabilities:hypervisor_type': 'ironic',
      'trait:CUSTOM_SSD': 'required',
      'trait:CUSTOM_OLD': 'forbidden',
    };
    const nodes = [
      node('a', { cores: '8' }, { traits: ['CUSTOM_SSD'] }),
      node('b', { cores: '16' }),
      node('c', { cores: '16' }, { traits: ['CUSTOM_SSD', 'CUSTOM_OLD'] }),
      node('d', { cores: '16' }, { traits: ['CUSTOM_SSD'] }),
    ];
    expect(plan({ nodes, flavors: [{ name: 'bm.small', extraSpecs }] }, pinned('db', 1)).nodes).toEqual({
      'db-0': 'd',
    });
  });

  test('follows resourceClass in place of the flavor, which may then be a virtual one', () => {
    const result = plan([node('a'), node('b', {}, LARGE)], pinned('db', 1, { flavor: '2', ...LARGE }));
    expect(result).toMatchObject({ nodes: { 'db-0': 'b' }, ...QUIET });
  });

  test('is not judged by what the inventory does not know', () => {
    const extraSpecs = {
      ...FLAVORS[0].extraSpecs,
      'trait:CUSTOM_SSD': 'required',
      'capabilities:cpu_arch': 'x86_64',
    };
    const cloud = { nodes: [{ name: 'a' }], flavors: [{ name: 'bm.small', extraSpecs }] };
    expect(plan(cloud, pinned('db', 1))).toMatchObject({ nodes: { 'db-0': 'a' }, ...QUIET });
  });

  test('is not planned when the nodes are unknown', () => {
    expect(plan({ flavors: FLAVORS }, pinned('db', 1, { nodes: ['a'] }))).toEqual({
      nodes: {},
      unwritten: [],
      ...QUIET,
    });
  });

  test('goes where a live machine without one runs', () => {
    const result = plan([node('a'), node('b', {}, hosting('db-0'))], pinned('db', 1));
    expect(result).toEqual({ nodes: { 'db-0': 'b' }, unwritten: ['db-0'], ...QUIET });
  });
});

describe('a written pin', () => {
  const pinnedNode = (fields = {}) => node('b', { node: 'db-0' }, fields);

  test.each([
    ['free', {}],
    ['deployed', hosting('db-0')],
    ['deployed with a server whose name is unknown', { instanceUuid: 'id' }],
    ['active in a spreadsheet', { provisionState: 'active' }],
  ])('stays on a node that is %s', (_, fields) => {
    expect(plan([node('a'), pinnedNode(fields)], pinned('db', 1))).toEqual({
      nodes: { 'db-0': 'b' },
      unwritten: [],
      ...QUIET,
    });
  });

  test('does not make its node fail a selector that asks for no pin', () => {
    expect(plan([pinnedNode()], pinned('db', 1, { selector: '!node' }))).toMatchObject(QUIET);
  });

  test.each([
    ['errors', hosting('stranger'), 'db-0: its node b runs another server, "stranger"'],
    ['errors', { maintenance: true, maintenanceReason: 'fan' }, 'db-0: its node b is in maintenance ("fan")'],
    ['errors', LARGE, 'its node b does not fit db: it lacks the resource class CUSTOM_BM_SMALL'],
    ['warnings', { ...LARGE, ...hosting('db-0') }, 'its node b no longer fits db'],
    ['warnings', { maintenance: true, ...hosting('db-0') }, 'its node b is in maintenance'],
    ['warnings', { provisionState: 'clean wait' }, 'its node b is in state clean wait'],
    ['warnings', { instanceUuid: 'id', instanceName: '' }, 'its node b is held by an allocation'],
  ])('is among the %s when its node has %j', (severity, fields, message) => {
    expect(plan([node('a'), pinnedNode(fields)], pinned('db', 1))).toMatchObject({
      nodes: { 'db-0': 'b' },
      ...QUIET,
      [severity]: only(message),
    });
  });

  test('is refused on two nodes, and only warned of when it is not ours', () => {
    const nodes = [node('a', { node: 'db-0' }), pinnedNode(hosting('db-0'))];
    expect(plan(nodes, pinned('db', 1))).toMatchObject({
      nodes: { 'db-0': 'b' },
      errors: only('"db-0" is on a and b'),
    });
    expect(plan(nodes)).toMatchObject({ errors: [], warnings: only('"db-0" is on a and b') });
  });

  test.each([undefined, 'a'])('that was moved to a spare asks for a roll, with nodes naming %s', (named) => {
    const nodes = [node('a', {}, { ...hosting('db-0'), maintenance: true }), pinnedNode()];
    const result = plan(nodes, pinned('db', 1, { nodes: [named] }));
    expect(result).toMatchObject({ nodes: { 'db-0': 'b' }, unwritten: [], errors: [] });
    expect(result.warnings.slice(-1)).toEqual(
      only('still runs on a', 'belongs on b', 'openstack-pools roll'),
    );
  });
});

describe('RESOURCE_CLASS', () => {
  const db = pinned('db', 1, { method: PinMethod.RESOURCE_CLASS, selector: 'resource_class=bm.small' });
  const reserved = withPin(node('a'), 'db-0', PinMethod.RESOURCE_CLASS);

  test('is written only once the class is, and is judged by the class that it replaced', () => {
    expect(plan([node('a', { node: 'db-0' })], db).unwritten).toEqual(['db-0']);
    expect(plan([reserved], db)).toEqual({ nodes: { 'db-0': 'a' }, unwritten: [], ...QUIET });
  });

  test('keeps every other pool off the node', () => {
    expect(plan({ nodes: [reserved] }, tagged('web', 1)).errors).toEqual(
      only('0 of 1 nodes fit: 1 is pinned to db-0'),
    );
  });

  test('cannot be given to a deployed node', () => {
    expect(plan([node('a', { node: 'db-0' }, hosting('db-0'))], db).warnings).toEqual(
      only('will not change its resource class'),
    );
  });

  test('stands in the way of another method', () => {
    expect(plan([reserved], pinned('db', 1)).errors).toEqual(only('has the class pin.db-0'));
  });
});

describe('HYPERVISOR', () => {
  const db = pinned('db', 1, { method: PinMethod.HYPERVISOR });

  test('stays where the machine runs, also under its former name', () => {
    const renamed = { ...db, machines: [{ ...db.machines[0], formerName: 'old-0' }] };
    expect(plan([node('a'), node('b', {}, hosting('old-0'))], renamed)).toEqual({
      nodes: { 'db-0': 'b' },
      unwritten: [],
      ...QUIET,
    });
  });

  test('needs a UUID', () => {
    expect(plan([{ name: 'a' }], db).errors).toEqual(only('1 lacks the UUID'));
  });

  test('warns of a server without a name, which may be its own', () => {
    expect(plan([node('a', {}, { instanceUuid: 'id' }), node('b')], db).warnings).toEqual(
      only('does not name the server on a'),
    );
  });
});

describe('nodes named outright', () => {
  test('are found by name or UUID, and no other pool gets them', () => {
    const result = plan(
      [node('a'), node('b'), node('c')],
      pinned('any', 1),
      pinned('db', 2, { nodes: ['b', 'UUID-A'] }),
    );
    expect(result).toMatchObject({ nodes: { 'any-0': 'c', 'db-0': 'b', 'db-1': 'a' }, ...QUIET });
  });

  test.each([
    [['fre'], '"fre", which the inventory does not have (did you mean "free"?)'],
    [['free', 'uuid-free'], 'which belongs to db-0'],
    [['theirs'], 'which is pinned to other-0'],
    [['busy'], 'its node busy is in use'],
    [['large'], 'its node large does not fit db'],
  ])('%j are refused', (names, message) => {
    const nodes = [
      node('free'),
      node('theirs', { node: 'other-0' }),
      node('busy', {}, { instanceUuid: 'id' }),
      node('large', {}, LARGE),
    ];
    expect(plan(nodes, pinned('db', names.length, { nodes: names })).errors).toEqual(only(message));
  });

  test('do not move a pin', () => {
    const result = plan([node('a'), node('b', { node: 'db-0' })], pinned('db', 1, { nodes: ['a'] }));
    expect(result).toMatchObject({ nodes: { 'db-0': 'b' }, errors: only('its pin is on b') });
  });
});

describe('spreadBy', () => {
  const racks = (...names: string[]) => names.map((name) => node(name, { rack: name[0] }));
  const db = (replicas: number) => pinned('db', replicas, { spreadBy: 'rack' });

  test('lets the racks take turns', () => {
    expect(Object.values(plan(racks('a1', 'a2', 'a3', 'b1', 'b2', 'c1'), db(5)).nodes)).toEqual([
      'a1',
      'b1',
      'c1',
      'a2',
      'b2',
    ]);
  });

  test('counts the pins that exist', () => {
    const nodes = [...racks('a1', 'b1'), node('a2', { rack: 'a', node: 'db-1' })];
    expect(plan(nodes, db(2)).nodes).toEqual({ 'db-0': 'b1', 'db-1': 'a2' });
  });

  test('gives up a rack that another pool needs for its own spread', () => {
    const nodes = [
      ...racks('a1', 'b1', 'b2', 'c1', 'd1'),
      ...['a2', 'b3', 'b4'].map((name) => node(name, { rack: name[0] }, { maintenance: true })),
    ];
    const narrow = pinned('first', 1, { spreadBy: 'rack', selector: 'rack in (a,c)' });
    const wide = pinned('second', 2, { spreadBy: 'rack', selector: 'rack in (a,b)' });
    expect(plan(nodes, narrow, wide)).toMatchObject({ nodes: { 'first-0': 'c1' }, ...QUIET });
  });

  test.each([
    [racks('a1', 'a2', 'a3', 'b1'), 'cannot be spread evenly over rack: a gets 3 machines and b gets 1'],
    [racks('a1', 'a2', 'a3', 'a4'), 'every node that fits has rack=a'],
    [[...racks('a1', 'b1', 'c1'), node('x', { node: 'db-0' })], 'leaves out x, for want of the key "rack"'],
  ])('says so when it cannot be kept (%#)', (nodes, message) => {
    expect(plan(nodes, db(4))).toMatchObject({ errors: [], warnings: only(message) });
  });
});

describe('when the flavors are unknown', () => {
  const nodes = [node('a', {}, LARGE), node('b')];

  test('nodes of the class named like the flavor are preferred, with a warning', () => {
    expect(plan({ nodes }, pinned('db', 1))).toMatchObject({
      nodes: { 'db-0': 'b' },
      warnings: only('CUSTOM_BM_LARGE and CUSTOM_BM_SMALL fit', 'Set resourceClass'),
    });
  });

  test('a pool with no such preference leaves those nodes to one that has', () => {
    expect(
      plan({ nodes }, pinned('any', 1, { flavor: 'metal' }), pinned('db', 1, { flavor: 'bm.large' })).nodes,
    ).toEqual({ 'any-0': 'b', 'db-0': 'a' });
  });

  test('the guess refuses nothing', () => {
    expect(plan({ nodes }, pinned('db', 2))).toMatchObject({
      nodes: { 'db-0': 'a', 'db-1': 'b' },
      errors: [],
    });
    expect(plan({ nodes }, spread('web', 2, 'bm.small'))).toMatchObject({
      errors: [],
      warnings: only('web needs 2 free nodes if'),
    });
  });

  test('resourceClass settles it', () => {
    expect(plan({ nodes }, pinned('db', 1, LARGE))).toMatchObject({ nodes: { 'db-0': 'a' }, ...QUIET });
  });
});

describe('unpinned pools', () => {
  const nodes = [node('a', { profile: 'compute' }), node('b')];
  const compute = (replicas: number) => tagged('batch', replicas, { capabilities: { profile: 'compute' } });

  test('need no free node for a live machine', () => {
    const live = [node('a', { profile: 'compute' }, hosting('batch-0')), node('b', {}, hosting('web-0'))];
    expect(plan(live, compute(1), spread('web', 1, 'bm.small'))).toMatchObject(QUIET);
    expect(plan(live, compute(2)).errors).toEqual(only('batch needs 1 free node', '1 is in use'));
  });

  test('in two stacks do not share a live machine by sharing its name', () => {
    const twin = { ...compute(1), id: 'other/batch' };
    expect(plan([node('a', { profile: 'compute' }, hosting('batch-0'))], compute(1), twin).errors).toEqual(
      only('other/batch needs 1'),
    );
  });

  test('are warned when Nova could give their nodes away, with the rival named', () => {
    const { errors, warnings } = planFleet(
      { nodes, flavors: FLAVORS },
      { pools: [compute(1), spread('web', 1, 'bm.small')] },
    );
    expect(errors).toEqual([]);
    expect(warnings).toEqual([
      { pools: ['batch', 'web'], message: only('batch deploys only with luck', 'to web')[0] },
    ]);
  });

  test("are warned when they could take another app's pinned node", () => {
    expect(plan([node('a', { node: 'other-0' })], tagged('web', 1))).toMatchObject({
      errors: [],
      warnings: only('a (other-0)'),
    });
  });

  test('are refused when a node would make Nova throw, and warned when it might', () => {
    const odd = [node('a', { cores: 'many' }), node('b', { cores: '8', ssd: 'yes' })];
    const asking = (capabilities: Record<string, string>) => plan(odd, tagged('web', 1, { capabilities }));
    expect(asking({ cores: '>= 4' }).errors).toEqual(only('a has a cores that Nova cannot compare'));
    expect(asking({ cores: '>= 4', ssd: 'yes' })).toMatchObject({ errors: [], warnings: only('can fail') });
  });

  test('could displace only the pins that are not reserved and are on nodes that suit them', () => {
    const pools = [
      spread('web', 0, 'bm.small'),
      pinned('open', 1),
      pinned('reserved', 1, { method: PinMethod.RESOURCE_CLASS }),
      pinned('large', 1, { flavor: 'bm.large' }),
    ];
    for (const known of [[...nodes, node('c', {}, LARGE)], undefined]) {
      expect(planFleet({ nodes: known, flavors: FLAVORS }, { pools }).displaces).toEqual(
        new Map([['web', ['open']]]),
      );
    }
  });

  test('do not include virtual machines whose flavor asks for an accelerator', () => {
    const flavors = [
      { name: 'fpga', extraSpecs: { 'resources:CUSTOM_FPGA': '1' } },
      { name: 'gone', extraSpecs: { ...ZEROED, 'resources:CUSTOM_GONE': '1' } },
    ];
    expect(plan({ nodes, flavors }, spread('vm', 1, 'fpga'), spread('web', 1, 'gone')).errors).toEqual(
      only('web needs', '2 lack the resource class CUSTOM_GONE'),
    );
  });
});
