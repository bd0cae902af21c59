// Checks each machine's server, zone and node.
import { judgeSpec } from '../../model/extra-specs';
import { groupBy } from '../../model/lists';
import { isOccupied, nodeLabel } from '../../model/node';
import { capabilityOf } from '../../model/node-labels';
import { PinMethod } from '../../model/pins';
import { LiveNode } from '../../openstack/ironic';
import { Server } from '../../openstack/nova';
import { zoneOf } from '../../planner/zones';
import { NodeIndex } from '../node-index';
import { Machine, pinMethod, pinOnNode } from '../synthesis';
import { likelyCause } from './faults';
import { Finding, problem, UNCHECKED_NODE, warning } from './finding';

const IGNORED_HINT: Partial<Record<PinMethod, string>> = {
  [PinMethod.HINT_ONLY]: ". Nova ignores a HINT_ONLY pin without TripleO's filter: use PinMethod.CAPABILITY",
  [PinMethod.JSON_FILTER]: '. Nova ignores a JSON_FILTER pin without JsonFilter: use PinMethod.CAPABILITY',
};

export function needsNodes(machine: Machine): boolean {
  return Boolean(machine.pin || machine.node) || machine.placedPool?.request.placement.kind === 'tagged';
}

export class MachineChecks {
  private readonly byName: Map<string, Server[]>;
  private readonly index: NodeIndex<LiveNode>;
  private readonly byServer: Map<string, LiveNode[]>;

  /** There are no `nodes` where the credentials may not see them. */
  constructor(servers: Server[], nodes: LiveNode[]) {
    this.byName = groupBy(servers, ({ name }) => name);
    this.index = new NodeIndex(nodes);
    this.byServer = groupBy(nodes, ({ instanceUuid }) => instanceUuid);
  }

  serverOf(machine: Machine): Server | undefined {
    const servers = this.byName.get(machine.name);
    return servers?.length === 1 ? servers[0] : undefined;
  }

  check(machine: Machine): Finding[] {
    const server = this.serverOf(machine);
    const isPlaced = server && (server.hostId || server.status === 'ACTIVE');
    return [
      ...this.checkServer(machine),
      ...(isPlaced ? [...checkZone(machine, server), ...this.checkNode(machine, server)] : []),
      ...this.checkPin(machine),
    ];
  }

  private checkServer(machine: Machine): Finding[] {
    const { name } = machine;
    const servers = this.byName.get(name) ?? [];
    if (servers.length === 0) return [problem(name, 'is missing: deploy the stack')];
    if (servers.length > 1) {
      const ids = servers.map(({ id }) => id).join(', ');
      return [
        problem(name, `${servers.length} servers have this name (${ids}): rename or delete the stray ones`),
      ];
    }
    const [{ status, fault }] = servers;
    if (status === 'ERROR') {
      const cause = likelyCause(fault ?? '', machine, this.plannedNode(machine));
      return [
        problem(name, `is in ERROR. Nova says: ${JSON.stringify(fault ?? '')}. Likely cause: ${cause}`),
      ];
    }
    if (status === 'BUILD') return [problem(name, 'is still being built: verify again when it is ACTIVE')];
    return status === 'ACTIVE' ? [] : [warning(name, `is ${status}`)];
  }

  private checkNode(machine: Machine, server: Server): Finding[] {
    if (!needsNodes(machine)) return [];
    const actual = this.byServer.get(server.id)?.[0] ?? this.index.find({ uuid: server.hypervisor });
    const unchecked: Finding = { level: 'unchecked', subject: machine.name, message: UNCHECKED_NODE };
    if (!machine.pin && !machine.node) return actual ? checkTags(machine, actual) : [unchecked];

    const planned = this.plannedNode(machine);
    const [plannedUuid, actualUuid] = [
      planned?.uuid ?? machine.node?.uuid,
      actual?.uuid ?? server.hypervisor,
    ];
    if (plannedUuid && plannedUuid === actualUuid) return [];
    if (!plannedUuid || !(planned || actualUuid)) return [unchecked];
    const where = actual ? nodeLabel(actual) : (actualUuid ?? 'another node');
    const advice = IGNORED_HINT[pinMethod(machine)] ?? ': replace the server to move it';
    return [
      problem(machine.name, `is on ${where} instead of ${nodeLabel(planned ?? machine.node!)}${advice}`),
    ];
  }

  private checkPin(machine: Machine): Finding[] {
    if (this.index.nodes.length === 0) return [];
    const messages: string[] = [];
    const pin = pinOnNode(machine);
    const holders = pin ? this.index.withPin(pin) : [];
    const planned = this.plannedNode(machine);
    const where = holders.map(nodeLabel).join(' and ');
    if (holders.length > 1) {
      messages.push(`its pin is on ${where}: free all but one with "openstack-pools unpin"`);
    } else if (pin && holders.length === 0) {
      messages.push(`no node has its pin ${pin}: run "openstack-pools pin"`);
    } else if (pin && holders[0] !== planned) {
      messages.push(`its pin is on ${where}, not on ${nodeLabel(machine.node!)}: pull and synthesize again`);
    }
    const isOurs = this.byName.get(machine.name)?.some(({ id }) => id === planned?.instanceUuid);
    if (planned && isOccupied(planned) && !isOurs) {
      const stranger = [planned.instanceName, planned.instanceUuid].filter(Boolean).join(', ');
      messages.push(
        `its node ${nodeLabel(planned)} is held by a stranger (${stranger}): delete that server, or move the pin`,
      );
    }
    return messages.map((message) => problem(machine.name, message));
  }

  /** Without an inventory the plan names no node, and the pin decides. */
  private plannedNode({ node, pin }: Machine): LiveNode | undefined {
    return node ? this.index.find(node) : this.index.withPin(pin ?? '')[0];
  }
}

function checkZone(machine: Machine, server: Server): Finding[] {
  const zone = zoneOf(machine);
  if (!zone || zone === server.zone) return [];
  return [
    problem(machine.name, `is in the zone ${server.zone} instead of ${zone}: replace the server to move it`),
  ];
}

function checkTags({ name, placedPool }: Machine, node: LiveNode): Finding[] {
  const placement = placedPool?.request.placement;
  if (placement?.kind !== 'tagged') return [];
  const lacking = [
    ...Object.entries(placement.capabilities)
      .filter(([key, spec]) => judgeSpec({ key, spec }, capabilityOf(node, key)) !== 'passes')
      .map(([key, spec]) => `${key}:${spec}`),
    ...placement.traits.filter((trait) => !node.traits?.includes(trait)),
  ];
  if (lacking.length === 0) return [];
  return [
    problem(
      name,
      `is on ${nodeLabel(node)}, which lacks ${lacking.join(', ')}: correct the node, or replace the server`,
    ),
  ];
}
