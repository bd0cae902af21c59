import { afterUnpinning, classPin, Marks, marksOf } from '../../model/marks';
import { nodeLabel } from '../../model/node';
import { INDEX, withIndex } from '../../model/pins';
import { LiveNode } from '../../openstack/ironic';
import { Context } from '../context';
import { checkChoice } from '../node-choice';
import { Result } from '../runner';
import { pinnedRequest, readStacks } from '../synthesis';
import { unmark, UnmarkOptions } from '../unmark';

interface Options extends UnmarkOptions {
  readonly unused?: boolean;
  readonly output: string;
}

export function run(context: Context, options: Options, names: string[]): Promise<Result> {
  if (!options.unused) checkChoice(names, options);
  const mayGo = options.unused ? unusedPins(options.output) : () => true;

  const markOf = (node: LiveNode): string | undefined => {
    const pin = marksOf(node).pin ?? classPin(marksOf(node));
    return pin !== undefined && mayGo(pin) ? pin : undefined;
  };
  const without = (node: LiveNode): Marks => {
    const after = afterUnpinning(node);
    if (classPin(after))
      context.terminal.warn(
        `Ironic keeps the resource class of ${nodeLabel(node)} while it is deployed: unpin it again once it is free`,
      );
    return after;
  };
  return unmark(context, { mark: 'pin', markOf, without }, names, options);
}

/** Tells the pins that fit the pattern of one of the app's pools, and that no machine of any stack has. */
function unusedPins(output: string): (pin: string) => boolean {
  const stacks = readStacks({ output });
  const machines = stacks.flatMap((stack) => stack.machines);
  const used = new Set(machines.map(({ pin }) => pin));
  const patterns = new Set([
    ...stacks
      .flatMap(({ placement }) => placement.pools ?? [])
      .flatMap((pool) => pinnedRequest(pool)?.pin ?? []),
    ...machines.flatMap(({ pin, placedPool }) => (pin && !placedPool ? pin.replace(/\d+$/, INDEX) : [])),
  ]);
  return (pin) => !used.has(pin) && [...patterns].some((pattern) => fits(pin, pattern));
}

function fits(pin: string, pattern: string): boolean {
  const [digits] = /^\d*/.exec(pin.slice(Math.max(0, pattern.indexOf(INDEX))))!;
  // The text after the index may start with digits of its own.
  return [...digits, ''].some((_, i) => withIndex(pattern, Number(digits.slice(0, i + 1))) === pin);
}
