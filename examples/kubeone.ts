// A highly available cluster from an empty project. Afterwards: terraform output -json > tf.json; kubeone apply -t tf.json
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import * as pools from 'cdktf-openstack-pools';

const app = new App();
const stack = new TerraformStack(app, 'kubeone');
new pools.openstack.OpenstackProvider(stack, 'openstack', {});
const publicKey = new TerraformVariable(stack, 'ssh_public_key', { type: 'string' }).stringValue;
const [name, image, cidr, sources] = ['prod', 'ubuntu-24.04', '10.20.0.0/24', ['198.51.100.0/24']];

const network = new pools.PrivateNetwork(stack, 'network', { name, cidr, externalNetwork: 'public' });
const members = new pools.SecurityGroup(stack, 'members', {
  name,
  ingress: [{ port: 6443, sources: [cidr] }],
});
const keyPair = new pools.KeyPair(stack, 'key', { name, publicKey }).keyName;
const common = { image, network, keyPair, securityGroups: [members.groupId] };
const apiEndpoint = new pools.LoadBalancer(stack, 'api', { name, network, floatingIp: true, sources });
const bastion = new pools.Bastion(stack, 'bastion', { ...common, name: 'gate', flavor: 'm1.small', sources });

const cluster = new pools.Cluster(stack, 'cluster', { ...common, name, apiEndpoint, bastion });
const placement = pools.Placement.spread({ zones: ['az1', 'az2', 'az3'] });
cluster.addControlPlane({ flavor: 'm1.medium', replicas: 3, placement });
cluster.addWorkerPool('infra', { flavor: 'm1.large', replicas: 2, labels: { region: 'infra' } });
cluster.addWorkerPool('app', { flavor: 'm1.large', replicas: 6, placement, managedExternally: true });
new pools.KubeOneOutputs(stack, 'kubeone', { cluster, sshUser: 'ubuntu' });

app.synth();
