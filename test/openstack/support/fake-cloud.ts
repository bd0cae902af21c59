// A local HTTP server that plays Keystone, Ironic, Nova and Placement, with room for faults.
import * as http from 'node:http';
import * as https from 'node:https';
import { AddressInfo } from 'node:net';

export const PASSWORD = 'hunter2-correct-horse';

export interface Seen {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: http.IncomingHttpHeaders;
  body: any;
}

export type Answer = { status?: number; headers?: Record<string, string>; body?: unknown } | 'drop' | 'hang';

export function uuidOf(index: number) {
  return `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
}

/** Ironic's record of `node-<index>`. */
export function record(index: number, capabilities?: unknown, fields: object = {}): any {
  return {
    uuid: uuidOf(index),
    name: `node-${index}`,
    properties: { cpus: 24, ...(capabilities !== undefined && { capabilities }) },
    extra: {},
    driver_info: { ipmi_address: `192.0.2.${index}`, ipmi_password: 'bmc-secret' },
    instance_info: {},
    instance_uuid: null,
    resource_class: 'bm',
    provision_state: 'available',
    power_state: 'power off',
    maintenance: false,
    traits: [],
    ...fields,
  };
}

export function deployed(name: string) {
  return { provision_state: 'active', instance_uuid: `id-${name}`, instance_info: { display_name: name } };
}

export class FakeCloud {
  url = '';
  nodes: any[] = [];
  servers: any[] = [];
  groups: any[] = [];
  flavors: any[] = [];
  services: any[] = [];
  types = ['baremetal', 'compute', 'placement', 'network', 'volumev3', 'load-balancer'];
  tokensIssued = 0;
  readonly seen: Seen[] = [];
  private readonly hooks: { request: RegExp; times: number; answer: (seen: Seen) => Answer | void }[] = [];
  private server!: http.Server;

  async start(tls?: https.ServerOptions) {
    const serve = this.serve.bind(this);
    this.server = tls ? https.createServer(tls, serve) : http.createServer(serve);
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.url = `${tls ? 'https' : 'http'}://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  get env(): NodeJS.ProcessEnv {
    return {
      OS_AUTH_URL: `${this.url}/identity`,
      OS_USERNAME: 'alice',
      OS_PASSWORD: PASSWORD,
      OS_PROJECT_NAME: 'own',
      OS_STATUS_CODE_RETRY_DELAY: '0.0001',
    };
  }

  /** Runs `answer` for requests such as `PATCH /baremetal/...`. If it returns nothing, the usual reply follows. */
  on(request: RegExp, answer: Answer | ((seen: Seen) => Answer | void), times = Infinity) {
    this.hooks.push({ request, times, answer: typeof answer === 'function' ? answer : () => answer });
  }

  requests(request: RegExp) {
    return this.seen.filter(({ method, path }) => request.test(`${method} ${path}`));
  }

  capabilities() {
    return this.nodes.map((node) => node.properties.capabilities);
  }

  private async serve(request: http.IncomingMessage, response: http.ServerResponse) {
    let text = '';
    for await (const chunk of request) text += chunk;
    const url = new URL(request.url!, this.url);
    const { method = '', headers } = request;
    const query = Object.fromEntries(url.searchParams);
    const seen = { method, path: url.pathname, query, headers, body: text && JSON.parse(text) };
    this.seen.push(seen);
    const hook = this.hooks.find(({ request, times }) => times > 0 && request.test(`${method} ${seen.path}`));
    if (hook) hook.times--;
    const answer = hook?.answer(seen) || this.usualAnswer(seen);
    if (answer === 'drop') request.socket.destroy();
    else if (answer !== 'hang')
      response.writeHead(answer.status ?? 200, answer.headers).end(JSON.stringify(answer.body));
  }

  private usualAnswer(seen: Seen): Answer {
    const { path, query } = seen;
    if (path === '/identity/v3/auth/tokens') return this.token();
    const [, node] = /^\/baremetal\/v1\/nodes(?:\/(.+))?$/.exec(path) ?? [path, null];
    if (node === undefined || node === 'detail')
      return { body: this.page('nodes', this.nodes, 'uuid', query.marker) };
    if (node) return this.node(node, seen);
    const [, provider] = /^\/placement\/resource_providers\/(.+)\/inventories$/.exec(path) ?? [];
    if (provider) {
      const name = this.nodes.find(({ uuid }) => uuid === provider).resource_class;
      return { body: { inventories: { [`CUSTOM_${name.replace(/\W/g, '_').toUpperCase()}`]: {} } } };
    }
    const project = query.all_tenants ? query.project_id : 'own-id';
    const servers = this.servers.filter((server) => server.tenant_id === (project ?? server.tenant_id));
    const groups = this.groups.filter((group) => query.all_projects || group.project_id === 'own-id');
    const limit = path.endsWith('own-id') ? 10 : 99;
    const body = {
      '/identity/v3/projects': {
        projects: query.name === 'other' ? [{ id: 'other-id', name: 'other' }] : [],
      },
      '/compute/v2.1/servers/detail': this.page('servers', servers, 'id', query.marker),
      '/compute/v2.1/flavors/detail': this.page('flavors', this.flavors, 'id', query.marker),
      '/compute/v2.1/os-server-groups': { server_groups: groups.slice(Number(query.offset)).slice(0, 2) },
      '/compute/v2.1/os-availability-zone': { availabilityZoneInfo: [{ zoneName: 'b' }, { zoneName: 'a' }] },
      '/compute/v2.1/os-services': { services: this.services },
      '/compute/v2.1/os-quota-sets': { quota_set: { instances: limit } },
      '/network/v2.0/quotas': { quota: { port: limit } },
      '/volumev3/v3/os-quota-sets': { quota_set: { gigabytes: limit } },
      '/load-balancer/v2/lbaas/quotas': { quota: { load_balancer: limit } },
    }[path.replace(/\/\w+-id$/, '')];
    return body ? { body } : { status: 404 };
  }

  private token(): Answer {
    const catalog = this.types.map((type) => ({
      type,
      endpoints: [
        { interface: 'public', region_id: 'one', url: `${this.url}/${type}` },
        { interface: 'internal', region_id: 'one', url: `${this.url}/internal/${type}` },
        { interface: 'public', region_id: 'two', url: `${this.url}/two/${type}/v1/` },
      ],
    }));
    const headers = { 'x-subject-token': `gAAAAtoken${++this.tokensIssued}` };
    return { status: 201, headers, body: { token: { catalog, project: { id: 'own-id', name: 'own' } } } };
  }

  private page(kind: string, all: any[], id: string, marker?: string) {
    const items = all.slice(all.findIndex((item) => item[id] === marker) + 1).slice(0, 3);
    const next = `${this.url}/not-the-next-page`;
    return {
      [kind]: items,
      ...(items.length === 3 && { next, [`${kind}_links`]: [{ rel: 'next', href: next }] }),
    };
  }

  private node(uuid: string, { method, body }: Seen): Answer {
    const node = this.nodes.find((found) => found.uuid === uuid);
    if (!node) return { status: 404 };
    for (const { op, path, value } of method === 'PATCH' ? body : []) {
      const [first, second] = path.slice(1).split('/');
      const [holder, key] = second ? [node[first], second] : [node, first];
      if (op === 'add') holder[key] = value;
      else if (key in holder) delete holder[key];
      else return { status: 400 };
    }
    return { body: node };
  }
}
