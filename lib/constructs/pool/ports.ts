// A machine's ports. They are resources of their own so that its addresses outlive its server.
import { Construct } from 'constructs';
import { canonical } from '../../model/addresses';
import { PlacedPort } from '../../model/placement';
import { named } from '../../terraform/addresses';
import { LbMemberV2, NetworkingFloatingipV2, NetworkingPortV2 } from '../../terraform/generated';
import { mainAddressCode } from '../../terraform/ports';
import { expression, known, text } from '../../terraform/text';
import { LoadBalancer } from '../surroundings/load-balancer';
import { externalNetworkOf, INetwork, reserveAddress } from '../surroundings/network';
import { MachineSpec } from './spec';
import { Template } from './template';

export interface Port {
  readonly resource: NetworkingPortV2;
  readonly placed: PlacedPort;
  readonly fixedAddresses: readonly string[];
  /** False for a network that is being retired. */
  readonly attached: boolean;
}

/** The primary port, and then one for each extra network. */
export function createPorts(scope: Construct, template: Template, machine: MachineSpec): Port[] {
  const { network, extraNetworks = [], provider } = template.pool.props;
  const create = (
    key: string | undefined,
    network: INetwork,
    addresses: string[],
    attached: boolean,
  ): Port => {
    for (const address of addresses) reserveAddress(scope, network, address);
    const fixedAddresses = addresses.map((address) => (known(address) ? canonical(address) : address));
    const resource = new NetworkingPortV2(scope, key ? `Port-${key}` : 'Port', {
      provider,
      name: key ? `${machine.name}-${key}` : machine.name,
      networkId: template.lookups.networkIds.get(key)!,
      fixedIp: addresses.length ? fixedAddresses.map((address) => ({ ipAddress: text(address) })) : undefined,
      securityGroupIds: template.lookups.securityGroupIds,
      allowedAddressPairs: key ? undefined : template.allowedAddressPairs,
    });
    const address = named(resource, key ? `${machine.name}_net_${key}` : machine.name);
    const placed = { address, key, network: known(network.networkId ?? network.networkName) };
    return { resource, placed, fixedAddresses, attached };
  };
  const extraAddresses = new Map(Object.entries(machine.own?.extraAddresses ?? {}));
  return [
    create(undefined, network, machine.own?.addresses ?? [], true),
    ...extraNetworks.map(({ name, network, retiring }) =>
      create(name, network, extraAddresses.has(name) ? [extraAddresses.get(name)!] : [], !retiring),
    ),
  ];
}

/** Returns the floating IP's Terraform address. */
export function createFloatingIp(
  scope: Construct,
  { pool }: Template,
  machine: string,
  port: string,
): string {
  const resource = new NetworkingFloatingipV2(scope, 'FloatingIp', {
    provider: pool.props.provider,
    description: machine,
    pool: text(externalNetworkOf(scope, pool.props.network)),
    portId: expression(`${port}.id`),
    lifecycle: { ignoreChanges: ['pool'] },
  });
  return named(resource, machine);
}

export function joinLoadBalancer(scope: Construct, { pool }: Template, machine: string, port: string): void {
  const { endpoint, provider } = pool.props;
  if (!(endpoint instanceof LoadBalancer)) return;
  for (const backend of endpoint._backends) {
    const member = new LbMemberV2(scope, `Member-${backend.name}`, {
      provider,
      name: machine,
      poolId: backend.poolId,
      address: expression(mainAddressCode(`${port}.all_fixed_ips`)),
      protocolPort: backend.port,
    });
    named(member, `${machine}_${backend.name}`);
  }
}
