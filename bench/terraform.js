// terraform plan and the size of the state, against the same servers and ports in HCL with count. Needs the lab.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { App, LocalBackend, TerraformStack } = require('cdktf');
const { Cluster, Network, Placement, openstack } = require('cdktf-openstack-pools');
const { alternate, measure, report } = require('./measure');

const MACHINES = Number(process.argv[2] ?? 1000);
const tools = path.join(__dirname, '../.tools');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-bench-'));
const env = {
  PATH: `${tools}/bin:${process.env.PATH}`,
  TF_CLI_CONFIG_FILE: `${tools}/terraformrc`,
  CHECKPOINT_DISABLE: '1',
  OS_CLIENT_CONFIG_FILE: path.join(process.env.OPENSTACK_LAB_DIR ?? '/var/tmp/openstack-lab', 'clouds.yaml'),
  OS_CLOUD: 'lab-demo',
};
const terraform = (cwd, ...args) => measure(['terraform', ...args], { cwd, env });

function ours(replicas, parallelism) {
  const app = new App({ outdir: path.join(scratch, 'ours') });
  const stack = new TerraformStack(app, 'bench');
  new LocalBackend(stack, { path: 'terraform.tfstate' });
  new openstack.OpenstackProvider(stack, 'openstack', {});
  const cluster = new Cluster(stack, 'cluster', {
    name: 'bench',
    image: 'lab-image',
    network: Network.fromName('lab-net'),
  });
  cluster.addWorkerPool('a', { flavor: 'm1.small', replicas, placement: Placement.spread({ parallelism }) });
  app.synth();
  return path.join(scratch, 'ours/stacks/bench');
}

function counted(count) {
  const folder = path.join(scratch, 'counted');
  fs.mkdirSync(folder, { recursive: true });
  const source = `
    terraform {
      required_providers { openstack = { source = "terraform-provider-openstack/openstack" } }
    }
    data "openstack_networking_network_v2" "net" { name = "lab-net" }
    resource "openstack_networking_port_v2" "a" {
      count      = ${count}
      name       = "bench-a-\${count.index}"
      network_id = data.openstack_networking_network_v2.net.id
    }
    resource "openstack_compute_instance_v2" "a" {
      count       = ${count}
      name        = "bench-a-\${count.index}"
      image_name  = "lab-image"
      flavor_name = "m1.small"
      network { port = element(openstack_networking_port_v2.a[*].id, count.index) }
    }`;
  fs.writeFileSync(path.join(folder, 'main.tf'), source);
  return folder;
}

/**
 * The lab would need most of an hour for each fleet. So one real machine is copied in the state under every
 * name, and an apply with nothing to do makes Terraform write the dependencies, checks and outputs itself.
 */
function stateMiB(configure) {
  const folder = configure(1);
  const file = path.join(folder, 'terraform.tfstate');
  terraform(folder, 'apply', '-auto-approve');
  const real = fs.readFileSync(file, 'utf8');
  try {
    const state = JSON.parse(real);
    fs.writeFileSync(file, JSON.stringify({ ...state, resources: state.resources.flatMap(copies) }));
    configure(MACHINES);
    terraform(folder, 'plan', '-refresh=false', '-out=plan');
    const { resource_changes: changes } = JSON.parse(terraform(folder, 'show', '-json', 'plan').stdout);
    if (changes.some(({ change }) => change.actions[0] !== 'no-op'))
      throw new Error('the copied state does not match');
    terraform(folder, 'apply', 'plan');
    return fs.statSync(file).size / 2 ** 20;
  } finally {
    fs.writeFileSync(file, real);
    terraform(configure(1), 'destroy', '-auto-approve');
  }
}

function copies(resource) {
  if (!/_(instance|port)_v2$/.test(resource.type)) return [resource];
  const [first] = resource.instances;
  const all = Array.from({ length: MACHINES }, (_, index) => ({
    ...first,
    attributes: { ...first.attributes, name: `bench-a-${index}` },
  }));
  if ('index_key' in first)
    return [{ ...resource, instances: all.map((instance, index) => ({ ...instance, index_key: index })) }];
  return all.map((instance) => ({ ...resource, name: instance.attributes.name, instances: [instance] }));
}

const folders = [ours(MACHINES), counted(MACHINES)];
for (const folder of folders) terraform(folder, 'init');
const [mine, theirs] = alternate(1, ...folders.map((folder) => () => terraform(folder, 'plan')));
report(`terraform plan of ${MACHINES}, CPU`, mine.cpu, theirs.cpu, 's', 0.4);
report(`terraform plan of ${MACHINES}, elapsed`, mine.elapsed, theirs.elapsed, 's', 0.4);
console.log(
  `terraform plan of ${MACHINES}, memory: ${mine.mib.toFixed(0)} against ${theirs.mib.toFixed(0)} MiB`,
);
const [state, countedState] = [stateMiB(ours), stateMiB(counted)];
report(`state of ${MACHINES}`, state, countedState, 'MiB', 2);
const oneLine = stateMiB((replicas) => ours(replicas, 1));
console.log(`state of ${MACHINES} in one line of creation: ${oneLine.toFixed(2)} MiB`);

// Where a fleet is better split into stacks.
for (const replicas of [MACHINES / 4, MACHINES / 2, MACHINES * 2]) {
  const { elapsed, mib } = terraform(ours(replicas), 'plan');
  console.log(`terraform plan of ${replicas}: ${elapsed.toFixed(1)} s, ${mib.toFixed(0)} MiB`);
}
fs.rmSync(scratch, { recursive: true });
