// Checks each machine against the node that it has.
import { BaremetalNode, isOccupied, nodeLabel, whyNotOffered } from '../model/node';
import { isReserved } from '../model/node-labels';
import { PinMethod } from '../model/pins';
import type { MachineRequest } from '../model/request';
import { pinOn } from './claims';
import type { Findings } from './findings';
import type { Fleet } from './fleet';
import type { BaremetalPool } from './pools';

const DEPLOYED = ['active', 'deploying', 'wait call-back'];
const SOON_AVAILABLE = ['deleting', 'cleaning', 'clean wait'];

export function isPinWritten(
  { pinned }: BaremetalPool,
  machine: MachineRequest,
  node: BaremetalNode,
): boolean {
  if (pinned?.method === PinMethod.HYPERVISOR) return true;
  return pinOn(node) === machine.pin && (pinned?.method !== PinMethod.RESOURCE_CLASS || isReserved(node));
}

/** Whether something is deployed on the node, and the inventory does not say what. */
export function hasUnknownServer(node: BaremetalNode): boolean {
  if (node.instanceName) return false;
  return (
    isOccupied(node) || (node.instanceUuid === undefined && DEPLOYED.includes(node.provisionState ?? ''))
  );
}

export function checkNodes(
  fleet: Fleet,
  chosen: ReadonlyMap<MachineRequest, BaremetalNode>,
  findings: Findings,
): void {
  for (const pool of fleet.pools) {
    for (const machine of pool.machines) {
      const runsOn = fleet.claims.running.get(machine);
      // A node that was chosen for a new machine has passed every check.
      const node = runsOn ? (chosen.get(machine) ?? runsOn) : fleet.claims.held.get(machine);
      if (!node) continue;
      const misfit = pool.pinned && (fleet.catalog.misfit(pool, node) ?? leftoverClass(pool, node));
      const seat = { pool, machine, node, misfit };
      if (runsOn && runsOn !== node) checkMoved(seat, runsOn, findings);
      else if (runsOn || (hasUnknownServer(node) && isPinWritten(pool, machine, node)))
        checkDeployed(seat, findings);
      else checkWaiting(seat, findings);
    }
  }
}

interface Seat {
  readonly pool: BaremetalPool;
  readonly machine: MachineRequest;
  readonly node: BaremetalNode;
  readonly misfit?: string;
}

function leftoverClass({ pinned }: BaremetalPool, node: BaremetalNode): string | undefined {
  if (!isReserved(node) || pinned?.method === PinMethod.RESOURCE_CLASS) return undefined;
  return `has the class ${node.resourceClass} of a RESOURCE_CLASS pin`;
}

function checkMoved({ pool, machine, node, misfit }: Seat, runsOn: BaremetalNode, findings: Findings): void {
  const obstacle = misfit ?? unavailability(node);
  findings.warn(
    [pool],
    `${machine.name} still runs on ${nodeLabel(runsOn)}, but belongs on ${nodeLabel(node)}${obstacle ? `, which ${obstacle}` : ''}. ` +
      `\`openstack-pools roll --machine ${machine.name}\` rebuilds it there${obstacle ? ' once that is put right' : ''}`,
  );
}

// Only warnings: whatever is wrong with one live machine must not block work on the rest.
function checkDeployed({ pool, machine, node, misfit }: Seat, findings: Findings): void {
  const warn = (problem: string): void =>
    findings.warn([pool], `${machine.name}: its node ${nodeLabel(node)} ${problem}`);
  if (node.maintenance || node.retired) {
    warn(
      `${unavailability(node)}. The machine cannot be rebuilt there: return the node to service, or ${howToMove(pool, machine)}`,
    );
  }
  if (misfit)
    warn(
      `no longer fits ${pool.id}: it ${misfit}. Correct the node or the pool, or ${howToMove(pool, machine)}`,
    );
  if (node.instanceName === '') {
    warn(
      'is held by an allocation, or by a server that has no name yet. Check it with `openstack-pools verify`',
    );
  }
  if (pool.pinned?.method === PinMethod.RESOURCE_CLASS && !isReserved(node)) {
    warn(
      "is deployed, so Ironic will not change its resource class. Keep the pool's former pin method while the machine lives",
    );
  }
}

function checkWaiting({ pool, machine, node, misfit }: Seat, findings: Findings): void {
  const subject = `${machine.name}: its node ${nodeLabel(node)}`;
  const move = howToMove(pool, machine);
  if (misfit)
    findings.error(
      [pool],
      `${subject} does not fit ${pool.id}: it ${misfit}. Correct the node or the pool, or ${move}`,
    );
  const obstacle = unavailability(node);
  if (!obstacle) return;
  if (node.instanceName) {
    findings.error(
      [pool],
      `${subject} ${obstacle}. If that is this machine, name it in the pool's adoptedFrom. If not, delete it, or ${move}`,
    );
  } else if (!node.maintenance && !node.retired && SOON_AVAILABLE.includes(node.provisionState ?? '')) {
    findings.warn([pool], `${subject} is in state ${node.provisionState}. Deploy once it is available`);
  } else {
    findings.error(
      [pool],
      `${subject} ${obstacle}, so Nova would not offer it. Make it available and run \`openstack-pools pull\`, or ${move}`,
    );
  }
}

function unavailability(node: BaremetalNode): string | undefined {
  if (node.maintenance)
    return `is in maintenance${node.maintenanceReason ? ` (${JSON.stringify(node.maintenanceReason)})` : ''}`;
  if (node.instanceName && !node.retired) return `runs another server, ${JSON.stringify(node.instanceName)}`;
  const reason = whyNotOffered(node);
  return reason && `is ${reason}`;
}

function howToMove({ pinned }: BaremetalPool, machine: MachineRequest): string {
  if (machine.node !== undefined) return 'name another node in nodes';
  if (!pinned) return `rebuild it elsewhere with \`openstack-pools roll --machine ${machine.name}\``;
  if (pinned.method === PinMethod.HYPERVISOR) return 'name another node in nodes';
  return `move the pin with \`openstack-pools repin ${machine.name}\``;
}
