import type { INetwork } from '../surroundings/network';

/** The volume that a machine boots from. Its lists are zipped with the compute zones by position. */
export interface RootVolume {
  /** Size in GiB. */
  readonly sizeGiB: number;
  /**
   * One volume type, or one for each failure domain.
   *
   * @default - Cinder's default type
   */
  readonly types?: string[];
  /**
   * One Cinder zone, or one for each failure domain.
   *
   * @default - Cinder's default zone
   */
  readonly zones?: string[];
  /**
   * Keeps the volumes of live machines, while new machines boot from local disk. Roll, then drop `rootVolume`.
   *
   * @default false
   */
  readonly retiring?: boolean;
}

/** A volume that each machine of a pool gets. Its size, type and zone are fixed once it exists. */
export interface DataVolume {
  /** Tells it from the machine's other volumes. Changing it deletes the volume and makes an empty one. */
  readonly name: string;
  /** Size in GiB. */
  readonly sizeGiB: number;
  /**
   * The volume type.
   *
   * @default - Cinder's default type
   */
  readonly volumeType?: string;
  /**
   * One Cinder zone, or one for each failure domain, for a cloud whose Cinder zones are not named like Nova's.
   *
   * @default - the root volume's zone, or else the machine's
   */
  readonly zones?: string[];
}

/** A further network, on which each machine of a pool gets a port. */
export interface ExtraNetwork {
  /** Tells the port from the machine's others. */
  readonly name: string;
  /** The network. */
  readonly network: INetwork;
  /**
   * Keeps the ports of live machines, while new machines are not attached. Roll, then drop the entry.
   *
   * @default false
   */
  readonly retiring?: boolean;
}

/** What one machine has of its own. */
export interface MachineOverrides {
  /** The machine's ordinal. */
  readonly ordinal: number;
  /**
   * Its user data.
   *
   * @default - the pool's
   */
  readonly userData?: string;
  /**
   * Metadata on top of the pool's.
   *
   * @default - none
   */
  readonly metadata?: Record<string, string>;
  /**
   * Fixed addresses on the primary network.
   *
   * @default - Neutron chooses, once
   */
  readonly addresses?: string[];
  /**
   * A fixed address on extra networks, by their `name`.
   *
   * @default - Neutron chooses, once
   */
  readonly extraAddresses?: Record<string, string>;
}

/** Hints for Nova's scheduler. All but `group` need a filter that stock Nova leaves off. */
export interface SchedulerHints {
  /**
   * The id of an existing server group. The pool then creates none.
   *
   * @default - the placement decides
   */
  readonly group?: string;
  /**
   * Ids of servers whose host to share. Needs `SameHostFilter`.
   *
   * @default - none
   */
  readonly sameHost?: string[];
  /**
   * Ids of servers whose hosts to avoid. Needs `DifferentHostFilter`.
   *
   * @default - none
   */
  readonly differentHost?: string[];
  /**
   * An operator and its operands, such as `['=', '$hypervisor_hostname', 'cmp-7']`. Needs `JsonFilter`.
   *
   * @default - none
   */
  readonly query?: string[];
  /**
   * An address with a prefix length, /24 if left out, that must hold the host's. Needs `SimpleCIDRAffinityFilter`.
   *
   * @default - none
   */
  readonly buildNearHostIp?: string;
  /**
   * Free-form hints. `%index%` in a value stands for the machine's ordinal.
   *
   * @default - none
   */
  readonly additionalProperties?: Record<string, string>;
}

/** A Kubernetes taint. */
export interface Taint {
  /** The key. */
  readonly key: string;
  /**
   * The value.
   *
   * @default - none
   */
  readonly value?: string;
  /** `NoSchedule`, `PreferNoSchedule` or `NoExecute`. */
  readonly effect: string;
}
