// What `unpin` and `untag` share: choosing the nodes, and sparing the deployed ones.
import { countOf } from '../model/count';
import { naturallySortedBy } from '../model/lists';
import { Marks } from '../model/marks';
import { isOccupied, nodeLabel } from '../model/node';
import { LiveNode } from '../openstack/ironic';
import { Context } from './context';
import { Refusal } from './errors';
import { applyChanges, isChange, summarize } from './node-changes';
import { ChoiceOptions, liveNodes, namedNodes, selectorFilter } from './node-choice';
import { splitPin } from './pin-numbers';
import { Result } from './runner';

export interface UnmarkOptions extends ChoiceOptions {
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

export interface Unmarking {
  readonly mark: 'pin' | 'tag';
  /** The mark to take off the node, if it has one that may go. */
  markOf(node: LiveNode): string | undefined;
  without(node: LiveNode): Marks;
}

export async function unmark(
  context: Context,
  { mark, markOf, without }: Unmarking,
  names: string[],
  { selector, count, force, dryRun }: UnmarkOptions,
): Promise<Result> {
  const matches = selectorFilter(selector);
  const nodes = await liveNodes(context);
  const marked = (names.length > 0 ? namedNodes(nodes, names) : nodes.filter(matches)).filter(markOf);
  const isSpared = (node: LiveNode): boolean => isOccupied(node) && !force;
  const spared = marked.filter(isSpared);
  const reasons = spared.map(
    (node) => `${nodeLabel(node)} is deployed, so it keeps the ${mark} ${markOf(node)}`,
  );
  if (names.length > 0 && spared.length > 0) throw new Refusal('nothing was written: add --force', reasons);

  // The highest numbers go first, so that those left have no gap.
  const free = marked.filter((node) => !isSpared(node));
  const numberOf = (node: LiveNode): number =>
    (mark === 'pin' ? splitPin(markOf(node))?.number : undefined) ?? -1;
  const candidates = naturallySortedBy(free, (node) => `${markOf(node)} ${nodeLabel(node)}`)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .reverse();
  if (count !== undefined && candidates.length < count) {
    throw new Refusal(
      `nothing was written: ${countOf(count, 'node')} wanted, but only ${candidates.length} can lose a ${mark}. Ask for fewer`,
      reasons,
    );
  }
  for (const reason of reasons) context.terminal.warn(`${reason}: --force takes it off`);
  const changes = candidates
    .slice(0, count)
    .map((node) => ({ node, after: without(node) }))
    .filter(isChange);
  await applyChanges(context, changes, { dryRun });
  return { ...summarize(context.terminal, changes, dryRun), spared: spared.map(nodeLabel) };
}
