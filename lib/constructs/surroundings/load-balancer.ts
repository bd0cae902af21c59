import { Fn, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { isIpv6 } from '../../model/addresses';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import { LbListenerV2, LbLoadbalancerV2, LbMonitorV2, LbPoolV2 } from '../../terraform/generated';
import { refuseChanges } from '../../terraform/lifecycle';
import { hasTokens, optionalText } from '../../terraform/text';
import { refuse, requireName, requirePlain, requireUnique, requireWhole, warn } from '../checks';
import { Fleet } from '../fleet/fleet';
import { requireShapes, listOf, OBJECT, TEXT, TEXTS, FLAG, PROVIDER } from '../shapes';
import { API_PORT, IEndpoint, publish, staysPut } from './endpoint';
import { checkNetwork, INetwork, networkIdOf, reserveAddress } from './network';
import { SecurityGroup, sourceCidr } from './security-group';

/** One TCP port of a load balancer. */
export interface Listener {
  /** The port that clients use. */
  readonly port: number;
  /**
   * The port on the machines, such as a node port.
   *
   * @default - the same as `port`
   */
  readonly targetPort?: number;
}

/** Props of a load balancer. */
export interface LoadBalancerProps {
  /** Its name in Octavia and in Terraform. */
  readonly name: string;
  /** The network of the machines behind it. It cannot change once the load balancer exists. */
  readonly network: INetwork;
  /**
   * Its ports.
   *
   * @default - 6443, for the Kubernetes API
   */
  readonly listeners?: Listener[];
  /**
   * A fixed address. It cannot change once it exists.
   *
   * @default - Neutron chooses, once
   */
  readonly privateAddress?: string;
  /**
   * Gives it a floating IP, which needs `sources`.
   *
   * @default false
   */
  readonly floatingIp?: boolean;
  /**
   * The addresses or CIDRs that may connect. The network's own machines are added where the network is known.
   *
   * @default - the network's subnets, or else whatever can reach its private address
   */
  readonly sources?: string[];
  /**
   * The provider that creates it.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

/** An Octavia load balancer with a TCP health monitor, over every pool that has it as its endpoint. */
export class LoadBalancer extends Construct implements IEndpoint {
  readonly address: string;
  readonly privateAddress: string;
  readonly port: number;
  /** The load balancer, for references and overrides. */
  readonly resource: LbLoadbalancerV2;
  /** Its listeners, in the order of the prop. */
  readonly listeners: LbListenerV2[] = [];

  /** @internal The Octavia pools that a machine joins. */
  readonly _backends: { name: string; poolId: string; port: number }[] = [];

  private readonly subnet?: string;

  constructor(scope: Construct, id: string, props: LoadBalancerProps) {
    super(scope, id);
    const { name, network, provider, privateAddress, listeners = [{ port: API_PORT }] } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, {
      listeners: listOf(OBJECT),
      privateAddress: TEXT,
      floatingIp: FLAG,
      sources: TEXTS,
      provider: PROVIDER,
    });
    checkNetwork(this, network);
    checkListeners(this, listeners);
    if (privateAddress !== undefined) reserveAddress(this, network, privateAddress);

    const vipNetworkId = networkIdOf(this, `${name}_endpoint`, network, provider);
    this.resource = new LbLoadbalancerV2(this, 'Resource', {
      provider,
      name,
      vipNetworkId,
      vipAddress: optionalText(privateAddress),
    });
    named(this.resource, name);
    const live = { networkId: 'self.vip_network_id', addresses: '[self.vip_address]' };
    const check = staysPut(new Locals(this), name, live, vipNetworkId, privateAddress);
    refuseChanges(this.resource, ['vip_network_id', 'vip_address'], check);

    this.port = listeners[0].port;
    this.privateAddress = this.resource.vipAddress;
    this.address = props.floatingIp ? publish(this, props, this.resource.vipPortId) : this.privateAddress;
    this.subnet = subnetOf(props);
    const allowedCidrs = this.allowedCidrs(props);
    for (const listener of listeners) this.addListener(props, listener, allowedCidrs);
    Fleet.of(this).use(this, provider, { loadBalancers: 1, ports: 1, floatingIps: props.floatingIp ? 1 : 0 });
  }

  /** @internal Warns when the pool's security groups are all ours and would keep the load balancer out. */
  _serve(pool: Construct, { securityGroups = [] }: { securityGroups?: string[] }): void {
    const groups = securityGroups.map(SecurityGroup._ofId);
    const { subnet } = this;
    if (!subnet || groups.length === 0 || groups.includes(undefined)) return;
    Fleet.of(pool).check(() => {
      for (const { port } of this._backends.filter(
        ({ port }) => !groups.some((group) => group?._admits(port, subnet)),
      )) {
        warn(
          pool,
          `the load balancer ${this.resource.nameInput} cannot reach port ${port} through the pool's security ` +
            `groups: call allow({ port: ${port}, sources: ['${subnet}'] }) on one of them`,
        );
      }
      return [];
    });
  }

  private allowedCidrs({ network, floatingIp, sources }: LoadBalancerProps): string[] | undefined {
    if (floatingIp && !sources?.length) {
      refuse(
        this,
        'a floating IP would open it to the world: name who may connect in sources, with 0.0.0.0/0 for anyone',
      );
    }
    if (!sources && !this.subnet) return undefined;
    requirePlain(this, 'sources', sources);
    const cidrs = (sources ?? []).map((source) => sourceCidr(this, source));
    // Machines that use the floating IP arrive from their router's outside address.
    const router = floatingIp && network.outboundAddress ? [`${network.outboundAddress}/32`] : [];
    const foreign = cidrs.find((cidr) => this.subnet && isIpv6(cidr) !== isIpv6(this.subnet));
    if (foreign)
      refuse(
        this,
        `the source ${foreign} is not of the IP version of its address, in ${this.subnet}: drop it`,
      );
    const allowed = [...new Set([...cidrs, ...(this.subnet ? [this.subnet] : []), ...router])];
    // Octavia returns them sorted, and the provider takes another order for a change.
    return router.length ? Fn.sort(allowed) : allowed.sort();
  }

  private addListener(
    { name, provider }: LoadBalancerProps,
    { port, targetPort = port }: Listener,
    allowedCidrs?: string[],
  ): void {
    const common = { provider, name: `${name}-${port}` };
    const listener = new LbListenerV2(this, `Listener-${port}`, {
      ...common,
      loadbalancerId: this.resource.id,
      protocol: 'TCP',
      protocolPort: port,
      allowedCidrs,
    });
    named(listener, `${name}_${port}`);
    const pool = new LbPoolV2(this, `Pool-${port}`, {
      ...common,
      listenerId: listener.id,
      protocol: 'TCP',
      lbMethod: 'ROUND_ROBIN',
    });
    named(pool, `${name}_${port}`);
    const monitor = { ...common, poolId: pool.id, type: 'TCP', delay: 10, timeout: 5, maxRetries: 3 };
    named(new LbMonitorV2(this, `Monitor-${port}`, monitor), `${name}_${port}`);
    this.listeners.push(listener);
    this._backends.push({ name: `${name}_${port}`, poolId: pool.id, port: targetPort });
  }
}

function checkListeners(scope: Construct, listeners: Listener[]): void {
  if (listeners.length === 0) refuse(scope, 'listeners is empty: give at least one port');
  for (const { port, targetPort = port } of listeners) {
    requireWhole(scope, 'port', port, 1, 65535);
    requireWhole(scope, 'targetPort', targetPort, 1, 65535);
  }
  requireUnique(
    scope,
    'listeners',
    listeners.map(({ port }) => port),
  );
}

/** The subnet that its address is in, where known. Octavia prefers IPv4. */
function subnetOf({ network, privateAddress }: LoadBalancerProps): string | undefined {
  const cidrs = hasTokens(network.cidrs) ? [] : (network.cidrs ?? []).filter((cidr) => !hasTokens(cidr));
  const ipv6 = privateAddress !== undefined && !hasTokens(privateAddress) && isIpv6(privateAddress);
  return cidrs.find((cidr) => isIpv6(cidr) === ipv6) ?? cidrs[0];
}
