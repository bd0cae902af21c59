// An inventory that a synthesis was planned from, and how it compares with the live nodes.
import { readInventory } from '../../formats/inventory';
import { withoutUndefined } from '../../formats/values';
import { countOf } from '../../model/count';
import { Cloud } from '../../model/cloud';
import { groupBy } from '../../model/lists';
import { changedMarks, marksOf, withMarks } from '../../model/marks';
import { BaremetalNode, nodeLabel } from '../../model/node';
import { nodeLabels } from '../../model/node-labels';
import { PIN_KEY } from '../../model/pins';
import { Finding } from '../../model/plan';
import { PoolRequest } from '../../model/request';
import { LiveNode } from '../../openstack/ironic';
import { planFleet } from '../../planner';
import { NodeIndex } from '../node-index';
import { readSnapshotFile, snapshotBeside } from '../snapshot-file';
import { inventoryPath, Stack } from '../synthesis';
import { PlannedPin } from './planned-pins';

export class Source {
  /** The inventory itself if it is a JSON snapshot, or else the snapshot to keep beside it. */
  readonly snapshot: string;
  readonly cloud: Cloud;
  private readonly listed: NodeIndex<BaremetalNode>;
  private readonly snapshotted: NodeIndex<BaremetalNode>;
  /** People wrote it, so it can know more of a node than Ironic does. */
  private readonly handKept: boolean;

  constructor(
    readonly file: string,
    private readonly stacks: Stack[],
  ) {
    const { cloud, format } = readInventory(file);
    this.cloud = cloud;
    this.handKept = ['spreadsheet', 'instackenv', 'yaml-snapshot'].includes(format);
    this.snapshot = format === 'snapshot' ? file : snapshotBeside(file);
    this.listed = new NodeIndex(cloud.nodes ?? []);
    this.snapshotted =
      format === 'snapshot' ? this.listed : new NodeIndex(readSnapshotFile(this.snapshot).nodes ?? []);
  }

  /** Whether the snapshot has the pin. It is refreshed only after the wait, so then Nova has it too. */
  shows({ machine, node, after }: PlannedPin): boolean {
    if (machine.pinWritten) return true;
    const known = this.snapshotted.find(node);
    return known !== undefined && changedMarks(marksOf(known), after).every((mark) => mark === 'tag');
  }

  /** The planner's errors about the live nodes as they would be with the pins written. */
  replan(nodes: LiveNode[], pins: PlannedPin[]): { pinned: Finding[]; unpinned: Finding[] } {
    const own = pins.filter(({ machine }) => machine.inventory === this.file);
    const marks = new Map(pins.map(({ node, after }) => [node, after]));
    const foreseen = nodes.map((node) =>
      this.withColumns(marks.has(node) ? withMarks(node, marks.get(node)!) : node),
    );
    const byPool = groupBy(own, ({ machine }) => machine.placedPool!.request);
    const pools = this.requests().map((request) => onPlannedNodes(request, byPool.get(request) ?? []));
    const { errors } = planFleet({ nodes: foreseen, flavors: this.cloud.flavors }, { pools });
    const pinnedIds = new Set([...byPool.keys()].map(({ id }) => id));
    const isAboutPins = (error: Finding): boolean => error.pools.some((id) => pinnedIds.has(id));
    return { pinned: errors.filter(isAboutPins), unpinned: errors.filter((error) => !isAboutPins(error)) };
  }

  /** What would change if the stack read the snapshot instead. */
  lostBySwitching(nodes: LiveNode[]): string[] {
    const lacking = nodes.flatMap((node) => {
      const live = nodeLabels(node);
      return Object.keys(nodeLabels(this.withColumns(node))).filter((key) => !Object.hasOwn(live, key));
    });
    const losses = [...groupBy(lacking, (key) => key)].map(
      ([key, { length }]) =>
        `The switch would lose "${key}" on ${countOf(length, 'node')}, which only ${this.file} has: set it in Ironic first, and pull.`,
    );
    const beside = readSnapshotFile(this.snapshot);
    const sections = Object.keys(this.cloud).filter((section) => !(section in beside));
    if (sections.length > 0)
      losses.push(
        `The switch would lose the ${sections.join(', ')} of ${this.file}: run "openstack-pools pull --inventory ${this.snapshot}" first.`,
      );
    const extra = nodes
      .filter((node) => !this.entryOf(node))
      .map(nodeLabel)
      .sort();
    const examples = extra.slice(0, 5).join(', ') + (extra.length > 5 ? ', ...' : '');
    const gain = `It would also offer ${countOf(extra.length, 'node')} that ${this.file} leaves out: ${examples}.`;
    return extra.length > 0 ? [...losses, gain] : losses;
  }

  requests(): PoolRequest[] {
    return this.stacks.flatMap(({ dir, placement }) =>
      (placement.pools ?? [])
        .filter((pool) => inventoryPath(dir, pool) === this.file)
        .map(({ request }) => request),
    );
  }

  private entryOf(node: LiveNode): BaremetalNode | undefined {
    return this.listed.find(node) ?? this.listed.find({ name: node.name });
  }

  /** The live node, with what only a hand-kept file knows of it. */
  withColumns(node: LiveNode): BaremetalNode {
    const entry = this.handKept && this.entryOf(node);
    if (!entry) return node;
    const { cpus, memoryMb, localGb, cpuArch } = entry;
    const { [PIN_KEY]: pin, ...columns } = entry.capabilities ?? {};
    return {
      ...withoutUndefined({ cpus, memoryMb, localGb, cpuArch }),
      ...node,
      conductorGroup: node.conductorGroup || entry.conductorGroup,
      capabilities: { ...columns, ...node.capabilities },
      traits: [...new Set([...(node.traits ?? []), ...(entry.traits ?? [])])],
    };
  }
}

// A HYPERVISOR pin leaves no mark, so the planner would be free to choose again.
function onPlannedNodes(request: PoolRequest, pins: PlannedPin[]): PoolRequest {
  const nodes = new Map(pins.map(({ machine, node }) => [machine.name, node.uuid]));
  return {
    ...request,
    machines: request.machines.map((machine) => ({ ...machine, node: nodes.get(machine.name) })),
  };
}
