import { generateKeyPairSync } from 'node:crypto';
import * as path from 'node:path';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import * as pools from 'cdktf-openstack-pools';
import { newTenant, serversOf } from './support/lab';
import { groupsOf, leftovers, volumesOf } from './support/leftovers';
import { succeeded, Workspace } from './support/workspace';

// What KubeOne accepts in its four outputs (pkg/terraform/v1beta2/config.go). Any other key is fatal there.
const HOST_KEYS = `public_address private_address ipv6_addresses hostnames operating_system ssh_user ssh_port
  ssh_private_key_file ssh_agent_socket bastion bastion_port bastion_user labels annotations kubelet`.split(
  /\s+/,
);
const CONTROL_PLANE_KEYS = [...HOST_KEYS, 'cluster_name', 'cloud_provider', 'leader_ip', 'untaint'];
const unknownKeys = (value: object, allowed: string[]) =>
  Object.keys(value).filter((key) => !allowed.includes(key));

function newPublicKey() {
  const { x } = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' });
  const blob = Buffer.concat([
    Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20', 'latin1'),
    Buffer.from(x!, 'base64url'),
  ]);
  return `ssh-ed25519 ${blob.toString('base64')} test`;
}

test.concurrent(
  'a tenant gets a whole cluster from an empty project, hands it on, and leaves nothing',
  async () => {
    const tenant = await newTenant();
    const [cidr, office, publicKey] = ['10.20.0.0/24', '198.51.100.0/24', newPublicKey()];
    const space = new Workspace(tenant).synth((stack) => {
      const name = 'prod';
      const network = new pools.PrivateNetwork(stack, 'network', {
        name,
        cidr,
        ipv6Cidr: 'fd00:20::/64',
        externalNetwork: 'public',
        dnsServers: ['192.0.2.53'],
        allocationPools: [{ start: '10.20.0.100', end: '10.20.0.200' }],
      });
      const members = new pools.SecurityGroup(stack, 'members', {
        name,
        ingress: [{ port: 6443, sources: [cidr] }],
      });
      const keyPair = new pools.KeyPair(stack, 'key', { name: tenant.project, publicKey }).keyName;
      const common = { image: 'lab-image', network, keyPair, securityGroups: [members.groupId] };
      const apiEndpoint = new pools.LoadBalancer(stack, 'api', {
        name,
        network,
        floatingIp: true,
        sources: [office],
      });
      const bastion = new pools.Bastion(stack, 'bastion', {
        ...common,
        name: 'gate',
        flavor: 'm1.small',
        sources: [office],
      });
      const cluster = new pools.Cluster(stack, 'cluster', { ...common, name, apiEndpoint, bastion });
      new pools.KubeOneOutputs(stack, 'kubeone', { cluster, sshUser: 'ubuntu' });
      new pools.AnsibleInventory(stack, 'ansible', { cluster, sshUser: 'ubuntu' });
      new pools.OpenShiftMachineSets(stack, 'openshift', { cluster });

      cluster.addControlPlane({
        flavor: 'm1.small',
        replicas: 2,
        skipOrdinals: [0, 1, 3, 4, 5, 6, 7, 8, 9],
        userData: `api=${apiEndpoint.address}`,
      });
      cluster.addWorkerPool('db', {
        flavor: 'm1.small',
        replicas: 1,
        placement: pools.Placement.spread({ zones: ['az2'] }),
        dataVolumes: [{ name: 'pg', sizeGiB: 1, volumeType: 'fast' }],
        deletionProtection: false,
        extraNetworks: [{ name: 'storage', network: pools.Network.fromName('lab-net') }],
        perMachine: [{ ordinal: 0, addresses: ['10.20.0.10', 'FD00:20:0::10'] }],
        allowedAddressPairs: ['10.233.64.0/18'],
        endpoint: new pools.VirtualAddress(stack, 'vip', {
          name: 'db',
          network,
          privateAddress: '10.20.0.9',
        }),
        floatingIps: true,
        labels: { ssd: 'yes', rack: '010' },
        taints: [{ key: 'tier', value: 'db', effect: 'NoSchedule' }],
      });
      const placement = pools.Placement.spread({ zones: ['az1', 'az3'] });
      cluster.addWorkerPool('app', { flavor: 'm1.large', replicas: 1, placement, managedExternally: true });
    });

    await space.apply();
    const again = await space.terraform('plan', '-detailed-exitcode');
    expect(again.text).not.toContain('Warning');
    succeeded(again);

    const servers = Object.fromEntries((await serversOf(tenant)).map((server) => [server.name, server]));
    const addressOf = (name: string, type = 'fixed', version = 4) =>
      servers[name].addresses.prod.find(
        (entry) => entry['OS-EXT-IPS:type'] === type && entry.version === version,
      ).addr;
    const { floatingips } = await tenant.get('neutron', '/floatingips');
    const floating = (description: string) =>
      floatingips.find((ip) => ip.description === description).floating_ip_address;
    const controlPlane = ['prod-control-plane-2', 'prod-control-plane-10'];
    expect(Object.keys(servers)).toEqual(['gate-0', ...controlPlane, 'prod-db-0']);
    expect(Buffer.from(servers[controlPlane[0]]['OS-EXT-SRV-ATTR:user_data'], 'base64').toString()).toBe(
      `api=${floating('prod')}`,
    );
    expect([addressOf('prod-db-0'), addressOf('prod-db-0', 'fixed', 6)]).toEqual([
      '10.20.0.10',
      'fd00:20::10',
    ]);
    expect(Object.keys(servers['prod-db-0'].addresses).sort()).toEqual(['lab-net', 'prod']);
    expect(await volumesOf(tenant)).toMatchObject([
      { availability_zone: 'az2', volume_type: 'fast', status: 'in-use' },
    ]);
    const [port] = (await tenant.get('neutron', '/ports?name=prod-db-0')).ports;
    expect(port.allowed_address_pairs.map((pair) => pair.ip_address).sort()).toEqual([
      '10.20.0.9',
      '10.233.64.0/18',
    ]);

    const [pool] = (await tenant.get('octavia', '/lbaas/pools')).pools;
    const { members } = await tenant.get('octavia', `/lbaas/pools/${pool.id}/members`);
    expect(pool.healthmonitor_id).toBeTruthy();
    expect(members.map(({ address }) => address).sort()).toEqual(
      controlPlane.map((name) => addressOf(name)).sort(),
    );
    const [listener] = (await tenant.get('octavia', '/lbaas/listeners')).listeners;
    expect(listener.allowed_cidrs.sort()).toEqual([
      cidr,
      office,
      expect.stringMatching(/^203\.0\.113\.\d+\/32$/),
    ]);
    const { security_group_rules: rules } = await tenant.get(
      'neutron',
      '/security-group-rules?direction=ingress',
    );
    const fromOutside = rules
      .filter((rule) => !rule.remote_group_id)
      .map((rule) => `${rule.remote_ip_prefix} ${rule.port_range_min}`);
    expect(fromOutside.sort()).toEqual([`${cidr} 6443`, `${office} 22`]);

    const outputs = await space.outputs();
    const groupIds = Object.fromEntries((await groupsOf(tenant)).map(({ name, id }) => [name, id]));
    expect(outputs.kubeone_api.endpoint).toBe(floating('prod'));
    expect(unknownKeys(outputs.kubeone_api, ['endpoint', 'apiserver_alternative_names'])).toEqual([]);
    expect(unknownKeys(outputs.kubeone_hosts.control_plane, CONTROL_PLANE_KEYS)).toEqual([]);
    expect(outputs.kubeone_hosts.control_plane).toMatchObject({
      hostnames: controlPlane,
      private_address: controlPlane.map((name) => addressOf(name)),
      bastion: floating('gate-0'),
    });
    expect(Object.keys(outputs.kubeone_static_workers)).toEqual(['db']);
    expect(unknownKeys(outputs.kubeone_static_workers.db, HOST_KEYS)).toEqual([]);
    expect(outputs.kubeone_static_workers.db).toMatchObject({
      public_address: [floating('prod-db-0')],
      ipv6_addresses: [['fd00:20::10']],
    });
    expect(outputs.kubeone_workers['prod-app-1']).toEqual({
      replicas: 0,
      providerSpec: {
        operatingSystem: 'ubuntu',
        sshPublicKeys: [publicKey],
        cloudProviderSpec: {
          image: 'lab-image',
          flavor: 'm1.large',
          availabilityZone: 'az3',
          network: 'prod',
          securityGroups: ['prod'],
          serverGroup: groupIds['prod-app-az3'],
        },
      },
    });

    expect(outputs.prod_machine_sets.map(({ metadata, spec }) => [metadata.name, spec.replicas])).toEqual([
      ['prod-app-0', 1],
      ['prod-app-1', 0],
    ]);
    expect(outputs.prod_machine_sets[0].spec.template.spec.providerSpec.value).toMatchObject({
      serverGroupName: 'prod-app-az1',
      serverGroupID: groupIds['prod-app-az1'],
      networks: [{ uuid: port.network_id }],
      securityGroups: [{ uuid: port.security_groups[0] }],
      keyName: tenant.project,
    });

    const hostsFile = space.write('hosts.yaml', outputs.prod_ansible_inventory);
    const listed = succeeded(await space.run('ansible-inventory', '--inventory', hostsFile, '--list'));
    const inventory = JSON.parse(listed.stdout);
    expect(listed.text).not.toMatch(/Unable to parse|Skipping/);
    expect([inventory.kube_control_plane.hosts, inventory.etcd.hosts]).toEqual([controlPlane, controlPlane]);
    expect(inventory.kube_node.hosts).toEqual(['prod-db-0']);
    expect(inventory._meta.hostvars.bastion).toMatchObject({
      ansible_host: floating('gate-0'),
      ansible_user: 'ubuntu',
    });
    expect(inventory._meta.hostvars['prod-db-0']).toMatchObject({
      ansible_host: floating('prod-db-0'),
      ip: '10.20.0.10',
      node_labels: { ssd: 'yes', rack: '010' },
      node_taints: ['tier=db:NoSchedule'],
    });

    await space.destroy();
    expect(await leftovers(tenant)).toEqual([]);
  },
);

test.concurrent('a machine deploys on an IPv6 network from another stack', async () => {
  const tenant = await newTenant();
  const space = new Workspace(tenant).synth((stack) => {
    const other = new TerraformStack(App.of(stack), 'base');
    new LocalBackend(other, { path: path.join(App.of(stack).outdir, 'base.tfstate') });
    new pools.openstack.OpenstackProvider(other, 'openstack', {});
    const network = new pools.PrivateNetwork(other, 'network', { name: 'six', ipv6Cidr: 'fd00:6::/64' });
    const group = new pools.ServerGroup(other, 'group', { name: 'six' });
    const members = new pools.SecurityGroup(other, 'members', { name: 'six' });
    const cluster = new pools.Cluster(stack, 'cluster', {
      name: 'six',
      image: 'lab-image',
      network,
      securityGroups: [members.groupId],
    });
    const placement = pools.Placement.spread({ group });
    cluster.addControlPlane({
      flavor: 'm1.small',
      replicas: 1,
      placement,
      metadata: { network: `\${id} ${network.networkId}` },
    });
  });

  const inBase = async (...args: string[]) =>
    succeeded(await space.run('terraform', '-chdir=cdktf.out/stacks/base', ...args));
  await inBase('init');
  await inBase('apply', '-auto-approve');
  await space.apply();
  const [server] = await serversOf(tenant);
  const [network] = (await tenant.get('neutron', '/networks?name=six')).networks;
  expect(server.metadata.network).toBe(`\${id} ${network.id}`);
  expect((await space.outputs()).six_control_plane_machines.addresses).toEqual([
    expect.stringMatching(/^fd00:6::/),
  ]);
  expect(await groupsOf(tenant)).toMatchObject([{ members: [server.id] }]);
  await space.destroy();
  await inBase('destroy', '-auto-approve');
  expect(await leftovers(tenant)).toEqual([]);
});
