import { execFileSync } from 'node:child_process';
import * as path from 'node:path';
import { openstackPools } from '../../lib/cli/program';
import { PASSWORD, record } from '../openstack/support/fake-cloud';
import { commandLine } from './support/run';

const world = commandLine();
const { cli } = world;

test.each(openstackPools().commands.map((command) => command.name()))(
  '%s --help has an example and --json',
  async (name) => {
    const { code, stdout } = await cli(name, '--help');
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`--json[^]*Examples:\n  openstack-pools ${name}`));
  },
);

test.each(['openstack-pools', 'ostag'])('%s --help loads no library but the argument parser', (name) => {
  const entry = path.resolve(__dirname, `../../build/cli/${name}.js`);
  const script = `process.on('exit', () => console.log(Object.keys(require.cache).join('\\n'))); require(process.argv[1])`;
  const loaded = execFileSync(process.execPath, ['-e', script, entry, '--help'], { encoding: 'utf8' });
  expect(new Set(loaded.match(/(?<=node_modules.)[\w-]+/g))).toEqual(new Set(['commander']));
});

test.each([
  [[]],
  [['pul']],
  [['pin', '--wait', 'soon']],
  [['nodes', '--selector', 'cpus>>4']],
  [['tag', 'a:b', 'node-0']],
  [['tag', 'compute']],
  [['unpin', '--selector', '']],
  [['untag', 'node-0', '--count', '1']],
])('%j is bad usage, found without asking the cloud', async (args) => {
  expect((await cli(...args)).code).toBe(2);
  expect(world.cloud.seen).toEqual([]);
});

test('a failure has a stack trace only with --debug, and never the password', async () => {
  world.cloud.on(/tokens/, { status: 401, body: { error: { message: `not ${PASSWORD}` } } });
  const [plain, debug] = [await cli('nodes', '--json'), await cli('--debug', 'nodes')];
  expect(plain.code).toBe(1);
  expect(plain.json()).toMatchObject({ ok: false, error: expect.stringContaining('Keystone refused') });
  expect(plain.stderr).not.toContain('  at ');
  expect(debug.stderr).toContain('  at ');
  expect(plain.stdout + plain.stderr + debug.stderr).not.toContain(PASSWORD);
});

test('a progress bar is drawn only on a terminal', async () => {
  world.cloud.nodes = [record(0), record(1)];
  expect((await cli('tag', 'a', '-n', '2')).stderr).toBe('Writing to 2 nodes\n');
  world.isTTY = true;
  expect((await cli('untag', '-n', '2')).stderr).toContain('[############............] 1/2');
});

describe('nodes', () => {
  test('shows state, tag and pin, narrowed by a selector', async () => {
    world.cloud.nodes = [
      record(10, 'node:db-0,profile:db', { maintenance: true }),
      record(2, 'profile:db'),
      record(3),
    ];
    expect((await cli('nodes', '-l', 'profile=db')).stdout.split('\n')).toEqual([
      'NODE     STATE                  CLASS  CPUS  TAG  PIN   SERVER',
      'node-2   available              bm     24    db   -     -',
      'node-10  available,maintenance  bm     24    db   db-0  -',
      '',
    ]);
  });

  test('reads a file without credentials', async () => {
    world.env = {};
    const { json } = await cli(
      'nodes',
      '--json',
      '--inventory',
      world.folder.write('nodes.csv', 'name,rack\nn1,r1\n'),
    );
    expect(json().nodes).toMatchObject([{ name: 'n1', capabilities: { rack: 'r1' } }]);
  });

  test('takes an empty list as a lack of rights', async () => {
    expect(await cli('nodes')).toMatchObject({ code: 1, stderr: expect.stringContaining('system scope') });
  });

  test("keeps the cloud's text from steering the terminal", async () => {
    const tag = '\x1b[2J\x9b\u202e\nx';
    world.cloud.nodes = [record(0, `profile:${tag}`)];
    const [table, json] = [await cli('nodes'), await cli('nodes', '--json')];
    expect(table.stdout).toContain('\\u001b[2J\\u009b\\u202e\\u000ax');
    expect(json.stdout).toMatch(/^[ -~\n]+$/);
    expect(json.json().nodes[0].capabilities.profile).toBe(tag);
  });
});
