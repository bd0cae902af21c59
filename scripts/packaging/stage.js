// A scratch copy of the package, so that packaging leaves the working tree and build/ alone.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');

/** Calls `work` with a folder that holds the sources, and removes the folder afterwards. */
function withStage(work) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-stage-'));
  try {
    // One level up, which leaves the stage's own node_modules free for what the wheel bundles.
    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(scratch, 'node_modules'));
    const stage = path.join(scratch, 'package');
    copy(ROOT, stage, [
      'lib',
      'tsconfig.json',
      'docs/inventory.schema.json',
      'README.md',
      'LICENSE',
      'NOTICE',
    ]);
    return work(stage);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function copy(from, to, names) {
  for (const name of names) fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true });
}

/** package.json without what only contributors need. */
function releaseManifest() {
  const { scripts, devDependencies, ...manifest } = require('../../package.json');
  return manifest;
}

function writeManifest(stage, manifest) {
  fs.writeFileSync(path.join(stage, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Runs a program, ours before the system's, and returns all that it printed. */
function run(cwd, program, args) {
  const PATH = [path.join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(path.delimiter);
  const result = spawnSync(program, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8' });
  if (result.error) throw result.error;
  const output = result.stdout + result.stderr;
  if (result.status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${output}`);
  return output;
}

module.exports = { ROOT, copy, releaseManifest, run, withStage, writeManifest };
