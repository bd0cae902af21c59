// Whether a pool suits the networks and endpoint that the app creates, which synthesis knows all about.
import { Construct } from 'constructs';
import { isIpv6 } from '../../model/addresses';
import { hasTokens } from '../../terraform/text';
import { refuse, shown } from '../checks';
import { IEndpoint } from '../surroundings/endpoint';
import { LoadBalancer } from '../surroundings/load-balancer';
import { PrivateNetwork } from '../surroundings/private-network';
import { VirtualAddress } from '../surroundings/virtual-address';
import { MachineOverrides } from './option-parts';
import { PoolSpec } from './spec';

const clusterByEndpoint = new WeakMap<IEndpoint, string>();

export function checkNetworkUse(scope: Construct, pool: PoolSpec): void {
  const { network, extraNetworks = [] } = pool.props;
  const { length } = pool.machines;
  const overrides = pool.props.perMachine ? pool.machines.flatMap(({ own }) => own ?? []) : [];
  if (network instanceof PrivateNetwork) {
    if (network.subnets.length > 1) for (const own of overrides) checkBothVersions(scope, own);
    network._admit(scope, length, overrides.filter(({ addresses }) => addresses?.length).length);
  }
  for (const { name, network } of extraNetworks) {
    if (network instanceof PrivateNetwork)
      network._admit(scope, length, overrides.filter(({ extraAddresses }) => extraAddresses?.[name]).length);
  }
  checkEndpoint(scope, pool);
}

// Neutron gives a port with fixed addresses no others.
function checkBothVersions(scope: Construct, { ordinal, addresses = [] }: MachineOverrides): void {
  const versions = new Set(addresses.map((address) => (hasTokens(address) ? address : isIpv6(address))));
  if (versions.size !== 1) return;
  refuse(
    scope,
    `the addresses of ordinal ${ordinal}, ${shown(addresses)}, would leave its port with one IP version on a ` +
      'network that has both: give an IPv4 and an IPv6 address',
  );
}

function checkEndpoint(scope: Construct, { props }: PoolSpec): void {
  const { endpoint, network, controlPlane, clusterName } = props;
  if (!(endpoint instanceof LoadBalancer || endpoint instanceof VirtualAddress)) return;
  const home = endpoint instanceof VirtualAddress && endpoint._network;
  if (home instanceof PrivateNetwork && network instanceof PrivateNetwork && home !== network) {
    refuse(
      scope,
      `the virtual address ${endpoint.node.path} is on the network ${home.networkName}, and the machines that ` +
        `would answer on it are on ${network.networkName}: put both on one`,
    );
  }
  if (!controlPlane || clusterName === undefined) return;
  const first = clusterByEndpoint.get(endpoint) ?? clusterName;
  if (first !== clusterName)
    refuse(
      scope,
      `${endpoint.node.path} is already the API endpoint of cluster ${first}: give ${clusterName} its own`,
    );
  clusterByEndpoint.set(endpoint, clusterName);
}
