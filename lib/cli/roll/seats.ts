// What the inventories say of the nodes that pinned machines are planned for.
import { readInventory } from '../../formats/inventory';
import { groupBy } from '../../model/lists';
import { nodeLabel } from '../../model/node';
import { labelValue } from '../../model/node-labels';
import { rebuildObstacles } from '../../planner/spares';
import { NodeIndex } from '../node-index';
import { Machine, pinnedRequest } from '../synthesis';

/** Both by machine name. */
export interface Seats {
  /** The node's value of the pool's `spreadBy`. That is the failure domain, as a zone is for others. */
  readonly racks: Map<string, string | undefined>;
  /** Why the machine cannot be rebuilt on its node. */
  readonly obstacles: Map<string, string>;
}

export function seatsOf(machines: readonly Machine[]): Seats {
  const seats: Seats = { racks: new Map(), obstacles: new Map() };
  const pinned = machines.filter(({ placedPool }) => pinnedRequest(placedPool));
  for (const [file, sharers] of groupBy(pinned, ({ inventory }) => inventory)) {
    const { cloud } = readInventory(file);
    const index = new NodeIndex(cloud.nodes ?? []);
    for (const [pool, members] of groupBy(sharers, ({ placedPool }) => placedPool)) {
      const { spreadBy } = pinnedRequest(pool)!;
      const obstacleOf = rebuildObstacles(cloud, pool.request);
      for (const { name, node: planned } of members) {
        const node = index.find(planned ?? {});
        if (!node) continue;
        if (spreadBy) seats.racks.set(name, labelValue(node, spreadBy));
        const obstacle = obstacleOf(node);
        if (obstacle) seats.obstacles.set(name, `its node ${nodeLabel(node)} ${obstacle}`);
      }
    }
  }
  return seats;
}
