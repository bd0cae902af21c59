// Synthesizes main.ts and shows the plan, in one process because each start of Node takes time.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const stamp = path.join(root, 'build', '.tsbuildinfo');
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Asking tsc whether lib/ has changed would add seconds.
const builtAt = changedAt(stamp);
const sources = fs.readdirSync(path.join(root, 'lib'), { recursive: true });
if (sources.some((file) => changedAt(path.join(root, 'lib', file)) > builtAt)) {
  console.error('lib/ has changed: compiling it first.');
  const startedAt = new Date();
  const tsc = require.resolve('typescript/bin/tsc');
  const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: 'inherit' });
  // tsc skips the stamp when no content changed, and writes it even when it fails.
  const validFrom = status === 0 ? startedAt : new Date(0);
  if (fs.existsSync(stamp)) fs.utimesSync(stamp, validFrom, validFrom);
  if (status !== 0) process.exit(status ?? 1);
}

require('sucrase/register/ts');
require('../main.ts');
process.argv.splice(2, 0, 'plan');
require('../build/cli/openstack-pools');
