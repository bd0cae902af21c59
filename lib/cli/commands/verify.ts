import { countOf } from '../../model/count';
import { groupBy } from '../../model/lists';
import { ifVisible } from '../../openstack/errors';
import { LiveNode } from '../../openstack/ironic';
import { Server } from '../../openstack/nova';
import { Context } from '../context';
import { Result } from '../runner';
import { Machine, readStacks, Stack, SynthesisOptions } from '../synthesis';
import { Finding, UNCHECKED_NODE } from '../verify/finding';
import { checkGroups } from '../verify/groups';
import { MachineChecks, needsNodes } from '../verify/machines';
import { findServers } from '../verify/servers';

interface Options extends SynthesisOptions {
  readonly project?: string;
}

export async function run(context: Context, options: Options): Promise<Result> {
  const { terminal } = context;
  const stacks = readStacks(options).filter((stack) => stack.machines.length > 0);
  const machines = stacks.flatMap((stack) => stack.machines);
  const nodes = (machines.some(needsNodes) && (await ifVisible(context.cloud().ironic.nodes()))) || [];
  const findings: (Finding & { stack: string })[] = [];
  for (const stack of stacks) {
    const found = await checkStack(context, stack, nodes, options.project);
    findings.push(...found.map((finding) => ({ stack: stack.name, ...finding })));
  }

  const [problems, warnings, unchecked] = ['problem', 'warning', 'unchecked'].map((wanted) =>
    findings.filter(({ level }) => level === wanted),
  );
  for (const { level, stack, subject, message } of [...problems, ...warnings]) {
    terminal.print(`${level}: ${stacks.length > 1 ? `${stack}/` : ''}${subject}: ${message}`);
  }
  for (const [message, { length }] of groupBy(unchecked, (finding) => finding.message)) {
    const whose = countOf(length, 'machine');
    terminal.print(
      message === UNCHECKED_NODE
        ? `Not checked: the node of ${whose}. That takes credentials that see Ironic's nodes.`
        : `Not checked: the group of ${whose}. Only Terraform knows its id.`,
    );
  }
  const totals = [countOf(problems.length, 'problem'), countOf(warnings.length, 'warning')];
  terminal.print(`Checked ${countOf(machines.length, 'machine')}: ${totals.join(', ')}.`);
  return { ok: problems.length === 0, machines: machines.length, findings };
}

async function checkStack(
  context: Context,
  stack: Stack,
  nodes: LiveNode[],
  project?: string,
): Promise<Finding[]> {
  const client = context.cloud();
  const names = stack.machines.map(({ name }) => name);
  const { servers, otherProject } = await findServers(client, names, project);
  if (otherProject) context.terminal.note(`Stack ${stack.name}: looking at the project ${otherProject}.`);
  const groups = await client.nova.serverGroups({ allProjects: Boolean(otherProject) });

  const checks = new MachineChecks(servers, nodes);
  const placed = new Map<Machine, Server>();
  for (const machine of stack.machines) {
    const server = checks.serverOf(machine);
    if (server) placed.set(machine, server);
  }
  return [
    ...stack.machines.flatMap((machine) => checks.check(machine)),
    ...checkGroups(placed, stack.placement.groups ?? [], groups),
  ];
}
