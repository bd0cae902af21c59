import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { renderReference } from '../../scripts/packaging/api-reference';
import { Project, ROOT, run } from './support/project';

const NAME = 'cdktf-openstack-pools';
const project = Project.reference();
const current = () => JSON.parse(project.read('node_modules', NAME, '.jsii'));
const baseline = () =>
  JSON.parse(gunzipSync(readFileSync(join(__dirname, 'api-baseline.json.gz'))).toString());

/** jsii-diff is given packages, not files, so that it also knows the types of cdktf. */
function asPackage(folder: string, assembly: any): string {
  const { name, version, dependencies } = assembly;
  mkdirSync(project.path(folder), { recursive: true });
  writeFileSync(project.path(folder, '.jsii'), JSON.stringify(assembly));
  writeFileSync(
    project.path(folder, 'package.json'),
    JSON.stringify({ name, version, dependencies, jsii: {} }),
  );
  return folder;
}

function compareWithBaseline(assembly: object): { status: number | null; report: string } {
  const packages = [asPackage('before', baseline()), asPackage('after', assembly)];
  const program = join(ROOT, 'node_modules', '.bin', 'jsii-diff');
  const { status, stdout, stderr } = run(project.path(), program, ['--error-on', 'all', ...packages]);
  return { status, report: stdout + stderr };
}

test('a program written for the baseline still compiles', () => {
  expect(compareWithBaseline(current())).toEqual({ status: 0, report: expect.any(String) });
});

test('removing a method and requiring an option are both caught', () => {
  const assembly = current();
  const cluster = assembly.types[`${NAME}.Cluster`];
  cluster.methods = cluster.methods.filter((method: any) => method.name !== 'addWorkerPool');
  delete assembly.types[`${NAME}.SpreadOptions`].properties.find((p: any) => p.name === 'zones').optional;

  const { status, report } = compareWithBaseline(assembly);
  expect(status).toBe(1);
  expect(report).toMatch(/Cluster\.addWorkerPool.*removed/);
  expect(report).toMatch(/SpreadOptions.*zones/);
});

test('docs/api.md is what `npm run docs:api` writes', () => {
  expect(readFileSync(join(ROOT, 'docs', 'api.md'), 'utf8')).toBe(renderReference(current()));
});
