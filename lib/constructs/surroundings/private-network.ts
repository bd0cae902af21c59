import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import {
  canonical,
  contains,
  gatewayOf,
  isAddress,
  isAfter,
  isIpv6,
  whyNotUsable,
} from '../../model/addresses';
import { isUuid } from '../../model/names';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import {
  NetworkingNetworkV2,
  NetworkingRouterInterfaceV2,
  NetworkingRouterV2,
  NetworkingSubnetV2,
} from '../../terraform/generated';
import { refuseChanges } from '../../terraform/lifecycle';
import { mainAddressCode } from '../../terraform/ports';
import { expression } from '../../terraform/text';
import { refuse, refuseIf, requireCidr, requireName, requirePlain, requireText, shown } from '../checks';
import { Fleet } from '../fleet/fleet';
import { requireShapes, listOf, struct, TEXT, TEXTS, PROVIDER } from '../shapes';
import { INetwork, Network, networkIdOf, reserveAddress } from './network';

/** The addresses, first and last included, that Neutron may hand out by itself. */
export interface AllocationPool {
  /** The first address. */
  readonly start: string;
  /** The last address. */
  readonly end: string;
}

/** Props of a network that the stack creates. */
export interface PrivateNetworkProps {
  /** Its name in Neutron and in Terraform. */
  readonly name: string;
  /**
   * The IPv4 subnet. It cannot change once it exists.
   *
   * @default - IPv6 only
   */
  readonly cidr?: string;
  /**
   * The IPv6 subnet, a /64 whose addresses come from DHCPv6. It cannot change once it exists.
   *
   * @default - IPv4 only
   */
  readonly ipv6Cidr?: string;
  /**
   * The name of the external network that a router leads to, and that floating IPs come from.
   *
   * @default - no router
   */
  readonly externalNetwork?: string;
  /**
   * DNS servers. Each goes to the subnet of its own IP version.
   *
   * @default - the cloud's
   */
  readonly dnsServers?: string[];
  /**
   * Where Neutron picks addresses. Keep fixed addresses outside it, so that they are never taken first.
   *
   * @default - the whole of each subnet
   */
  readonly allocationPools?: AllocationPool[];
  /**
   * The provider that creates it.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

// The network's, the gateway's and the broadcast address.
const RESERVED_ADDRESSES = 3;

/** A network with an IPv4 subnet, an IPv6 subnet or both, and a router to the outside. */
export class PrivateNetwork extends Construct implements INetwork {
  readonly networkId?: string;
  readonly networkName?: string;
  readonly cidrs?: string[];
  readonly externalNetwork?: string;
  readonly outboundAddress?: string;
  /** The network, for references and overrides. */
  readonly network: NetworkingNetworkV2;
  /** The subnets, IPv4 first. */
  readonly subnets: NetworkingSubnetV2[] = [];
  /** The router, when there is an external network. */
  readonly router?: NetworkingRouterV2;

  private readonly allocationPools: readonly AllocationPool[];
  private readonly ports = { all: 0, allocated: 0 };

  constructor(scope: Construct, id: string, props: PrivateNetworkProps) {
    super(scope, id);
    const { name, provider, externalNetwork } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, {
      cidr: TEXT,
      ipv6Cidr: TEXT,
      dnsServers: TEXTS,
      allocationPools: listOf(struct<AllocationPool>({ start: TEXT, end: TEXT }, 'start', 'end')),
      provider: PROVIDER,
    });
    const cidrs = checkedCidrs(this, props);
    const locals = new Locals(this);
    this.network = new NetworkingNetworkV2(this, 'Network', { provider, name, adminStateUp: true });
    const network = named(this.network, name);

    let router: string | undefined;
    if (externalNetwork !== undefined) {
      requireText(this, 'externalNetwork', externalNetwork);
      const externalNetworkId = networkIdOf(
        this,
        `${name}_external`,
        isUuid(externalNetwork) ? Network.fromId(externalNetwork) : Network.fromName(externalNetwork),
        provider,
      );
      this.router = new NetworkingRouterV2(this, 'Router', {
        provider,
        name,
        adminStateUp: true,
        externalNetworkId,
      });
      router = named(this.router, name);
      this.outboundAddress = locals.token(
        `${name}_outbound_address`,
        mainAddressCode(`${router}.external_fixed_ip[*].ip_address`),
      );
    }
    const parts = cidrs.map((cidr) => this.addSubnet(props, cidr, network, router));

    // Naming the subnets and router interfaces here makes every port, in any stack, wait for them.
    this.networkId = locals.token(
      `${name}_private_network_id`,
      `[${[network, ...parts].map((part) => `${part}.id`).join(', ')}][0]`,
    );
    this.networkName = name;
    this.cidrs = cidrs;
    this.allocationPools = props.allocationPools ?? [];
    this.externalNetwork = externalNetwork;
    for (const cidr of cidrs)
      reserveAddress(new Construct(this, `Gateway-${version(cidr)}`), this, gatewayOf(cidr));
    const routed = router ? 1 : 0;
    Fleet.of(this).use(this, provider, {
      networks: 1,
      subnets: cidrs.length,
      routers: routed,
      ports: routed,
    });
  }

  /** @internal Counts a pool's machines, `fixed` of them with addresses of their own, against the IPv4 subnet. */
  _admit(pool: Construct, machines: number, fixed: number): void {
    const cidr = this.cidrs?.find((each) => !isIpv6(each));
    if (!cidr) return;
    const requireRoom = (needed: number, room: number, where: string): void => {
      if (needed <= room) return;
      refuse(
        pool,
        `${needed} machines need an address in ${where} of ${this.node.path}, where there is room for ${room}: ` +
          'lower replicas, or use a larger range',
      );
    };
    this.ports.all += machines;
    this.ports.allocated += machines - fixed;
    requireRoom(this.ports.all, 2 ** (32 - prefixLength(cidr)) - RESERVED_ADDRESSES, `the subnet ${cidr}`);
    const ranges = this.allocationPools.filter(({ start }) => !isIpv6(start));
    const room = ranges.reduce((sum, { start, end }) => sum + ipv4Number(end) - ipv4Number(start) + 1, 0);
    if (ranges.length) requireRoom(this.ports.allocated, room, 'the allocationPools');
  }

  /** Returns the address of the last resource that the subnet needs. */
  private addSubnet(
    props: PrivateNetworkProps,
    cidr: string,
    network: string,
    router: string | undefined,
  ): string {
    const { provider, dnsServers = [], allocationPools = [] } = props;
    const name = `${props.name}_${version(cidr)}`;
    const pools = allocationPools.filter(({ start }) => isIpv6(start) === isIpv6(cidr));
    const subnet = new NetworkingSubnetV2(this, `Subnet-${version(cidr)}`, {
      provider,
      name: `${props.name}-${version(cidr)}`,
      networkId: expression(`${network}.id`),
      cidr,
      ipVersion: isIpv6(cidr) ? 6 : 4,
      ...(isIpv6(cidr) ? { ipv6AddressMode: 'dhcpv6-stateful', ipv6RaMode: 'dhcpv6-stateful' } : {}),
      dnsNameservers: dnsServers.filter((server) => isIpv6(server) === isIpv6(cidr)).map(canonical),
      allocationPool: pools.length
        ? pools.map(({ start, end }) => ({ start: canonical(start), end: canonical(end) }))
        : undefined,
    });
    refuseChanges(subnet, ['cidr'], {
      condition: expression(`self.cidr == "${cidr}"`),
      errorMessage:
        `The subnet is ${expression('self.cidr')} and the code asks for ${cidr}. Neutron cannot change that under ` +
        'live ports. Put the old CIDR back, or move the pools to a second PrivateNetwork.',
    });
    this.subnets.push(subnet);
    const address = named(subnet, name);
    if (!router) return address;
    const link = { provider, routerId: expression(`${router}.id`), subnetId: expression(`${address}.id`) };
    return named(new NetworkingRouterInterfaceV2(this, `Interface-${version(cidr)}`, link), name);
  }
}

function version(cidr: string): string {
  return isIpv6(cidr) ? 'ipv6' : 'ipv4';
}

function prefixLength(cidr: string): number {
  return Number(cidr.split('/')[1]);
}

function ipv4Number(address: string): number {
  return address.split('.').reduce((number, byte) => number * 256 + Number(byte), 0);
}

function checkedCidrs(
  scope: Construct,
  { cidr, ipv6Cidr, dnsServers = [], allocationPools = [] }: PrivateNetworkProps,
): string[] {
  requirePlain(scope, 'every address of a PrivateNetwork', [cidr, ipv6Cidr, dnsServers, allocationPools]);
  if (cidr !== undefined) {
    requireCidr(scope, 'cidr', cidr);
    refuseIf(scope, 'cidr', cidr, isIpv6(cidr) ? 'is IPv6: give it as ipv6Cidr' : undefined);
    refuseIf(
      scope,
      'cidr',
      cidr,
      prefixLength(cidr) > 29 ? 'has no room for machines: use /29 or larger' : undefined,
    );
    if (prefixLength(cidr) === 0)
      refuse(scope, `cidr ${shown(cidr)} is every address: use a range like 10.0.0.0/24`);
  }
  if (ipv6Cidr !== undefined) {
    requireCidr(scope, 'ipv6Cidr', ipv6Cidr);
    const fits = isIpv6(ipv6Cidr) && ipv6Cidr.endsWith('/64');
    refuseIf(scope, 'ipv6Cidr', ipv6Cidr, fits ? undefined : 'is no IPv6 /64: write it like fd00:1::/64');
  }
  const cidrs = [cidr, ipv6Cidr].filter((each) => each !== undefined).map(canonical);
  if (cidrs.length === 0) refuse(scope, 'the network has no subnet: give cidr, ipv6Cidr or both');
  for (const server of dnsServers) {
    const hasSubnet = isAddress(server) && cidrs.some((each) => isIpv6(each) === isIpv6(server));
    refuseIf(
      scope,
      'the DNS server',
      server,
      hasSubnet ? undefined : "is no address of a subnet's IP version: give one",
    );
  }
  for (const [index, pool] of allocationPools.entries()) {
    checkAllocationPool(scope, pool, cidrs);
    const other = allocationPools.slice(0, index).find((earlier) => overlap(earlier, pool));
    refuseIf(scope, 'the allocation pool', pool, other && `overlaps ${shown(other)}: join them`);
  }
  return cidrs;
}

function checkAllocationPool(scope: Construct, pool: AllocationPool, cidrs: string[]): void {
  const { start, end } = pool;
  refuseIf(scope, 'in allocationPools, the address', start, whyNotUsable(start, cidrs));
  const cidr = cidrs.find((each) => contains(each, start))!;
  refuseIf(scope, 'in allocationPools, the address', end, whyNotUsable(end, [cidr]));
  refuseIf(
    scope,
    'the allocation pool',
    pool,
    isAfter(start, end) ? 'ends before it starts: swap them' : undefined,
  );
  const gateway = gatewayOf(cidr);
  refuseIf(
    scope,
    'the allocation pool',
    pool,
    isAfter(start, gateway) ? undefined : `holds the gateway: start after ${gateway}`,
  );
}

function overlap(a: AllocationPool, b: AllocationPool): boolean {
  return isIpv6(a.start) === isIpv6(b.start) && !isAfter(a.start, b.end) && !isAfter(b.start, a.end);
}
