// Runs the benchmarks that are named, or all of them. The last two need the lab and test/cloud/install-tools.
const { execFileSync, spawnSync } = require('node:child_process');
const path = require('node:path');

const NEED_LAB = ['terraform', 'tagging'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['synthesis', 'planner', ...NEED_LAB];
const labIsUp = spawnSync(path.join(__dirname, '../test/lab/openstack-lab'), ['status']).status === 0;

for (const name of chosen) {
  console.log(`\n== ${name}`);
  if (NEED_LAB.includes(name) && !labIsUp)
    console.log('skipped: start the lab with test/lab/openstack-lab up');
  else execFileSync(process.execPath, [path.join(__dirname, `${name}.js`)], { stdio: 'inherit' });
}
