// Shares the free nodes out among the pools, as counts, so that as many machines fit as can.
import { groupBy, sum } from '../model/lists';
import type { BaremetalNode } from '../model/node';
import { labelValue } from '../model/node-labels';
import { Kind, Shape, suitsGuess } from './catalog';
import { pinOn } from './claims';
import type { Fleet } from './fleet';
import { Lane, Network, Road, Supply } from './network';
import type { BaremetalPool } from './pools';

/** Free nodes of one kind. */
export class Stock extends Supply {
  constructor(readonly nodes: readonly BaremetalNode[]) {
    super(nodes.length);
  }
}

export interface Demand {
  readonly pool: BaremetalPool;
  /** Free nodes that it needs. */
  readonly need: number;
  /** By the value of `spreadBy`. A pool that does not spread has one lane at most. */
  readonly lanes: ReadonlyMap<string, Lane>;
  readonly road: Road;
  /** Machines for which no node is left. */
  readonly short: number;
}

/** The stocks that a pool can have, by domain, the best first. */
type Menu = readonly [domain: string, stocks: readonly Stock[]][];

export class Allocation {
  readonly network = new Network();
  /** Unpinned pools first, since a pin must leave them their nodes. Then the pickiest, which saves moves. */
  readonly demands: readonly Demand[];
  /** Free nodes without a pin. Kinds that suit a new pin best come first. */
  readonly stocks = new Map<Kind, Stock>();
  /** Free nodes with the pin of no machine here. Nova would give them to an unpinned pool. */
  private readonly strays = new Map<Kind, Stock>();
  private readonly kinds: readonly Kind[];
  private readonly menus = new Map<string, Menu>();

  /** Holds each pool to the class that it probably has, and lets go of that guess before refusing anything. */
  static of(fleet: Fleet): Allocation {
    let trusted = fleet.pools.filter((pool) => pool.hardware.guessedClass);
    for (;;) {
      const allocation = new Allocation(fleet, new Set(trusted));
      const short = new Set(allocation.demands.filter((demand) => demand.short).map(({ pool }) => pool));
      if (short.size === 0 || trusted.length === 0) return allocation;
      const others = trusted.filter((pool) => !short.has(pool));
      trusted = others.length < trusted.length ? others : [];
    }
  }

  private constructor(
    private readonly fleet: Fleet,
    private readonly trusted: ReadonlySet<BaremetalPool>,
  ) {
    const { pools, catalog, claims } = fleet;
    this.kinds = inOrderOfPreference(fleet);
    for (const kind of this.kinds) {
      const free = kind.nodes.filter((node) => claims.isFree(node));
      const unpinned = free.filter((node) => pinOn(node) === undefined);
      if (unpinned.length > 0) this.stocks.set(kind, new Stock(unpinned));
      if (unpinned.length < free.length) this.strays.set(kind, new Stock(free.filter(pinOn)));
    }
    this.demands = pools
      .filter((pool) => !pool.hardware.presumed)
      .map((pool) => ({ pool, choice: sum(catalog.shapesFor(pool), (shape) => shape.nodes.length) }))
      .sort((a, b) => Number(!b.pool.pinned) - Number(!a.pool.pinned) || a.choice - b.choice)
      .map(({ pool }) => this.place(pool));
  }

  /** Whether the pool is taken to be able to have nodes of the shape. */
  accepts(pool: BaremetalPool, shape: Shape): boolean {
    return (
      this.fleet.catalog.shapesFor(pool).has(shape) && (!this.trusted.has(pool) || suitsGuess(pool, shape))
    );
  }

  private place(pool: BaremetalPool): Demand {
    const need = this.fleet.claims.waiting(pool).length;
    const lanes = this.lanesOf(pool);
    const road = new Road([...lanes.values()]);
    return { pool, need, lanes, road, short: need - this.network.add(road, need) };
  }

  private lanesOf(pool: BaremetalPool): Map<string, Lane> {
    const lanes = new Map<string, Lane>();
    for (const [domain, stocks] of this.menuOf(pool)) lanes.set(domain, new Lane(stocks));
    for (const machine of pool.machines) {
      const node = this.fleet.claims.held.get(machine);
      const domain = node && domainOf(pool, node);
      if (domain === undefined) continue;
      if (!lanes.has(domain)) lanes.set(domain, new Lane([]));
      lanes.get(domain)!.held++;
    }
    return lanes;
  }

  // Large fleets repeat a few sorts of pool many times.
  private menuOf(pool: BaremetalPool): Menu {
    const { pinned, hardware } = pool;
    const rules = hardware.filters.map(({ field, rule }) => [field, rule]);
    const key = JSON.stringify([
      Boolean(pinned),
      pinned?.spreadBy,
      hardware.guessedClass,
      this.trusted.has(pool),
      rules,
    ]);
    if (!this.menus.has(key)) this.menus.set(key, this.makeMenu(pool));
    return this.menus.get(key)!;
  }

  private makeMenu(pool: BaremetalPool): Menu {
    const shapes = new Set(
      [...this.fleet.catalog.shapesFor(pool)].filter((shape) => this.accepts(pool, shape)),
    );
    const kinds = this.kinds.filter(({ shape }) => shapes.has(shape));
    if (!pool.pinned) {
      // It starts at the far end, out of the way of the pins.
      kinds.reverse();
      return [['', [...stocksOf(kinds, this.stocks), ...stocksOf(kinds, this.strays)]]];
    }
    if (pool.hardware.guessedClass) {
      kinds.sort((a, b) => Number(suitsGuess(pool, b.shape)) - Number(suitsGuess(pool, a.shape)));
    }
    const domains = groupBy(kinds, (kind) => domainOf(pool, kind.nodes[0]));
    return [...domains].map(([domain, inDomain]) => [domain, stocksOf(inDomain, this.stocks)]);
  }
}

function stocksOf(kinds: readonly Kind[], stocks: ReadonlyMap<Kind, Stock>): Stock[] {
  return kinds.map((kind) => stocks.get(kind)).filter((stock) => stock !== undefined);
}

/** The node's value for the pool's `spreadBy`. A pool that does not spread has one domain. */
export function domainOf({ pinned }: BaremetalPool, node: BaremetalNode): string | undefined {
  return pinned?.spreadBy === undefined ? '' : labelValue(node, pinned.spreadBy);
}

/** A new pin goes where the fewest unpinned pools could, and not to a node that is tagged for another use. */
function inOrderOfPreference({ pools, catalog }: Fleet): Kind[] {
  const cost = new Map(catalog.shapes.map((shape) => [shape, Number(shape.tagged)]));
  for (const pool of pools) {
    if (pool.pinned || pool.machines.length === 0) continue;
    for (const shape of catalog.shapesFor(pool))
      if (suitsGuess(pool, shape)) cost.set(shape, cost.get(shape)! + 2);
  }
  return catalog.kinds.toSorted((a, b) => cost.get(a.shape)! - cost.get(b.shape)!);
}
