// What the page shows: machines by zone, and nodes by rack.
import { groupBy, naturallySortedBy } from '../../model/lists';
import { poolPrefix } from '../../model/names';
import { readInventory } from '../../formats/inventory';
import { marksOf } from '../../model/marks';
import { BaremetalNode, isOccupied, nodeLabel, whyNotOffered } from '../../model/node';
import { hardwareClass, labelValue } from '../../model/node-labels';
import { NodeIndex } from '../node-index';
import { Machine, pinnedRequest, Stack } from '../synthesis';

export interface Pool {
  readonly label: string;
  readonly detail: string;
  readonly index: number;
}

export interface Tile {
  readonly kind: 'machine' | 'to-write' | 'free' | 'unavailable';
  readonly title: string;
  readonly detail: string;
  readonly pool?: Pool;
  readonly node?: string;
  readonly hardware?: string;
}

export interface Column {
  readonly title: string;
  readonly tiles: Tile[];
}

export interface Layout {
  readonly stacks: string[];
  readonly pools: Pool[];
  readonly zones: Column[];
  /** The racks of each inventory. */
  readonly fleets: { readonly inventory?: string; readonly racks: Column[] }[];
}

export function layOut(stacks: Stack[], rackKey?: string): Layout {
  const machines = stacks.flatMap((stack) => stack.machines);
  const labelOf = ({ stack, cluster, pool }: Machine): string =>
    (stacks.length > 1 ? `${stack}/` : '') + poolPrefix(cluster, pool);
  const pools = new Map(
    [...groupBy(machines, labelOf)].map(([label, members], index) => [
      label,
      { label, index, detail: `${members.length} × ${members[0].placedPool?.request.flavor ?? 'machine'}` },
    ]),
  );
  const racked = new Set<Machine>();
  const tileOf = (machine: Machine): Tile => machineTile(machine, pools.get(labelOf(machine)));

  const fleets = [...groupBy(machines, ({ inventory }) => inventory ?? '')].map(([inventory, members]) => {
    const nodes = inventory ? (readInventory(inventory).cloud.nodes ?? []) : [];
    const key =
      rackKey ?? members.map(({ placedPool }) => pinnedRequest(placedPool)?.spreadBy).find(Boolean) ?? 'rack';
    const occupants = occupantsOf(nodes, members);
    for (const machine of occupants.values()) racked.add(machine);
    const racks = columns(
      naturallySortedBy(new Set([...nodes, ...occupants.keys()]), nodeLabel),
      (node) => (labelValue(node, key) ? `${key} ${labelValue(node, key)}` : `without a ${key}`),
      (node) => ({
        ...(occupants.has(node) ? tileOf(occupants.get(node)!) : spareTile(node)),
        node: nodeLabel(node),
        hardware: [hardwareClass(node), node.cpus && `${node.cpus} CPUs`].filter(Boolean).join(' · '),
      }),
    );
    return { inventory: inventory || undefined, racks };
  });

  const others = machines.filter((machine) => !racked.has(machine));
  return {
    stacks: stacks.map(({ name }) => name),
    pools: [...pools.values()],
    zones: columns(others, ({ zone }) => zone ?? 'wherever Nova finds room', tileOf),
    fleets: fleets.filter(({ racks }) => racks.length > 0),
  };
}

/** The machine that is planned for each node, or else the one that runs on it. */
function occupantsOf(nodes: readonly BaremetalNode[], machines: Machine[]): Map<BaremetalNode, Machine> {
  const index = new NodeIndex(nodes);
  const byServer = groupBy(nodes, (node) => node.instanceName);
  const occupants = new Map<BaremetalNode, Machine>();
  for (const machine of machines) {
    if (machine.node) occupants.set(index.find(machine.node) ?? machine.node, machine);
  }
  for (const machine of machines) {
    const node = machine.node ? undefined : byServer.get(machine.name)?.[0];
    if (node && !occupants.has(node)) occupants.set(node, machine);
  }
  return occupants;
}

function machineTile({ name, group, pin, node, pinWritten }: Machine, pool?: Pool): Tile {
  if (node && pinWritten === false) return { kind: 'to-write', title: name, detail: 'pin to write', pool };
  const pinned = node ? 'pinned' : `pin ${pin}`;
  return { kind: 'machine', title: name, detail: pin ? pinned : group ? `group ${group}` : '', pool };
}

function spareTile(node: BaremetalNode): Tile {
  const { pin, tag } = marksOf(node);
  const unavailable = whyNotOffered(node) ?? (pin && `pinned to ${pin}`);
  if (!unavailable) return { kind: 'free', title: 'free', detail: tag ? `tag ${tag}` : '' };
  const detail = isOccupied(node) ? node.instanceName : node.maintenanceReason;
  return { kind: 'unavailable', title: unavailable, detail: detail ?? '' };
}

function columns<Item>(
  items: Item[],
  titleOf: (item: Item) => string,
  tileOf: (item: Item) => Tile,
): Column[] {
  const groups = naturallySortedBy(groupBy(items, titleOf), ([title]) => title);
  return groups.map(([title, members]) => ({ title, tiles: members.map(tileOf) }));
}
