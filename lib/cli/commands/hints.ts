import * as fs from 'node:fs';
import { readFile, writeAtomically } from '../../formats/files';
import { onlyHints, renderSchedulerHints, rewriteHints } from '../../formats/scheduler-hints';
import { marksOf } from '../../model/marks';
import { nodeLabel } from '../../model/node';
import { didYouMean } from '../../model/suggest';
import { Context } from '../context';
import { Refusal } from '../errors';
import { liveNodes, nodesOfFile } from '../node-choice';
import { duplicatePins, gapsInPins, nodesByRole, splitPin } from '../pin-numbers';
import { Result } from '../runner';

interface Options {
  readonly file: string;
  readonly inventory?: string;
  readonly dryRun?: boolean;
}

export async function run(context: Context, options: Options, asked: string[]): Promise<Result> {
  const { terminal } = context;
  const { file, inventory, dryRun = false } = options;
  const before = fs.existsSync(file) ? readFile(file, onlyHints) : '';
  const nodes = inventory ? nodesOfFile(context, inventory) : await liveNodes(context);
  for (const node of nodes) {
    const { pin } = marksOf(node);
    if (pin && !splitPin(pin))
      terminal.warn(`the pin "${pin}" of ${nodeLabel(node)} is not ROLE-NUMBER, so no hint reaches it`);
  }

  const byRole = nodesByRole(nodes);
  const roles = [...new Set(asked.length > 0 ? asked : byRole.keys())].sort();
  if (roles.length === 0) throw new Refusal('no node has a numbered pin: write some with "ostag --pin ROLE"');
  const pinned = roles.flatMap((role) => byRole.get(role) ?? []);
  const problems = [
    ...roles
      .filter((role) => !byRole.has(role))
      .map((role) => `no node is pinned as ${role}${didYouMean(role, byRole.keys())}`),
    ...duplicatePins(pinned),
    ...gapsInPins(pinned),
  ];
  if (problems.length > 0) {
    throw new Refusal(
      `${file} was not written, as TripleO needs each role's pins to count from 0: "ostag --pin" fills a gap, and "openstack-pools unpin" frees a duplicate`,
      problems,
    );
  }

  const { text: after, losses } = rewriteHints(before, renderSchedulerHints(roles));
  if (losses.length > 0) {
    throw new Refusal(
      `${file} was not written, as it would lose these: name the prefix of each role to keep, delete the rest from the file, or name another with --file`,
      losses,
    );
  }
  const changed = after !== before;
  const [oldLines, newLines] = [before, after].map((text) => text.split(/\r?\n/).filter(Boolean));
  if (changed) {
    for (const line of oldLines) terminal.print(`- ${line}`);
    for (const line of newLines) terminal.print(`+ ${line}`);
    if (!dryRun) writeAtomically(file, after);
  }
  terminal.print(changed ? `${dryRun ? 'Would write' : 'Wrote'} ${file}.` : `${file} is up to date.`);
  const counts = Object.fromEntries(roles.map((role) => [role, byRole.get(role)!.length]));
  return { dryRun, file, changed, roles: counts, before, after };
}
