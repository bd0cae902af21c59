// Guesses why a server is in ERROR. Nova's fault rarely says more than "No valid host".
import { marksOf } from '../../model/marks';
import { BaremetalNode, nodeLabel, whyNotOffered } from '../../model/node';
import { Machine, pinOnNode } from '../synthesis';

export function likelyCause(fault: string, machine: Machine, node: BaremetalNode | undefined): string {
  if (/not configured/i.test(fault))
    return "the scheduler lacks the filter or weigher of the group's policy: enable it, or use the policy disabled";
  if (/affinity|exhausted all hosts|maximum number of retries/i.test(fault))
    return 'every host tried refused it, as happens when members of a group boot at once: deploy again';
  if (/no valid host/i.test(fault)) return whyNoHost(machine, node);
  if (/volume|block device/i.test(fault))
    return "its volume could not be made or attached: check Cinder's zones and quota";
  if (/network|\bport\b|binding/i.test(fault))
    return "its port could not be made or bound: check the network's free addresses";
  return 'unknown, so ask an admin for the log of nova-compute';
}

function whyNoHost(machine: Machine, node: BaremetalNode | undefined): string {
  const pin = pinOnNode(machine);
  if (node) {
    const subject = `its node ${nodeLabel(node)}`;
    if (whyNotOffered(node)) return `${subject} is ${whyNotOffered(node)}`;
    if (pin && marksOf(node).pin !== pin) return `${subject} lacks its pin`;
    return `${subject} is free, so Nova had not polled it yet, or it does not fit the flavor: deploy again`;
  }
  if (machine.pin)
    return 'no free node has its pin, or Nova had not polled it yet: run "openstack-pools pin"';
  if (machine.placedPool?.request.placement.kind === 'tagged')
    return 'no free node has the capabilities and traits of its pool: tag more nodes';
  const where = machine.zone ? `the zone ${machine.zone}` : 'the cloud';
  const group = machine.group ? `, or none that a hard policy of the group ${machine.group} allows` : '';
  return `${where} has no host with room for its flavor${group}`;
}
