// `adopt` on servers that plain HCL made.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Network, openstack, Placement, ServerGroupPolicy } from 'cdktf-openstack-pools';
import { labCluster, LiveProject } from './project';
import { newTenant } from '../support/lab';
import { succeeded } from '../support/workspace';

const PREAMBLE = `
terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}
data "openstack_networking_network_v2" "lab" { name = "lab-net" }
data "openstack_images_image_v2" "lab" { name = "lab-image" }
`;

const projects: LiveProject[] = [];
afterAll(() => Promise.all(projects.map((project) => project.deleteServers())));

async function projectFromHcl(binary: string, hcl: string) {
  const project = new LiveProject(await newTenant(), binary);
  projects.push(project);
  const old = path.join(project.dir, 'old');
  fs.mkdirSync(old);
  project.write('old/main.tf', PREAMBLE + hcl);
  for (const args of [['init'], ['apply', '-auto-approve']])
    succeeded(await project.start(binary, args, old).result);
  return project;
}

/** Applies the first plan, which may create nothing but `created`, and returns what it imported. */
async function deployAdoption(project: LiveProject, created: string[]) {
  const { changes, json } = await project.plan();
  const others = Object.entries(changes).filter(([, actions]) => actions !== 'update');
  expect(others).toEqual(created.map((address) => [address, 'create']));
  await project.apply();
  expect((await project.cli('roll', '--yes')).text).toContain('delete that file');
  fs.rmSync(path.join(project.stackDir, 'adopt.tf.json'));
  await project.expectSettled();
  return json.resource_changes.filter(({ change }) => change.importing).map(({ address }) => address);
}

test.concurrent('servers are adopted with their ports, group, volumes and floating IPs', async () => {
  const project = await projectFromHcl(
    'terraform',
    `
resource "openstack_compute_servergroup_v2" "cp" {
  name     = "old-masters"
  policies = ["anti-affinity"]
}
resource "openstack_networking_port_v2" "cp" {
  count      = 2
  name       = "old-cp-\${count.index}"
  network_id = data.openstack_networking_network_v2.lab.id
}
resource "openstack_networking_floatingip_v2" "cp" {
  count   = 2
  pool    = "public"
  port_id = openstack_networking_port_v2.cp[count.index].id
}
resource "openstack_blockstorage_volume_v3" "root" {
  count    = 2
  size     = 1
  image_id = data.openstack_images_image_v2.lab.id
}
resource "openstack_blockstorage_volume_v3" "etcd" {
  count = 2
  name  = "old-etcd-\${count.index}"
  size  = 1
}
resource "openstack_compute_instance_v2" "cp" {
  count       = 2
  name        = "old-cp-\${count.index}"
  flavor_name = "m1.small"
  user_data   = "#cloud-config"
  network { port = openstack_networking_port_v2.cp[count.index].id }
  scheduler_hints { group = openstack_compute_servergroup_v2.cp.id }
  availability_zone = "az\${count.index + 1}"
  block_device {
    uuid             = openstack_blockstorage_volume_v3.root[count.index].id
    source_type      = "volume"
    destination_type = "volume"
  }
}
resource "openstack_compute_volume_attach_v2" "etcd" {
  count       = 2
  instance_id = openstack_compute_instance_v2.cp[count.index].id
  volume_id   = openstack_blockstorage_volume_v3.etcd[count.index].id
}`,
  );
  const ids = await project.each();
  // The default provider belongs to another project, so an import through it would find nothing.
  const config = JSON.parse(fs.readFileSync(project.env.OS_CLIENT_CONFIG_FILE!, 'utf8'));
  config.clouds.stranger = structuredClone(config.clouds.owner);
  config.clouds.stranger.auth.project_name = 'demo';
  project.write('clouds.yaml', JSON.stringify(config));
  project.synth((stack) => {
    const provider = new openstack.OpenstackProvider(stack, 'tenant', { alias: 'tenant', cloud: 'owner' });
    (stack.node.findChild('openstack') as openstack.OpenstackProvider).cloud = 'stranger';
    const network = Network.fromName('lab-net', { externalNetwork: 'public' });
    labCluster(stack, { provider, network }).addControlPlane({
      flavor: 'm1.small',
      replicas: 2,
      placement: Placement.spread({ policy: ServerGroupPolicy.ANTI_AFFINITY }),
      rootVolume: { sizeGiB: 1 },
      dataVolumes: [{ name: 'etcd', sizeGiB: 1 }],
      floatingIps: true,
    });
  });

  const { imports, warnings } = await project.json(
    'adopt',
    '--map',
    'c-control-plane-%index%=old-cp-%index%',
    '--map',
    'openstack_blockstorage_volume_v3.c-control-plane-%index%_data_etcd=old-etcd-%index%',
  );
  expect(warnings).toEqual([]);
  expect(imports).toHaveLength(13);
  const markers = [0, 1, 'volume:etcd'].map(
    (key) => `terraform_data.c-control-plane_deletion_protection["${key}"]`,
  );
  expect((await deployAdoption(project, markers)).sort()).toEqual(imports.map(({ to }) => to).sort());
  expect(await project.each()).toEqual({
    'c-control-plane-0': ids['old-cp-0'],
    'c-control-plane-1': ids['old-cp-1'],
  });
});

test.concurrent(
  'a server keeps the addresses of ports that Nova made where it may, and leaves a group of another policy',
  async () => {
    const project = await projectFromHcl(
      'tofu',
      `
resource "openstack_compute_servergroup_v2" "w" {
  name     = "c-w"
  policies = ["affinity"]
}
resource "openstack_networking_network_v2" "own" { name = "own-net" }
resource "openstack_networking_subnet_v2" "own" {
  network_id = openstack_networking_network_v2.own.id
  cidr       = "10.9.0.0/16"
}
resource "openstack_compute_instance_v2" "w" {
  name        = "c-w-0"
  flavor_name = "m1.small"
  image_name  = "lab-image"
  network { name = "lab-net" }
  network { uuid = openstack_networking_subnet_v2.own.network_id }
  scheduler_hints { group = openstack_compute_servergroup_v2.w.id }
}`,
    );
    const ownAddress = () => project.each(({ addresses }) => addresses['own-net'][0].addr);
    const [ids, addresses] = [await project.each(), await ownAddress()];
    const extraNetworks = [{ name: 'own', network: Network.fromName('own-net') }];
    project.env.TERRAFORM_BINARY_NAME = 'tofu';
    project.synth((stack) =>
      labCluster(stack).addWorkerPool('w', { flavor: 'm1.small', replicas: 1, extraNetworks }),
    );

    expect((await project.json('adopt')).warnings).toEqual([
      ...Array(2).fill(expect.stringContaining('Nova seems to have made the port of c-w-0')),
      expect.stringContaining('has affinity and the code asks for soft-anti-affinity'),
    ]);
    await deployAdoption(project, ['openstack_compute_servergroup_v2.c-w[0]']);
    expect(await project.json('roll', '--yes')).toMatchObject({ machines: [], replaced: [] });

    expect(succeeded(await project.cli('roll', '--yes', '--machine', 'c-w-0')).text).toContain(
      'the address of openstack_networking_port_v2.c-w-0 changes',
    );
    expect(await project.renewedSince(ids)).toEqual(['c-w-0']);
    expect(await ownAddress()).toEqual(addresses);
    await project.expectSettled();
  },
);
