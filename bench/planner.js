// Reads an inventory and plans a large fleet, and a tenth of it, each in a fresh process.
// Usage: npx tsc && node bench/planner.js [MACHINES]
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { readInventory } = require('../build/formats/inventory');
const { renderSnapshot } = require('../build/formats/snapshot');
const { planFleet } = require('../build/planner');

const TARGET = { seconds: 2, mebibytes: 500, ratio: 12 };
const RUNS = 5;
const CLASSES = ['small', 'large'];
const NODES_PER_RACK = 40;

// Each class gets these pools, in equal parts. The ones that take anything compete with the picky ones.
const PLACEMENTS = [
  { kind: 'pinned', method: 'CAPABILITY' },
  { kind: 'pinned', method: 'CAPABILITY', spreadBy: 'rack' },
  { kind: 'pinned', method: 'CAPABILITY', selector: 'gpu=a100' },
  { kind: 'pinned', method: 'CAPABILITY', selector: 'boot_mode=uefi,cpus>=48', spreadBy: 'rack' },
  { kind: 'pinned', method: 'RESOURCE_CLASS', selector: 'gpu,memory_mb>100000' },
  { kind: 'pinned', method: 'RESOURCE_CLASS', selector: '!profile', spreadBy: 'rack' },
  { kind: 'pinned', method: 'HYPERVISOR', selector: 'CUSTOM_NVME' },
  { kind: 'pinned', method: 'HYPERVISOR', spreadBy: 'rack' },
  { kind: 'tagged', capabilities: { profile: 'compute' }, traits: [] },
  { kind: 'tagged', capabilities: { boot_mode: 'uefi' }, traits: ['CUSTOM_NVME'] },
];

function cloudFor(machines) {
  const nodes = Array.from({ length: 2 * machines }, (_, i) => ({
    name: `node-${String(i).padStart(6, '0')}`,
    uuid: `00000000-0000-4000-8000-${String(i).padStart(12, '0')}`,
    resourceClass: CLASSES[i % 2],
    capabilities: {
      rack: `r${Math.floor(i / NODES_PER_RACK)}`,
      boot_mode: i % 3 ? 'uefi' : 'bios',
      ...(i % 7 === 0 && { gpu: 'a100' }),
      ...(i % 11 < 2 && { profile: 'compute' }),
    },
    traits: i % 5 < 2 ? ['CUSTOM_NVME'] : [],
    cpus: i % 13 < 6 ? 24 : 48,
    memoryMb: 131072 + (i % 97),
    localGb: 900,
    cpuArch: 'x86_64',
    provisionState: 'available',
    powerState: 'power off',
    maintenance: i % 101 === 0,
  }));
  const zeroed = { 'resources:VCPU': '0', 'resources:MEMORY_MB': '0', 'resources:DISK_GB': '0' };
  const flavors = CLASSES.map((name) => ({
    name,
    extraSpecs: { ...zeroed, [`resources:CUSTOM_${name.toUpperCase()}`]: '1' },
  }));
  return { nodes, flavors };
}

function requestFor(machines) {
  const length = Math.floor(machines / CLASSES.length / PLACEMENTS.length);
  const pools = CLASSES.flatMap((flavor) =>
    PLACEMENTS.map((placement, i) => {
      const id = `${flavor}${i}`;
      const machine = (_, ordinal) => {
        const name = `${id}-${ordinal}`;
        return { name, ordinal, pin: placement.kind === 'pinned' ? name : undefined };
      };
      return {
        id,
        flavor,
        placement: { ...placement, pin: `${id}-%index%` },
        machines: Array.from({ length }, machine),
      };
    }),
  );
  return { pools };
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function measure(file, machines) {
  const request = requestFor(machines);
  const start = cpuSeconds();
  const { cloud } = readInventory(file);
  const read = cpuSeconds();
  const { errors } = planFleet(cloud, request);
  const end = cpuSeconds();
  if (errors.length > 0) throw new Error(`the fleet does not fit: ${errors[0].message}`);
  return {
    reading: read - start,
    planning: end - read,
    total: end - start,
    mebibytes: process.resourceUsage().maxRSS / 1024,
  };
}

/** The run with the median time. */
function sample(directory, machines) {
  const file = path.join(directory, `${machines}.json`);
  fs.writeFileSync(file, renderSnapshot(cloudFor(machines)));
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [module.filename, String(machines), file])),
  );
  const median = runs.sort((a, b) => a.total - b.total)[Math.floor(RUNS / 2)];
  const { reading, planning, total, mebibytes } = median;
  console.log(
    `${machines} machines over ${2 * machines} nodes: ${total.toFixed(2)} s of CPU ` +
      `(reading ${reading.toFixed(2)}, planning ${planning.toFixed(2)}), peak ${mebibytes.toFixed(0)} MiB`,
  );
  return median;
}

function compare(machines) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'planner-bench-'));
  try {
    const tenth = sample(directory, Math.round(machines / 10));
    const whole = sample(directory, machines);
    const ratio = whole.total / tenth.total;
    const met = whole.total < TARGET.seconds && whole.mebibytes < TARGET.mebibytes && ratio <= TARGET.ratio;
    console.log(`ten times the size takes ${ratio.toFixed(1)} times as long`);
    console.log(
      `target of ${TARGET.seconds} s, ${TARGET.mebibytes} MiB and ${TARGET.ratio} times: ${met ? 'met' : 'missed'}`,
    );
    if (!met) process.exitCode = 1;
  } finally {
    fs.rmSync(directory, { recursive: true });
  }
}

const [machines = 10000, file] = process.argv.slice(2);
if (file) console.log(JSON.stringify(measure(file, Number(machines))));
else compare(Number(machines));
