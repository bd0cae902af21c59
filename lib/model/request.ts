// What the constructs ask of the planner. It is plain JSON, because placement.json carries it to the
// command line tool. A value that only Terraform knows is absent.
import type { Quotas } from './cloud';
import type { PinMethod } from './pins';

export interface FleetRequest {
  readonly pools: readonly PoolRequest[];
  readonly groups?: readonly GroupRequest[];
  /** What the app creates beside servers and server groups, by the quota that it counts against. */
  readonly usage?: Quotas;
}

export interface PoolRequest {
  /** Unique in the app and fit for messages: `prod-db`, or `stack/prod-db` when two stacks share a name. */
  readonly id: string;
  /** The flavor's name or id. */
  readonly flavor?: string;
  readonly placement: SpreadRequest | PinnedRequest | TaggedRequest;
  readonly machines: readonly MachineRequest[];
}

export interface SpreadRequest {
  readonly kind: 'spread';
}

export interface PinnedRequest {
  readonly kind: 'pinned';
  readonly method: PinMethod;
  /** The pattern of the pool's pins, with `%index%` for the ordinal. */
  readonly pin: string;
  readonly selector?: string;
  readonly spreadBy?: string;
  /** In Ironic's spelling. It replaces the flavor's class, and zeroes the flavor's other resources. */
  readonly resourceClass?: string;
}

export interface TaggedRequest {
  readonly kind: 'tagged';
  /** Added to the flavor as `capabilities:<key>`, so values may hold Nova's operators. Includes `profile`. */
  readonly capabilities: Record<string, string>;
  readonly traits: readonly string[];
  /** As for a pinned pool. */
  readonly resourceClass?: string;
}

export interface MachineRequest {
  readonly name: string;
  /** Its name before a rename, which Ironic keeps showing until the machine is replaced. */
  readonly formerName?: string;
  readonly ordinal: number;
  readonly zone?: string;
  /** Set for every machine of a pinned pool. A `HYPERVISOR` pin is never written to a node. */
  readonly pin?: string;
  /** Name or UUID of the node that the code names outright. */
  readonly node?: string;
}

export interface GroupRequest {
  /** Unique in the app and fit for messages. */
  readonly id: string;
  /** The fixed policy, or the default of `variable`, which may be `disabled`. */
  readonly policy: string;
  /** The Terraform variable that decides the policy. */
  readonly variable?: string;
  readonly maxServerPerHost?: number;
  /** Ordinals of the members, by pool id. */
  readonly members: Record<string, readonly number[]>;
}
