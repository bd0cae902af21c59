import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { canonical, isAddress } from '../../model/addresses';
import { Locals } from '../../terraform/blocks';
import { Condition } from '../../terraform/lifecycle';
import { named } from '../../terraform/addresses';
import { NetworkingFloatingipV2 } from '../../terraform/generated';
import { expression, hasTokens, known, text } from '../../terraform/text';
import { refuse, requireWhole, shown } from '../checks';
import { Shape, TEXT } from '../shapes';
import { externalNetworkOf, INetwork } from './network';

/** An address that leads to a pool: a `LoadBalancer`, a `VirtualAddress`, or one that you have (`Endpoint`). */
export interface IEndpoint {
  /** The address or host name that clients use. It is known before any machine exists. */
  readonly address: string;
  /** The address inside the network. */
  readonly privateAddress: string;
  /** The port that clients use. */
  readonly port: number;
}

export const API_PORT = 6443;

/** An address or a host name. */
export const HOST: Shape = (scope, prop, value) => {
  TEXT(scope, prop, value);
  const host = value as string;
  if (hasTokens(host) || isAddress(host) || /^\w[\w.-]*$/.test(host)) return;
  refuse(
    scope,
    `${prop} ${shown(host)} is no address or host name: write it like api.example.com, with no scheme or port`,
  );
};

export const ENDPOINT: Shape = (scope, prop, value) => {
  const { address, port } = (value ?? {}) as IEndpoint;
  if (address === undefined)
    refuse(scope, `${prop} is no endpoint: use a LoadBalancer, a VirtualAddress or Endpoint.fromAddress`);
  HOST(scope, `${prop}.address`, address);
  if (!hasTokens(port)) requireWhole(scope, `${prop}.port`, port, 1, 65535);
};

/** An endpoint that something else maintains. */
export class Endpoint implements IEndpoint {
  /** A host name or address, with the port 6443 unless another is given. */
  static fromAddress(address: string, port?: number): IEndpoint {
    return new Endpoint(address, port ?? API_PORT);
  }

  readonly address: string;
  readonly privateAddress: string;
  readonly port: number;

  private constructor(address: string, port: number) {
    this.address = address;
    this.privateAddress = address;
    this.port = port;
  }
}

/** Gives an endpoint's port a floating IP, and returns its address. */
export function publish(
  scope: Construct,
  { name, network, provider }: { name: string; network: INetwork; provider?: TerraformProvider },
  portId: string,
): string {
  const floatingIp = new NetworkingFloatingipV2(scope, 'FloatingIp', {
    provider,
    description: name,
    pool: text(externalNetworkOf(scope, network)),
    portId,
    lifecycle: { ignoreChanges: ['pool'] },
  });
  named(floatingIp, `${name}_endpoint`);
  return floatingIp.address;
}

/** The endpoint's address is in every certificate and kubeconfig, so an edit that would move it stops the plan. */
export function staysPut(
  locals: Locals,
  name: string,
  live: { networkId: string; addresses: string },
  networkId: string,
  address: string | undefined,
): Condition {
  const fixed = address === undefined ? [] : [known(address) ? canonical(address) : text(address)];
  const wanted = locals.set(`${name}_endpoint_place`, { network: networkId, addresses: fixed });
  return {
    condition: expression(
      `${live.networkId} == ${wanted}.network && length(setsubtract(${wanted}.addresses, ${live.addresses})) == 0`,
    ),
    errorMessage:
      `The code moves the endpoint ${name} to another network or address, which would cut its clients off. ` +
      'Put the old values back, or plan with -replace of this resource.',
  };
}
