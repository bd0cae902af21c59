// Holds a synthesis's pins against the live nodes.
import { groupBy } from '../../model/lists';
import { afterPinning, marksOf } from '../../model/marks';
import { nodeLabel, whyNotOffered } from '../../model/node';
import { PinMethod } from '../../model/pins';
import { LiveNode } from '../../openstack/ironic';
import { NodeChange } from '../../openstack/node-writer';
import { isChange } from '../node-changes';
import { NodeIndex } from '../node-index';
import { Machine, pinMethod, pinOnNode, runsOn } from '../synthesis';

/** A machine's node, and the marks that it needs. It may have them already. */
export interface PlannedPin extends NodeChange {
  readonly machine: Machine;
}

export function planPins(machines: Machine[], nodes: LiveNode[]): { pins: PlannedPin[]; problems: string[] } {
  const index = new NodeIndex(nodes);
  const pins: PlannedPin[] = [];
  const problems: string[] = [];
  for (const machine of machines) {
    const node = machine.node ? index.find(machine.node) : index.withPin(machine.pin!)[0];
    const pin = node && plannedPin(machine, node);
    const problem = pin ? whyOutdated(pin, index) : whyNoNode(machine);
    if (problem) problems.push(`${machine.name}: ${problem}`);
    else pins.push(pin!);
  }
  return { pins, problems: [...problems, ...clashes(pins)] };
}

function plannedPin(machine: Machine, node: LiveNode): PlannedPin {
  const pin = pinOnNode(machine);
  return {
    machine,
    node,
    after: pin === undefined ? marksOf(node) : afterPinning(node, pin, pinMethod(machine)),
  };
}

function whyNoNode({ node, pin }: Machine): string {
  return node
    ? `Ironic has no node ${nodeLabel(node)} (if the stack belongs to another cloud, choose with --stack and --os-cloud)`
    : `no node has the pin ${pin}, and its pool has no inventory to plan one from: give it one, or use ostag`;
}

function whyOutdated(planned: PlannedPin, index: NodeIndex<LiveNode>): string | undefined {
  const { machine, node } = planned;
  const pin = pinOnNode(machine);
  const others = pin ? index.withPin(pin).filter((holder) => holder !== node) : [];
  if (others.length > 0) {
    const also = marksOf(node).pin === pin ? 'as well as' : 'instead of';
    return `its pin is on ${others.map(nodeLabel).join(' and ')} ${also} ${nodeLabel(node)}`;
  }
  const subject = `its node ${nodeLabel(node)}`;
  const held = marksOf(node).pin;
  if (runsOn(machine, node) && (!pin || !held)) return undefined;
  if (held && held !== machine.pin) return `${subject} has the pin ${held}`;
  if (!isChange(planned)) return undefined;
  if (whyNotOffered(node)) return `${subject} is ${whyNotOffered(node)}`;
  return undefined;
}

// The planner keeps machines apart only within one inventory.
function clashes(pins: PlannedPin[]): string[] {
  const shared = [
    ...groupBy(pins, ({ node }) => `the node ${nodeLabel(node)}`),
    ...groupBy(pins, ({ machine }) => pinOnNode(machine) && `the pin ${machine.pin}`),
  ];
  return shared
    .filter(([, sharers]) => sharers.length > 1)
    .map(([what, sharers]) => {
      const names = sharers.map(({ machine }) => `${machine.stack}/${machine.name}`).join(' and ');
      return `${names} are both planned with ${what}: give the stacks of one cloud one inventory`;
    });
}

export function pinsByClass({ machine }: PlannedPin): boolean {
  return pinMethod(machine) === PinMethod.RESOURCE_CLASS;
}
