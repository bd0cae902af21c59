import { readInventory } from '../../formats/inventory';
import { labelValue } from '../../model/node-labels';
import { groupBy } from '../collections';
import { NodeIndex } from '../node-index';
import { Machine, pinnedRequest } from '../synthesis';

/** By machine name, its node's value of the pool's `spreadBy`. That is its failure domain, as a zone is for others. */
export function racksOf(machines: readonly Machine[]): Map<string, string | undefined> {
  const spreadBy = ({ placedPool }: Machine): string | undefined => pinnedRequest(placedPool)?.spreadBy;
  const racks = new Map<string, string | undefined>();
  for (const [file, members] of groupBy(machines.filter(spreadBy), ({ inventory }) => inventory)) {
    const index = new NodeIndex(readInventory(file).cloud.nodes ?? []);
    for (const machine of members) {
      const node = index.find(machine.node ?? {});
      racks.set(machine.name, node && labelValue(node, spreadBy(machine)!));
    }
  }
  return racks;
}
