import { hosting, node, only, pinned, plan, tagged } from './fixtures';

test('a shortfall counts every node under one reason, and the machines that fit get their nodes', () => {
  const gpu = { gpu: 'a100' };
  const nodes = [
    ...['a', 'b', 'c', 'd'].map((name) => node(name)),
    node('e', { ...gpu, node: 'gpu-0' }),
    node('f', { ...gpu, node: 'other-0' }),
    node('g', gpu, { maintenance: true }),
    node('h', gpu, hosting('stranger')),
    node('i', gpu),
  ];
  const result = plan(nodes, pinned('gpu', 3, { selector: 'gpu=a100' }));
  expect(result.nodes).toEqual({ 'gpu-0': 'e', 'gpu-1': 'i' });
  expect(result.errors).toEqual([
    'gpu needs 2 free nodes, and 1 of 9 nodes fit: 4 lack gpu=a100, 2 are pinned to gpu-0 and other-0, ' +
      '1 is in maintenance, 1 is in use. ' +
      'Lower replicas, ask less of the nodes, or add or free nodes and run `openstack-pools pull`',
  ]);
});

test('pools that fit alone and not together are reported as one, without the bystanders', () => {
  const nodes = [node('a', { rack: '1' }), node('b', { rack: '1' }), node('c', { rack: '2' })];
  const pools = [
    pinned('db', 2, { selector: 'rack=1' }),
    tagged('web', 1, { capabilities: { rack: '1' } }),
    pinned('other', 1),
  ];
  expect(plan(nodes, ...pools).errors).toEqual(
    only(
      'db and web each fit alone, but not together: they need 3 free nodes and have 2',
      '\n  db needs 2',
      '\n  web needs 1',
    ),
  );
});

test('unrelated shortfalls are all reported', () => {
  const { errors } = plan([node('a')], pinned('db', 2), tagged('gpu', 1, { traits: ['CUSTOM_GPU'] }));
  expect(errors).toEqual([...only('db needs 2'), ...only('gpu needs 1', '1 lacks the trait CUSTOM_GPU')]);
});

describe('a misspelling gets a guess', () => {
  const nodes = [node('a', { rack: 'r1', profile: 'compute' }, { traits: ['CUSTOM_GPU'], memoryMb: 1 })];

  test.each([
    ['rack', pinned('db', 1, { selector: 'rakc=r1' })],
    ['rack', pinned('db', 1, { spreadBy: 'racks' })],
    ['memory_mb', pinned('db', 1, { selector: 'memory_gb>0' })],
    ['compute', tagged('db', 1, { capabilities: { profile: 'comptue' } })],
    ['CUSTOM_GPU', tagged('db', 1, { traits: ['CUSTOM_GPUS'] })],
  ])('of %s', (word, pool) => {
    expect(plan(nodes, pool).errors).toEqual(only(`(did you mean "${word}"?)`));
  });

  test('in a clause that therefore refuses nothing', () => {
    expect(plan(nodes, pinned('db', 1, { selector: 'rakc!=r1,!gpu' })).warnings).toEqual(
      only('"rakc" (did you mean "rack"?)'),
    );
  });
});
