// Pins of the form <role>-<number>, which TripleO needs to count from 0 without a gap or a duplicate.
import { groupBy } from '../model/lists';
import { marksOf } from '../model/marks';
import { BaremetalNode, nodeLabel } from '../model/node';

export function splitPin(pin: string | undefined): { role: string; number: number } | undefined {
  const match = /^(.+)-(0|[1-9]\d{0,8})$/.exec(pin ?? '');
  return match ? { role: match[1], number: Number(match[2]) } : undefined;
}

export function nodesByRole<Node extends BaremetalNode>(nodes: readonly Node[]): Map<string, Node[]> {
  return groupBy(nodes, (node) => splitPin(marksOf(node).pin)?.role);
}

/** The lowest pins that the role does not have yet. */
export function nextPins(nodes: readonly BaremetalNode[], role: string, count: number): string[] {
  const taken = new Set(nodes.map((node) => marksOf(node).pin));
  const pins: string[] = [];
  for (let number = 0; pins.length < count; number++) {
    if (!taken.has(`${role}-${number}`)) pins.push(`${role}-${number}`);
  }
  return pins;
}

export function duplicatePins(nodes: readonly BaremetalNode[]): string[] {
  return [...groupBy(nodes, (node) => marksOf(node).pin)]
    .filter(([, holders]) => holders.length > 1)
    .map(([pin, holders]) => `the pin ${pin} is on ${holders.map(nodeLabel).sort().join(' and ')}`);
}

export function gapsInPins(nodes: readonly BaremetalNode[]): string[] {
  return [...nodesByRole(nodes)].flatMap(([role, members]) => {
    const numbers = members.map((node) => splitPin(marksOf(node).pin)!.number).sort((a, b) => a - b);
    return numbers.flatMap((number, i) => {
      const expected = i === 0 ? 0 : numbers[i - 1] + 1;
      if (number <= expected) return [];
      const range = number - 1 > expected ? `s ${role}-${expected} to` : '';
      return `no node has the pin${range} ${role}-${number - 1}`;
    });
  });
}

/**
 * Duplicates and gaps that arose during a run. Every role counts, since a write of ours may have crossed
 * that of a run which has already exited.
 */
export function newFaults(before: readonly BaremetalNode[], after: readonly BaremetalNode[]): string[] {
  const old = new Set(duplicatePins(before));
  const formerly = nodesByRole(before);
  return [
    ...duplicatePins(after).filter((duplicate) => !old.has(duplicate)),
    ...[...nodesByRole(after)]
      .filter(([role]) => gapsInPins(formerly.get(role) ?? []).length === 0)
      .flatMap(([, members]) => gapsInPins(members)),
  ];
}
