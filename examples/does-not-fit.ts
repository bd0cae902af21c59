// Synthesis fails on purpose: the pool asks for more GPU nodes than are in service.
import { App, TerraformStack } from 'cdktf';
import { Cluster, Inventory, Network, Placement, openstack } from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'too-big');
new openstack.OpenstackProvider(stack, 'openstack', {});

const cluster = new Cluster(stack, 'cluster', {
  name: 'ml',
  image: 'ubuntu-24.04',
  network: Network.fromName('datacentre'),
  inventory: Inventory.fromFile(`${__dirname}/data/racks.csv`),
});
cluster.addControlPlane({ flavor: 'm1.medium', replicas: 3 });
cluster.addWorkerPool('gpu', {
  flavor: 'bm.gpu',
  replicas: 6,
  placement: Placement.pinned({ selector: 'gpu=a100' }),
});
cluster.requireService('router', { selector: 'region=infra' });

app.synth();
