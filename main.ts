import { App, TerraformStack } from 'cdktf';
import { Cluster, Inventory, Network, Placement, openstack } from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'prod');
// Credentials come from OS_CLOUD or the other OS_* variables.
new openstack.OpenstackProvider(stack, 'openstack', {});

const cluster = new Cluster(stack, 'cluster', {
  name: 'prod',
  image: 'lab-image',
  network: Network.fromName('lab-net'),
  inventory: Inventory.fromFile('inventory.json'),
});
cluster.addControlPlane({
  flavor: 'm1.medium',
  replicas: 3,
  placement: Placement.spread({ zones: ['az1', 'az2', 'az3'] }),
});
cluster.addWorkerPool('infra', { flavor: 'm1.large', replicas: 2, labels: { region: 'infra' } });
cluster.addWorkerPool('db', {
  flavor: 'bm.large',
  replicas: 2,
  placement: Placement.pinned({ selector: 'boot_mode=uefi,cpus>=48' }),
});
cluster.requireService('router', { selector: 'region=infra' });

app.synth();
