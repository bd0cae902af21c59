import * as fs from 'node:fs';
import * as path from 'node:path';

export const ROOT = path.resolve(__dirname, '../..');

/** The programs that synthesize, relative to the repository. */
export const EXAMPLES = [
  'main.ts',
  ...fs
    .readdirSync(path.join(ROOT, 'examples'))
    .filter((file) => file.endsWith('.ts') && file !== 'does-not-fit.ts')
    .map((file) => `examples/${file}`),
];

/** Runs a program, once for each test file, and returns the Terraform of each stack. */
export function synthExample(example: string, outdir: string): Record<string, any> {
  process.env.CDKTF_OUTDIR = outdir;
  try {
    jest.requireActual(path.join(ROOT, example));
  } finally {
    delete process.env.CDKTF_OUTDIR;
  }
  const read = (stack: string) =>
    JSON.parse(fs.readFileSync(path.join(outdir, 'stacks', stack, 'cdk.tf.json'), 'utf8'));
  return Object.fromEntries(fs.readdirSync(path.join(outdir, 'stacks')).map((stack) => [stack, read(stack)]));
}
