// Chooses the one best of all the allocations that fit, and turns its counts into nodes.
//
// "Best" is a fixed order that ignores which machines have their nodes already. Writing some of the pins, or
// deploying some of the machines, then only removes worse choices, and the plan stays the same.
import { groupBy } from '../model/lists';
import type { BaremetalNode } from '../model/node';
import type { MachineRequest } from '../model/request';
import { Allocation, Demand, domainOf, Stock } from './allocation';
import { byName } from './catalog';
import type { Fleet } from './fleet';
import type { Lane } from './network';

/** The node of every pinned machine that can have one. */
export function chooseNodes(
  { claims }: Fleet,
  { network, demands }: Allocation,
): Map<MachineRequest, BaremetalNode> {
  const open = demands.filter(({ pool, need }) => pool.pinned && need > 0);
  for (const demand of open) {
    const { lanes } = demand.road;
    const most = fullest(lanes);
    if (lanes.some(({ count }) => count < most - 1)) network.rebalance(demand.road);
    keepEven(lanes);
  }

  const chosen = new Map(claims.held);
  const handedOut = new Map<Stock, number>();
  for (const demand of open) {
    const { lanes } = demand.road;
    network.rebalance(demand.road);
    for (const lane of lanes) lane.min = lane.max = lane.count;
    const used = lanes.filter(({ placed }) => placed > 0);
    for (const lane of used) network.settle(lane);

    const fresh = used.flatMap((lane) => handOut(lane, handedOut));
    const held = demand.pool.machines.flatMap((machine) => claims.held.get(machine) ?? []);
    const machines = claims.waiting(demand.pool);
    inTurns(demand, fresh, held).forEach((node, i) => chosen.set(machines[i], node));
  }
  return chosen;
}

/** Leaves later pools free to decide which of the fullest domains get the odd machines, and nothing else. */
function keepEven(lanes: readonly Lane[]): void {
  const most = fullest(lanes);
  for (const lane of lanes)
    [lane.min, lane.max] = lane.count >= most - 1 ? [most - 1, most] : [lane.count, lane.count];
}

function fullest(lanes: readonly Lane[]): number {
  return lanes.reduce((most, { count }) => Math.max(most, count), 0);
}

function handOut(lane: Lane, handedOut: Map<Stock, number>): BaremetalNode[] {
  const stocks = lane.supplies.filter((supply) => supply.takers.has(lane)) as Stock[];
  return stocks.flatMap((stock) => {
    const count = stock.takers.get(lane)!;
    const start = handedOut.get(stock) ?? 0;
    handedOut.set(stock, start + count);
    return stock.nodes.slice(start, start + count);
  });
}

/** Orders the fresh nodes so that the domains take turns, and the pool stays even when it shrinks. */
function inTurns({ pool, lanes }: Demand, fresh: BaremetalNode[], held: BaremetalNode[]): BaremetalNode[] {
  const isFresh = new Set(fresh);
  const byDomain = groupBy([...held, ...fresh].sort(byName), (node) => domainOf(pool, node));
  const turns: BaremetalNode[][] = [];
  for (const domain of lanes.keys())
    byDomain.get(domain)?.forEach((node, turn) => (turns[turn] ??= []).push(node));
  return turns.flat().filter((node) => isFresh.has(node));
}
