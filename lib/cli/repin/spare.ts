// Chooses the node that a pin moves to.
import { Cloud } from '../../model/cloud';
import { groupBy } from '../../model/lists';
import { marksOf, pinned, withMarks, classPin } from '../../model/marks';
import { nodeLabel, whyNotOffered } from '../../model/node';
import { PoolRequest } from '../../model/request';
import { LiveNode } from '../../openstack/ironic';
import { spareNodes } from '../../planner';
import { rebuildObstacles } from '../../planner/spares';
import { Refusal } from '../errors';
import { Machine, pinMethod, runsOn } from '../synthesis';

export interface Fleet {
  readonly nodes: readonly LiveNode[];
  readonly flavors: Cloud['flavors'];
  readonly pools: readonly PoolRequest[];
}

/** The best spare, or `named` if it will do. `home` is the node to leave. */
export function chooseSpare(
  fleet: Fleet,
  machine: Machine,
  home: LiveNode | undefined,
  { named, force }: { named?: LiveNode; force?: boolean },
): LiveNode {
  const ranked = rank(fleet, machine, home);
  const own = (uuid?: string): LiveNode => fleet.nodes.find((node) => node.uuid === uuid)!;
  if (named) {
    const marks = marksOf(named);
    const owner = marks.pin ?? classPin(marks);
    const state = whyUnavailable(named, machine);
    const obstacle = owner && owner !== machine.pin ? `is pinned to ${owner}` : state && `is ${state}`;
    if (obstacle)
      throw new Refusal(`nothing was written, as ${nodeLabel(named)} ${obstacle}: name another node`);
    // Going back to the machine's own node takes no spare, and restores the spread that there was.
    const misfit = runsOn(machine, named)
      ? rebuildObstacles(fleet, machine.placedPool!.request)(own(named.uuid))
      : ranked.find(({ node }) => node.uuid === named.uuid)?.refusal;
    if (!misfit || force) return named;
    throw new Refusal(`nothing was written: name another node, or add --force`, [
      `${nodeLabel(named)} ${misfit}`,
    ]);
  }
  if (ranked[0] && !ranked[0].refusal) return own(ranked[0].node.uuid);
  throw new Refusal(
    `no spare node fits ${machine.name}: enroll or free one, or name one with --node and --force`,
    [...groupBy(ranked, ({ refusal }) => refusal)].map(
      ([refusal, [{ node }, ...more]]) =>
        `${nodeLabel(node)}${more.length > 0 ? ` (like ${more.length} more)` : ''} ${refusal}`,
    ),
  );
}

/** Why the node cannot have the machine's pin, worded to follow "is". To run that machine is no obstacle. */
export function whyUnavailable(node: LiveNode, machine: Machine): string | undefined {
  const { maintenance, retired } = node;
  return whyNotOffered(runsOn(machine, node) ? { maintenance, retired } : node);
}

function rank(
  { nodes, flavors, pools }: Fleet,
  machine: Machine,
  home: LiveNode | undefined,
): ReturnType<typeof spareNodes> {
  // After a kill no node has the pin, and the planner would take a spare for the machine's present node.
  const asBefore = nodes.map((node) =>
    node.uuid === home?.uuid
      ? withMarks(node, pinned(marksOf(node), machine.pin!, pinMethod(machine)))
      : node,
  );
  const { id } = machine.placedPool!.request;
  // The caller deals with a node that the code names.
  const unnamed = pools.map((pool) =>
    pool.id === id
      ? {
          ...pool,
          machines: pool.machines.map((asked) =>
            asked.name === machine.name ? { ...asked, node: undefined } : asked,
          ),
        }
      : pool,
  );
  return spareNodes({ nodes: asBefore, flavors }, { pools: unnamed }, id, machine.name);
}
