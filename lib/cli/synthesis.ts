// The last synthesis, as the placement.json of each of its stacks tells it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseJson } from '../formats/documents';
import { readFile } from '../formats/files';
import { readPlacement } from '../formats/placement';
import { BaremetalNode } from '../model/node';
import { PinMethod } from '../model/pins';
import { PlacedMachine, PlacedPool, StackPlacement } from '../model/placement';
import { PinnedRequest } from '../model/request';
import { didYouMean } from '../model/suggest';
import { UsageError } from './errors';

export interface SynthesisOptions {
  readonly output: string;
  readonly stack?: string;
}

export interface Stack {
  readonly name: string;
  /** The folder of its cdk.tf.json. */
  readonly dir: string;
  readonly placement: StackPlacement;
  readonly machines: readonly Machine[];
}

export interface Machine extends PlacedMachine {
  readonly stack: string;
  /** Absent when placement.json lists no pools. */
  readonly placedPool?: PlacedPool;
  /** The path of its pool's inventory. */
  readonly inventory?: string;
}

export function readStacks({ output, stack }: SynthesisOptions): Stack[] {
  const dirs = stackDirs(output).filter((dir) => fs.existsSync(path.join(dir, 'placement.json')));
  if (dirs.length === 0) {
    throw new Error(
      `found no placement.json in ${output}: run "cdktf synth", or name its folder with --output`,
    );
  }
  const chosen = dirs.filter((dir) => stack === undefined || path.basename(dir) === stack);
  if (chosen.length > 0) return chosen.map(readStack);
  const names = dirs.map((dir) => path.basename(dir));
  throw new UsageError(
    `${output} has no stack "${stack}"${didYouMean(stack!, names)}: choose from ${names.join(', ')}`,
  );
}

/** Where a pool's inventory is, from the current folder. */
export function inventoryPath(stackDir: string, pool: PlacedPool | undefined): string | undefined {
  return pool?.inventory && path.relative('.', path.resolve(stackDir, pool.inventory));
}

export function pinnedRequest(pool: PlacedPool | undefined): PinnedRequest | undefined {
  return pool?.request.placement.kind === 'pinned' ? pool.request.placement : undefined;
}

export function pinMethod(machine: Machine): PinMethod {
  return pinnedRequest(machine.placedPool)?.method ?? PinMethod.CAPABILITY;
}

/** The pin that the machine needs to find on a node. */
export function pinOnNode(machine: Machine): string | undefined {
  return pinMethod(machine) === PinMethod.HYPERVISOR ? undefined : machine.pin;
}

export function runsOn({ name, placedPool }: Machine, { instanceName }: BaremetalNode): boolean {
  if (!instanceName) return false;
  const isFormerName = (): boolean | undefined =>
    placedPool?.request.machines.some((asked) => asked.name === name && asked.formerName === instanceName);
  return instanceName === name || Boolean(isFormerName());
}

function stackDirs(output: string): string[] {
  const stacks = path.join(output, 'stacks');
  if (!fs.existsSync(stacks)) return [output];
  // The folder of a stack that the app no longer has can stay behind, but the manifest drops it.
  const manifest = path.join(output, 'manifest.json');
  const names = fs.existsSync(manifest)
    ? readFile(manifest, (text) => Object.keys((parseJson(text) as { stacks: object }).stacks))
    : fs.readdirSync(stacks);
  return names.sort().map((name) => path.join(stacks, name));
}

function readStack(dir: string): Stack {
  const name = path.basename(path.resolve(dir));
  const placement = readPlacement(path.join(dir, 'placement.json'));
  const key = (cluster: string | undefined, pool: string): string => JSON.stringify([cluster, pool]);
  const pools = new Map(
    placement.pools?.map((pool) => [
      key(pool.cluster, pool.name),
      { placedPool: pool, inventory: inventoryPath(dir, pool) },
    ]),
  );
  const machines = placement.machines.map((machine) => ({
    ...machine,
    stack: name,
    ...pools.get(key(machine.cluster, machine.pool)),
  }));
  return { name, dir, placement, machines };
}
