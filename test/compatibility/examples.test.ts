// A moved address or a changed argument would replace a user's resource when they upgrade, and a changed
// digest would mark their machines as outdated. Never record a fixture again to make this pass.
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { EXAMPLES, synthExample } from '../support/examples';

// Terraform's own arguments, and those that the provider changes in place on every resource of ours.
const HARMLESS = ['//', 'depends_on', 'lifecycle', 'provider', 'timeouts', 'tags'];

/** Each address of a stack, with what must not change about it. Locals are written out, so they may be renamed. */
function promisesOf({ resource = {}, data = {}, variable = {}, output = {}, locals = {} }: any) {
  const inline = (value: unknown): string =>
    (typeof value === 'string' ? value : JSON.stringify(value)).replace(
      /local\.([\w-]+)/g,
      (_, name) => `(${inline(locals[name])})`,
    );
  const blocks = (prefix: string, byType: object) =>
    Object.entries<object>(byType)
      .filter(([type]) => type !== 'terraform_remote_state')
      .flatMap(([type, byName]) =>
        Object.entries<object>(byName).map(([name, block]) => {
          const held = Object.entries(block).filter(([argument]) => !HARMLESS.includes(argument));
          return [
            `${prefix}${type}.${name}`,
            Object.fromEntries(held.map(([key, value]) => [key, inline(value)])),
          ];
        }),
      );
  return Object.fromEntries([
    ...blocks('', resource),
    ...blocks('data.', data),
    ...Object.entries<any>(variable).map(([name, block]) => [`var.${name}`, block.default ?? null]),
    ...Object.keys(output).map((name) => [`output.${name}`, true]),
  ]);
}

test.each(EXAMPLES)('%s keeps its addresses and replace-on-change arguments', (example) => {
  const outdir = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'));
  const stacks = Object.entries(synthExample(example, outdir));
  fs.rmSync(outdir, { recursive: true });
  const now = Object.fromEntries(stacks.map(([stack, json]) => [stack, promisesOf(json)]));
  const fixture = path.join(__dirname, 'examples', `${path.basename(example, '.ts')}.json`);
  if (!fs.existsSync(fixture)) {
    fs.writeFileSync(fixture, `${JSON.stringify(now, null, 2)}\n`);
    throw new Error(`recorded ${fixture}: read it, and commit it`);
  }

  // A later release may add addresses.
  for (const [stack, promised] of Object.entries<object>(JSON.parse(fs.readFileSync(fixture, 'utf8')))) {
    const kept = Object.keys(promised).map((address) => [address, now[stack]?.[address]]);
    expect(Object.fromEntries(kept)).toEqual(promised);
  }
});
