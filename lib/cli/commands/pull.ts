import { countOf } from '../../model/count';
import { survey } from '../../openstack/survey';
import { describeDifference, diffClouds } from '../cloud-diff';
import { Context } from '../context';
import { Refusal } from '../errors';
import { NodeIndex } from '../node-index';
import { Result } from '../runner';
import { readSnapshotFile, updateSnapshotFile } from '../snapshot-file';

interface Options {
  readonly inventory: string;
  readonly project?: string;
  readonly dryRun?: boolean;
}

export async function run(
  context: Context,
  { inventory: file, project, dryRun = false }: Options,
): Promise<Result> {
  const { terminal } = context;
  const before = readSnapshotFile(file);
  const { cloud, unread, readAnything, warnings } = await survey(context.cloud(), before, project);
  if (!readAnything) {
    const reasons = unread.map(({ section, reason }) => `${section}: ${reason}`);
    throw new Refusal(`could read nothing, so ${file} was not written`, reasons);
  }
  for (const warning of warnings) terminal.warn(warning);
  for (const { section, reason } of unread) {
    terminal.warn(`could not read the ${section}, so ${file} keeps any that it had: ${reason}`);
  }

  const listed = new NodeIndex(cloud.nodes ?? []);
  const gone = (before.nodes ?? []).filter((node) => !listed.find(node));
  // Ironic gives no sign that a project's list is partial.
  if (gone.length > 0 && (await context.cloud().project())) {
    terminal.warn(
      `${file} loses ${countOf(gone.length, 'node')} that Ironic does not list for this project: unless they were deleted, pull again with "system_scope: all"`,
    );
  }

  const changes = diffClouds(before, cloud);
  const changed = dryRun ? changes.length > 0 : updateSnapshotFile(file, cloud);
  // A first snapshot is all additions, which its totals tell better.
  if (dryRun || Object.keys(before).length > 0)
    for (const change of changes) terminal.print(describeDifference(change));
  const totals = Object.entries({ node: cloud.nodes, flavor: cloud.flavors, zone: cloud.zones })
    .flatMap(([noun, items]) => (items ? countOf(items.length, noun) : []))
    .join(', ');
  const outcome = changed ? `${dryRun ? 'Would write' : 'Wrote'} ${file}` : `${file} is up to date`;
  terminal.print(`${outcome}: ${totals || 'quotas only'}.`);
  return { ok: !unread.some(({ outage }) => outage), dryRun, file, changed, changes, unread };
}
