const fs = require('node:fs');
const path = require('node:path');
const { bin } = require('../../package.json');
const { packages } = require('../../package-lock.json');
const { ROOT, copy, run } = require('./stage');

/** Builds the Python wheel of a compiled stage. */
function buildWheel(stage, dist) {
  // pip cannot fetch npm packages, so the wheel carries them.
  const dependencies = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
  copy(ROOT, stage, dependencies);
  // npm sets this mode when it installs a package, and jsii does not.
  for (const file of Object.values(bin)) fs.chmodSync(path.join(stage, file), 0o755);

  // Left to build it, pacmak would also install twine and make an sdist.
  const options = ['--code-only', '--no-npmignore', '--rosetta-unknown-snippets', 'verbatim'];
  run(stage, 'jsii-pacmak', ['--targets', 'python', ...options]);
  const project = path.join(stage, 'dist', 'python');
  copy(ROOT, project, ['LICENSE', 'NOTICE']);
  run(stage, 'python3', ['-m', 'venv', 'venv']);
  run(stage, path.join(stage, 'venv', 'bin', 'pip'), ['wheel', '--no-deps', '--wheel-dir', dist, project]);
}

module.exports = { buildWheel };
