import { findSettings } from '../../lib/openstack/settings';
import { scratchFolder } from './support/scratch';

const folder = scratchFolder();
const TWO_CLOUDS = `
clouds:
  prod: &prod
    region_name: one
    auth: { auth_url: 'https://prod.example', username: alice, project_name: web }
  staging:
    <<: *prod
    regions: [one, { name: two, values: { interface: internal } }]
`;

function settings(yaml: string, env: NodeJS.ProcessEnv = {}, choice = {}) {
  return findSettings(choice, {
    HOME: folder.at(),
    OS_CLIENT_CONFIG_FILE: folder.write('clouds.yaml', yaml),
    ...env,
  });
}

test('--os-cloud wins over OS_CLOUD, which wins over an openrc', () => {
  const yaml = 'clouds: { a: { auth: { username: a } }, b: { auth: { username: b } } }';
  const openrc = { OS_AUTH_URL: 'https://env.example', OS_USERNAME: 'env' };
  expect(settings(yaml, { ...openrc, OS_CLOUD: 'b' }, { cloud: 'a' }).username).toBe('a');
  expect(settings(yaml, { ...openrc, OS_CLOUD: 'b' }).username).toBe('b');
  expect(settings(yaml, openrc).username).toBe('env');
});

test('the only cloud of a file needs no name', () => {
  expect(settings('clouds: { solo: { auth: { username: a } } }').username).toBe('a');
});

test('a named cloud takes a missing password from the environment, but not a project', () => {
  const found = settings(TWO_CLOUDS, { OS_CLOUD: 'prod', OS_PASSWORD: 'p', OS_PROJECT_ID: 'leftover' });
  expect([found.password, found.project_name, found.project_id]).toEqual(['p', 'web', undefined]);
});

test('the path of a TLS file may start in the home folder', () => {
  const found = settings('clouds: { c: { cacert: ~/ca.pem, key: a~/key.pem } }', {
    HOME: '/home/a',
    OS_CERT: '~/me.pem',
  });
  expect(found).toMatchObject({ cacert: '/home/a/ca.pem', cert: '/home/a/me.pem', key: 'a~/key.pem' });
});

test('secure.yaml lies over clouds.yaml, and a public profile under it', () => {
  folder.write(
    '.config/openstack/clouds.yml',
    'clouds: { c: { profile: vendor, auth: { username: a, password: old } } }',
  );
  folder.write('xdg/openstack/secure.json', { clouds: { c: { auth: { password: 'new' } } } });
  folder.write(
    'xdg/openstack/clouds-public.yaml',
    'public-clouds: { vendor: { auth: { auth_url: u, username: v } } }',
  );
  const found = findSettings({ cloud: 'c' }, { HOME: folder.at(), XDG_CONFIG_HOME: folder.at('xdg') });
  expect(found).toMatchObject({ auth_url: 'u', username: 'a', password: 'new' });
});

test("anchors are merged, and a region's own values apply", () => {
  const found = settings(TWO_CLOUDS, { OS_CLOUD: 'staging', OS_REGION_NAME: 'two' });
  expect(found).toMatchObject({ username: 'alice', region_name: 'two', interface: 'internal' });
});

test('a password that looks like a number stays as typed, in a file saved on Windows', () => {
  expect(settings('\uFEFFclouds:\r\n  c:\r\n    auth:\r\n      password: 01230\r\n').password).toBe('01230');
});

test.each(['*s3cret', '"s3cret', '@s3cret', 's3cret: x'])(
  'a YAML error names the line, not the password %s',
  (password) => {
    const read = () => settings(`clouds:\n  c:\n    auth:\n      password: ${password}`);
    expect(read).toThrow(/clouds\.yaml: line 4: not valid YAML/);
    expect(read).not.toThrow(/s3cret/);
  },
);

test.each([
  [TWO_CLOUDS, { OS_CLOUD: 'prdo' }, /no cloud "prdo" \(did you mean "prod"\?\)/],
  [TWO_CLOUDS, {}, /has 2 clouds: set --os-cloud or OS_CLOUD to one of \[prod, staging\]/],
  ['prod: { auth: {} }', {}, /has no "clouds:" at its top/],
  ['clouds: { c: { profile: vendor } }', {}, /no clouds-public.yaml has the profile "vendor"/],
  [TWO_CLOUDS, { OS_CLIENT_SECURE_FILE: 'absent.yaml' }, /absent.yaml does not exist/],
])('a cloud that cannot be found is explained (%#)', (yaml, env, message) => {
  expect(() => settings(yaml, env)).toThrow(message);
});
