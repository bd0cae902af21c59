import { nodeFromIronic } from '../formats/ironic-node';
import { BaremetalNode } from '../model/node';
import { hasStatus } from './errors';
import { allPages } from './paging';
import { Call, Session } from './session';

/** A node as Ironic sends it. It can hold secrets, so only its `BaremetalNode` is ever shown or saved. */
export interface NodeRecord extends Record<string, unknown> {
  readonly uuid: string;
  readonly properties?: Record<string, unknown>;
}

export interface LiveNode extends BaremetalNode {
  readonly uuid: string;
}

export interface PatchOperation {
  readonly op: 'add' | 'remove';
  readonly path: string;
  readonly value?: string;
}

export const NO_NODES_HINT =
  'Ironic lists no nodes. It shows a project only those that it owns or leases, so use credentials with system scope (system_scope: all)';

// The fields that placement needs, and the minor version of the API that brought each.
const FIELDS = {
  uuid: 1,
  properties: 1,
  extra: 1,
  provision_state: 1,
  power_state: 1,
  maintenance: 1,
  maintenance_reason: 1,
  instance_uuid: 1,
  instance_info: 1,
  name: 5,
  resource_class: 21,
  traits: 37,
  conductor_group: 46,
  retired: 61,
};
const OLDEST_VERSION = 8;

export function liveNode(record: NodeRecord): LiveNode {
  return { ...nodeFromIronic(record).node, uuid: record.uuid };
}

export class Ironic {
  private version = 65;

  constructor(private readonly session: Session) {}

  /** Every node that the credentials may see, in Ironic's order. */
  async nodes(): Promise<LiveNode[]> {
    return (await this.records()).map(liveNode);
  }

  /** The fields that placement needs, or with `whole` all of them. */
  async records({ whole = false } = {}): Promise<NodeRecord[]> {
    await this.session.login();
    return allPages<NodeRecord>(
      ({ uuid }) => uuid,
      async (marker) => {
        const { nodes, next } = await this.session.retrying(() =>
          this.send<{ nodes: NodeRecord[]; next?: string }>(whole ? '/nodes/detail' : '/nodes', () => ({
            query: { marker, fields: whole ? undefined : this.fields() },
          })),
        );
        return { items: nodes, more: Boolean(next) };
      },
    );
  }

  /**
   * Reads a node and sends the patch that `decide` makes for it, unless that is empty.
   * Ironic has no compare-and-set, so every retry reads and decides afresh.
   */
  async update(uuid: string, decide: (record: NodeRecord) => PatchOperation[]): Promise<void> {
    const path = `/nodes/${encodeURIComponent(uuid)}`;
    await this.session.retrying(async () => {
      const body = decide(await this.send<NodeRecord>(path, () => ({ query: { fields: this.fields() } })));
      if (body.length > 0) await this.send(path, () => ({ method: 'PATCH', body }));
    });
  }

  private fields(): string {
    return Object.entries(FIELDS)
      .flatMap(([field, since]) => (since <= this.version ? field : []))
      .join();
  }

  // An older Ironic answers 406 and names the newest version that it has.
  private async send<T>(path: string, call: () => Call): Promise<T> {
    const asked = this.version;
    const headers = { 'x-openstack-ironic-api-version': `1.${asked}` };
    try {
      return await this.session.sendOnce<T>('Ironic', path, { ...call(), headers });
    } catch (error) {
      if (!hasStatus(error, 406)) throw error;
      const newest = Number(String(error.headers['x-openstack-ironic-api-maximum-version']).split('.')[1]);
      if (!(newest >= OLDEST_VERSION && newest < asked)) throw error;
      this.version = newest;
      return this.send(path, call);
    }
  }
}
