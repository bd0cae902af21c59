import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../package.json';
import { CDKTF, mustRun, Project, ROOT } from './support/project';

const NAME = 'cdktf-openstack-pools';

function installed(name: string, source: (project: Project) => string): Project {
  const project = Project.create(name);
  project.install(source(project), ...CDKTF);
  return project;
}

function packedInto(project: Project): string {
  mustRun(ROOT, 'npm', ['pack', '--pack-destination', project.path()]);
  return project.path(`${NAME}-${version}.tgz`);
}

test('dist/ holds the three packages and nothing else', () => {
  expect(readdirSync(join(ROOT, 'dist')).sort()).toEqual([
    `cdktf-openstack-pools-${version}.tgz`,
    `cdktf_openstack_pools-${version}-py3-none-any.whl`,
    `cdktn-openstack-pools-${version}.tgz`,
  ]);
});

describe.each([
  { source: 'dist/', create: () => Project.reference(), extras: ['.jsii'] },
  { source: 'npm pack', create: () => installed('packed', packedInto), extras: [] },
  // This one installs the last commit, not the working tree.
  { source: 'a git URL', create: () => installed('git', () => `git+${pathToFileURL(ROOT)}`), extras: [] },
])('installed from $source', ({ create, extras }) => {
  let project: Project;
  beforeAll(() => {
    project = create();
  });

  test('it synthesizes a cluster, and openstack-pools reads the plan', () => {
    const { small } = project.synthesizeExample('smallest.ts');
    expect(Object.keys(small.terraform.resource.openstack_compute_instance_v2)).toEqual([
      'small-control-plane-0',
      'small-control-plane-1',
      'small-control-plane-2',
      'small-worker-0',
      'small-worker-1',
    ]);
    expect(project.run('node_modules/.bin/openstack-pools', 'plan')).toContain('small-worker-1');
  });

  test('ostag starts', () => {
    expect(project.run('node_modules/.bin/ostag', '--help')).toContain('Usage: ostag');
  });

  test('it holds compiled code and its papers, and nothing else', () => {
    const papers = ['LICENSE', 'NOTICE', 'README.md', 'docs/inventory.schema.json', 'package.json'];
    const others = project.filesOf(NAME).filter((file) => !/^build\/.*\.(js|d\.ts)$/.test(file));
    expect(others.sort()).toEqual([...extras, ...papers]);
  });
});

describe('what is loaded', () => {
  const COMMAND_LINE = /\/build\/(cli|openstack)\/|\/node_modules\/(undici|commander)\//;
  const loadedBy = (...modules: string[]): string[] => {
    const script = `${JSON.stringify(modules)}.forEach(require); JSON.stringify(Object.keys(require.cache))`;
    return JSON.parse(Project.reference().run(process.execPath, '-p', script));
  };

  test('the library loads nothing of the command line or the HTTP client', () => {
    const loaded = loadedBy(NAME);
    expect(loaded).toContainEqual(expect.stringContaining('/build/constructs/cluster.js'));
    expect(loaded.filter((file) => COMMAND_LINE.test(file))).toEqual([]);
  });

  test('every command finds its dependencies, and none needs cdktf', () => {
    const commands = Project.reference()
      .filesOf(NAME)
      .filter((file) => /^build\/cli\/commands\/.*\.js$/.test(file));
    const loaded = loadedBy(...commands.map((file) => `./node_modules/${NAME}/${file}`));
    expect(loaded).toContainEqual(expect.stringMatching(COMMAND_LINE));
    expect(loaded.filter((file) => file.includes('/node_modules/cdktf/'))).toEqual([]);
  });
});
