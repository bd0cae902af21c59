import { changedMarks, classPin, marksOf, withMarks } from '../../model/marks';
import { nodeLabel } from '../../model/node';
import { PIN_KEY } from '../../model/pins';
import { LiveNode } from '../../openstack/ironic';
import { Context } from '../context';
import { Refusal } from '../errors';
import { applyChanges, isChange, summarize } from '../node-changes';
import { liveNodes } from '../node-choice';
import { NodeIndex } from '../node-index';
import { waitForNova } from '../nova-wait';
import { newFaults } from '../pin-numbers';
import { pinsByClass, PlannedPin, planPins } from '../pin/planned-pins';
import { Source } from '../pin/source';
import { Result } from '../runner';
import { updateSnapshotFile } from '../snapshot-file';
import { pinOnNode, readStacks, Stack, SynthesisOptions } from '../synthesis';
import { Terminal } from '../terminal';

interface Options extends SynthesisOptions {
  readonly wait: number;
  readonly dryRun?: boolean;
}

export async function run(context: Context, options: Options): Promise<Result> {
  const { terminal } = context;
  const { wait, dryRun } = options;
  const stacks = readStacks(options);
  refuseDeferred(stacks);
  const machines = stacks.flatMap((stack) => stack.machines).filter(({ pin, node }) => pin || node);
  if (machines.length === 0) return summarize(terminal, [], dryRun);

  const files = new Set(machines.flatMap(({ inventory }) => inventory ?? []));
  const sources = new Map([...files].map((file) => [file, new Source(file, stacks)]));
  const listed = await liveNodes(context);
  const { pins, problems } = planPins(machines, listed);
  refuseOutdated(problems);
  for (const source of sources.values()) {
    const errors = source.replan(listed, pins);
    refuseOutdated(errors.pinned.flatMap(({ message }) => message.split('\n')));
    for (const line of errors.unpinned.flatMap(({ message }) => message.split('\n'))) terminal.warn(line);
  }
  for (const { node } of pins.filter((pin) => pinsByClass(pin) && !classPin(pin.after))) {
    terminal.warn(`${nodeLabel(node)} is deployed, so Ironic will not change its resource class`);
  }

  const changes = pins.filter(isChange);
  let nodes = (await applyChanges(context, changes, { dryRun })) ?? listed;
  const summary = summarize(terminal, changes, dryRun);
  if (dryRun) return summary;

  // This includes the pins of a run that was stopped before the end of its wait.
  const unseen = pins.filter(
    (pin) => isChange(pin) || sources.get(pin.machine.inventory!)?.shows(pin) === false,
  );
  const waited = wait > 0 && unseen.length > 0;
  if (waited) {
    await waitForNova(context, unseen, wait);
    nodes = await liveNodes(context);
  }
  checkOutcome(pins, listed, nodes);
  adviseOnNodesInCode(terminal, pins);
  return {
    ...summary,
    waited,
    snapshots: [...sources.values()].map((source) => refresh(terminal, source, nodes)),
  };
}

function refuseDeferred(stacks: Stack[]): void {
  const problems = stacks.flatMap(({ placement }) => placement.deferredProblems ?? []);
  if (problems.length === 0) return;
  throw new Refusal(
    'nothing was written, as the last synthesis has problems: correct them and run "cdktf synth"',
    problems.flatMap((problem) => problem.split('\n')),
  );
}

function refuseOutdated(problems: string[]): void {
  if (problems.length === 0) return;
  throw new Refusal(
    'nothing was written, as the plan is outdated by the live nodes: run "openstack-pools pull" and "cdktf synth", then pin again',
    problems,
  );
}

function checkOutcome(pins: PlannedPin[], listed: LiveNode[], nodes: LiveNode[]): void {
  const index = new NodeIndex(nodes);
  const lost = pins
    .filter(({ machine }) => pinOnNode(machine))
    .filter(({ node, after }) =>
      changedMarks(marksOf(index.find(node) ?? {}), after).some((mark) => mark !== 'tag'),
    );
  // Compared with the plan, since skipOrdinals leaves gaps on purpose.
  const marks = new Map(pins.map(({ node, after }) => [node, after]));
  const intended = listed.map((node) => withMarks(node, marks.get(node) ?? marksOf(node)));
  const faults = [
    ...lost.map(({ machine, node }) => `${nodeLabel(node)} has lost the pin ${machine.pin}`),
    ...newFaults(intended, nodes),
  ];
  if (faults.length === 0) return;
  throw new Refusal(
    'another run changed pins at the same time: look at "openstack-pools nodes", then pin again',
    faults,
  );
}

/** `Inventory.fromNodes` has no file to refresh. */
function adviseOnNodesInCode(terminal: Terminal, pins: PlannedPin[]): void {
  const unseen = pins.filter(({ machine }) => machine.pinWritten === false && !machine.inventory);
  if (unseen.length === 0) return;
  terminal.print(
    'Synthesis sees no new pin in nodes that are given in code. Run "openstack-pools pull" and read Inventory.fromFile("inventory.json"), or add these to Inventory.fromNodes:',
  );
  for (const { node, after } of unseen) {
    const { pin, resourceClass, unpinnedResourceClass } = after;
    const fields = {
      capabilities: { [PIN_KEY]: pin },
      ...(classPin(after) && { resourceClass, unpinnedResourceClass }),
    };
    terminal.print(`  ${nodeLabel(node)}: ${JSON.stringify(fields)}`);
  }
}

function refresh(terminal: Terminal, source: Source, nodes: LiveNode[]): object {
  const { file, snapshot } = source;
  const changed = updateSnapshotFile(snapshot, { nodes });
  if (changed) terminal.print(`Wrote the live nodes to ${snapshot}.`);
  if (snapshot === file) return { file, changed };

  const caveats = source.lostBySwitching(nodes);
  terminal.print(
    `${file} is not a JSON snapshot, so it was left as it is, and synthesis sees no new pin in it.`,
  );
  terminal.print(`To switch, read Inventory.fromFile(${JSON.stringify(snapshot)}) instead.`);
  for (const caveat of caveats) terminal.print(caveat);
  return { file: snapshot, changed, insteadOf: file, caveats };
}
