import { Command } from 'commander';
import * as usage from './usage';
import * as dayTwo from './usage-day-two';
import { command } from './usage-parts';

// In the order of `--help`.
const COMMANDS: (() => Command)[] = [
  usage.pull,
  usage.nodes,
  usage.plan,
  usage.pin,
  usage.verify,
  dayTwo.roll,
  dayTwo.repin,
  dayTwo.adopt,
  usage.tag,
  usage.untag,
  usage.unpin,
  usage.hints,
];

export function openstackPools(): Command {
  const program = command(
    'openstack-pools',
    'Put the machines of a CDKTF app on the nodes planned for them.',
    ['openstack-pools pull && cdktf synth && openstack-pools pin && cdktf deploy && openstack-pools verify'],
  );
  for (const describe of COMMANDS) program.addCommand(describe());
  return program;
}
