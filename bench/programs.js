// The programs that the synthesis benchmark runs: node programs.js NAME MACHINES FOLDER
const path = require('node:path');

const [name, count, folder] = [process.argv[2], Number(process.argv[3]), process.argv[4]];
const inventoryFile = path.join(folder, 'inventory.json');
const ZONES = ['az1', 'az2', 'az3'];
const USER_DATA = '#cloud-config\npackages: [curl]\n';

function synth(define) {
  const { App, TerraformStack } = require('cdktf');
  const app = new App({ outdir: path.join(folder, name) });
  const stack = new TerraformStack(app, 'bench');
  define(stack);
  app.synth();
}

function ours(pinned) {
  const { Cluster, Inventory, Network, Placement, openstack } = require('cdktf-openstack-pools');
  synth((stack) => {
    new openstack.OpenstackProvider(stack, 'openstack', {});
    const inventory = Inventory.fromFile(inventoryFile);
    new Cluster(stack, 'cluster', {
      name: 'prod',
      image: 'image',
      network: Network.fromName('net'),
      inventory,
    }).addWorkerPool('a', {
      flavor: pinned ? 'bm' : 'vm',
      replicas: count,
      userData: USER_DATA,
      placement: pinned
        ? Placement.pinned({ selector: 'boot_mode=uefi', spreadBy: 'rack' })
        : Placement.spread({ zones: ZONES }),
    });
  });
}

/**
 * The same servers, ports, groups and flavors, with no checks or outputs. When `bare`, they also lack what
 * keeps them safe: lifecycle rules, the order of creation, timeouts and the recorded specification.
 */
function loop(pinned, bare) {
  const { Fn } = require('cdktf');
  const openstack = require('../build/terraform/generated');
  const { DESTRUCTIVE } = require('../build/terraform/lifecycle');
  const unlessBare = (props) => (bare ? {} : props);
  synth((stack) => {
    new openstack.OpenstackProvider(stack, 'openstack', {});
    const network = new openstack.DataOpenstackNetworkingNetworkV2(stack, 'net', { name: 'net' });
    const base = pinned && new openstack.DataOpenstackComputeFlavorV2(stack, 'base', { name: 'bm' });
    const groups = (pinned ? [] : ZONES).map(
      (name) => new openstack.ComputeServergroupV2(stack, name, { name, policies: ['soft-anti-affinity'] }),
    );
    const servers = [];
    for (let index = 0; index < count; index++) {
      const name = `prod-a-${index}`;
      const port = new openstack.NetworkingPortV2(stack, `${name}-port`, {
        name,
        networkId: network.id,
        ...unlessBare({ lifecycle: { ignoreChanges: DESTRUCTIVE.port } }),
      });
      const common = {
        name,
        imageName: 'image',
        userData: USER_DATA,
        network: [{ port: port.id }],
        ...unlessBare({
          metadata: { 'openstack-pools:spec': 'image=0 flavor=0 user_data=0' },
          lifecycle: { ignoreChanges: DESTRUCTIVE.server },
        }),
      };
      if (!pinned) {
        const startsLine = Math.floor(index / 3) % 25 === 0;
        servers[index] = new openstack.ComputeInstanceV2(stack, name, {
          ...common,
          flavorName: 'vm',
          availabilityZone: ZONES[index % 3],
          schedulerHints: [{ group: groups[index % 3].id }],
          ...unlessBare({ dependsOn: startsLine ? undefined : [servers[index - 3]] }),
        });
        continue;
      }
      const pin = { 'capabilities:node': name };
      const sizes = { vcpus: base.vcpus, ram: base.ram, disk: base.disk, swap: base.swap };
      const flavor = new openstack.ComputeFlavorV2(stack, `${name}-flavor`, {
        name,
        ...sizes,
        extraSpecs: Fn.merge([base.extraSpecs, pin]),
      });
      new openstack.ComputeInstanceV2(stack, name, {
        ...common,
        flavorId: flavor.id,
        schedulerHints: [{ additionalProperties: pin }],
        ...unlessBare({ timeouts: { create: '90m', delete: '90m' } }),
      });
    }
  });
}

/** Prints the CPU seconds that reading and planning take, for the request that `ours-pinned` made. */
function planning() {
  const { pools } = require(path.join(folder, 'ours-pinned/stacks/bench/placement.json'));
  const { readInventory } = require('../build/formats/inventory');
  const { planFleet } = require('../build/planner');
  const start = process.cpuUsage();
  planFleet(readInventory(inventoryFile).cloud, { pools: pools.map(({ request }) => request) });
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6);
}

const [who, kind] = name.split('-');
({ ours, plain: loop, bare: loop, planning })[who](kind === 'pinned', who === 'bare');
