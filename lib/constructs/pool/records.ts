// What a machine records of the specification that it was made from, as `part=digest` words in its metadata.
// Live machines hold these words, so a change to how one is worked out marks them all as outdated.
import { digest } from '../../model/names';
import { ROOT_VOLUME_REASON } from '../../model/outdated';
import { digestCode, Locals } from '../../terraform/blocks';
import { deepText, expression, hasTokens } from '../../terraform/text';
import { KeyPair } from '../surroundings/key-pair';
import { Flavors } from './flavors';
import { GroupUse } from './groups';
import { SchedulerHints } from './option-parts';
import { MachineSpec, pinMethodOf, PoolSpec } from './spec';

/** A server's record in two parts, because a group's id is unknown in the plan that creates the group. */
export interface ServerRecord {
  readonly words: string;
  readonly group: string;
}

export class Records {
  /** The root volume and extra networks that a new machine is attached to. */
  readonly attached: string[];
  private readonly shared: string;
  private readonly image: string;
  private readonly userData: string;

  constructor(
    private readonly pool: PoolSpec,
    private readonly locals: Locals,
    flavors: Flavors,
  ) {
    const { prefix, props, flavor } = pool;
    const networks = (props.extraNetworks ?? []).filter(({ retiring }) => !retiring).map(({ name }) => name);
    const bootsFromVolume = Boolean(props.rootVolume && !props.rootVolume.retiring);
    this.attached = bootsFromVolume ? [ROOT_VOLUME_REASON, ...networks] : networks;
    this.image = locals.digest(`${prefix}_spec_image`, props.image);
    this.userData = locals.digest(`${prefix}_spec_user_data`, props.userData ?? '');
    const words = [
      `image=${this.image}`,
      `flavor=${locals.digest(`${prefix}_spec_flavor`, flavor.value)}`,
      `key_pair=${locals.digest(`${prefix}_spec_key_pair`, KeyPair._ofKeyName(props.keyPair)?.publicKey ?? props.keyPair ?? '')}`,
      `config_drive=${props.configDrive ? 1 : 0}`,
      `boot=${bootsFromVolume ? 'volume' : 'local'}`,
      `networks=${digest(networks.join(' '))}`,
      `placement=${digest(JSON.stringify([pinMethodOf(pool), flavors.poolSpecs, 'pin' in pool.placement && pool.placement.pin]))}`,
    ];
    this.shared = expression(locals.set(`${prefix}_spec`, words.join(' ')));
    if (pool.placement.kind === 'pinned') this.setNodes(new Map());
  }

  ofServer(
    { name, ordinal, domain, own, pin }: MachineSpec,
    hints: SchedulerHints,
    group: GroupUse | undefined,
  ): ServerRecord {
    const userData =
      own?.userData === undefined
        ? this.userData
        : this.locals.digest(`${name}_spec_user_data`, own.userData);
    const groupId = group ? expression(digestCode(group.idCode)) : digest('');
    const node = pin ? expression(`lookup(local.${this.pool.prefix}_nodes, "${ordinal}", "")`) : '';
    const zone = digest(domain.zone ?? '');
    return {
      words: `${this.shared} user_data=${userData} zone=${zone} hints=${this.ofHints(name, hints)}${node}`,
      group: `group=${groupId}`,
    };
  }

  ofRootVolume({ domain }: MachineSpec): string {
    const shape = digest(
      JSON.stringify([this.pool.props.rootVolume?.sizeGiB, domain.volumeType, domain.volumeZone]),
    );
    return `${ROOT_VOLUME_REASON}=${this.image}${shape}`;
  }

  /** The planner's choice arrives last. With it, a machine is outdated once its pin has moved to another node. */
  setNodes(uuidByOrdinal: ReadonlyMap<number, string>): void {
    const words = [...uuidByOrdinal].map(([ordinal, uuid]) => [ordinal, ` node=${digest(uuid)}`]);
    this.locals.set(`${this.pool.prefix}_nodes`, Object.fromEntries(words));
  }

  private ofHints(
    machine: string,
    { sameHost, differentHost, query, buildNearHostIp, additionalProperties }: SchedulerHints,
  ): string {
    const parts = [
      sameHost,
      differentHost,
      query,
      [buildNearHostIp ?? ''],
      Object.entries(additionalProperties ?? {}).flat(),
    ];
    const lists = parts.map((list) => list ?? []);
    if (!lists.some((list) => hasTokens(list))) {
      return this.locals.digest(`${machine}_spec_hints`, lists.map((list) => list.join('\t')).join('\n'));
    }
    const value = this.locals.set(`${machine}_spec_hints`, deepText(lists));
    return expression(digestCode(`join("\\n", [for list in ${value} : join("\\t", list)])`));
  }
}
