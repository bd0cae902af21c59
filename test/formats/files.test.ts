import * as fs from 'node:fs';
import * as path from 'node:path';
import { readFile, writeAtomically } from '../../lib/formats/files';
import { refusal, saved } from './support';

test('a file is replaced whole, keeps its mode, and leaves nothing beside it', () => {
  const file = saved('a.json', 'old');
  fs.chmodSync(file, 0o660);
  const reader = fs.openSync(file, 'r');
  writeAtomically(file, 'new');
  expect([fs.readFileSync(reader, 'utf8'), fs.readFileSync(file, 'utf8')]).toEqual(['old', 'new']);
  fs.closeSync(reader);
  expect(fs.statSync(file).mode & 0o777).toBe(0o660);
  expect(fs.readdirSync(path.dirname(file))).toEqual(['a.json']);
});

test.each(['a.json', 'not-yet.json'])('a symlink to %s is written through', (target) => {
  const folder = path.dirname(saved('a.json', 'old'));
  const link = path.join(folder, 'link');
  fs.symlinkSync(target, link);
  writeAtomically(link, 'new');
  expect(fs.readlinkSync(link)).toBe(target);
  expect(fs.readFileSync(path.join(folder, target), 'utf8')).toBe('new');
});

test('a write that fails names the file and leaves no draft', () => {
  const folder = path.dirname(saved('a.json', 'old'));
  const inner = path.join(folder, 'inner');
  expect(refusal(() => writeAtomically(path.join(inner, 'b'), ''))).toContain(
    `the folder ${inner} does not exist`,
  );
  fs.mkdirSync(inner);
  expect(refusal(() => writeAtomically(inner, ''))).toContain(`cannot write ${inner}`);
  expect(fs.readdirSync(folder).sort()).toEqual(['a.json', 'inner']);
});

test('a missing file and a folder are refused by name', () => {
  const folder = path.dirname(saved('a.json', ''));
  expect(refusal(() => readFile(`${folder}/b`, String))).toBe(`${folder}/b: no such file: check the path`);
  expect(refusal(() => readFile(folder, String))).toBe(`${folder}: is a folder: name a file`);
});
