import { marksOf } from '../../model/marks';
import { nodeLabel } from '../../model/node';
import { LiveNode } from '../../openstack/ironic';
import { NodeChange } from '../../openstack/node-writer';
import { Context } from '../context';
import { Refusal } from '../errors';
import { checkRole, markByCount, Marking, planMarking, whyNotMarkable } from '../mark-by-count';
import { applyChanges, isChange, summarize } from '../node-changes';
import { checkChoice, ChoiceOptions, liveNodes, namedNodes, selectorFilter } from '../node-choice';
import { Result } from '../runner';
import { Terminal } from '../terminal';

interface Options extends ChoiceOptions {
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

export async function run(context: Context, options: Options, [tag, ...names]: string[]): Promise<Result> {
  const { count, dryRun } = options;
  checkRole('tag', tag);
  checkChoice(names, options);
  const matches = selectorFilter(options.selector);
  const nodes = await liveNodes(context);

  let changes: NodeChange[];
  if (count !== undefined) {
    const whyExcluded = (node: LiveNode): string | undefined =>
      matches(node) ? undefined : 'not matched by the selector';
    const marking: Marking = { mark: 'tag', role: tag, count, whyExcluded };
    if (!dryRun) return summarize(context.terminal, (await markByCount(context, nodes, marking)).changes);
    changes = planMarking(nodes, marking);
  } else {
    const chosen =
      names.length > 0
        ? checkNamed(namedNodes(nodes, names), tag, options)
        : markable(context.terminal, nodes.filter(matches), tag);
    changes = chosen.map((node) => ({ node, after: { ...marksOf(node), tag } })).filter(isChange);
  }
  await applyChanges(context, changes, { dryRun });
  return summarize(context.terminal, changes, dryRun);
}

function checkNamed(nodes: LiveNode[], tag: string, { force }: Options): LiveNode[] {
  const taken = nodes.filter((node) => (marksOf(node).tag ?? tag) !== tag);
  if (force || taken.length === 0) return nodes;
  throw new Refusal(
    'nothing was written: add --force to replace a tag',
    taken.map((node) => `${nodeLabel(node)} has the tag ${marksOf(node).tag}`),
  );
}

function markable(terminal: Terminal, matching: LiveNode[], tag: string): LiveNode[] {
  const chosen = matching.filter((node) => {
    const reason = marksOf(node).tag !== tag && whyNotMarkable(node);
    if (reason) terminal.warn(`passing over ${nodeLabel(node)}, which is ${reason}`);
    return !reason;
  });
  if (chosen.length > 0) return chosen;
  throw new Refusal(
    'the selector matches no node that can take the tag: try it with "openstack-pools nodes"',
  );
}
