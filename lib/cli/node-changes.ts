// Showing changes to nodes, and making them.
import { countOf } from '../model/count';
import { changedMarks, Marks, marksOf } from '../model/marks';
import { nodeLabel } from '../model/node';
import { LiveNode } from '../openstack/ironic';
import { describeFailure, NodeChange, writeNodes, WriteReport } from '../openstack/node-writer';
import { Context } from './context';
import { Refusal } from './errors';
import { Terminal } from './terminal';

const LABELS: Record<keyof Marks, string> = {
  pin: 'pin',
  tag: 'tag',
  resourceClass: 'resource class',
  unpinnedResourceClass: 'remembered class',
};

export function isChange({ node, after }: NodeChange): boolean {
  return changedMarks(marksOf(node), after).length > 0;
}

export function printChanges(terminal: Terminal, changes: readonly NodeChange[]): void {
  for (const { node, after } of changes) {
    const before = marksOf(node);
    const parts = changedMarks(before, after).map(
      (mark) => `${LABELS[mark]} ${before[mark] ?? '(none)'} -> ${after[mark] ?? '(none)'}`,
    );
    terminal.print(`${nodeLabel(node)}: ${parts.join(', ')}`);
  }
}

/** Prints the total, and returns the changes as `--json` shows them. */
export function summarize(
  terminal: Terminal,
  changes: readonly NodeChange[],
  dryRun = false,
): { dryRun: boolean; changes: object[] } {
  const total = countOf(changes.length, 'node');
  if (changes.length === 0) terminal.print('No node needs a change.');
  else terminal.print(dryRun ? `Would change ${total}. Nothing was written.` : `Changed ${total}.`);
  return {
    dryRun,
    changes: changes.map(({ node, after }) => ({
      name: node.name,
      uuid: node.uuid,
      before: marksOf(node),
      after,
    })),
  };
}

/** Writes with a progress bar, and prints what it wrote. */
export async function tryChanges(
  context: Context,
  changes: readonly NodeChange[],
  { inOrder = false } = {},
): Promise<WriteReport> {
  const progress = context.terminal.progress(`Writing to ${countOf(changes.length, 'node')}`, changes.length);
  const options = { inOrder, onProgress: progress.update };
  const report = await writeNodes(context.cloud().ironic, changes, options).finally(progress.stop);
  printChanges(context.terminal, report.written);
  return report;
}

/** Makes every change or throws. Returns the nodes as they are afterwards, if it wrote to any. */
export async function applyChanges(
  context: Context,
  changes: readonly NodeChange[],
  { dryRun = false, inOrder = false } = {},
): Promise<LiveNode[] | undefined> {
  if (dryRun || changes.length === 0) return void printChanges(context.terminal, changes);
  const { written, alreadyMade, failed, nodes } = await tryChanges(context, changes, { inOrder });
  if (failed.length === 0) return nodes;
  throw new Refusal(
    `changed only ${written.length + alreadyMade.length} of ${countOf(changes.length, 'node')}: deal with the cause, and run the command again for the rest`,
    failed.map(describeFailure),
  );
}
