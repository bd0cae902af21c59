import type { BaremetalNode } from './node';

/** The planner's answer for one cloud. */
export interface Plan {
  /** The node of each pinned machine that has one, by pool id and then by machine name. */
  readonly assignments: ReadonlyMap<string, ReadonlyMap<string, Assignment>>;
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Why `anti-affinity` cannot work, by group id, for groups whose policy is a variable. */
  readonly antiAffinityShortfalls: ReadonlyMap<string, string>;
  /** For each unpinned baremetal pool, the pinned pools that have a node which Nova could give to it. */
  readonly displaces: ReadonlyMap<string, readonly string[]>;
}

export interface Assignment {
  readonly node: BaremetalNode;
  /** False while the node lacks something that the pin method needs. Always true for `HYPERVISOR`. */
  readonly pinWritten: boolean;
}

export interface Finding {
  /** Ids of the pools concerned. Empty when it concerns them all. */
  readonly pools: readonly string[];
  /** Names its subject, the cause and the way out. */
  readonly message: string;
}
