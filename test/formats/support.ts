import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { inspect } from 'node:util';

export const SECRET = 'hunter2';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'formats-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** Writes a file into a folder of its own. Anything but text or bytes is written as JSON. */
export function saved(name: string, content: unknown): string {
  const file = path.join(fs.mkdtempSync(path.join(root, 'case-')), name);
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  fs.writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  return file;
}

export function sample(name: string): string {
  return path.join(__dirname, '../fixtures/ironic', name);
}

/** The message of the error that `action` throws, which must not hold the secret. */
export function refusal(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    expect(inspect(error)).not.toContain(SECRET);
    return (error as Error).message;
  }
  throw new Error('nothing was refused');
}
