// Three control-plane machines on separate hosts, and two workers.
import { App, TerraformStack } from 'cdktf';
import { Cluster, Network, openstack } from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'small');
new openstack.OpenstackProvider(stack, 'openstack', {});

const cluster = new Cluster(stack, 'cluster', {
  name: 'small',
  image: 'ubuntu-24.04',
  network: Network.fromName('private'),
});
cluster.addControlPlane({ flavor: 'm1.medium', replicas: 3 });
cluster.addWorkerPool('worker', { flavor: 'm1.large', replicas: 2 });

app.synth();
