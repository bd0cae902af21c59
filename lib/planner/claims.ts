// Finds the nodes that machines have already: by a pin, by being named in the code, or by running there.
import { groupBy } from '../model/lists';
import { BaremetalNode, nodeLabel, whyNotOffered } from '../model/node';
import { isReserved } from '../model/node-labels';
import { PIN_KEY, PinMethod } from '../model/pins';
import type { MachineRequest } from '../model/request';
import { didYouMean } from '../model/suggest';
import type { Catalog } from './catalog';
import type { Findings } from './findings';
import type { BaremetalPool } from './pools';
import { listOf } from './wording';

export function pinOn(node: BaremetalNode): string | undefined {
  return node.capabilities?.[PIN_KEY];
}

export class Claims {
  /** Where each live machine runs. */
  readonly running = new Map<MachineRequest, BaremetalNode>();
  /** The node of each pinned machine that leaves the planner no choice. */
  readonly held = new Map<MachineRequest, BaremetalNode>();
  private readonly holders = new Map<BaremetalNode, MachineRequest>();
  private readonly waitingByPool = new Map<BaremetalPool, MachineRequest[]>();
  private readonly byPin: Map<string, BaremetalNode[]>;
  private byName?: Map<string, BaremetalNode>;
  // Each guess reads every name, and the wrong inventory would ask for thousands.
  private guessesLeft = 5;

  constructor(
    private readonly catalog: Catalog,
    pools: readonly BaremetalPool[],
    private readonly findings: Findings,
  ) {
    this.byPin = groupBy(catalog.nodes, pinOn);
    this.findLiveMachines(pools);
    const pinned = pools.filter((pool) => pool.pinned);
    forEachMachine(pinned, (pool, machine) => this.claimPin(pool, machine));
    forEachMachine(pinned, (pool, machine) => this.claimNamedNode(pool, machine));
    forEachMachine(pinned, (pool, machine) => this.claimOwnNode(pool, machine));
    for (const pool of pools) {
      const isSettled = (machine: MachineRequest): boolean =>
        pool.pinned ? this.held.has(machine) || machine.node !== undefined : this.running.has(machine);
      this.waitingByPool.set(
        pool,
        pool.machines.filter((machine) => !isSettled(machine)),
      );
    }
    this.reportOtherDuplicates();
  }

  /** The machines that still need a free node. */
  waiting(pool: BaremetalPool): readonly MachineRequest[] {
    return this.waitingByPool.get(pool)!;
  }

  /** Whether Nova could give the node to a server, and no machine of ours has it. It may carry a stray pin. */
  isFree(node: BaremetalNode): boolean {
    return !whyNotOffered(node) && !this.holders.has(node) && !isReserved(node);
  }

  /** Whose the node is, where that keeps the pool off it. Only a new pin minds a pin that reserves nothing. */
  owner(pool: BaremetalPool, node: BaremetalNode): string | undefined {
    return this.holders.get(node)?.name ?? (pool.pinned || isReserved(node) ? pinOn(node) : undefined);
  }

  private hold(machine: MachineRequest, node: BaremetalNode): void {
    this.held.set(machine, node);
    this.holders.set(node, machine);
  }

  // Two stacks may each have a machine of one name, so the surest matches are made first.
  private findLiveMachines(pools: readonly BaremetalPool[]): void {
    const showing = groupBy(this.catalog.nodes, (node) => node.instanceName || undefined);
    if (showing.size === 0) return;
    const matches: ((pool: BaremetalPool, machine: MachineRequest, node: BaremetalNode) => boolean)[] = [
      (_, machine, node) => machine.pin !== undefined && pinOn(node) === machine.pin,
      (pool, _, node) => this.catalog.fits(pool, node),
      () => true,
    ];
    for (const isMatch of matches) {
      forEachMachine(pools, (pool, machine) => {
        for (const name of [machine.name, machine.formerName]) {
          const nodes = name === undefined || this.running.has(machine) ? undefined : showing.get(name);
          const index = nodes?.findIndex((node) => isMatch(pool, machine, node)) ?? -1;
          if (index >= 0) this.running.set(machine, nodes!.splice(index, 1)[0]);
        }
      });
    }
  }

  private claimPin(pool: BaremetalPool, machine: MachineRequest): void {
    const nodes = this.byPin.get(machine.pin!);
    if (!nodes) return;
    this.byPin.delete(machine.pin!);
    const kept = nodes.find((node) => node === this.running.get(machine)) ?? nodes[0];
    for (const node of nodes) this.holders.set(node, machine);
    this.hold(machine, kept);
    if (nodes.length > 1)
      this.findings.error([pool], `${machine.name}: ${duplicatePin(machine.pin!, nodes)}`);
  }

  private claimNamedNode(pool: BaremetalPool, machine: MachineRequest): void {
    if (machine.node === undefined) return;
    const node = this.findNode(machine.node);
    const pinnedAt = this.held.get(machine);
    const subject = `${machine.name}: nodes names "${machine.node}"`;
    if (!node) {
      const hint = this.guessesLeft-- > 0 ? didYouMean(machine.node, this.byName!.keys()) : '';
      this.findings.error(
        [pool],
        `${subject}, which the inventory does not have${hint}. Correct it, or refresh the inventory with \`openstack-pools pull\``,
      );
    } else if (pinnedAt) {
      if (pinnedAt === node) return;
      const message = `${subject}, but its pin is on ${nodeLabel(pinnedAt)} and stays there. Name that node, or move the pin with \`openstack-pools repin ${machine.name} --node ${machine.node}\``;
      if (this.running.has(machine)) this.findings.warn([pool], message);
      else this.findings.error([pool], message);
    } else if (this.holders.has(node)) {
      this.findings.error(
        [pool],
        `${subject}, which belongs to ${this.holders.get(node)!.name}. Name another node`,
      );
    } else if (pinOn(node) !== undefined) {
      this.findings.error(
        [pool],
        `${subject}, which is pinned to ${pinOn(node)}. Name another node, or free it with \`openstack-pools unpin\``,
      );
    } else {
      this.hold(machine, node);
    }
  }

  // A live machine without a pin gets one where it runs, if it can.
  private claimOwnNode(pool: BaremetalPool, machine: MachineRequest): void {
    const node = this.running.get(machine);
    if (!node || this.held.has(machine) || machine.node !== undefined) return;
    const needsNoPin = pool.pinned!.method === PinMethod.HYPERVISOR;
    const canBePinned =
      pinOn(node) === undefined && !this.holders.has(node) && !this.catalog.misfit(pool, node);
    if (needsNoPin || canBePinned) this.hold(machine, node);
  }

  private findNode(nameOrUuid: string): BaremetalNode | undefined {
    if (!this.byName) {
      this.byName = new Map();
      for (const node of this.catalog.nodes) if (node.name) this.byName.set(node.name, node);
      for (const node of this.catalog.nodes) if (node.uuid) this.byName.set(node.uuid.toLowerCase(), node);
    }
    return this.byName.get(nameOrUuid) ?? this.byName.get(nameOrUuid.toLowerCase());
  }

  private reportOtherDuplicates(): void {
    for (const [pin, nodes] of this.byPin)
      if (nodes.length > 1) this.findings.warn([], duplicatePin(pin, nodes));
  }
}

function duplicatePin(pin: string, nodes: readonly BaremetalNode[]): string {
  return `the pin "${pin}" is on ${listOf(nodes.map(nodeLabel))}. Remove it from all but one with \`openstack-pools unpin\``;
}

function forEachMachine(
  pools: readonly BaremetalPool[],
  visit: (pool: BaremetalPool, machine: MachineRequest) => void,
): void {
  for (const pool of pools) for (const machine of pool.machines) visit(pool, machine);
}
