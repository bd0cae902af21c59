import type { BaremetalNode } from './node';

/** What is known of one cloud. An absent section is unknown, which is not the same as empty. */
export interface Cloud {
  readonly nodes?: readonly BaremetalNode[];
  readonly flavors?: readonly Flavor[];
  readonly zones?: readonly Zone[];
  readonly quotas?: Quotas;
}

export interface Flavor {
  readonly id?: string;
  readonly name: string;
  readonly vcpus?: number;
  readonly ramMb?: number;
  readonly diskGb?: number;
  readonly extraSpecs?: Record<string, string>;
}

export interface Zone {
  readonly name: string;
  /** Compute services that can take a server. Only an admin can count them. */
  readonly hosts?: number;
}

/** One project's limits. -1 is unlimited. */
export interface Quotas {
  readonly instances?: number;
  readonly cores?: number;
  readonly ramMb?: number;
  readonly serverGroups?: number;
  readonly serverGroupMembers?: number;
  readonly keyPairs?: number;
  readonly networks?: number;
  readonly subnets?: number;
  readonly routers?: number;
  readonly ports?: number;
  readonly floatingIps?: number;
  readonly securityGroups?: number;
  readonly securityGroupRules?: number;
  readonly volumes?: number;
  readonly volumeGb?: number;
  readonly loadBalancers?: number;
}
