// What is attached to a server: its ports, their floating IPs, and its volumes.
import { Client } from './client';

export interface LivePort {
  readonly id: string;
  readonly name: string;
  readonly networkId: string;
  readonly networkName: string;
  readonly addresses: string[];
  readonly floatingIpIds: string[];
}

export interface LiveVolume {
  readonly id: string;
  readonly name: string;
  readonly isRoot: boolean;
}

interface PortRecord {
  id: string;
  name: string;
  network_id: string;
  fixed_ips: { ip_address: string }[];
}

// Only an admin is told the name of a server's root device. These are the ones that Nova chooses.
const ROOT_DEVICE = /^\/dev\/(v|s|xv|h)da$/;

/** With `floatingIps` only where they are wanted, since a cloud without routers has no such API. */
export async function portsOf(
  { session }: Client,
  serverId: string,
  floatingIps: boolean,
): Promise<LivePort[]> {
  const get = <T>(path: string, query?: Record<string, string>): Promise<T> =>
    session.get('Neutron', path, { query });
  const { ports } = await get<{ ports: PortRecord[] }>('/ports', { device_id: serverId });
  return Promise.all(
    ports.map(async ({ id, name, network_id, fixed_ips }) => {
      const { network } = await get<{ network: { name: string } }>(`/networks/${network_id}`);
      const floating = floatingIps
        ? await get<{ floatingips: { id: string }[] }>('/floatingips', { port_id: id })
        : undefined;
      return {
        id,
        name,
        networkId: network_id,
        networkName: network.name,
        addresses: fixed_ips.map(({ ip_address }) => ip_address),
        floatingIpIds: floating?.floatingips.map((ip) => ip.id) ?? [],
      };
    }),
  );
}

export async function volumesOf({ session, nova }: Client, serverId: string): Promise<LiveVolume[]> {
  type Attachments = { volumeAttachments: { volumeId: string; device?: string }[] };
  const [{ volumeAttachments }, { server }] = await Promise.all([
    nova.get<Attachments>(`/servers/${serverId}/os-volume_attachments`),
    nova.get<{ server: { image: unknown } }>(`/servers/${serverId}`),
  ]);
  return Promise.all(
    volumeAttachments.map(async ({ volumeId: id, device }) => {
      const { volume } = await session.get<{ volume: { name: string | null } }>('Cinder', `/volumes/${id}`);
      return { id, name: volume.name ?? '', isRoot: !server.image && ROOT_DEVICE.test(device ?? '') };
    }),
  );
}
