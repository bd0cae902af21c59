// What the machines of one pool have in common, worked out once.
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { Locals } from '../../terraform/blocks';
import { ComputeInstanceV2Config } from '../../terraform/generated';
import { deepText, expression, hasTokens, isOneToken, optionalText, text } from '../../terraform/text';
import { VirtualAddress } from '../surroundings/virtual-address';
import { Flavors } from './flavors';
import { PoolGroups } from './groups';
import { Lookups } from './lookups';
import { Records } from './records';
import { PoolSpec } from './spec';

const BAREMETAL_TIMEOUT_MINUTES = 120;

export class Template {
  readonly lookups: Lookups;
  readonly flavors: Flavors;
  readonly groups: PoolGroups;
  readonly records: Records;
  readonly server: Pick<
    ComputeInstanceV2Config,
    'keyPair' | 'tags' | 'configDrive' | 'timeouts' | 'userData'
  >;
  readonly allowedAddressPairs?: { ipAddress: string }[];
  private readonly metadata: Record<string, string>;

  constructor(
    scope: Construct,
    readonly pool: PoolSpec,
    readonly locals: Locals,
  ) {
    const { props, prefix, placement } = pool;
    this.lookups = new Lookups(scope, pool, locals);
    this.flavors = new Flavors(scope, pool, locals);
    this.groups = new PoolGroups(scope, pool, locals);
    this.records = new Records(pool, locals, this.flavors);

    const minutes =
      props.timeoutMinutes ?? (placement.kind === 'spread' ? undefined : BAREMETAL_TIMEOUT_MINUTES);
    this.server = {
      keyPair: optionalText(props.keyPair),
      tags: deepText(props.tags),
      configDrive: props.configDrive,
      timeouts: minutes ? { create: `${minutes}m`, delete: `${minutes}m` } : undefined,
      userData: this.userData(prefix, props.userData),
    };
    this.metadata = deepText(props.metadata ?? {});
    const virtual = props.endpoint instanceof VirtualAddress ? [props.endpoint.privateAddress] : [];
    const pairs = [...new Set([...virtual, ...(props.allowedAddressPairs ?? [])])];
    if (pairs.length) this.allowedAddressPairs = pairs.map((pair) => ({ ipAddress: text(pair) }));
  }

  /** Encoded here, because the provider would decode text that happens to be valid base64. */
  userData(owner: string, userData: string | undefined): string | undefined {
    if (!userData) return undefined;
    if (isOneToken(userData)) return userData;
    const name = `${owner}_user_data`;
    if (hasTokens(userData)) return expression(`base64encode(${this.locals.set(name, text(userData))})`);
    return expression(this.locals.set(name, Buffer.from(userData).toString('base64')));
  }

  /** The pool's metadata, then the machine's own, then what we record. */
  metadataOf(
    machine: string,
    own: Record<string, string> = {},
    recorded: Record<string, string>,
  ): Record<string, string> {
    const maps = [this.metadata, deepText(own), recorded];
    if (!maps.some((map) => hasTokens(map))) return Object.assign({}, ...maps);
    return Token.asStringMap(
      Token.asAny(expression(`merge(${this.locals.set(`${machine}_metadata`, maps)}...)`)),
    );
  }
}
