import { Client } from '../../lib/openstack/client';
import { findSettings } from '../../lib/openstack/settings';
import { selfSigned } from './support/certificate';
import { FakeCloud, PASSWORD, record } from './support/fake-cloud';
import { scratchFolder } from './support/scratch';

const folder = scratchFolder();
let cloud: FakeCloud;
let log: string[];
beforeEach(async () => {
  cloud = await new FakeCloud().start();
  log = [];
});
afterEach(() => cloud.stop());

async function using<T>(overrides: NodeJS.ProcessEnv, use: (client: Client) => Promise<T>) {
  const env = { ...cloud.env, ...overrides };
  const client = new Client(findSettings({}, env), env, (line) => log.push(line));
  return use(client).finally(() => client.close());
}
const listNodes = (env: NodeJS.ProcessEnv = {}) => using(env, (client) => client.ironic.nodes());
const LISTING = /^GET .*\/nodes$/;

describe('signing in', () => {
  const user = { name: 'alice', domain: { id: 'default' } };
  const password = { methods: ['password'], password: { user: { ...user, password: PASSWORD } } };
  const project = { name: 'own', domain: { id: 'default' } };

  test.each([
    ['a password', {}, { identity: password, scope: { project } }],
    ['system scope', { OS_SYSTEM_SCOPE: 'all' }, { identity: password, scope: { system: { all: true } } }],
    [
      'ids and named domains',
      { OS_TENANT_ID: 'p1', OS_USER_DOMAIN_NAME: 'ldap' },
      {
        identity: {
          ...password,
          password: { user: { name: 'alice', domain: { name: 'ldap' }, password: PASSWORD } },
        },
        scope: { project: { id: 'p1' } },
      },
    ],
    [
      'a token',
      { OS_AUTH_TYPE: 'v3token', OS_TOKEN: 't1' },
      { identity: { methods: ['token'], token: { id: 't1' } }, scope: { project } },
    ],
    [
      'an application credential, which takes no scope',
      { OS_APPLICATION_CREDENTIAL_NAME: 'ci', OS_APPLICATION_CREDENTIAL_SECRET: 's1' },
      {
        identity: {
          methods: ['application_credential'],
          application_credential: { name: 'ci', user, secret: 's1' },
        },
      },
    ],
  ])('with %s', async (_, env, auth) => {
    await listNodes(env);
    expect(cloud.seen[0].body).toEqual({ auth });
    expect(cloud.seen[1].headers).toMatchObject({
      'x-auth-token': 'gAAAAtoken1',
      'x-openstack-ironic-api-version': '1.65',
    });
  });

  test.each([
    ['none', undefined],
    ['http_basic', `Basic ${btoa(`alice:${PASSWORD}`)}`],
  ])('Ironic alone with %s needs no Keystone', async (OS_AUTH_TYPE, authorization) => {
    await listNodes({ OS_AUTH_TYPE, OS_AUTH_URL: '', OS_ENDPOINT: `${cloud.url}/baremetal/` });
    expect(cloud.seen.map(({ path, headers }) => [path, headers.authorization])).toEqual([
      ['/baremetal/v1/nodes', authorization],
    ]);
  });

  test("an old openrc's v2.0 address is taken as v3", async () => {
    expect(await listNodes({ OS_AUTH_URL: `${cloud.url}/identity/v2.0/` })).toEqual([]);
  });

  test.each([
    [{ OS_PASSWORD: '' }, /lack password: .* OS_PASSWORD/],
    [{ OS_AUTH_TYPE: 'v3oidcpassword' }, /"v3oidcpassword" is not supported/],
    [{ OS_AUTH_URL: 'keystone:5000' }, /auth_url is not an address/],
    [{ OS_REGION_NAME: 'three' }, /no public endpoint in three, only public in one/],
    [{ OS_CACERT: 'absent.pem' }, /cannot read the cloud's cacert \(ENOENT\)/],
    [{ HTTPS_PROXY: 'proxy:3128' }, /https_proxy is not an address/],
    [{ OS_INSECURE: 'perhaps' }, /insecure must be true or false/],
  ])('%j is explained', (env, message) => expect(listNodes(env)).rejects.toThrow(message));

  test('requests that meet an expired token share one new one', async () => {
    cloud.on(LISTING, ({ headers }) =>
      headers['x-auth-token'] === 'gAAAAtoken1' ? { status: 401 } : undefined,
    );
    await using({}, ({ ironic }) => Promise.all([ironic.nodes(), ironic.nodes(), ironic.nodes()]));
    expect(cloud.tokensIssued).toBe(2);
  });

  test('a token that is refused twice is not renewed for ever', async () => {
    cloud.on(LISTING, { status: 401 });
    await expect(listNodes()).rejects.toThrow('401');
    expect(cloud.tokensIssued).toBe(2);
  });

  test('secrets reach neither the log nor an error, even when a server repeats them', async () => {
    cloud.on(LISTING, { status: 400, body: { error: { message: `bad gAAAAtoken1 or ${PASSWORD}` } } });
    await expect(listNodes()).rejects.toThrow(/400 bad \*\*\* or \*\*\*$/);
    expect(log).toEqual([
      expect.stringMatching(/^POST \S+tokens: 201 in \d+ ms$/),
      expect.stringMatching(/^GET \S+ 400 in \d+ ms$/),
    ]);
  });
});

test.each([
  [{ OS_INTERFACE: 'internalURL' }, '/internal/baremetal/v1/nodes'],
  [{ OS_REGION_NAME: 'two' }, '/two/baremetal/v1/nodes'],
  [{ OS_BAREMETAL_ENDPOINT_OVERRIDE: 'URL/elsewhere' }, '/elsewhere/v1/nodes'],
])('%j chooses the endpoint', async (env, path) => {
  cloud.on(LISTING, { body: { nodes: [] } });
  await listNodes(JSON.parse(JSON.stringify(env).replace('"URL', `"${cloud.url}`)));
  expect(cloud.seen[1].path).toBe(path);
});

describe('listings', () => {
  test('paging repeats its own query, and takes an empty last page', async () => {
    cloud.nodes = [0, 1, 2, 3, 4, 5].map((index) => record(index));
    expect((await listNodes()).map(({ uuid }) => uuid)).toEqual(cloud.nodes.map(({ uuid }) => uuid));
    const fields = cloud.requests(LISTING).map(({ query }) => query.fields);
    expect(fields).toEqual(Array(3).fill(expect.stringMatching(/^uuid,(?!.*driver_info)/)));
  });

  test('a page that repeats is an error, not an endless loop', async () => {
    cloud.on(LISTING, { body: { nodes: [record(0)], next: 'again' } });
    await expect(listNodes()).rejects.toThrow('repeats its page');
  });

  test('server groups are paged by offset', async () => {
    cloud.groups = ['a', 'b', 'c'].map((id) => ({ id, project_id: 'own-id' }));
    expect(await using({}, ({ nova }) => nova.serverGroups())).toHaveLength(3);
  });

  test('an older Ironic is asked only for the fields that it has', async () => {
    cloud.on(LISTING, { status: 406, headers: { 'x-openstack-ironic-api-maximum-version': '1.38' } }, 1);
    await listNodes();
    const { headers, query } = cloud.seen.at(-1)!;
    expect(headers['x-openstack-ironic-api-version']).toBe('1.38');
    expect(query.fields).toMatch(/,traits$/);
  });
});

describe('faults', () => {
  test.each([{ status: 409 }, { status: 429 }, { status: 503 }, 'drop' as const])(
    '%j is tried again',
    async (fault) => {
      cloud.nodes = [record(0)];
      cloud.on(LISTING, fault, 2);
      expect(await listNodes()).toHaveLength(1);
    },
  );

  test("retries are bounded, and the error has the server's own message", async () => {
    cloud.on(LISTING, {
      status: 503,
      body: { error_message: JSON.stringify({ faultstring: 'No free workers' }) },
    });
    await expect(listNodes()).rejects.toThrow(/^GET http:\S+\/nodes\S+ 503 No free workers$/);
    expect(cloud.requests(LISTING)).toHaveLength(7);
  });

  test('Retry-After sets the delay', async () => {
    cloud.on(LISTING, { status: 429, headers: { 'retry-after': '0.05' } }, 1);
    await listNodes();
    expect(log).toContain('trying again in 50 ms');
  });

  test.each([
    [{ status: 403 }, /403$/],
    [{ status: 302, headers: { location: '/moved' } }, /moved to \/moved/],
    [{ body: 'a web page' }, /not JSON/],
    ['hang' as const, /no answer in 0.3 s/],
  ])('%j is reported at once', async (fault, message) => {
    cloud.on(LISTING, fault);
    const env = {
      OS_AUTH_TYPE: 'none',
      OS_ENDPOINT: `${cloud.url}/baremetal`,
      OS_API_TIMEOUT: fault === 'hang' ? '0.3' : '',
    };
    await expect(listNodes(env)).rejects.toThrow(message);
    expect(cloud.seen.length).toBeLessThanOrEqual(1);
  });
});

describe('TLS', () => {
  const [server, client] = [selfSigned('server'), selfSigned('client')];
  async function restart(options: object = {}) {
    cloud.stop();
    cloud = await new FakeCloud().start({ ...server, ...options });
  }

  test('an unknown certificate is refused before the password is sent', async () => {
    await restart();
    await expect(listNodes()).rejects.toThrow(/self-signed certificate: check cacert/);
    expect(cloud.seen).toEqual([]);
  });

  test('a CA file is trusted, and checks can be turned off', async () => {
    await restart();
    expect(await listNodes({ OS_CACERT: folder.write('ca.pem', server.cert) })).toEqual([]);
    expect(await listNodes({ OS_INSECURE: 'true' })).toEqual([]);
    expect(await listNodes({ OS_VERIFY: 'False' })).toEqual([]);
  });

  test('a client certificate is presented', async () => {
    await restart({ requestCert: true, ca: client.cert });
    const OS_CACERT = folder.write('ca.pem', server.cert);
    await expect(listNodes({ OS_CACERT, OS_STATUS_CODE_RETRIES: '0' })).rejects.toThrow(/POST https/);
    const [OS_CERT, OS_KEY] = [folder.write('cert.pem', client.cert), folder.write('key.pem', client.key)];
    expect(await listNodes({ OS_CACERT, OS_CERT, OS_KEY })).toEqual([]);
  });
});

test('requests go through the proxy, unless no_proxy names the host', async () => {
  const proxy = await new FakeCloud().start();
  const env = { OS_AUTH_TYPE: 'none', OS_ENDPOINT: `${cloud.url}/baremetal`, http_proxy: proxy.url };
  await listNodes(env);
  await listNodes({ ...env, NO_PROXY: '127.0.0.1' });
  proxy.stop();
  expect([proxy, cloud].map(({ seen }) => seen.map(({ headers }) => `http://${headers.host}`))).toEqual([
    [cloud.url],
    [cloud.url],
  ]);
});
