import { renderSnapshot } from '../formats/snapshot';
import { isMapping, Mapping } from '../formats/values';
import { Cloud } from '../model/cloud';
import { nodeLabel } from '../model/node';

export interface Difference {
  /** Such as `node node-004 capabilities node`. */
  readonly subject: string;
  readonly before?: unknown;
  readonly after?: unknown;
}

export function diffClouds(before: Cloud, after: Cloud): Difference[] {
  return diff('', bySubject(before), bySubject(after));
}

export function describeDifference({ subject, before, after }: Difference): string {
  if (isMapping(before) || isMapping(after)) return `${subject}: ${after ? 'added' : 'removed'}`;
  const [from, to] = [before, after].map((value) => JSON.stringify(value) ?? '(none)');
  return `${subject}: ${from} -> ${to}`;
}

function bySubject(cloud: Cloud): Mapping {
  const { nodes = [], flavors = [], zones = [], quotas = {} }: Cloud = JSON.parse(renderSnapshot(cloud));
  return Object.fromEntries([
    ...nodes.map((node) => [`node ${nodeLabel(node)}`, node]),
    ...flavors.map((flavor) => [`flavor ${flavor.name}`, flavor]),
    ...zones.map((zone) => [`zone ${zone.name}`, zone]),
    ['quota', quotas],
  ]);
}

function diff(subject: string, before: unknown, after: unknown): Difference[] {
  if (!isMapping(before) || !isMapping(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ subject, before, after }];
  }
  const keys = Object.keys({ ...before, ...after });
  return keys.flatMap((key) => diff(`${subject} ${key}`.trim(), before[key], after[key]));
}
