// The planner against brute force, on small random fleets.
import fc from 'fast-check';
import type { BaremetalNode } from '../../lib/model/node';
import { PinMethod } from '../../lib/model/pins';
import type { PoolRequest } from '../../lib/model/request';
import { planFleet, spareNodes } from '../../lib/planner';
import { FLAVORS, hosting, node, pinned, plan, tagged, withPin } from './fixtures';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) };

/** Each node has a colour, and each pool lists the colours that it takes. */
interface Wish {
  pool: PoolRequest;
  colours: string[];
}

const COLOURS = ['a', 'b', 'c', 'd'];
const METHODS = [PinMethod.CAPABILITY, PinMethod.RESOURCE_CLASS, PinMethod.HYPERVISOR];

function fleets(maxNodes: number, maxPools: number, maxReplicas: number) {
  const hardware = fc.record({
    colour: fc.constantFrom(...COLOURS),
    rack: fc.constantFrom('r1', 'r2', 'r3'),
    row: fc.constantFrom('x', 'y'),
    fault: fc.nat(11),
  });
  const wish = fc.record({
    colours: fc.subarray(COLOURS, { minLength: 1 }),
    replicas: fc.nat(maxReplicas),
    method: fc.constantFrom(...METHODS, undefined),
    spreadBy: fc.constantFrom('rack', 'rack', 'row', undefined),
  });
  return fc.record({
    nodes: fc
      .array(hardware, { minLength: maxNodes / 2, maxLength: maxNodes, size: 'max' })
      .map((list) =>
        list.map(({ fault, ...labels }, i) => node(`n${i}`, labels, { maintenance: fault === 5 })),
      ),
    wishes: fc.array(wish, { minLength: 1, maxLength: maxPools }).map((list) =>
      list.map(({ colours, replicas, method, spreadBy }, i): Wish => ({
        colours,
        pool: method
          ? pinned(`p${i}`, replicas, { method, spreadBy, selector: `colour in (${colours})` })
          : tagged(`p${i}`, replicas, { capabilities: { colour: `<or> ${colours.join(' <or> ')}` } }),
      })),
    ),
  });
}

const small = fleets(8, 3, 3);
const large = fleets(36, 6, 7);
const poolsOf = (wishes: Wish[]) => wishes.map(({ pool }) => pool);
const pinOf = ({ placement }: PoolRequest) => (placement.kind === 'pinned' ? placement : undefined);
const suits = (wish: Wish, each: BaremetalNode) => wish.colours.includes(each.capabilities!.colour);
const takes = (wish: Wish, each: BaremetalNode) => suits(wish, each) && !each.maintenance;

/** Every way of giving the nodes to the pools, as each pool's nodes. Pools may stay short. */
function* shares(nodes: BaremetalNode[], wishes: Wish[]): Generator<BaremetalNode[][]> {
  if (nodes.length === 0) return yield wishes.map(() => []);
  for (const share of shares(nodes.slice(1), wishes)) {
    yield share;
    for (const [i, wish] of wishes.entries()) {
      if (takes(wish, nodes[0]) && share[i].length < wish.pool.machines.length)
        yield share.with(i, [...share[i], nodes[0]]);
    }
  }
}

function fullShares(nodes: BaremetalNode[], wishes: Wish[]) {
  return [...shares(nodes, wishes)].filter((share) =>
    share.every((own, i) => own.length === wishes[i].pool.machines.length),
  );
}

function chosenFor({ pool }: Wish, nodes: BaremetalNode[], names: Record<string, string>) {
  return nodes.filter(({ name }) => pool.machines.some((machine) => names[machine.name] === name));
}

/** How many of `own` lie in each domain where the pool could be. */
function countsOf(wish: Wish, nodes: BaremetalNode[], own: BaremetalNode[]) {
  const key = pinOf(wish.pool)?.spreadBy ?? 'nothing';
  const domains = new Set(nodes.filter((each) => suits(wish, each)).map((each) => each.capabilities![key]));
  return [...domains].map((domain) => own.filter((each) => each.capabilities![key] === domain).length);
}

const isEven = (counts: number[]) => Math.max(...counts) - Math.min(...counts) <= 1;

test('a fleet is accepted exactly when some assignment exists', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes }) => {
      expect(plan(nodes, ...poolsOf(wishes)).errors.length === 0).toBe(fullShares(nodes, wishes).length > 0);
    }),
    RUNS,
  );
});

test('the pins of an accepted fleet are part of a whole assignment, tagged pools included', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes }) => {
      const result = plan(nodes, ...poolsOf(wishes));
      fc.pre(result.errors.length === 0);
      const agrees = (share: BaremetalNode[][]) =>
        wishes.every(
          (wish, i) =>
            !pinOf(wish.pool) ||
            share[i].every((each) => chosenFor(wish, nodes, result.nodes).includes(each)),
        );
      expect(fullShares(nodes, wishes).some(agrees)).toBe(true);
    }),
    RUNS,
  );
});

test('a fleet that does not fit still has as many pins as possible', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes: all }) => {
      const wishes = all.filter(({ pool }) => pinOf(pool));
      const most = Math.max(...[...shares(nodes, wishes)].map((share) => share.flat().length));
      expect(new Set(Object.values(plan(nodes, ...poolsOf(wishes)).nodes)).size).toBe(most);
    }),
    RUNS,
  );
});

test('all pools are spread evenly whenever they can be, and otherwise a warning says so', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes }) => {
      const result = plan(nodes, ...poolsOf(wishes));
      fc.pre(result.errors.length === 0);
      const allEven = (share: BaremetalNode[][]) =>
        wishes.every((wish, i) => isEven(countsOf(wish, nodes, share[i])));
      const possible = fullShares(nodes, wishes).some(allEven);
      expect(allEven(wishes.map((wish) => chosenFor(wish, nodes, result.nodes)))).toBe(possible);
      expect(result.warnings.some((text) => text.includes('evenly'))).toBe(!possible);
    }),
    RUNS,
  );
});

test('luck is mentioned exactly when some order of Nova leaves a tagged machine without a node', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes: all }) => {
      const wishes = all.map(({ colours, pool }) => ({
        colours,
        pool: tagged(pool.id, pool.machines.length, {
          capabilities: { colour: `<or> ${colours.join(' <or> ')}` },
        }),
      }));
      const result = plan(nodes, ...poolsOf(wishes));
      fc.pre(result.errors.length === 0);
      const isStuck = (share: BaremetalNode[][]) =>
        wishes.some(
          (wish, i) =>
            share[i].length < wish.pool.machines.length &&
            nodes.every((each) => !takes(wish, each) || share.flat().includes(each)),
        );
      expect(result.warnings.some((text) => text.includes('luck'))).toBe(
        [...shares(nodes, wishes)].some(isStuck),
      );
    }),
    RUNS,
  );
});

test('the order of nodes, flavors, pools and machines never matters', () => {
  fc.assert(
    fc.property(large, fc.infiniteStream(fc.nat()), ({ nodes, wishes }, random) => {
      const shuffled = <T>(items: readonly T[]) =>
        items
          .map((item) => ({ item, rank: random.next().value }))
          .sort((a, b) => a.rank - b.rank)
          .map(({ item }) => item);
      const pools = shuffled(poolsOf(wishes)).map((pool) => ({ ...pool, machines: shuffled(pool.machines) }));
      expect(plan({ nodes: shuffled(nodes), flavors: shuffled(FLAVORS) }, ...pools)).toEqual(
        plan(nodes, ...poolsOf(wishes)),
      );
    }),
    RUNS,
  );
});

/** Carries out part of a plan. For each pinned machine, `progress` gives 0: nothing, 1: pinned, 2: deployed. */
function advance(nodes: BaremetalNode[], pools: PoolRequest[], progress: () => number) {
  const names = plan(nodes, ...pools).nodes;
  const seats = pools.flatMap((pool) =>
    pool.machines.map(({ name }) => ({ name, method: pinOf(pool)?.method })),
  );
  return nodes.map((each) => {
    const seat = seats.find(({ name }) => names[name] === each.name);
    const step = seat ? progress() : 0;
    if (step === 0) return each;
    return { ...withPin(each, seat!.name, seat!.method!), ...(step === 2 && hosting(seat!.name)) };
  });
}

test('with the planned pins written, replanning changes nothing', () => {
  fc.assert(
    fc.property(large, ({ nodes, wishes }) => {
      const pools = poolsOf(wishes);
      const before = plan(nodes, ...pools);
      fc.pre(before.errors.length === 0);
      expect(
        plan(
          advance(nodes, pools, () => 1),
          ...pools,
        ),
      ).toEqual({ ...before, unwritten: [] });
    }),
    RUNS,
  );
});

test('a snapshot from any moment of a deploy gives the same nodes, also while a live fleet grows', () => {
  fc.assert(
    fc.property(
      large,
      fc.nat(3),
      fc.infiniteStream(fc.noBias(fc.nat(2))),
      ({ nodes: bare, wishes }, formerSize, random) => {
        const pools = poolsOf(wishes);
        const former = pools.map((pool) => ({ ...pool, machines: pool.machines.slice(0, formerSize) }));
        const nodes = advance(bare, former, () => 2);
        const before = plan(nodes, ...pools);
        fc.pre(before.errors.length === 0);
        const during = plan(
          advance(nodes, pools, () => random.next().value),
          ...pools,
        );
        expect([during.nodes, during.errors]).toEqual([before.nodes, []]);
      },
    ),
    RUNS,
  );
});

test('wherever Nova puts the tagged machines of a plan without warnings, later snapshots agree with it', () => {
  fc.assert(
    fc.property(fleets(36, 4, 4), fc.infiniteStream(fc.noBias(fc.nat(99))), ({ nodes, wishes }, random) => {
      const pools = poolsOf(wishes);
      const outcome = (snapshot: BaremetalNode[]) => {
        const { displaces } = planFleet({ nodes: snapshot, flavors: FLAVORS }, { pools });
        return { ...plan(snapshot, ...pools), unwritten: [], displaces };
      };
      const before = outcome(nodes);
      fc.pre(before.errors.length + before.warnings.length === 0);
      const after = advance(nodes, pools, () => 2);
      for (const wish of wishes.filter(({ pool }) => !pinOf(pool))) {
        for (const { name } of wish.pool.machines) {
          const free = after.filter((each) => takes(wish, each) && !each.instanceName);
          const picked = free[random.next().value % free.length];
          after[after.indexOf(picked)] = { ...picked, ...hosting(name) };
          expect(outcome(after)).toEqual(before);
        }
      }
    }),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) },
  );
});

test('a spare is acceptable exactly when the rest of the fleet still fits with the pin there', () => {
  fc.assert(
    fc.property(small, ({ nodes, wishes }) => {
      const mine = pinned('mine', 1);
      const pools = [mine, ...poolsOf(wishes)];
      const present = node('present', { colour: 'a', node: 'mine-0' }, hosting('mine-0'));
      fc.pre(fullShares(nodes, wishes).length > 0);
      const spares = spareNodes(
        { nodes: [present, ...nodes], flavors: FLAVORS },
        { pools },
        'mine',
        'mine-0',
      );
      const fitsWithout = (spare: BaremetalNode) =>
        fullShares(
          nodes.filter((each) => each !== spare),
          wishes,
        ).length > 0;
      expect(new Set(spares.filter(({ refusal }) => !refusal).map((spare) => spare.node))).toEqual(
        new Set(nodes.filter((each) => !each.maintenance && fitsWithout(each))),
      );
    }),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) },
  );
});
