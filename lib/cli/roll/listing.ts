// Shows an agenda, and asks whether to go ahead.
import { createInterface } from 'node:readline';
import { Refusal } from '../errors';
import { Terminal } from '../terminal';
import { Agenda, Job } from './agenda';
import { describeChange, otherChanges } from './guards';
import { Change, Plan } from './plan';

export interface Listing {
  readonly groups: { address: string; before: string; after: string }[];
  readonly machines: { step: number; name: string; action: string; reasons: readonly string[] }[];
  readonly otherChanges: string[];
}

export function listingOf({ steps, groups }: Agenda, plan: Plan): Listing {
  const policy = (values: Change['after']): string => values?.policies?.[0] ?? 'no group';
  const jobs = steps.flatMap((step) => step.jobs);
  return {
    groups: groups.map(({ address, before, after }) => ({
      address,
      before: policy(before),
      after: policy(after),
    })),
    machines: steps
      .filter((step) => step.jobs.length > 0)
      .flatMap((step, index) =>
        step.jobs.map((job) => ({
          step: index + 1,
          name: job.machine.name,
          action: actionOf(job),
          reasons: job.reasons,
        })),
      ),
    otherChanges: steps.some(({ kind }) => kind === 'apply')
      ? otherChanges(plan, jobs, groups).map(describeChange)
      : [],
  };
}

export function printListing(terminal: Terminal, { groups, machines, otherChanges }: Listing): void {
  for (const { address, before, after } of groups) terminal.print(`${address}: ${before} -> ${after}`);
  const rows = machines.map(({ step, name, action, reasons }) => [step, name, action, reasons.join(', ')]);
  if (rows.length > 0) terminal.table(['STEP', 'MACHINE', 'ACTION', 'WHY'], rows);
  if (otherChanges.length > 0) terminal.print('The first apply also makes these pending changes:');
  for (const line of otherChanges) terminal.print(`  ${line}`);
}

/** What a yes to this agenda allows. */
export function consentsOf({ steps, groups }: Agenda): string[] {
  const replaced = steps.flatMap(({ jobs }) => jobs).flatMap(({ replace }) => replace);
  return [...groups.map(({ address }) => address), ...replaced];
}

export async function askToGoOn(): Promise<void> {
  if (!process.stdin.isTTY) throw new Refusal('there is no terminal to ask on: add --yes, or --dry-run');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the prompt without an answer.
  const answer = await new Promise<string>((resolve) => {
    prompt
      .on('close', () => resolve(''))
      .question('Replacing a machine erases its root disk. Go ahead? [y/N] ', resolve);
  });
  prompt.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Refusal('stopped, as the answer was not yes');
}

function actionOf({ machine, replace }: Job): string {
  if (replace.length === 0) return 'finish';
  const movesPort = machine.ports?.some(({ address }) => replace.includes(address));
  return movesPort ? 'replace (its address changes)' : 'replace';
}
