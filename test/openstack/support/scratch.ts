import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';

/** A folder that is new for each test of the file. */
export function scratchFolder() {
  let dir = '';
  beforeEach(() => void (dir = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'))));
  afterEach(() => fs.rmSync(dir, { recursive: true }));
  const at = (name = '') => path.join(dir, name);
  return {
    at,
    read: (name: string) => fs.readFileSync(at(name), 'utf8'),
    has: (name: string) => fs.existsSync(at(name)),
    write(name: string, content: unknown) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), typeof content === 'string' ? content : JSON.stringify(content));
      return at(name);
    },
  };
}
