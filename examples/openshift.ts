// The failure domains of an install-config.yaml: Terraform makes the control plane, and the Machine API the workers.
// Afterwards: terraform output -json ocp_machine_sets | jq '.[]' | oc apply -f -
import { App, TerraformStack } from 'cdktf';
import { Cluster, InstallConfig, Network, OpenShiftMachineSets, openstack } from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'openshift');
new openstack.OpenstackProvider(stack, 'openstack', {});

const config = InstallConfig.fromFile(`${__dirname}/data/install-config.yaml`);
const cluster = new Cluster(stack, 'cluster', {
  name: config.clusterName,
  image: 'rhcos',
  network: Network.fromName('ocp'),
});
config.addPoolsTo(cluster, { workersManagedExternally: true });
new OpenShiftMachineSets(stack, 'machine-sets', { cluster, infraId: 'ocp-x7k2p' });

app.synth();
