// A flow network that hands out counts of interchangeable nodes. When a lane finds its supplies taken, it
// looks for a chain of other lanes that can each move over, so a lane is refused only when no way exists.

/** Some interchangeable nodes. */
export class Supply {
  readonly takers = new Map<Lane, number>();

  constructor(public spare: number) {}
}

/** The part of a pool that lies in one spread domain, or all of a pool that does not spread. */
export class Lane {
  /** The pool's lanes, this one included. They may trade machines within their bounds. */
  siblings: readonly Lane[] = [];
  min = 0;
  max = Infinity;
  /** Nothing may move it off the supplies that it has. */
  settled = false;

  /** `supplies` are in order of preference. `count` starts at the machines that have a node already. */
  constructor(
    readonly supplies: readonly Supply[],
    public count = 0,
  ) {}
}

/** The way to a supply: `giver` leaves the previous one, and `taker`, of the same pool, takes this one. */
interface Step {
  readonly supply: Supply;
  readonly taker: Lane;
  readonly giver?: Lane;
  readonly previous?: Step;
}

export class Network {
  // What one pool's failed searches have been through. It leads nowhere until something is released.
  private readonly seen = new Set<object>();
  private seenBy?: readonly Lane[];
  private readonly outsider = new Lane([]);

  /** Adds up to `wanted` machines to the lane, moving others only when it must. Returns how many. */
  take(lane: Lane, wanted: number): number {
    let left = wanted;
    for (const supply of lane.supplies) {
      if (left === 0) break;
      if (supply.spare > 0) left -= push({ supply, taker: lane }, left);
    }
    return wanted - left + this.takeInOrder(lane, left);
  }

  /** Adds machines to the emptiest lanes first, which gives the most even spread that is possible. */
  fill(lanes: readonly Lane[], wanted: number): number {
    if (lanes.length === 1) return this.take(lanes[0], wanted);
    let left = wanted;
    let open = lanes;
    for (let level = 0; left > 0 && open.length > 0; level++) {
      open = open.filter((lane) => {
        if (lane.count > level || left === 0) return true;
        const taken = this.take(lane, 1);
        left -= taken;
        return taken > 0;
      });
    }
    return wanted - left;
  }

  /** Makes the lanes as even as the bounds of the other pools allow. */
  rebalance(lanes: readonly Lane[]): void {
    if (lanes.length < 2) return;
    let released = 0;
    for (const lane of lanes) released += this.release(lane);
    this.fill(lanes, released);
  }

  /** Moves the lane to the best supplies that the others can do without, for good. */
  settle(lane: Lane): void {
    lane.settled = true;
    this.takeInOrder(lane, this.release(lane));
  }

  /** Whether one node could be removed from the supply, with every lane still served. */
  canSpare(supply: Supply): boolean {
    return this.search({ supply, taker: this.outsider }) !== undefined;
  }

  private takeInOrder(lane: Lane, wanted: number): number {
    let left = wanted;
    for (const supply of lane.supplies) {
      while (left > 0) {
        const path = this.search({ supply, taker: lane });
        if (!path) break;
        left -= push(path, left);
      }
      if (left === 0) break;
    }
    return wanted - left;
  }

  private release(lane: Lane): number {
    const before = lane.count;
    for (const supply of lane.supplies) {
      const taken = supply.takers.get(lane);
      if (taken) move(lane, supply, -taken);
    }
    if (lane.count < before && this.seen.size > 0) this.seen.clear();
    return before - lane.count;
  }

  /** A shortest chain of moves that frees a node of the first supply. */
  private search(first: Step): Step | undefined {
    if (first.supply.spare > 0) return first;
    if (this.seenBy !== first.taker.siblings) this.seen.clear();
    this.seenBy = first.taker.siblings;
    const visited: object[] = [];
    const visit = (place: object): boolean => {
      if (this.seen.has(place)) return false;
      this.seen.add(place);
      visited.push(place);
      return true;
    };
    const queue = visit(first.supply) ? [first] : [];
    for (const previous of queue) {
      for (const giver of previous.supply.takers.keys()) {
        if (giver.settled || !visit(giver)) continue;
        const mayTrade = giver.count > giver.min && giver.siblings !== this.seenBy && visit(giver.siblings);
        for (const taker of mayTrade ? [giver, ...giver.siblings] : [giver]) {
          if (taker !== giver && (taker.count >= taker.max || !visit(taker))) continue;
          const free = taker.supplies.find(({ spare }) => spare > 0);
          if (free) {
            for (const place of visited) this.seen.delete(place);
            return { supply: free, taker, giver, previous };
          }
          for (const supply of taker.supplies)
            if (visit(supply)) queue.push({ supply, taker, giver, previous });
        }
      }
    }
    return undefined;
  }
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
  lane.count += amount;
}
