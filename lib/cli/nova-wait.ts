// Waiting until Nova's scheduler knows what was written to nodes.
import { setTimeout as sleep } from 'node:timers/promises';
import { classPin } from '../model/marks';
import { nodeLabel } from '../model/node';
import { placementClass } from '../model/pins';
import { isOutOfReach } from '../openstack/errors';
import { NodeChange } from '../openstack/node-writer';
import { Context } from './context';
import { Refusal } from './errors';

// Placement's answer is certain, so it is worth several polls' wait.
const PLACEMENT_PATIENCE = 4;
const LEAST_PLACEMENT_SECONDS = 60;

/** Placement can tell of a resource class. No API shows capabilities as Nova has them, so that wait is timed. */
export async function waitForNova(
  context: Context,
  changes: readonly NodeChange[],
  seconds: number,
): Promise<void> {
  if (seconds === 0 || changes.length === 0) return;
  const began = Date.now();
  const byClass = changes.filter(({ after }) => classPin(after));
  const limit = Math.max(seconds * PLACEMENT_PATIENCE, LEAST_PLACEMENT_SECONDS);
  const confirmed = byClass.length > 0 && (await askPlacement(context, byClass, limit));
  const left = Math.ceil(seconds - (Date.now() - began) / 1000);
  if (left <= 0 || (confirmed && byClass.length === changes.length)) return;

  const progress = context.terminal.progress(`Waiting ${left} s for Nova's next poll`, left);
  for (let second = 1; second <= left; second++) {
    await sleep(1000);
    progress.update(second);
  }
  progress.stop();
}

/** False when these credentials cannot ask. */
async function askPlacement(context: Context, changes: NodeChange[], limitSeconds: number): Promise<boolean> {
  const deadline = Date.now() + limitSeconds * 1000;
  const progress = context.terminal.progress('Waiting for Placement', changes.length);
  try {
    for (const [done, { node, after }] of changes.entries()) {
      const resourceClass = placementClass(after.resourceClass!);
      while (!(await context.cloud().placementHas(node.uuid, resourceClass))) {
        if (Date.now() > deadline) {
          throw new Refusal(
            `the pins are written, but after ${limitSeconds} s Placement lacks ${resourceClass} for ${nodeLabel(node)}: check that its nova-compute runs, and run the command again`,
          );
        }
        await sleep(1000);
      }
      progress.update(done + 1);
    }
    return true;
  } catch (error) {
    if (!isOutOfReach(error)) throw error;
    context.terminal.warn(`cannot ask Placement, so the wait is timed: ${(error as Error).message}`);
    return false;
  } finally {
    progress.stop();
  }
}
