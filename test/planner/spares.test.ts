import type { BaremetalNode } from '../../lib/model/node';
import type { PoolRequest } from '../../lib/model/request';
import { spareNodes } from '../../lib/planner';
import { FLAVORS, hosting, node, pinned, tagged } from './fixtures';

function spares(nodes: BaremetalNode[], ...pools: PoolRequest[]) {
  const result = spareNodes({ nodes, flavors: FLAVORS }, { pools }, 'db', 'db-0');
  return result.map((spare) => [spare.node.name, spare.refusal].filter(Boolean).join(' '));
}

const failed = (labels = {}) =>
  node('failed', { node: 'db-0', ...labels }, { ...hosting('db-0'), maintenance: true });

test('spares come first, and every other node has its reason', () => {
  const nodes = [
    failed({ rack: 'a' }),
    node('a1', { rack: 'a' }, { maintenance: true }),
    node('a2', { rack: 'a', profile: 'compute' }),
    node('b1', { rack: 'b', node: 'db-1' }),
    node('b2', { rack: 'b' }),
    node('c1', { rack: 'c' }),
    node('d1'),
  ];
  expect(
    spares(
      nodes,
      pinned('db', 2, { spreadBy: 'rack' }),
      tagged('batch', 1, { capabilities: { profile: 'compute' } }),
    ),
  ).toEqual([
    'c1',
    'a1 is in maintenance',
    'a2 is needed by machines that have no node yet',
    'b1 is pinned to db-1',
    "b2 is in rack b, which has 1 of the pool's machines while c has 0",
    'd1 lacks rack',
  ]);
});

test('a crowded rack is acceptable when no other has a spare', () => {
  const nodes = [failed({ rack: 'a' }), node('b1', { rack: 'b', node: 'db-1' }), node('b2', { rack: 'b' })];
  expect(spares(nodes, pinned('db', 2, { spreadBy: 'rack' }))[0]).toBe('b2');
});

test('the node that the pin leaves can serve the rest of the fleet', () => {
  expect(spares([node('a', { node: 'db-0' }), node('b')], pinned('db', 1), tagged('web', 1))).toEqual(['b']);
});

test('a machine without a pin is offered every node but its planned one', () => {
  expect(spares([node('a'), node('b')], pinned('db', 1))).toEqual(['b']);
});

test('a machine whose node is named can go only there', () => {
  expect(spares([failed(), node('a'), node('b')], pinned('db', 1, { nodes: ['b'] }))).toEqual([
    'b',
    'a is not "b", which the pool\'s nodes names',
  ]);
});

test('a machine that is not pinned is refused', () => {
  expect(() => spares([], tagged('db', 1))).toThrow('db-0 is no pinned machine of db');
});
