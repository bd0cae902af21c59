// Each command's arguments and help.
import { Command } from 'commander';
import {
  command,
  dryRunOption,
  outputOption,
  selectorOption,
  stackOption,
  waitOption,
  wholeNumber,
} from './usage-parts';

export function pull(): Command {
  return command('pull', "save the cloud's nodes, flavors, zones and quotas as a snapshot", [
    'openstack-pools pull',
    'openstack-pools pull --os-cloud admin --project prod --inventory prod.json',
  ])
    .option('--inventory <file>', 'the snapshot to write', 'inventory.json')
    .option('--project <name>', 'the project whose quotas to take (default: that of the credentials)')
    .addOption(dryRunOption());
}

export function nodes(): Command {
  return command('nodes', 'list baremetal nodes with their state, tag and pin', [
    "openstack-pools nodes --selector 'cpus>=48,!node'",
    'openstack-pools nodes --inventory inventory.json',
  ])
    .option('--inventory <file>', 'read this file instead of the cloud')
    .addOption(selectorOption());
}

export function plan(): Command {
  return command('plan', 'show where the last synthesis puts each machine', [
    'openstack-pools plan',
    'openstack-pools plan --html plan.html',
  ])
    .addOption(outputOption())
    .addOption(stackOption())
    .option('--html <file>', 'also draw it as one self-contained page')
    .option('--rack-key <key>', "the capability that names a node's rack (default: spreadBy, or rack)");
}

export function pin(): Command {
  return command('pin', 'write the planned pins, wait for Nova and refresh the snapshot', [
    'openstack-pools pin --dry-run',
    'openstack-pools pin --os-cloud admin && cdktf deploy',
  ])
    .addOption(outputOption())
    .addOption(stackOption())
    .addOption(waitOption())
    .addOption(dryRunOption());
}

export function verify(): Command {
  return command('verify', 'check that every machine is where the last synthesis puts it', [
    'openstack-pools verify',
    'openstack-pools verify --os-cloud admin --project prod',
  ])
    .addOption(outputOption())
    .addOption(stackOption())
    .option('--project <name>', 'the project that owns the servers (default: the one that has them)');
}

export function tag(): Command {
  return command('tag', 'give nodes a tag, which is their "profile" capability', [
    "openstack-pools tag compute --count 3 --selector 'cpus=24'",
    'openstack-pools tag storage node-004 node-005',
  ])
    .argument('<tag>', 'the tag to write')
    .argument('[nodes...]', 'names or UUIDs of nodes')
    .option('-n, --count <number>', 'tag this many more nodes, or none if there are too few', wholeNumber)
    .addOption(selectorOption())
    .option('--force', 'replace another tag on a named node')
    .addOption(dryRunOption());
}

export function untag(): Command {
  return command('untag', 'take the tag off nodes', [
    'openstack-pools untag --selector profile=compute --count 2',
    'openstack-pools untag node-004',
  ])
    .argument('[nodes...]', 'names or UUIDs of nodes')
    .option('-n, --count <number>', 'untag this many nodes, or none if there are too few', wholeNumber)
    .addOption(selectorOption())
    .option('--force', 'include deployed nodes')
    .addOption(dryRunOption());
}

export function unpin(): Command {
  return command('unpin', 'take the pin off nodes, and restore a resource class that it replaced', [
    'openstack-pools unpin --unused',
    'openstack-pools unpin node-004',
  ])
    .argument('[nodes...]', 'names or UUIDs of nodes')
    .option('--unused', "the pins of this app's pools that no machine has any more")
    .option('-n, --count <number>', 'unpin this many nodes, highest numbers first', wholeNumber)
    .addOption(selectorOption())
    .option('--force', 'include deployed nodes')
    .addOption(outputOption())
    .addOption(dryRunOption());
}

export function hints(): Command {
  return command('hints', "write TripleO's scheduler hints for the pins on the nodes", [
    'openstack-pools hints',
    'openstack-pools hints controller compute --file templates/hints.yaml',
  ])
    .argument('[roles...]', 'only pins with these prefixes (default: every numbered pin)')
    .option('--file <file>', 'the file to write', 'scheduler-hints.yaml')
    .option('--inventory <file>', 'read this file instead of the cloud')
    .addOption(dryRunOption());
}

export function ostag(): Command {
  return command('ostag', 'tag or pin Ironic nodes by count', [
    'ostag -n 3 -t controller -c',
    `ostag -n 50 -p compute --hint "'cpus': u'24'"`,
  ])
    .option('-n, --nodes <number>', 'how many more nodes to mark', wholeNumber)
    .option('-t, --tag <role>', 'write profile:ROLE')
    .option('-p, --pin <role>', 'write node:ROLE-0, node:ROLE-1 and so on')
    .option('--hint <text>', 'only nodes whose record, as Python prints it, holds this text')
    .option('-c, --clear', 'first take tags and pins off all nodes that are not deployed')
    .option('--clean', 'the same as --clear')
    .addOption(dryRunOption());
}
