// Explains why machines are left without a node.
import { countOf } from '../model/count';
import { compareText, sum } from '../model/lists';
import { whyNotOffered } from '../model/node';
import type { Allocation, Demand } from './allocation';
import { refusalBy } from './filters';
import type { Findings } from './findings';
import type { Fleet } from './fleet';
import type { Road } from './network';
import type { BaremetalPool } from './pools';
import type { Spelling } from './spelling';
import { counted, listOf } from './wording';

const WAYS_OUT = 'Lower replicas, ask less of the nodes, or add or free nodes and run `openstack-pools pull`';

/** Reports each set of pools that needs more nodes than it can have. Returns those pools. */
export function reportShortfalls(
  fleet: Fleet,
  allocation: Allocation,
  spelling: Spelling,
  findings: Findings,
): Set<BaremetalPool> {
  const contests = findContests(allocation.demands);
  for (const contest of contests) {
    const pools = contest.map(({ pool }) => pool);
    const lines = contest.map((demand) => describe(fleet, demand, spelling));
    if (contest.length === 1) {
      findings.error(pools, `${lines[0]}. ${WAYS_OUT}`);
      continue;
    }
    const need = sum(contest, (demand) => demand.need);
    const have = need - sum(contest, (demand) => demand.short);
    const fitAlone = contest.every((demand) => demand.need <= freeFor(fleet, demand.pool));
    const verdict = fitAlone ? 'each fit alone, but not together' : 'compete for too few nodes';
    findings.error(
      pools,
      `${listOf(pools.map(({ id }) => id))} ${verdict}: they need ${need} free nodes and have ${have} between them. ${WAYS_OUT}` +
        lines.map((line) => `\n  ${line}`).join(''),
    );
  }
  return new Set(contests.flat().map(({ pool }) => pool));
}

/** Each short pool together with the pools that took its nodes, those that took theirs, and so on. */
function findContests(demands: readonly Demand[]): Demand[][] {
  const short = demands.filter((demand) => demand.short > 0);
  if (short.length === 0) return [];
  const demandOf = new Map(demands.map((demand) => [demand.road, demand]));

  const contestOf = new Map(short.map((demand) => [demand, new Set([demand])]));
  for (const demand of contestOf.keys()) {
    for (const road of rivalsOf(demand.road)) {
      const [contest, rival] = [contestOf.get(demand)!, demandOf.get(road)!];
      if (contest.has(rival)) continue;
      for (const member of contestOf.get(rival) ?? [rival]) contestOf.set(member, contest.add(member));
    }
  }
  const byId = (a: Demand, b: Demand): number => compareText(a.pool.id, b.pool.id);
  return [...new Set(contestOf.values())]
    .map((contest) => [...contest].sort(byId))
    .sort(([a], [b]) => byId(a, b));
}

function rivalsOf({ lanes }: Road): Set<Road> {
  const rivals = new Set<Road>();
  for (const { supplies } of lanes) {
    for (const { takers } of supplies) for (const { road } of takers.keys()) rivals.add(road);
  }
  return rivals;
}

function freeFor({ catalog, claims }: Fleet, pool: BaremetalPool): number {
  return sum(catalog.shapesFor(pool), ({ nodes }) =>
    sum(nodes, (node) => Number(!claims.owner(pool, node) && !whyNotOffered(node))),
  );
}

/** Counts every node under the first reason that rules it out. */
function describe(fleet: Fleet, { pool, need }: Demand, spelling: Spelling): string {
  const { catalog, claims } = fleet;
  const counts = new Map<string, number>();
  const count = (reason: string, nodes: number): unknown =>
    counts.set(reason, (counts.get(reason) ?? 0) + nodes);
  const owners: string[] = [];
  for (const { nodes } of catalog.shapes) {
    const filter = pool.hardware.filters.find((each) => refusalBy(each, nodes[0]));
    if (filter) {
      count(refusalBy(filter, nodes[0]) + spelling.forFilter(filter), nodes.length);
      continue;
    }
    for (const node of nodes) {
      const [owner, state] = [claims.owner(pool, node), whyNotOffered(node)];
      if (owner) owners.push(owner);
      else if (state) count(`is ${state}`, 1);
    }
  }
  if (owners.length > 0) count(`is pinned to ${listOf([...new Set(owners)].sort())}`, owners.length);
  const reasons = [...counts]
    .sort(([a, m], [b, n]) => n - m || compareText(a, b))
    .map(([reason, nodes]) => counted(nodes, reason));
  const fit = `${catalog.nodes.length - sum(counts.values(), (nodes) => nodes)} of ${catalog.nodes.length} nodes fit`;
  return `${pool.id} needs ${countOf(need, 'free node')}, and ${fit}${reasons.length > 0 ? ': ' : ''}${reasons.join(', ')}`;
}
