// The contents of placement.json, which is all that the command line tool knows of the user's code.
import type { PoolRequest } from './request';

export interface StackPlacement {
  readonly version: 1;
  readonly machines: readonly PlacedMachine[];
  readonly pools?: readonly PlacedPool[];
  readonly groups?: readonly PlacedGroup[];
  /** Planner errors that the deferral switch turned into preconditions. */
  readonly deferredProblems?: readonly string[];
}

export interface PlacedMachine {
  readonly name: string;
  /** Absent for a pool without a cluster. */
  readonly cluster?: string;
  readonly pool: string;
  /** The server's Terraform address. */
  readonly address: string;
  readonly ordinal?: number;
  readonly zone?: string;
  /** The name of its server group in `groups`. */
  readonly group?: string;
  readonly pin?: string;
  readonly node?: { readonly name?: string; readonly uuid?: string };
  readonly pinWritten?: boolean;
  /** Its ports, the primary one first. */
  readonly ports?: readonly PlacedPort[];
  readonly rootVolume?: PlacedVolume;
  readonly dataVolumes?: readonly PlacedVolume[];
  /** Terraform address of its floating IP. */
  readonly floatingIp?: string;
}

export interface PlacedPort {
  readonly address: string;
  /** The name of the extra network. Absent for the primary port. */
  readonly key?: string;
  /** The network's name or id, unless only Terraform knows it. */
  readonly network?: string;
}

export interface PlacedVolume {
  readonly address: string;
  /** Its name in Cinder. */
  readonly name: string;
  /** The zone that the code asks for. */
  readonly zone?: string;
  /** Terraform address of the attachment, for a data volume. */
  readonly attachment?: string;
}

export interface PlacedPool {
  readonly cluster?: string;
  readonly name: string;
  readonly controlPlane: boolean;
  /** The file that the pool's inventory came from, relative to placement.json. */
  readonly inventory?: string;
  /** Address of the Terraform `check` that names its outdated machines. */
  readonly check?: string;
  /** What the planner was asked, so that the command line can ask again. */
  readonly request: PoolRequest;
}

export interface PlacedGroup {
  /** Its name in Nova, or its id when the stack does not create it. */
  readonly name: string;
  /** Its Terraform address. Ends in `[0]` when a variable can disable it. Absent when the stack does not create it. */
  readonly address?: string;
  /** The fixed policy, or the default of `variable`. Absent when the stack does not create the group. */
  readonly policy?: string;
  readonly variable?: string;
  readonly maxServerPerHost?: number;
}

/** Set to 1, this variable turns the planner's errors into preconditions, which do not stop a destroy. */
export const DEFER_VARIABLE = 'OPENSTACK_POOLS_DEFER_CHECKS';

/** Ends the name of a group whose id only Terraform knows. */
export const UNKNOWN_GROUP = ' (existing group)';
