// Reading nodes, and choosing among them by name, selector or count.
import { readInventory } from '../formats/inventory';
import { BaremetalNode, nodeLabel } from '../model/node';
import { nodeLabels } from '../model/node-labels';
import { Selector } from '../model/selector';
import { didYouMean } from '../model/suggest';
import { LiveNode, liveNode, NO_NODES_HINT, NodeRecord } from '../openstack/ironic';
import { Context } from './context';
import { Refusal, UsageError } from './errors';
import { NodeIndex } from './node-index';

export interface ChoiceOptions {
  readonly selector?: string;
  readonly count?: number;
}

export type NodeFilter = (node: BaremetalNode) => boolean;

/** Ironic answers a lack of rights with an empty list, so that is refused. */
export async function liveRecords(context: Context, { whole = false } = {}): Promise<NodeRecord[]> {
  const records = await context.cloud().ironic.records({ whole });
  if (records.length === 0) throw new Error(NO_NODES_HINT);
  return records;
}

export async function liveNodes(context: Context): Promise<LiveNode[]> {
  return (await liveRecords(context)).map(liveNode);
}

export function nodesOfFile({ terminal }: Context, file: string): readonly BaremetalNode[] {
  const { cloud, warnings } = readInventory(file);
  for (const warning of warnings) terminal.warn(warning);
  if (!cloud.nodes)
    throw new Error(`${file} has no nodes: run "openstack-pools pull" with rights to see them`);
  return cloud.nodes;
}

export function selectorFilter(text = ''): NodeFilter {
  try {
    const selector = Selector.parse(text);
    return (node) => selector.matches(nodeLabels(node));
  } catch (error) {
    throw new UsageError(`--selector: ${(error as Error).message}`);
  }
}

/** Without this, a forgotten argument or an empty shell variable would choose every node. */
export function checkChoice(names: string[], { selector, count }: ChoiceOptions): void {
  const byRule = Boolean(selector?.trim()) || count !== undefined;
  if (names.length > 0 && byRule)
    throw new UsageError('name nodes, or give --selector or --count, but not both');
  if (names.length === 0 && !byRule) throw new UsageError('say which nodes: by name, --selector or --count');
}

export function namedNodes(nodes: LiveNode[], names: string[]): LiveNode[] {
  const index = new NodeIndex(nodes);
  const find = (name: string): LiveNode | undefined => index.find({ name }) ?? index.find({ uuid: name });
  const unknown = names.filter((name) => !find(name));
  if (unknown.length === 0) return [...new Set(names.map((name) => find(name)!))];
  throw new Refusal(
    'nothing was written: "openstack-pools nodes" lists the nodes',
    unknown.map((name) => {
      const [holder] = index.withPin(name);
      const advice = holder
        ? ` (that is the pin of ${nodeLabel(holder)})`
        : didYouMean(name, nodes.map(nodeLabel));
      return `there is no node "${name}"${advice}`;
    }),
  );
}
