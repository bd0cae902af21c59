// The arguments and help of the commands that change a live cluster.
import { Command, Option } from 'commander';
import { command, dryRunOption, outputOption, waitOption, wholeNumber } from './usage-parts';

export function roll(): Command {
  return command('roll', 'replace outdated or named machines, a few at a time', [
    'openstack-pools roll --dry-run',
    `openstack-pools roll --before 'kubectl drain "$MACHINE_NAME" --ignore-daemonsets' --after ./join.sh`,
    'openstack-pools roll --machine prod-db-1',
  ])
    .option('--machine <name>', 'replace this machine instead of the outdated ones (repeatable)', collect)
    .option('--max-unavailable <number>', 'how many workers go at a time', wholeNumber, 1)
    .option('--before <command>', 'run this before each machine, with MACHINE_NAME and MACHINE_ADDRESS set')
    .option('--after <command>', 'run this after each; without it, stop after each control-plane machine')
    .option(
      '--retry-minutes <number>',
      'how long to try again when Nova cannot build a server (default: 120 for pinned and tagged pools, otherwise 0)',
      wholeNumber,
    )
    .option('--var <name=value>', 'a Terraform variable (repeatable)', collect)
    .option('--var-file <file>', 'a file of Terraform variables (repeatable)', collect)
    .option('--binary <program>', 'such as tofu (default: TERRAFORM_BINARY_NAME, or terraform)')
    .option('--journal <file>', 'where an unfinished roll is recorded (default: roll.<stack>.json)')
    .addOption(outputOption())
    .addOption(oneStackOption())
    .option('-y, --yes', 'do not ask')
    .addOption(dryRunOption());
}

export function repin(): Command {
  return command('repin', "move a machine's pin to a spare node", [
    'openstack-pools repin prod-db-1 && cdktf synth && openstack-pools roll --machine prod-db-1',
    'openstack-pools repin prod-db-1 --node node-007',
  ])
    .argument('<machine>', "the machine's name")
    .option('--node <name>', 'the name or UUID of the new node (default: the best spare)')
    .option('--force', "take the named node even if it does not suit the pool's selector or spread")
    .addOption(outputOption())
    .addOption(oneStackOption())
    .addOption(waitOption())
    .addOption(dryRunOption());
}

export function adopt(): Command {
  return command('adopt', 'write the import blocks that make live servers the machines of a stack', [
    'openstack-pools adopt --dry-run',
    'openstack-pools adopt --map prod-control-plane-%index%=prod-cp-%index%',
  ])
    .option(
      '--map <machine=server>',
      "a machine's live name or id; both sides may hold %index% (repeatable)",
      collect,
    )
    .option('--map-file <file>', 'a YAML or JSON file of such pairs')
    .option('--project <name>', 'the project that owns the servers (default: that of the credentials)')
    .addOption(outputOption())
    .addOption(oneStackOption())
    .addOption(dryRunOption());
}

function oneStackOption(): Option {
  return new Option('--stack <name>', 'the stack, when the app has several');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
