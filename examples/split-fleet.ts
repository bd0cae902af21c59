// One inventory for several stacks. Each is planned and applied alone, and no two are given the same node.
import { App, TerraformStack } from 'cdktf';
import { Inventory, MachinePool, Network, Placement, openstack } from 'cdktf-openstack-pools';

const app = new App();
const inventory = Inventory.fromFile(`${__dirname}/data/racks.csv`);

for (const rack of ['r1', 'r2', 'r3']) {
  const stack = new TerraformStack(app, `fleet-${rack}`);
  new openstack.OpenstackProvider(stack, 'openstack', {});
  new MachinePool(stack, 'pool', {
    name: `hpc-${rack}`,
    image: 'rocky-9',
    network: Network.fromName('datacentre'),
    flavor: 'bm.cpu',
    replicas: 2,
    placement: Placement.pinned({ selector: `rack=${rack},!gpu` }),
    inventory,
  });
}

app.synth();
