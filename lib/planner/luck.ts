// Nova picks the nodes of unpinned pools one at a time and never backtracks. These checks assume the worst.
import { countOf } from '../model/count';
import { sum } from '../model/lists';
import { BaremetalNode, nodeLabel, whyNotOffered } from '../model/node';
import { isReserved } from '../model/node-labels';
import { PinMethod } from '../model/pins';
import type { MachineRequest } from '../model/request';
import type { Allocation } from './allocation';
import type { Shape } from './catalog';
import { pinOn } from './claims';
import type { Findings } from './findings';
import type { Fleet } from './fleet';
import { Lane, Network, Road, Supply } from './network';
import type { BaremetalPool } from './pools';
import { listOf } from './wording';

type Chosen = ReadonlyMap<MachineRequest, BaremetalNode>;

interface Player {
  readonly pool: BaremetalPool;
  readonly need: number;
  readonly shapes: ReadonlySet<Shape>;
}

/** `refused` pools have an error already, and are left out. */
export function checkLuck(
  fleet: Fleet,
  allocation: Allocation,
  chosen: Chosen,
  refused: ReadonlySet<BaremetalPool>,
  findings: Findings,
): void {
  const { pools, catalog, claims } = fleet;
  const players = pools
    .filter((pool) => !pool.pinned && claims.waiting(pool).length > 0 && !refused.has(pool))
    .map((pool) => ({
      pool,
      need: claims.waiting(pool).length,
      shapes: new Set(catalog.shapes.filter((shape) => allocation.accepts(pool, shape))),
    }));
  if (players.length === 0) return;
  const taken = new Set(chosen.values());
  const left = new Map(
    catalog.shapes.map((shape) => [
      shape,
      shape.nodes.filter((node) => !whyNotOffered(node) && !isReserved(node) && !taken.has(node)),
    ]),
  );
  for (const player of players) {
    checkRivals(player, players, left, findings);
    checkStrayPins(player, left, findings);
  }
}

type Left = ReadonlyMap<Shape, readonly BaremetalNode[]>;

function checkRivals(player: Player, players: readonly Player[], left: Left, findings: Findings): void {
  const { pool, need } = player;
  const shapes = [...player.shapes].filter((shape) => left.get(shape)!.length > 0);
  const candidates = sum(shapes, (shape) => left.get(shape)!.length);
  if (candidates < need) {
    findings.warn(
      [pool],
      `${pool.id} needs ${countOf(need, 'free node')} if its flavor is for the class ${pool.hardware.guessedClass}, as the name suggests, and that class has ${candidates} left. An inventory from \`openstack-pools pull\` knows the flavor`,
    );
    return;
  }
  const rivals = players.filter(
    (other) => other !== player && shapes.some((shape) => other.shapes.has(shape)),
  );
  if (sum(rivals, (rival) => rival.need) <= candidates - need) return;

  // At worst, the rivals go first and take as many of its nodes as they can.
  const network = new Network();
  const supplies = shapes.map((shape) => new Supply(left.get(shape)!.length));
  const lost = sum(rivals, (rival) =>
    network.add(new Road([new Lane(supplies.filter((_, i) => rival.shapes.has(shapes[i])))]), rival.need),
  );
  if (candidates - lost >= need) return;
  findings.warn(
    [pool, ...rivals.map((rival) => rival.pool)],
    `${pool.id} deploys only with luck: it needs ${need} of the ${countOf(candidates, 'node')} that it can have, and Nova may first give ${lost} of them to ${listOf(rivals.map((rival) => rival.pool.id))}. Give the pools separate profiles, or pin them`,
  );
}

function checkStrayPins({ pool, shapes }: Player, left: Left, findings: Findings): void {
  const pinned = [...shapes].flatMap((shape) => left.get(shape)!.filter(pinOn));
  if (pinned.length === 0 || pool.hardware.presumed) return;
  const names = pinned.map((node) => `${nodeLabel(node)} (${pinOn(node)})`);
  findings.warn(
    [pool],
    `${pool.id}: Nova may give it nodes that are pinned for machines of another app: ${listOf(names)}. Narrow the pool with a profile, reserve those nodes with PinMethod.RESOURCE_CLASS, or free them with \`openstack-pools unpin\``,
  );
}

/** For each unpinned pool, the pinned pools whose nodes it could take. Without nodes, only the class can rule that out. */
export function findDisplaced(
  pools: readonly BaremetalPool[],
  placed?: { fleet: Fleet; chosen: Chosen },
): Map<string, string[]> {
  const exposed = pools.filter(({ pinned }) => pinned && pinned.method !== PinMethod.RESOURCE_CLASS);
  const unpinned = pools.filter(({ pinned }) => !pinned);
  const shapesOf = new Map<BaremetalPool, Shape[]>();
  if (placed && unpinned.length > 0) {
    for (const pool of exposed) {
      const nodes = pool.machines.flatMap((machine) => placed.chosen.get(machine) ?? []);
      shapesOf.set(pool, [...new Set(nodes.map((node) => placed.fleet.catalog.kindOf(node).shape))]);
    }
  }
  const couldTake = (pool: BaremetalPool, other: BaremetalPool): boolean => {
    if (placed) return shapesOf.get(other)!.some((shape) => placed.fleet.catalog.shapesFor(pool).has(shape));
    const [mine, theirs] = [pool.hardware.resourceClass, other.hardware.resourceClass];
    return !mine || !theirs || mine === theirs;
  };
  return new Map(
    unpinned.map((pool) => [pool.id, exposed.filter((other) => couldTake(pool, other)).map(({ id }) => id)]),
  );
}
