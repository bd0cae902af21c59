// The pieces that commands' descriptions are made of. Keep this light: `--help` loads it.
import { Command, InvalidArgumentError, Option } from 'commander';

/** Describes a command, whose code is the function `run` of `commands/<name>.ts`. */
export function command(name: string, summary: string, examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`).join('\n');
  return new Command(name).description(summary).addHelpText('after', `\nExamples:\n${lines}`);
}

export function outputOption(): Option {
  return new Option('-o, --output <dir>', 'the folder that cdktf synth wrote').default('cdktf.out');
}

export function stackOption(): Option {
  return new Option('--stack <name>', 'only this stack (default: every stack of the app)');
}

export function dryRunOption(): Option {
  return new Option('--dry-run', 'show the changes and write nothing');
}

export function selectorOption(): Option {
  return new Option('-l, --selector <text>', 'only nodes that match, such as "cpus>=48,boot_mode=uefi"');
}

export function waitOption(): Option {
  // Stock Nova polls every 60 s, and the poll itself takes a while.
  return new Option('--wait <seconds>', "how long Nova's next poll can take; 0 does not wait")
    .argParser(wholeNumber)
    .default(75);
}

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}
