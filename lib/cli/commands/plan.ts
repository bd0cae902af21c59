import { writeAtomically } from '../../formats/files';
import { countOf } from '../../model/count';
import { nodeLabel } from '../../model/node';
import { Context } from '../context';
import { layOut } from '../plan-page/layout';
import { renderPage } from '../plan-page/page';
import { Result } from '../runner';
import { Machine, readStacks, Stack, SynthesisOptions } from '../synthesis';
import { Terminal } from '../terminal';

interface Options extends SynthesisOptions {
  readonly html?: string;
  readonly rackKey?: string;
}

export function run({ terminal }: Context, options: Options): Result {
  const stacks = readStacks(options);
  const machines = stacks.flatMap((stack) => stack.machines);
  const toWrite = machines.filter((machine) => machine.node && machine.pinWritten === false);
  const problems = [...new Set(stacks.flatMap(({ placement }) => placement.deferredProblems ?? []))];

  for (const stack of stacks) printStack(terminal, stack);
  for (const line of problems.flatMap((problem) => problem.split('\n'))) terminal.print(`Problem: ${line}`);
  terminal.print(
    toWrite.length > 0
      ? `${countOf(toWrite.length, 'pin')} to write as of this synthesis: run "openstack-pools pin".`
      : 'No pins to write.',
  );
  if (options.html) {
    writeAtomically(options.html, renderPage(layOut(stacks, options.rackKey), problems));
    terminal.note(`Wrote ${options.html}.`);
  }
  return {
    ok: problems.length === 0,
    machines: machines.map(summary),
    pinsToWrite: toWrite.map(({ pin, node }) => ({ pin, node })),
    problems,
  };
}

function printStack(terminal: Terminal, { name, machines }: Stack): void {
  terminal.print(`Stack ${name}: ${countOf(machines.length, 'machine')}`);
  terminal.table(
    ['MACHINE', 'ZONE', 'GROUP', 'NODE', 'PIN'],
    machines.map((machine) => [
      machine.name,
      machine.zone,
      machine.group,
      machine.node && nodeLabel(machine.node),
      describePin(machine),
    ]),
  );
  terminal.print();
}

function describePin({ pin, node, pinWritten }: Machine): string | undefined {
  if (pin && !node) return `${pin} (no node planned)`;
  return pin && pinWritten === false ? `${pin} (to write)` : pin;
}

function summary({
  stack,
  name,
  cluster,
  pool,
  address,
  zone,
  group,
  pin,
  node,
  pinWritten,
}: Machine): object {
  return { stack, name, cluster, pool, address, zone, group, pin, node, pinWritten };
}
