// A flow network that hands out counts of interchangeable nodes. When a lane finds its supplies taken, it
// looks for a chain of other lanes that can each move over, so a lane is refused only when no way exists.
import { sum } from '../model/lists';

/** Something that a search passes through. A mark on it is several times faster than a set. */
class Place {
  seenInRound = -1;
}

/** Some interchangeable nodes. */
export class Supply extends Place {
  readonly takers = new Map<Lane, number>();

  constructor(public spare: number) {
    super();
  }
}

/** The part of a pool that lies in one spread domain, or all of a pool that does not spread. */
export class Lane extends Place {
  road!: Road;
  min = 0;
  max = Infinity;
  /** Nothing may move it off the supplies that it has. */
  settled = false;

  /** Machines that have their node already, and machines that the network has placed. */
  held = 0;
  placed = 0;

  /** `supplies` are in order of preference. */
  constructor(readonly supplies: readonly Supply[]) {
    super();
  }

  get count(): number {
    return this.held + this.placed;
  }
}

/** All the lanes of one pool. Machines may change lanes within the lanes' bounds. */
export class Road extends Place {
  constructor(readonly lanes: readonly Lane[]) {
    super();
    for (const lane of lanes) lane.road = this;
  }
}

/** The way to a supply: `giver` leaves the previous one, and `taker`, of the same pool, takes this one. */
interface Step {
  readonly supply: Supply;
  readonly taker: Lane;
  readonly giver?: Lane;
  readonly previous?: Step;
}

export class Network {
  // A round lasts while one pool searches and nothing is released. Until it ends, a dead end stays one.
  private round = 0;
  private searcher?: Road;

  /** Adds up to `wanted` machines to the pool, moving others only when it must. Returns how many. */
  add({ lanes }: Road, wanted: number): number {
    const added = fillEvenly(lanes, wanted, takeSpare);
    return added + fillEvenly(lanes, wanted - added, (lane, count) => this.takeBest(lane, count));
  }

  /** Makes the lanes as even as the bounds of the other pools allow. The first lanes get the odd machines. */
  rebalance({ lanes }: Road): void {
    if (lanes.length < 2) return;
    const released = sum(lanes, (lane) => this.release(lane));
    fillEvenly(lanes, released, (lane, count) => this.takeBest(lane, count));
  }

  /** Moves the lane to the best supplies that the others can do without, for good. */
  settle(lane: Lane): void {
    lane.settled = true;
    this.takeBest(lane, this.release(lane));
  }

  private takeBest(lane: Lane, wanted: number): number {
    let left = wanted;
    for (const supply of lane.supplies) {
      if (left === 0) break;
      while (left > 0) {
        const path = this.search({ supply, taker: lane });
        if (!path) break;
        left -= push(path, left);
      }
    }
    return wanted - left;
  }

  private release(lane: Lane): number {
    const { placed } = lane;
    for (const supply of lane.supplies) {
      if (lane.placed === 0) break;
      const taken = supply.takers.get(lane);
      if (taken) move(lane, supply, -taken);
    }
    if (placed > 0) this.round++;
    return placed;
  }

  /** A shortest chain of moves that frees a node of the first supply. */
  private search(first: Step): Step | undefined {
    if (first.supply.spare > 0) return first;
    if (this.searcher !== first.taker.road) this.round++;
    this.searcher = first.taker.road;
    if (first.supply.seenInRound === this.round) return undefined;

    const visited: Place[] = [];
    const visit = (place: Place): boolean => {
      if (place.seenInRound === this.round) return false;
      place.seenInRound = this.round;
      visited.push(place);
      return true;
    };
    visit(first.supply);
    const queue = [first];
    for (const previous of queue) {
      for (const giver of previous.supply.takers.keys()) {
        if (giver.settled || !visit(giver)) continue;
        const mayChangeLanes = giver.count > giver.min && giver.road !== this.searcher && visit(giver.road);
        for (const taker of mayChangeLanes ? giver.road.lanes : [giver]) {
          if (taker !== giver && (taker.count >= taker.max || !visit(taker))) continue;
          for (const supply of taker.supplies) {
            if (supply.spare > 0) {
              for (const place of visited) place.seenInRound = -1;
              return { supply, taker, giver, previous };
            }
            if (visit(supply)) queue.push({ supply, taker, giver, previous });
          }
        }
      }
    }
    return undefined;
  }
}

/** Serving the emptiest lanes first gives the most even spread that is possible. */
function fillEvenly(
  lanes: readonly Lane[],
  wanted: number,
  take: (lane: Lane, count: number) => number,
): number {
  if (lanes.length === 1) return take(lanes[0], wanted);
  let left = wanted;
  let open = lanes;
  for (let level = 0; left > 0 && open.length > 0; level++) {
    open = open.filter((lane) => {
      if (left === 0 || lane.count > level) return left > 0;
      const taken = take(lane, 1);
      left -= taken;
      return taken > 0;
    });
  }
  return wanted - left;
}

function takeSpare(lane: Lane, wanted: number): number {
  let left = wanted;
  for (const supply of lane.supplies) {
    if (left === 0) break;
    if (supply.spare > 0) left -= push({ supply, taker: lane }, left);
  }
  return wanted - left;
}

/** Makes the moves of a chain for as many machines as it can carry. */
function push(last: Step, wanted: number): number {
  let amount = Math.min(wanted, last.supply.spare);
  for (let step = last; step.giver && step.previous; step = step.previous) {
    const { giver, taker } = step;
    amount = Math.min(amount, step.previous.supply.takers.get(giver)!);
    if (giver !== taker) amount = Math.min(amount, giver.count - giver.min, taker.max - taker.count);
  }
  for (let step: Step | undefined = last; step; step = step.previous) {
    move(step.taker, step.supply, amount);
    if (step.giver && step.previous) move(step.giver, step.previous.supply, -amount);
  }
  return amount;
}

function move(lane: Lane, supply: Supply, amount: number): void {
  const taken = (supply.takers.get(lane) ?? 0) + amount;
  if (taken > 0) supply.takers.set(lane, taken);
  else supply.takers.delete(lane);
  supply.spare -= amount;
  lane.placed += amount;
}
