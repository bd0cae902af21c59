// A private folder for saved plans, which hold secrets. It also marks a roll in progress.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Refusal } from '../errors';

const PREFIX = '.roll-';

/** Removes what killed runs left behind, and makes this run's folder. */
export function claimScratch(stackDir: string): string {
  for (const name of fs.readdirSync(stackDir).filter((entry) => entry.startsWith(PREFIX))) {
    const [pid, left] = [Number(name.slice(PREFIX.length)), path.join(stackDir, name)];
    if (pid !== process.pid && isRunning(pid)) {
      throw new Refusal(
        `process ${pid} is rolling this stack: wait for it, or delete ${left} if it is no roll`,
      );
    }
    fs.rmSync(left, { recursive: true });
  }
  const scratch = path.resolve(stackDir, `${PREFIX}${process.pid}`);
  fs.mkdirSync(scratch, { mode: 0o700 });
  return scratch;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
