// The public API. Whatever is exported here has to keep working in every later release.
export * as openstack from './terraform/generated';

export { Cluster, type ClusterProps } from './constructs/cluster';
export { Inventory } from './constructs/inventory';
export { Machine } from './constructs/machine';
export { MachinePool } from './constructs/machine-pool';
export * from './constructs/placement';
export * from './constructs/pool/option-parts';
export * from './constructs/pool/options';
export * from './constructs/server-group';
export { type PolicyVariableOptions, ServerGroupPolicy } from './constructs/server-group-policy';
export * from './constructs/service';
export type { BaremetalNode } from './model/node';
export { PinMethod } from './model/pins';
export { Selector } from './model/selector';

export * from './constructs/surroundings/bastion';
export { Endpoint, type IEndpoint } from './constructs/surroundings/endpoint';
export * from './constructs/surroundings/key-pair';
export * from './constructs/surroundings/load-balancer';
export { type ExistingNetworkOptions, type INetwork, Network } from './constructs/surroundings/network';
export * from './constructs/surroundings/private-network';
export {
  type IngressRule,
  SecurityGroup,
  type SecurityGroupProps,
} from './constructs/surroundings/security-group';
export * from './constructs/surroundings/virtual-address';

export * from './constructs/imports/install-config';
export * from './constructs/imports/openshift-ansible';
export * from './constructs/imports/tripleo-hints';

export * from './exporters/ansible-inventory';
export * from './exporters/kubeone-outputs';
export * from './exporters/openshift-machine-sets';
