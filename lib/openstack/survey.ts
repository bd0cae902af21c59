// Reads all that a snapshot holds, as far as the credentials allow.
import { nodeFromIronic } from '../formats/ironic-node';
import { Cloud, Quotas } from '../model/cloud';
import { Client } from './client';
import { isOutOfReach, NoServiceError } from './errors';
import { NO_NODES_HINT } from './ironic';
import { QUOTA_SERVICES, readQuotas } from './quotas';

export interface Unread {
  readonly section: string;
  readonly reason: string;
  /** The service failed, as opposed to being absent or closed to these credentials. */
  readonly outage: boolean;
}

export interface Survey {
  /** What was read, over what was known. */
  readonly cloud: Cloud;
  readonly unread: Unread[];
  readonly readAnything: boolean;
  readonly warnings: string[];
}

export async function survey(client: Client, known: Cloud, projectName?: string): Promise<Survey> {
  const project = await client.project(projectName);
  const unread: Unread[] = [];
  let readAnything = false;
  const attempt = async <T>(section: string, read: () => Promise<T>): Promise<T | undefined> => {
    try {
      const result = await read();
      readAnything = true;
      return result;
    } catch (error) {
      unread.push({ section, reason: (error as Error).message, outage: !isOutOfReach(error) });
      return undefined;
    }
  };

  const [nodes, flavors, zoneNames, hosts, ...quotaParts] = await Promise.all([
    attempt('nodes', async () => {
      const records = await client.ironic.records();
      if (records.length === 0) throw new NoServiceError(NO_NODES_HINT);
      return records.map(nodeFromIronic);
    }),
    attempt('flavors', () => client.nova.flavors()),
    attempt('zones', () => client.nova.zoneNames()),
    attempt('host counts', () => client.nova.hostCounts()),
    ...QUOTA_SERVICES.map((service) =>
      attempt(`${service} quotas`, async () => {
        if (!project) throw new NoServiceError('the credentials have no project: name one with --project');
        return readQuotas(client.session, service, project.id);
      }),
    ),
  ]);

  const hostsOf = (zone: string): number | undefined =>
    hosts ? (hosts.get(zone) ?? 0) : known.zones?.find(({ name }) => name === zone)?.hosts;
  const quotas: Quotas = Object.assign({}, known.quotas, ...quotaParts);
  const cloud = {
    nodes: nodes?.map(({ node }) => node) ?? known.nodes,
    flavors: flavors ?? known.flavors,
    zones: zoneNames?.map((name) => ({ name, hosts: hostsOf(name) })) ?? known.zones,
    quotas: Object.keys(quotas).length > 0 ? quotas : undefined,
  };
  unread.sort((a, b) => a.section.localeCompare(b.section));
  return { cloud, unread, readAnything, warnings: nodes?.flatMap(({ warnings }) => warnings) ?? [] };
}
