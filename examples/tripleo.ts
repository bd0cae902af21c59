// Pins and tags that were written for TripleO, as by: ostag -n 3 -p controller; ostag -n 2 -t compute
import { App, TerraformStack } from 'cdktf';
import { Cluster, Inventory, Network, Placement, TripleOHints, openstack } from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'tripleo');
new openstack.OpenstackProvider(stack, 'openstack', {});

const hints = TripleOHints.fromFile(`${__dirname}/data/scheduler-hints.yaml`);
const cluster = new Cluster(stack, 'cluster', {
  name: 'overcloud',
  image: 'overcloud-full',
  network: Network.fromName('ctlplane'),
  inventory: Inventory.fromFile(`${__dirname}/data/instackenv.json`),
});
cluster.addControlPlane({
  flavor: 'baremetal',
  replicas: 3,
  placement: Placement.pinned({ pin: hints.pinOf('Controller') }),
});
cluster.addWorkerPool('compute', {
  flavor: 'baremetal',
  replicas: 2,
  placement: Placement.tagged({ profile: 'compute' }),
});

app.synth();
