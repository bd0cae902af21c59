// For the commands that work on a single stack and its machines.
import { didYouMean } from '../model/suggest';
import { UsageError } from './errors';
import { Machine, readStacks, Stack, SynthesisOptions } from './synthesis';

/** Where `adopt` writes its import blocks, in the stack's folder. */
export const ADOPTION_FILE = 'adopt.tf.json';

export function oneStack(options: SynthesisOptions): Stack {
  const stacks = readStacks(options);
  if (stacks.length === 1) return stacks[0];
  throw new UsageError(
    `the app has several stacks: give --stack one of ${stacks.map(({ name }) => name).join(', ')}`,
  );
}

export function namedMachine(machines: readonly Machine[], name: string): Machine {
  const found = machines.filter((machine) => machine.name === name);
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw new UsageError(
      `several stacks have ${name}: give --stack one of ${found.map(({ stack }) => stack).join(', ')}`,
    );
  const hint = didYouMean(
    name,
    machines.map((machine) => machine.name),
  );
  throw new UsageError(
    `the last synthesis has no machine "${name}"${hint}: "openstack-pools plan" lists them`,
  );
}
