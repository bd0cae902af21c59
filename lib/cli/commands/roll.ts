import * as fs from 'node:fs';
import * as path from 'node:path';
import { countOf } from '../../model/count';
import { Context } from '../context';
import { Refusal, UsageError } from '../errors';
import { ADOPTION_FILE, namedMachine, oneStack } from '../one-stack';
import { Outcome, Roller, RollSettings } from '../roll/roller';
import { claimScratch } from '../roll/scratch';
import { Terraform } from '../roll/terraform';
import { variableArguments } from '../roll/variables';
import { Result } from '../runner';
import { Stack, SynthesisOptions } from '../synthesis';
import { Terminal } from '../terminal';

interface Options extends SynthesisOptions, Omit<RollSettings, 'machine' | 'journal' | 'signal'> {
  readonly machine?: string[];
  readonly var?: string[];
  readonly varFile?: string[];
  readonly binary?: string;
  readonly journal?: string;
  readonly json?: boolean;
  readonly osCloud?: string;
  readonly osRegionName?: string;
  readonly insecure?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM'];

export async function run(context: Context, options: Options): Promise<Result> {
  checkOptions(options);
  const variables = variableArguments(options.varFile ?? [], options.var ?? []);
  const stack = oneStack(options);
  const machine = (options.machine ?? []).map((name) => namedMachine(stack.machines, name).name);
  refuseAdoption(stack);

  // Terraform gets a Ctrl-C from the terminal itself. A second signal would make it drop its state, so none is passed on.
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (): void => {
    context.terminal.note('Stopping once the running command has ended');
    interruption.abort();
  };
  const scratch = claimScratch(stack.dir);
  for (const name of SIGNALS) process.once(name, interrupt);
  try {
    const env = environment(context, options);
    const terraform = new Terraform({
      binary: binaryOf(context, options),
      dir: stack.dir,
      scratch,
      env,
      variables,
      signal,
    });
    const journal = options.journal ?? `roll.${stack.name}.json`;
    const roller = new Roller(context, stack, terraform, { ...options, machine, journal, signal });
    context.terminal.note(`Planning ${stack.name}`);
    await terraform.init();
    return report(context.terminal, await roller.run(), options);
  } catch (error) {
    throw signal.aborted ? new Refusal('interrupted: run the same command again to go on') : error;
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
    fs.rmSync(scratch, { recursive: true });
  }
}

function checkOptions({ maxUnavailable, before, after, json, yes, dryRun }: Options): void {
  if (maxUnavailable === 0) throw new UsageError('--max-unavailable must be 1 or more');
  // An unset shell variable must not pass for a health check.
  if (before?.trim() === '' || after?.trim() === '')
    throw new UsageError('--before and --after need a command');
  if (json && !yes && !dryRun)
    throw new UsageError('with --json nobody can be asked: add --yes, or --dry-run');
}

function refuseAdoption({ dir }: Stack): void {
  const file = path.join(dir, ADOPTION_FILE);
  if (!fs.existsSync(file)) return;
  throw new Refusal(
    `${file} names servers that a roll would delete: run "cdktf deploy" if you have not yet, and delete that file`,
  );
}

function binaryOf({ env }: Context, { binary = env.TERRAFORM_BINARY_NAME || 'terraform' }: Options): string {
  // It runs in the stack's folder.
  return path.basename(binary) === binary ? binary : path.resolve(binary);
}

function environment({ env }: Context, { osCloud, osRegionName, insecure }: Options): NodeJS.ProcessEnv {
  return {
    ...env,
    ...(osCloud && { OS_CLOUD: osCloud }),
    ...(osRegionName && { OS_REGION_NAME: osRegionName }),
    ...(insecure && { OS_INSECURE: 'true' }),
  };
}

function report(terminal: Terminal, outcome: Outcome, { dryRun = false, machine = [] }: Options): Result {
  const { listing, replaced, remaining, toJoin } = outcome;
  if (!listing && machine.length > 0)
    terminal.print(
      `An earlier run replaced ${machine.join(', ')}, so this one only ends that roll. Another would start anew.`,
    );
  else if (!listing) terminal.print('No machine is outdated.');
  else if (dryRun) terminal.print('Nothing was changed.');
  else terminal.print(`Replaced ${countOf(replaced.length, 'machine')}.`);
  if (toJoin.length > 0)
    terminal.print(`${toJoin.join(', ')} is blank. Join it to the cluster, and check that etcd is healthy.`);
  if (toJoin.length > 0 && remaining.length > 0) {
    terminal.print(`Only then run the same command again, for ${remaining.join(', ')}.`);
    terminal.print('With an --after command that does both, a roll goes on by itself.');
  } else if (toJoin.length > 0) {
    terminal.print('Only then run the same command once more. That replaces nothing, and ends the roll.');
  }
  return {
    dryRun,
    done: remaining.length === 0,
    groups: [],
    machines: [],
    otherChanges: [],
    ...listing,
    replaced,
    remaining,
    toJoin,
  };
}
