// Tags 50 nodes of the lab twice: with ostag, and with one `openstack baremetal node set` for each, as the
// original ostag does. Needs a build and a running lab, and leaves its nodes as they were.
const { execFileSync } = require('node:child_process');
const path = require('node:path');

const COUNT = 50;
const TARGET = 20;
const root = path.resolve(__dirname, '..');
const labDir = process.env.OPENSTACK_LAB_DIR ?? '/var/tmp/openstack-lab';
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('OS_'))),
  OS_CLIENT_CONFIG_FILE: path.join(labDir, 'clouds.yaml'),
  OS_CLOUD: 'lab-admin',
};

const run = (command, ...args) => execFileSync(command, args, { env, encoding: 'utf8', stdio: 'pipe' });
const ours = (name, ...args) => run(process.execPath, path.join(root, `build/cli/${name}.js`), ...args);
const openstack = (...args) => run('openstack', 'baremetal', 'node', ...args);
const nodes = (selector = '') => JSON.parse(ours('openstack-pools', 'nodes', '--json', '-l', selector)).nodes;

/** Seconds that it takes to tag the nodes, which are then checked and untagged. */
function timeTagging(tag) {
  const began = process.hrtime.bigint();
  try {
    tag();
    const seconds = Number(process.hrtime.bigint() - began) / 1e9;
    const tagged = nodes('profile=bench').length;
    if (tagged !== COUNT) throw new Error(`${tagged} nodes were tagged instead of ${COUNT}`);
    return seconds;
  } finally {
    ours('openstack-pools', 'untag', '--selector', 'profile=bench');
  }
}

function tagOneByOne(chosen) {
  for (const { uuid, capabilities } of chosen) {
    const pairs = Object.entries({ profile: 'bench', ...capabilities }).map((pair) => pair.join(':'));
    openstack('set', uuid, '--property', `capabilities=${pairs.join()}`);
  }
}

const stock = new Set(nodes().map(({ uuid }) => uuid));
try {
  run(path.join(root, 'test/lab/openstack-lab'), 'enroll', String(COUNT));
  const chosen = nodes('!node,!profile').slice(0, COUNT);
  const ostag = timeTagging(() => ours('ostag', '-n', String(COUNT), '-t', 'bench'));
  const baseline = timeTagging(() => tagOneByOne(chosen));
  console.log(`ostag: ${ostag.toFixed(2)} s for ${COUNT} nodes`);
  console.log(`openstack baremetal node set, once for each: ${baseline.toFixed(2)} s`);
  console.log(`ratio: ${(baseline / ostag).toFixed(1)} (target: at least ${TARGET})`);
  process.exitCode = baseline / ostag >= TARGET ? 0 : 1;
} finally {
  removeNodes(nodes().filter(({ uuid }) => !stock.has(uuid)));
}

// Ironic deletes an available node only in maintenance, and the `openstack` command sets that one at a time.
function removeNodes(added) {
  const script = added.flatMap(({ uuid }) => [`maintenance set ${uuid}`, `delete ${uuid}`]);
  const input = script.map((line) => `baremetal node ${line}\n`).join('');
  if (input) execFileSync('openstack', { env, input, stdio: 'pipe' });
}
