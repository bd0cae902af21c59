import { nodeFromIronic } from '../../formats/ironic-node';
import { naturallySortedBy } from '../../model/lists';
import { marksOf } from '../../model/marks';
import { BaremetalNode, nodeLabel } from '../../model/node';
import { nodeLabels } from '../../model/node-labels';
import { Context } from '../context';
import { liveRecords, nodesOfFile, selectorFilter } from '../node-choice';
import { Result } from '../runner';

interface Options {
  readonly inventory?: string;
  readonly selector?: string;
}

export async function run(context: Context, { inventory, selector }: Options): Promise<Result> {
  const matches = selectorFilter(selector);
  const all = inventory ? nodesOfFile(context, inventory) : await nodesOfCloud(context);
  const nodes = naturallySortedBy(all.filter(matches), nodeLabel);
  context.terminal.table(
    ['NODE', 'STATE', 'CLASS', 'CPUS', 'TAG', 'PIN', 'SERVER'],
    nodes.map((node) => [
      nodeLabel(node),
      [node.provisionState, node.maintenance && 'maintenance', node.retired && 'retired']
        .filter(Boolean)
        .join(),
      node.resourceClass,
      node.cpus,
      marksOf(node).tag,
      marksOf(node).pin,
      node.instanceName || node.instanceUuid,
    ]),
  );
  if (nodes.length === 0 && all.length > 0) {
    const keys = new Set(all.flatMap((node) => Object.keys(nodeLabels(node))));
    context.terminal.note(
      `None of ${all.length} matches. The nodes have the keys ${[...keys].sort().join(', ')}.`,
    );
  }
  return { nodes };
}

async function nodesOfCloud(context: Context): Promise<BaremetalNode[]> {
  const read = (await liveRecords(context)).map(nodeFromIronic);
  for (const warning of read.flatMap(({ warnings }) => warnings)) context.terminal.warn(warning);
  return read.map(({ node }) => node);
}
