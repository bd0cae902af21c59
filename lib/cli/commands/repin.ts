import { afterPinning, afterUnpinning, classPin, Marks, marksOf } from '../../model/marks';
import { nodeLabel } from '../../model/node';
import { PinMethod } from '../../model/pins';
import { ifVisible } from '../../openstack/errors';
import { LiveNode } from '../../openstack/ironic';
import { Context } from '../context';
import { Refusal, UsageError } from '../errors';
import { applyChanges, isChange, summarize } from '../node-changes';
import { liveNodes, namedNodes } from '../node-choice';
import { NodeIndex } from '../node-index';
import { waitForNova } from '../nova-wait';
import { namedMachine } from '../one-stack';
import { Source } from '../pin/source';
import { chooseSpare, Fleet, whyUnavailable } from '../repin/spare';
import { Result } from '../runner';
import { updateSnapshotFile } from '../snapshot-file';
import { Machine, pinMethod, pinnedRequest, readStacks, runsOn, Stack, SynthesisOptions } from '../synthesis';

interface Options extends SynthesisOptions {
  readonly node?: string;
  readonly force?: boolean;
  readonly wait: number;
  readonly dryRun?: boolean;
}

export async function run(context: Context, options: Options, [name]: string[]): Promise<Result> {
  const { terminal } = context;
  const { dryRun } = options;
  if (options.force && !options.node) throw new UsageError('--force needs --node');
  const machine = namedMachine(
    readStacks(options).flatMap(({ machines }) => machines),
    name,
  );
  const pin = movablePin(machine);
  const stacks = readStacks({ output: options.output });
  const source = machine.inventory === undefined ? undefined : new Source(machine.inventory, stacks);
  const nodes = await liveNodes(context);

  const index = new NodeIndex(nodes);
  const holders = index.withPin(pin);
  const running = nodes.find((node) => runsOn(machine, node));
  const home = index.find(machine.node ?? {}) ?? running ?? holders[0];
  const inCode = nodeInCode(machine, nodes);
  const named = options.node === undefined ? inCode : namedNodes(nodes, [options.node])[0];
  if (!options.node && inCode && inCode === (running ?? home)) {
    throw new Refusal(
      `the code names ${nodeLabel(inCode)} for ${name}: give --node, and put that node in the pool's "nodes"`,
    );
  }
  // A run that was stopped, or that no roll has followed yet, has moved the pin already.
  const moved = holders.find(
    (node) => (named ? node === named : node !== (running ?? home)) && !whyUnavailable(node, machine),
  );
  const target =
    moved ??
    chooseSpare(await fleetOf(context, nodes, stacks, source), machine, holders[0] ?? home, {
      named,
      force: options.force,
    });

  // The old node comes first, so that the pin is never on two.
  const left = nodes.filter(
    (node) => node !== target && (holders.includes(node) || classPin(marksOf(node)) === pin),
  );
  const arrival = { node: target, after: afterPinning(target, pin, pinMethod(machine)) };
  const changes = [...left.map((node) => ({ node, after: vacated(node) })), arrival].filter(isChange);
  await applyChanges(context, changes, { dryRun, inOrder: true });
  const result = { ...summarize(terminal, changes, dryRun), node: nodeLabel(target) };
  if (dryRun) return result;

  await waitForNova(context, [arrival], options.wait);
  const after = await liveNodes(context);
  checkOutcome(after, pin, target);
  if (source && updateSnapshotFile(source.snapshot, { nodes: after }))
    terminal.print(`Wrote the live nodes to ${source.snapshot}.`);
  if (source && source.snapshot !== source.file)
    terminal.warn(`${source.file} is not a JSON snapshot: move the pin in it too`);
  if (inCode && inCode !== target)
    terminal.warn(`the code names ${nodeLabel(inCode)}: put ${nodeLabel(target)} in the pool's "nodes"`);
  for (const node of left.filter((old) => classPin(vacated(old))))
    terminal.warn(
      `${nodeLabel(node)} keeps the pin's resource class: run "openstack-pools unpin ${nodeLabel(node)}" once it is free, before it leaves maintenance`,
    );
  terminal.print(
    target === running
      ? `The pin is on ${nodeLabel(target)}, where ${name} runs. Run "cdktf synth".`
      : `The pin is on ${nodeLabel(target)}. To rebuild there: cdktf synth && openstack-pools roll --machine ${name}`,
  );
  return result;
}

function movablePin(machine: Machine): string {
  const { name, pin, placedPool } = machine;
  const rebuild = `run "cdktf synth" and "openstack-pools roll --machine ${name}"`;
  if (!pin || !pinnedRequest(placedPool))
    throw new Refusal(`${name} is not pinned: take its host or node out of service, and ${rebuild}`);
  if (pinMethod(machine) !== PinMethod.HYPERVISOR) return pin;
  throw new Refusal(
    `${name} has a HYPERVISOR pin, which is on no node: name the new node in the pool's "nodes", and ${rebuild}`,
  );
}

function nodeInCode({ name, placedPool }: Machine, nodes: LiveNode[]): LiveNode | undefined {
  const asked = placedPool!.request.machines.find((machine) => machine.name === name)?.node;
  return asked === undefined
    ? undefined
    : nodes.find((node) => node.name === asked || node.uuid === asked.toLowerCase());
}

async function fleetOf(
  context: Context,
  nodes: LiveNode[],
  stacks: Stack[],
  source?: Source,
): Promise<Fleet> {
  const flavors = source?.cloud.flavors ?? (await ifVisible(context.cloud().nova.flavors()));
  if (source)
    return {
      nodes: nodes.map((node) => ({ ...source.withColumns(node), uuid: node.uuid })),
      flavors,
      pools: source.requests(),
    };
  const pools = stacks.flatMap(({ placement }) => placement.pools ?? []).map(({ request }) => request);
  return { nodes, flavors, pools };
}

function vacated(node: LiveNode): Marks {
  const after = afterUnpinning(node);
  if (!classPin(after) || node.maintenance) return after;
  throw new Refusal(
    `nothing was written: Ironic keeps the resource class of ${nodeLabel(node)} while it is deployed, so Nova could choose it again. Run "openstack baremetal node maintenance set ${nodeLabel(node)}" first`,
  );
}

function checkOutcome(nodes: LiveNode[], pin: string, target: LiveNode): void {
  const holders = new NodeIndex(nodes).withPin(pin);
  if (holders.length === 1 && holders[0].uuid === target.uuid) return;
  throw new Refusal(
    `another run changed pins at the same time, and ${pin} is on ${holders.map(nodeLabel).join(' and ') || 'no node'}: run this again with --node`,
  );
}
