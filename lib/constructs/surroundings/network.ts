import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { canonical, isIpv6, whyNotUsable } from '../../model/addresses';
import { isUuid } from '../../model/names';
import { named } from '../../terraform/addresses';
import { DataOpenstackNetworkingNetworkV2 } from '../../terraform/generated';
import { expression, hasTokens, text } from '../../terraform/text';
import { refuse, refuseIf, requireCidr, requireText, shown } from '../checks';
import { requireShapes, orToken, TEXT, TEXTS } from '../shapes';

/** A Neutron network: one that exists (`Network`) or one that is created (`PrivateNetwork`). */
export interface INetwork {
  /** Its id, unless it is looked up by name. */
  readonly networkId?: string;
  /** Its name, where known. */
  readonly networkName?: string;
  /** Its subnets, where known. Fixed addresses are checked against them. */
  readonly cidrs?: string[];
  /** The name of the network that its floating IPs come from. */
  readonly externalNetwork?: string;
  /** The address that its machines have outside when they have no floating IP, where known. */
  readonly outboundAddress?: string;
}

/** What synthesis cannot look up about an existing network. */
export interface ExistingNetworkOptions {
  /**
   * Its subnets.
   *
   * @default - fixed addresses are not checked against the subnets
   */
  readonly cidrs?: string[];
  /**
   * The name of the external network that it is routed to.
   *
   * @default - nothing on it can have a floating IP
   */
  readonly externalNetwork?: string;
}

/** A network that exists already. */
export class Network implements INetwork {
  /** The one network of this name that the project can see. */
  static fromName(name: string, options: ExistingNetworkOptions = {}): INetwork {
    return new Network(undefined, name, options);
  }

  /** The network with this id, which may come from another stack or module. */
  static fromId(id: string, options: ExistingNetworkOptions = {}): INetwork {
    return new Network(id, undefined, options);
  }

  readonly networkId?: string;
  readonly networkName?: string;
  readonly cidrs?: string[];
  readonly externalNetwork?: string;

  private constructor(id: string | undefined, name: string | undefined, options: ExistingNetworkOptions) {
    this.networkId = id;
    this.networkName = name;
    this.cidrs = options.cidrs;
    this.externalNetwork = options.externalNetwork;
  }
}

export function checkNetwork(scope: Construct, network: INetwork): void {
  const nameOrId = network?.networkId ?? network?.networkName;
  if (nameOrId === undefined)
    refuse(scope, `network is ${shown(network)}: use Network.fromName, .fromId or a PrivateNetwork`);
  requireText(scope, "the network's name or id", nameOrId);
  requireShapes(scope, network, { cidrs: orToken(TEXTS), externalNetwork: TEXT }, "the network's ");
  for (const cidr of plainCidrs(network) ?? []) requireCidr(scope, "the network's subnet", cidr);
}

/** The network's id, ready for cdk.tf.json. */
export function networkIdOf(
  scope: Construct,
  name: string,
  network: INetwork,
  provider?: TerraformProvider,
): string {
  if (network.networkId) return text(network.networkId);
  const source = new DataOpenstackNetworkingNetworkV2(scope, `Network-${name}`, {
    provider,
    name: text(network.networkName!),
  });
  return expression(`${named(source, name)}.id`);
}

export function externalNetworkOf(scope: Construct, network: INetwork): string {
  const { externalNetwork: external } = network;
  if (!external) {
    refuse(
      scope,
      `a floating IP needs an external network, and the network ${shown(network.networkName ?? network.networkId)} ` +
        'names none: give it an externalNetwork',
    );
  }
  refuseIf(
    scope,
    'externalNetwork',
    external,
    isUuid(external) ? 'is an id, and floating IPs need the name' : undefined,
  );
  const cidrs = plainCidrs(network) ?? [];
  if (cidrs.length && cidrs.every(isIpv6)) {
    refuse(
      scope,
      `a floating IP leads to an IPv4 address, and the network has only ${cidrs.join(' and ')}: ` +
        'give it an IPv4 subnet, or drop the floating IP',
    );
  }
  return external;
}

const holdersByScope = new WeakMap<IConstruct, Map<string, string>>();

/** Refuses a fixed address that cannot be on the network, or that something else has. */
export function reserveAddress(scope: Construct, network: INetwork, address: string): void {
  if (hasTokens(address)) return;
  refuseIf(scope, 'the address', address, whyNotUsable(address, plainCidrs(network)));
  // A name may mean another network in another stack, and an id cannot.
  const within = network.networkId ? scope.node.root : TerraformStack.of(scope);
  const holders = holdersByScope.get(within) ?? new Map<string, string>();
  const key = `${network.networkId ?? network.networkName} ${canonical(address)}`;
  const holder = holders.get(key);
  refuseIf(scope, 'the address', address, holder && `is used twice, here and by ${holder}: choose another`);
  holdersByScope.set(within, holders.set(key, scope.node.path));
}

function plainCidrs({ cidrs }: INetwork): string[] | undefined {
  return hasTokens(cidrs) || cidrs?.some(hasTokens) ? undefined : cidrs;
}
