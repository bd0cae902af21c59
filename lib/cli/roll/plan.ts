// A saved plan, as `terraform show -json` tells it. It can hold secrets, so only names and ids ever leave it.
import { OUTDATED_HEADING, POLICY_HEADING } from '../../model/outdated';

export interface Diagnostic {
  readonly severity: string;
  readonly summary: string;
  readonly detail?: string;
  readonly address?: string;
}

/** The attributes that a roll reads, of whichever resource has them. */
export interface Values {
  readonly id: string;
  readonly name?: string;
  readonly description?: string;
  readonly availability_zone?: string;
  readonly power_state?: string;
  readonly image_id?: string;
  readonly image_name?: string;
  readonly flavor_id?: string;
  readonly flavor_name?: string;
  readonly key_pair?: string;
  readonly instance_id?: string;
  readonly port_id?: string;
  readonly device_id?: string;
  readonly all_fixed_ips?: string[];
  readonly address?: string;
  readonly attachment?: { instance_id: string }[];
  readonly members?: string[];
  readonly policies?: string[];
}

export interface Change {
  readonly address: string;
  readonly type: string;
  readonly actions: readonly string[];
  readonly before?: Values | null;
  readonly after?: Partial<Values> | null;
}

interface PlanJson {
  prior_state?: { values?: { root_module?: { resources?: StateEntry[] } } };
  resource_changes?: {
    address: string;
    mode: string;
    type: string;
    change: Omit<Change, 'address' | 'type'>;
  }[];
  resource_drift?: { address: string }[];
  checks?: {
    address: { to_display: string };
    status: string;
    instances?: { problems?: { message: string }[] }[];
  }[];
}

interface StateEntry {
  address: string;
  values: Values;
  tainted?: boolean;
  deposed_key?: string;
}

export const SERVER = 'openstack_compute_instance_v2';
export const GROUP = 'openstack_compute_servergroup_v2';

export class Plan {
  readonly changes: readonly Change[];
  private readonly state: Map<string, StateEntry>;

  constructor(
    private readonly json: PlanJson,
    private readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    const entries = json.prior_state?.values?.root_module?.resources ?? [];
    this.state = new Map(
      entries.filter((entry) => !entry.deposed_key).map((entry) => [entry.address, entry]),
    );
    this.changes = (json.resource_changes ?? [])
      .filter(({ mode, change }) => mode === 'managed' && change.actions[0] !== 'no-op')
      .map(({ address, type, change }) => ({ address, type, ...change }));
  }

  /** The resource as the cloud has it now. */
  live(address: string | undefined): Values | undefined {
    return address === undefined ? undefined : this.state.get(address)?.values;
  }

  /** Whether the saved state still lists a resource that the cloud no longer has. */
  isStale(address: string): boolean {
    return (
      !this.live(address) && Boolean(this.json.resource_drift?.some((drift) => drift.address === address))
    );
  }

  /** Why the server is not ACTIVE, worded to follow "is". */
  whyDown(server: string): string | undefined {
    const entry = this.state.get(server);
    if (!entry) return 'missing';
    if (entry.tainted) return 'tainted';
    return entry.values.power_state === 'active' ? undefined : `in state ${entry.values.power_state}`;
  }

  /** The reasons of each machine that a pool's check names, or undefined when Terraform cannot tell yet. */
  outdated(check: string): Map<string, string[]> | undefined {
    const result = this.json.checks?.find(({ address }) => address.to_display === check);
    const problems = result?.instances?.flatMap((instance) => instance.problems ?? []) ?? [];
    const warning = problems.find(({ message }) => message.startsWith(OUTDATED_HEADING));
    if (warning) {
      const entries = warning.message.matchAll(/([\w-]+) \(([^)]+)\)/g);
      return new Map([...entries].map(([, name, reasons]) => [name, reasons.split(', ')]));
    }
    // A check fails for its other assertion even while this one is unknown.
    const mayBeUnknown = this.diagnostics.some(({ summary }) => summary.includes('known after apply'));
    return result?.status === 'pass' || (result?.status === 'fail' && !mayBeUnknown) ? new Map() : undefined;
  }
}

/** The server groups that stopped a plan because the code asks for another policy. */
export function groupsWithChangedPolicy(errors: readonly Diagnostic[]): string[] {
  const pattern = new RegExp(`^${POLICY_HEADING} (${GROUP}\\.\\S+) has `);
  return errors.flatMap(({ detail }) => pattern.exec(detail ?? '')?.[1] ?? []);
}
