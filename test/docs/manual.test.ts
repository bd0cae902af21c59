import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import * as library from 'cdktf-openstack-pools';
import ts from 'typescript';
import { ROOT, synthExample } from '../support/examples';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const filesIn = (folder: string, suffix: string) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(suffix))
    .map((file) => path.join(folder, file));
const PAGES = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs', '.md')];

// What a snippet without imports of its own may use.
const PREAMBLE = `
  import { TerraformStack, TerraformVariable } from 'cdktf';
  import { ${Object.keys(library).join(', ')} } from 'cdktf-openstack-pools';
  declare const stack: TerraformStack, cluster: Cluster;
`;

test('every TypeScript snippet compiles against the built package', () => {
  const snippets = new Map(
    PAGES.flatMap((page) =>
      [...read(page).matchAll(/^```(?:ts|typescript)\n(.*?)^```/gms)].map(([, code], index) => [
        path.join(ROOT, `${page}.${index}.ts`),
        code.startsWith('import ') ? code : PREAMBLE + code,
      ]),
    ),
  );
  const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.Node16, types: [] };
  const host = { ...ts.createCompilerHost(options) };
  const { getSourceFile } = host;
  host.getSourceFile = (file, version) =>
    snippets.has(file)
      ? ts.createSourceFile(file, snippets.get(file)!, version)
      : getSourceFile(file, version);

  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram([...snippets.keys()], options, host));
  expect(snippets.size).toBeGreaterThan(20);
  expect(ts.formatDiagnostics(diagnostics, host)).toBe('');
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (file: string) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = (page: string, link: string) => {
    const [target, anchor] = link.split('#');
    const file = target ? path.join(path.dirname(page), target) : page;
    return !fs.existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  };
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)]+)\)/g)]
      .filter(([, link]) => isBroken(page, link))
      .map(([, link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the messages that the troubleshooting page looks up are in the source', () => {
  const source = filesIn('lib', '.ts').map(read).join('\n');
  const messages = [...read('docs/troubleshooting.md').matchAll(/^\| `([^`]+ [^`]+)`/gm)].map(
    ([, text]) => text,
  );
  expect(messages.length).toBeGreaterThan(10);
  expect(messages.filter((message) => !source.includes(message))).toEqual([]);
});

test('the example that does not fit fails with the message in the manual', () => {
  const outdir = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'));
  const [, shown] = /does-not-fit\.ts\):\s+```text\n(.*?)\n```/s.exec(read('docs/baremetal.md'))!;
  const words = shown.split(/\s+/).map((word) => word.replace(/\W/g, '\\$&'));

  expect(() => synthExample('examples/does-not-fit.ts', outdir)).toThrow(
    new RegExp(words.join('\\s+(\\[\\S+\\] )?')),
  );
  fs.rmSync(outdir, { recursive: true });
});
