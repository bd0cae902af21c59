// A virtual control plane behind kube-vip, and baremetal GPU workers spread over racks.
// Afterwards: terraform output -raw ml_ansible_inventory > hosts.yaml
import { App, TerraformStack } from 'cdktf';
import {
  AnsibleInventory,
  Cluster,
  Inventory,
  Network,
  Placement,
  VirtualAddress,
  openstack,
} from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'kubespray');
new openstack.OpenstackProvider(stack, 'openstack', { cloud: 'ml' });
const admin = new openstack.OpenstackProvider(stack, 'admin', { alias: 'admin', cloud: 'admin' });

const network = Network.fromName('datacentre');
const cluster = new Cluster(stack, 'cluster', {
  name: 'ml',
  image: 'ubuntu-24.04',
  network,
  keyPair: 'ops',
  apiEndpoint: new VirtualAddress(stack, 'api', { name: 'ml-api', network }),
  inventory: Inventory.fromFile(`${__dirname}/data/racks.csv`),
  flavorProvider: admin,
});
cluster.addControlPlane({ flavor: 'm1.medium', replicas: 3 });
cluster.addWorkerPool('gpu', {
  flavor: 'bm.gpu',
  replicas: 3,
  placement: Placement.pinned({ selector: 'gpu=a100', spreadBy: 'rack' }),
  configDrive: true,
  allowedAddressPairs: ['10.233.64.0/18'],
  labels: { accelerator: 'a100' },
  taints: [{ key: 'nvidia.com/gpu', effect: 'NoSchedule' }],
});
new AnsibleInventory(stack, 'inventory', { cluster, sshUser: 'ubuntu' });

app.synth();
