import { inDist, Project } from './support/project';

let project: Project;
beforeAll(() => {
  project = Project.create('python');
  project.run('python3', '-m', 'venv', 'venv');
  project.run('venv/bin/pip', 'install', inDist(/\.whl$/));
  // A rebuilt wheel has the same version, so jsii's cache would serve the last run's code.
  process.env.JSII_RUNTIME_PACKAGE_CACHE_ROOT = project.path('jsii-cache');
});

test('the Python example synthesizes what its TypeScript twin does, and openstack-pools reads the plan', () => {
  const stacks = project.synthesize('venv/bin/python', 'examples/python/main.py');
  expect(stacks).toEqual(Project.reference().synthesizeExample('kubespray.ts'));
  expect(project.run('venv/bin/openstack-pools', 'plan')).toContain('ml-gpu-2');
});

test('ostag starts', () => {
  expect(project.run('venv/bin/ostag', '--help')).toContain('Usage: ostag');
});
