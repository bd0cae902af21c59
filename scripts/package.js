// Writes the npm package, the Python wheel and the package for cdktn to dist/.
const fs = require('node:fs');
const path = require('node:path');
const { convertToCdktn } = require('./packaging/cdktn');
const { compile } = require('./packaging/jsii');
const { ROOT, releaseManifest, run, withStage, writeManifest } = require('./packaging/stage');
const { buildWheel } = require('./packaging/wheel');

const dist = path.join(ROOT, 'dist');
fs.rmSync(dist, { recursive: true, force: true });
fs.mkdirSync(dist);

withStage((stage) => {
  const pack = () => run(stage, 'npm', ['pack', '--pack-destination', dist]);
  compile(stage);
  buildWheel(stage, dist);

  // Unlike the wheel, the npm packages bundle nothing, so that users can update our dependencies.
  const manifest = releaseManifest();
  writeManifest(stage, { ...manifest, files: [...manifest.files, '.jsii'] });
  pack();

  convertToCdktn(stage);
  pack();
});

for (const name of fs.readdirSync(dist)) console.log(`dist/${name}`);
