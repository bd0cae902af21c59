const fs = require('node:fs');
const path = require('node:path');
const { stripVTControlCharacters } = require('node:util');
const { releaseManifest, run, writeManifest } = require('./stage');

// The provider chose these names (`delete`, `type`), and they are fine in Python, our only other language.
const PROVIDER_NAME = /^lib\/terraform\/generated\/.* is a reserved word in (?:(?:C#|Java|Go)[,.] )+Using/;

/** Compiles a stage into its build/ and .jsii, and returns the assembly. A warning is a failure. */
function compile(stage) {
  writeManifest(stage, jsiiManifest());
  const warnings = stripVTControlCharacters(run(stage, 'jsii', []))
    .split('\n')
    .filter((line) => /warning JSII\d+/.test(line) && !PROVIDER_NAME.test(line));
  if (warnings.length > 0) throw new Error(`jsii has warnings:\n${warnings.join('\n')}`);
  return JSON.parse(fs.readFileSync(path.join(stage, '.jsii'), 'utf8'));
}

function jsiiManifest() {
  const manifest = releaseManifest();
  const oldestPeers = Object.entries(manifest.peerDependencies).map(([name, range]) => [
    name,
    range.replace('^', ''),
  ]);
  return {
    ...manifest,
    files: [...manifest.files, '.jsii'],
    // jsii insists on these three. The project has no public repository, so this is only a name.
    repository: { type: 'git', url: `${manifest.name}.git` },
    bundleDependencies: Object.keys(manifest.dependencies),
    devDependencies: Object.fromEntries(oldestPeers),
    jsii: {
      outdir: 'dist',
      tsconfig: 'tsconfig.json',
      validateTsconfig: 'minimal',
      targets: { python: { distName: manifest.name, module: manifest.name.replaceAll('-', '_') } },
    },
  };
}

module.exports = { compile };
