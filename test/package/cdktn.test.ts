import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { forCdktn } from '../../scripts/packaging/cdktn';
import { inDist, Project, ROOT, Stack } from './support/project';

const NAME = 'cdktn-openstack-pools';
const REFUSED = 'does-not-fit.ts';
const examples = readdirSync(join(ROOT, 'examples')).filter((file) => file.endsWith('.ts'));

let project: Project;
beforeAll(() => {
  project = Project.create('cdktn');
  project.install(inDist(/^cdktn-.*\.tgz$/), 'cdktn@0.24');
  for (const file of examples) {
    writeFileSync(project.path('examples', file), forCdktn(project.read('examples', file)));
  }
});

/** The top-level comment names the version of cdktf or cdktn. */
function withoutComment(stacks: Record<string, Stack>): object[] {
  return Object.entries(stacks).map(([name, { terraform, placement }]) => ({
    name,
    terraform: { ...terraform, '//': undefined },
    placement,
  }));
}

function stringsIn(code: string): string[] {
  const strings: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) strings.push(node.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('code.js', code, ts.ScriptTarget.Latest));
  return strings;
}

test('it installs without cdktf', () => {
  expect(readdirSync(project.path('node_modules'))).not.toContain('cdktf');
});

test.each(examples.filter((file) => file !== REFUSED))('%s synthesizes what it does with cdktf', (file) => {
  const expected = Project.reference().synthesizeExample(file);
  expect(withoutComment(project.synthesizeExample(file))).toEqual(withoutComment(expected));
});

test(`${REFUSED} is refused with both`, () => {
  for (const each of [project, Project.reference()]) {
    expect(() => each.synthesizeExample(REFUSED)).toThrow(/ml-gpu[^]*gpu=a100/);
  }
});

test("the examples and our declarations type-check against cdktn's", () => {
  const program = ts.createProgram(
    examples.map((file) => project.path('examples', file)),
    {
      strict: true,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Node16,
      typeRoots: [join(ROOT, 'node_modules', '@types')],
      types: ['node'],
    },
  );
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => /\/examples\/|\/cdktn-openstack/.test(fileName));
  const errors = ours.flatMap((file) => program.getSemanticDiagnostics(file));
  expect(ours.length).toBeGreaterThan(examples.length);
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'))).toEqual([]);
});

test('no message sends the user to cdktf', () => {
  const STILL_RIGHT = /cdktf\.(out|json)|CDKTF_[A-Z]+|(^|Derived by )cdktf-openstack-pools/g;
  const strings = project
    .filesOf(NAME)
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => stringsIn(project.read('node_modules', NAME, file)));
  expect(strings.filter((text) => /cdktf/i.test(text.replace(STILL_RIGHT, '')))).toEqual([]);
  expect(project.run('node_modules/.bin/openstack-pools', '--help')).toContain('cdktn synth');
});
