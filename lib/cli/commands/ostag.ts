import { classPin, marksOf, withMarks } from '../../model/marks';
import { isOccupied, nodeLabel } from '../../model/node';
import { LiveNode, liveNode } from '../../openstack/ironic';
import { NodeChange } from '../../openstack/node-writer';
import { Context } from '../context';
import { Refusal, UsageError } from '../errors';
import { checkRole, markByCount, Marking, planMarking } from '../mark-by-count';
import { applyChanges, isChange, printChanges, summarize } from '../node-changes';
import { liveRecords } from '../node-choice';
import { duplicatePins, gapsInPins, newFaults, nodesByRole } from '../pin-numbers';
import { recordHolds } from '../python-record';
import { Result } from '../runner';
import { Terminal } from '../terminal';

interface Options {
  readonly nodes?: number;
  readonly tag?: string;
  readonly pin?: string;
  readonly hint?: string;
  readonly clear?: boolean;
  readonly clean?: boolean;
  readonly dryRun?: boolean;
}

export async function run(context: Context, options: Options): Promise<Result> {
  const { terminal } = context;
  const { hint, dryRun } = options;
  const clear = Boolean(options.clear || options.clean);
  const asked = whatIsAsked(options, clear);

  // The original always signs in to this project, so its users' openrc may name none.
  context.cloud({ default_project_name: 'admin' });
  const records = await liveRecords(context, { whole: Boolean(hint) });
  const listed = records.map(liveNode);
  const hinted = new Set(
    records.filter((record) => !hint || recordHolds(record, hint)).map(({ uuid }) => uuid),
  );
  const marking: Marking = {
    ...asked,
    whyExcluded: ({ uuid }) => (hint && !hinted.has(uuid) ? 'not matched by the hint' : undefined),
  };

  // Everything is checked against the nodes as they would be, before the first write.
  const clearing = clear ? planClearing(terminal, listed) : [];
  const cleared = new Map(clearing.map(({ node, after }) => [node, withMarks(node, after)]));
  const before = listed.map((node) => cleared.get(node) ?? node);
  const planned = planMarking(before, marking);
  const duplicates = duplicatePins(pinnedAs(marking, before));
  if (duplicates.length > 0) {
    throw new Refusal(
      'nothing was written: free one node of each with "openstack-pools unpin NODE"',
      duplicates,
    );
  }
  if (dryRun) {
    printChanges(terminal, [...clearing, ...planned]);
    return summarize(terminal, [...clearing, ...planned], true);
  }

  const { changes, nodes } = await markByCount(
    context,
    (await applyChanges(context, clearing)) ?? listed,
    marking,
  );
  const faults = newFaults(before, nodes);
  if (faults.length > 0) {
    throw new Refusal(
      'another run changed pins at the same time: free a duplicate with "openstack-pools unpin NODE", and pin more nodes to fill a gap',
      faults,
    );
  }
  for (const gap of gapsInPins(pinnedAs(marking, nodes)))
    terminal.warn(`${gap}: pin more nodes to fill the gap`);
  return summarize(terminal, [...clearing, ...changes]);
}

function whatIsAsked({ nodes: count, tag, pin }: Options, clear: boolean): Omit<Marking, 'whyExcluded'> {
  // Not a usage error, because the original exits with 1 here.
  if (tag !== undefined && pin !== undefined) throw new Refusal('give --tag or --pin, but not both');
  const [mark, role] = pin === undefined ? (['tag', tag] as const) : (['pin', pin] as const);
  if (role === undefined) {
    if (clear && !count) return { mark, role: '', count: 0 };
    throw new UsageError('say what to write, with --tag ROLE or --pin ROLE');
  }
  if (count === undefined) throw new UsageError('say how many nodes, with --nodes');
  checkRole(mark, role);
  return { mark, role, count };
}

function planClearing(terminal: Terminal, nodes: LiveNode[]): NodeChange[] {
  const changes = nodes.map((node) => ({
    node,
    after: { ...marksOf(node), pin: undefined, tag: undefined },
  }));
  return changes.filter(isChange).filter(({ node }) => {
    const reason = isOccupied(node)
      ? 'is deployed'
      : classPin(marksOf(node)) && 'is pinned by resource class';
    if (reason)
      terminal.warn(
        `${nodeLabel(node)} ${reason}, so it is not cleared: see "openstack-pools unpin" and "untag"`,
      );
    return !reason;
  });
}

function pinnedAs({ mark, role }: Marking, nodes: LiveNode[]): LiveNode[] {
  return mark === 'pin' ? (nodesByRole(nodes).get(role) ?? []) : [];
}
