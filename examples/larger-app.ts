// Pools without a cluster, as guests in an app whose network is in another stack.
import { App, TerraformOutput, TerraformStack } from 'cdktf';
import {
  MachinePool,
  Placement,
  PrivateNetwork,
  SecurityGroup,
  ServerGroupPolicy,
  openstack,
} from 'cdktf-openstack-pools';

const app = new App();

const base = new TerraformStack(app, 'base');
new openstack.OpenstackProvider(base, 'openstack', {});
const network = new PrivateNetwork(base, 'network', {
  name: 'shop',
  cidr: '10.30.0.0/24',
  ipv6Cidr: 'fd00:30::/64',
});
const members = new SecurityGroup(base, 'members', { name: 'shop' });

const shop = new TerraformStack(app, 'shop');
new openstack.OpenstackProvider(shop, 'openstack', {});
const common = { image: 'debian-12', network, securityGroups: [members.groupId] };
const db = new MachinePool(shop, 'db', {
  ...common,
  name: 'db',
  flavor: 'm1.large',
  replicas: 2,
  placement: Placement.spread({ policy: ServerGroupPolicy.ANTI_AFFINITY }),
  dataVolumes: [{ name: 'postgres', sizeGiB: 100 }],
});
const web = new MachinePool(shop, 'web', {
  ...common,
  name: 'web',
  flavor: 'm1.small',
  replicas: 3,
  userData: `#!/bin/sh\necho "DATABASE=${db.machines[0].address}" >> "\${ROOT:-}/etc/environment"\n`,
});
new TerraformOutput(shop, 'web_addresses', { value: web.addresses });

app.synth();
