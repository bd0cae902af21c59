// Runs tsc if lib/ has changed since the last build. Asking tsc itself would add seconds to every `npm start`.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const stamp = path.join(root, 'build', '.tsbuildinfo');
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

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
  process.exitCode = status ?? 1;
}
