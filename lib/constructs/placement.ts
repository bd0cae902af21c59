import { PinMethod } from '../model/pins';
import type { ServerGroup } from './server-group';
import type { ServerGroupPolicy } from './server-group-policy';

/** Options of `Placement.spread`. */
export interface SpreadOptions {
  /**
   * Compute availability zones. Machine `i` goes to zone `i` modulo their number.
   *
   * A change moves no live machine: it marks those in another zone as outdated.
   *
   * @default - Nova chooses
   */
  readonly zones?: string[];
  /**
   * The policy of the pool's server groups.
   *
   * @default ServerGroupPolicy.variable()
   */
  readonly policy?: ServerGroupPolicy;
  /**
   * How many members may share a host under `anti-affinity`.
   *
   * @default 1
   */
  readonly maxServerPerHost?: number;
  /**
   * A group to share with other pools. For a group that exists already, use `schedulerHints.group`.
   *
   * @default - the control plane gets one group, and a worker pool one per zone
   */
  readonly group?: ServerGroup;
  /**
   * Splits each group into several of at most this many members. The policy holds only within each.
   *
   * @default - groups are never split
   */
  readonly groupSize?: number;
  /**
   * How many members of one group Terraform may create at once.
   *
   * Nova weighs servers that start together against the same hosts, so above 1 it may stack them.
   *
   * @default - one at a time; a soft or variable policy starts another line for every 25 members
   */
  readonly parallelism?: number;
}

/** Options of `Placement.pinned`. */
export interface PinnedOptions {
  /**
   * Which nodes may be used, such as `boot_mode=uefi,cpus>=48`. Needs an inventory.
   *
   * @default - any node of the flavor's resource class
   */
  readonly selector?: string;
  /**
   * Labels that a node must have, as a map. They hold together with `selector`.
   *
   * @default - none
   */
  readonly matchLabels?: Record<string, string>;
  /**
   * A key of the nodes, such as `rack`, over whose values the pool is spread evenly. Needs an inventory.
   *
   * @default - no spreading
   */
  readonly spreadBy?: string;
  /**
   * The name or UUID of the node for each ordinal. A skipped ordinal keeps its place in the list.
   *
   * @default - the planner chooses
   */
  readonly nodes?: string[];
  /**
   * The pattern of the pins, with `%index%` for the ordinal, such as `controller-%index%`.
   *
   * @default - each machine's name
   */
  readonly pin?: string;
  /**
   * How Nova is made to honour the pin.
   *
   * @default PinMethod.CAPABILITY
   */
  readonly method?: PinMethod;
  /**
   * The nodes' resource class in Ironic's spelling, in place of the flavor's.
   *
   * @default - the class that the flavor asks for
   */
  readonly resourceClass?: string;
}

/** Options of `Placement.tagged`. */
export interface TaggedOptions {
  /**
   * The tag that `ostag -t` or `openstack-pools tag` wrote.
   *
   * @default - tagged or not
   */
  readonly profile?: string;
  /**
   * Capabilities that a node must have. Values may use Nova's operators, such as `>= 2` or `<or> a <or> b`.
   *
   * @default - none
   */
  readonly capabilities?: Record<string, string>;
  /**
   * Traits that a node must have, such as `CUSTOM_GPU`.
   *
   * @default - none
   */
  readonly traits?: string[];
  /**
   * The nodes' resource class in Ironic's spelling, in place of the flavor's.
   *
   * @default - the class that the flavor asks for
   */
  readonly resourceClass?: string;
}

/** Where the machines of a pool go. */
export class Placement {
  /** Virtual machines, spread over zones and, by server groups, over hosts. */
  static spread(options: SpreadOptions = {}): Placement {
    return new Placement(options);
  }

  /** Each machine on one particular Ironic node. */
  static pinned(options: PinnedOptions = {}): Placement {
    return new Placement(undefined, options);
  }

  /** Each machine on any Ironic node that matches, through a flavor derived for the pool. */
  static tagged(options: TaggedOptions = {}): Placement {
    return new Placement(undefined, undefined, options);
  }

  /** @internal */
  readonly _spread?: SpreadOptions;
  /** @internal */
  readonly _pinned?: PinnedOptions;
  /** @internal */
  readonly _tagged?: TaggedOptions;

  private constructor(spread?: SpreadOptions, pinned?: PinnedOptions, tagged?: TaggedOptions) {
    this._spread = spread;
    this._pinned = pinned;
    this._tagged = tagged;
  }
}
