// Synthesis against a plain loop over the generated bindings, its growth, the planner's share, and npm start.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { alternate, measure, report } = require('./measure');

const ROUNDS = 3;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-bench-'));

/** A folder whose inventory has a pinned node and a free one for each machine, or for virtual machines none. */
function folderFor(kind, count) {
  const folder = path.join(scratch, `${kind}-${count}`);
  const nodes = Array.from({ length: kind === 'pinned' ? 2 * count : 0 }, (_, index) => ({
    name: `node-${index}`,
    uuid: `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`,
    capabilities: {
      boot_mode: 'uefi',
      rack: `r${index % 20}`,
      ...(index < count ? { node: `prod-a-${index}` } : {}),
    },
    resourceClass: 'bm',
    provisionState: 'available',
  }));
  const zeroed = { 'resources:VCPU': '0', 'resources:MEMORY_MB': '0', 'resources:DISK_GB': '0' };
  const flavors = [{ name: 'vm' }, { name: 'bm', extraSpecs: { 'resources:CUSTOM_BM': '1', ...zeroed } }];
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'inventory.json'), JSON.stringify({ version: 1, nodes, flavors }));
  return folder;
}

function compare(kind, count) {
  const folder = folderFor(kind, count);
  const program = (name) => () =>
    measure([process.execPath, path.join(__dirname, 'programs.js'), name, `${count}`, folder]);
  if (count < 1000) return alternate(ROUNDS, program(`ours-${kind}`))[0];
  const [ours, plain, bare] = alternate(
    ROUNDS,
    ...['ours', 'plain', 'bare'].map((who) => program(`${who}-${kind}`)),
  );
  report(`synthesis of ${count} ${kind}, CPU`, ours.cpu, plain.cpu, 's', 1.1);
  report(`synthesis of ${count} ${kind}, memory`, ours.mib, plain.mib, 'MiB', 1.1);
  console.log(
    `  against the bare loop: CPU ${(ours.cpu / bare.cpu).toFixed(2)}, memory ${(ours.mib / bare.mib).toFixed(2)}`,
  );
  if (kind === 'pinned') {
    const [planning] = alternate(ROUNDS, () => ({ cpu: Number(program('planning')().stdout) }));
    report(`reading and planning ${count}, against our synthesis`, planning.cpu, ours.cpu, 's', 0.1);
  }
  return ours;
}

for (const kind of ['virtual', 'pinned']) {
  const [small, , large] = [500, 1000, 5000].map((count) => compare(kind, count));
  report(`5000 against 500 ${kind}, CPU`, large.cpu, small.cpu, 's', 11);
  report(`5000 against 500 ${kind}, memory`, large.mib, small.mib, 'MiB', 11);
}
fs.rmSync(scratch, { recursive: true });

const inRoot =
  (...command) =>
  () =>
    measure(command, { cwd: path.join(__dirname, '..') });
const [start, cdktf] = alternate(
  7,
  inRoot('npm', 'start'),
  inRoot(process.execPath, '-e', "require('cdktf')"),
);
for (const key of ['cpu', 'elapsed']) {
  console.log(
    `npm start, ${key}: ${start[key].toFixed(2)} against ${cdktf[key].toFixed(2)} s, ${(start[key] - cdktf[key]).toFixed(2)} s more (target 1)`,
  );
}
