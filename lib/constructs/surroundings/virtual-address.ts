import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import { NetworkingPortV2 } from '../../terraform/generated';
import { DESTRUCTIVE, refuseChanges } from '../../terraform/lifecycle';
import { mainAddressCode } from '../../terraform/ports';
import { text } from '../../terraform/text';
import { requireName, requireWhole } from '../checks';
import { Fleet } from '../fleet/fleet';
import { requireShapes, TEXT, FLAG, PROVIDER } from '../shapes';
import { API_PORT, IEndpoint, publish, staysPut } from './endpoint';
import { checkNetwork, INetwork, networkIdOf, reserveAddress } from './network';

/** Props of a virtual address. */
export interface VirtualAddressProps {
  /** The name of its port in Neutron and in Terraform. */
  readonly name: string;
  /** The network of the machines that will hold it. It cannot change once the address exists. */
  readonly network: INetwork;
  /**
   * A fixed address. It cannot change once it exists.
   *
   * @default - Neutron chooses, once
   */
  readonly privateAddress?: string;
  /**
   * The port that clients use.
   *
   * @default 6443
   */
  readonly port?: number;
  /**
   * Gives it a floating IP. The machines' security groups still decide who gets in.
   *
   * @default false
   */
  readonly floatingIp?: boolean;
  /**
   * The provider that creates it.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

/** A reserved address that any machine of a pool may answer on, for kube-vip or keepalived. */
export class VirtualAddress extends Construct implements IEndpoint {
  readonly address: string;
  readonly privateAddress: string;
  readonly port: number;
  /** The unbound port that reserves the address. */
  readonly resource: NetworkingPortV2;

  /** @internal */
  readonly _network: INetwork;

  constructor(scope: Construct, id: string, props: VirtualAddressProps) {
    super(scope, id);
    const { name, network, provider, privateAddress, port = API_PORT } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, { privateAddress: TEXT, floatingIp: FLAG, provider: PROVIDER });
    requireWhole(this, 'port', port, 1, 65535);
    checkNetwork(this, network);
    if (privateAddress !== undefined) reserveAddress(this, network, privateAddress);

    const locals = new Locals(this);
    const networkId = networkIdOf(this, `${name}_endpoint`, network, provider);
    this.resource = new NetworkingPortV2(this, 'Port', {
      provider,
      name,
      networkId,
      fixedIp: privateAddress ? [{ ipAddress: text(privateAddress) }] : undefined,
    });
    const address = named(this.resource, `${name}_endpoint`);
    const live = { networkId: 'self.network_id', addresses: 'self.all_fixed_ips' };
    refuseChanges(this.resource, DESTRUCTIVE.port, staysPut(locals, name, live, networkId, privateAddress));
    this._network = network;
    this.port = port;
    this.privateAddress = locals.token(
      `${name}_endpoint_address`,
      mainAddressCode(`${address}.all_fixed_ips`),
    );
    this.address = props.floatingIp ? publish(this, props, this.resource.id) : this.privateAddress;
    Fleet.of(this).use(this, provider, { ports: 1, floatingIps: props.floatingIp ? 1 : 0 });
  }
}
