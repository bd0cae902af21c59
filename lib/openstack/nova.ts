import { Flavor } from '../model/cloud';
import { DERIVED_FLAVOR } from '../model/pins';
import { ifVisible } from './errors';
import { allPages } from './paging';
import { Call, Session } from './session';

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly projectId: string;
  readonly status: string;
  readonly zone?: string;
  /** Equal for two servers of one project on one host. A tenant sees it too. */
  readonly hostId?: string;
  /** The compute service. Only an admin sees it. */
  readonly host?: string;
  /** For a baremetal server, its node's UUID. Only an admin sees it. */
  readonly hypervisor?: string;
  readonly fault?: string;
}

export interface ServerGroup {
  readonly id: string;
  readonly name: string;
  readonly projectId: string;
  readonly policy: string;
  readonly maxServerPerHost: number;
  /** Server ids. */
  readonly members: string[];
}

export interface ServerFilter {
  /** Every project's servers, which needs an admin. */
  readonly allProjects?: boolean;
  /** With `allProjects`, only this project's. */
  readonly projectId?: string;
  /** A regular expression. */
  readonly name?: string;
}

interface ServerRecord {
  id: string;
  name: string;
  tenant_id: string;
  status: string;
  hostId?: string;
  fault?: { message: string };
  'OS-EXT-AZ:availability_zone'?: string;
  'OS-EXT-SRV-ATTR:host'?: string | null;
  'OS-EXT-SRV-ATTR:hypervisor_hostname'?: string | null;
}

interface FlavorRecord {
  id: string;
  name: string;
  vcpus: number;
  ram: number;
  disk: number;
  description?: string | null;
  extra_specs?: Record<string, string>;
  'os-flavor-access:is_public': boolean;
}

interface GroupRecord {
  id: string;
  name: string;
  project_id: string;
  policy: string;
  rules?: { max_server_per_host?: number };
  members: string[];
}

export class Nova {
  constructor(private readonly session: Session) {}

  /** Without the flavors that the constructs derive, so that a deploy does not change the list. */
  async flavors(): Promise<Flavor[]> {
    const records = await this.list<FlavorRecord>('flavors', { is_public: 'None' });
    return records
      .filter(
        (flavor) => flavor['os-flavor-access:is_public'] || !flavor.description?.startsWith(DERIVED_FLAVOR),
      )
      .map(({ id, name, vcpus, ram, disk, extra_specs }) => ({
        id,
        name,
        vcpus,
        ramMb: ram,
        diskGb: disk,
        extraSpecs: extra_specs,
      }));
  }

  async zoneNames(): Promise<string[]> {
    const reply = await this.get<{ availabilityZoneInfo: { zoneName: string }[] }>('/os-availability-zone');
    return reply.availabilityZoneInfo.map(({ zoneName }) => zoneName);
  }

  /** How many compute services of each zone can take a server. Needs an admin. */
  async hostCounts(): Promise<Map<string, number>> {
    type Reply = { services: { zone: string; status: string; state: string }[] };
    const { services } = await this.get<Reply>('/os-services', { binary: 'nova-compute' });
    const counts = new Map<string, number>();
    for (const { zone, status, state } of services) {
      if (status === 'enabled' && state === 'up') counts.set(zone, (counts.get(zone) ?? 0) + 1);
    }
    return counts;
  }

  async servers({ allProjects, projectId, name }: ServerFilter = {}): Promise<Server[]> {
    const query = { name, ...(allProjects && { all_tenants: '1', project_id: projectId }) };
    const records = await this.list<ServerRecord>('servers', query);
    // A listing can leave out the fault of a server that never reached a host.
    for (const record of records.filter(({ status, fault }) => status === 'ERROR' && !fault)) {
      const path = `/servers/${encodeURIComponent(record.id)}`;
      record.fault = (await ifVisible(this.get<{ server: ServerRecord }>(path)))?.server.fault;
    }
    return records.map((record) => ({
      id: record.id,
      name: record.name,
      projectId: record.tenant_id,
      status: record.status,
      zone: record['OS-EXT-AZ:availability_zone'] || undefined,
      hostId: record.hostId || undefined,
      host: record['OS-EXT-SRV-ATTR:host'] ?? undefined,
      hypervisor: record['OS-EXT-SRV-ATTR:hypervisor_hostname'] ?? undefined,
      fault: record.fault?.message,
    }));
  }

  async serverGroups({ allProjects = false } = {}): Promise<ServerGroup[]> {
    // This listing has no marker and no link to a next page.
    const records = await allPages<GroupRecord>(
      ({ id }) => id,
      async (_marker, offset) => {
        const query = { offset: String(offset), all_projects: allProjects ? '1' : undefined };
        const reply = await this.get<{ server_groups: GroupRecord[] }>('/os-server-groups', query);
        return { items: reply.server_groups, more: true };
      },
    );
    return records.map(({ id, name, project_id, policy, rules, members }) => ({
      id,
      name,
      projectId: project_id,
      policy,
      maxServerPerHost: Number(rules?.max_server_per_host ?? 1),
      members,
    }));
  }

  // 2.64 (Rocky) has a flavor's description and extra specs, and a group's rules.
  get<T>(path: string, query?: Call['query']): Promise<T> {
    return this.session.get('Nova', path, { query, headers: { 'openstack-api-version': 'compute 2.64' } });
  }

  private list<T extends { id: string }>(kind: string, query: Call['query']): Promise<T[]> {
    return allPages<T>(
      ({ id }) => id,
      async (marker) => {
        const reply = await this.get<Record<string, T[]>>(`/${kind}/detail`, { ...query, marker });
        return { items: reply[kind], more: reply[`${kind}_links`]?.length > 0 };
      },
    );
  }
}
