// Tagging or pinning a number of nodes, whichever they are.
import { countOf } from '../model/count';
import { whyNotAMark } from '../model/capabilities';
import { groupBy } from '../model/lists';
import { classPin, marksOf } from '../model/marks';
import { nodeLabel, whyNotOffered } from '../model/node';
import { hasStatus } from '../openstack/errors';
import { LiveNode } from '../openstack/ironic';
import { describeFailure, NodeChange, NodeConflict } from '../openstack/node-writer';
import { Context } from './context';
import { Refusal, UsageError } from './errors';
import { tryChanges } from './node-changes';
import { NodeIndex } from './node-index';
import { nextPins } from './pin-numbers';

export interface Marking {
  readonly mark: 'pin' | 'tag';
  /** The tag, or what the pins start with. */
  readonly role: string;
  readonly count: number;
  /** Why the user's selector or hint rules the node out, worded to follow "is" and "are". */
  whyExcluded(node: LiveNode): string | undefined;
}

// Each round replaces the nodes that another run took, or that stayed locked.
const MAX_ROUNDS = 8;

export function checkRole(mark: Marking['mark'], role: string): void {
  const problem = whyNotAMark(role);
  if (problem) throw new UsageError(`the ${mark} "${role}" ${problem}`);
}

export function whyNotMarkable(node: LiveNode): string | undefined {
  const marks = marksOf(node);
  if (marks.pin || classPin(marks)) return 'already pinned';
  return marks.tag ? 'already tagged' : whyNotOffered(node);
}

/** Chooses the nodes, or refuses when there are too few. */
export function planMarking(
  nodes: readonly LiveNode[],
  marking: Marking,
  outcome = 'nothing was written',
): NodeChange[] {
  const { mark, role, count } = marking;
  const byReason = groupBy(nodes, (node) => marking.whyExcluded(node) ?? whyNotMarkable(node) ?? '');
  const candidates = byReason.get('') ?? [];
  if (candidates.length < count) {
    byReason.delete('');
    throw new Refusal(
      `${outcome}: ${countOf(count, 'node')} wanted, but only ${candidates.length} of ${nodes.length} can take the ${mark}. Ask for fewer, or free some`,
      [...byReason]
        .map(([reason, { length }]) => `${length} ${length === 1 ? 'is' : 'are'} ${reason}`)
        .sort(),
    );
  }
  const pins = mark === 'pin' ? nextPins(nodes, role, count) : [];
  // From the end of Ironic's list, as the original ostag takes them.
  return candidates
    .toReversed()
    .slice(0, count)
    .map((node, i) => ({ node, after: { ...marksOf(node), [mark]: pins[i] ?? role } }));
}

export async function markByCount(
  context: Context,
  listed: LiveNode[],
  marking: Marking,
): Promise<{ changes: NodeChange[]; nodes: LiveNode[] }> {
  const { mark, count } = marking;
  const givenUp = new Set<string>();
  const whyExcluded = (node: LiveNode): string | undefined =>
    givenUp.has(node.uuid) ? 'locked or taken meanwhile' : marking.whyExcluded(node);
  let nodes = listed;
  let changes: NodeChange[] = [];
  const outcome = (): string => `only ${changes.length} of ${countOf(count, mark)} written`;

  for (let round = 1; changes.length < count; round++) {
    if (round > MAX_ROUNDS)
      throw new Error(`${outcome()}, as the nodes keep changing: run again for the rest`);
    const rest = { ...marking, count: count - changes.length, whyExcluded };
    const planned = planMarking(nodes, rest, changes.length > 0 ? outcome() : undefined);
    // Pins go in order, so that no failure or kill leaves a gap.
    const report = await tryChanges(context, planned, { inOrder: mark === 'pin' });
    nodes = report.nodes;
    changes = stillThere([...changes, ...report.written], nodes, mark);
    if (report.failed.some(({ error }) => !(error instanceof NodeConflict || hasStatus(error, 409)))) {
      throw new Refusal(
        `${outcome()}: deal with the cause, and run again for the rest`,
        report.failed.map(describeFailure),
      );
    }
    for (const failure of report.failed) {
      givenUp.add(failure.change.node.uuid);
      context.terminal.warn(`passing over ${describeFailure(failure)}`);
    }
    for (const { node } of report.alreadyMade)
      context.terminal.warn(`another run marked ${nodeLabel(node)} first`);
  }
  return { changes, nodes };
}

function stillThere(changes: NodeChange[], nodes: LiveNode[], mark: Marking['mark']): NodeChange[] {
  const index = new NodeIndex(nodes);
  return changes.filter(({ node, after }) => marksOf(index.find(node) ?? {})[mark] === after[mark]);
}
