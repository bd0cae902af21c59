// The file of import blocks that an adoption leaves in a stack's folder.
import * as fs from 'node:fs';
import { parseJson } from '../../formats/documents';
import { readFile, writeAtomically } from '../../formats/files';
import { field, fields, listOf, mapping, text } from '../../formats/values';

export interface ImportBlock {
  readonly to: string;
  readonly id: string;
}

export function readImports(file: string): ImportBlock[] {
  if (!fs.existsSync(file)) return [];
  const blocks = listOf(fields<ImportBlock>({ to: text, id: text }, ['to', 'id']));
  return readFile(file, (source) => field(mapping(parseJson(source)), 'import', blocks) ?? []);
}

export function writeImports(file: string, imports: readonly ImportBlock[]): void {
  // Terraform reads an id as a template.
  const odd = imports.find(({ id }) => !/^[\w/-]+$/.test(id));
  if (odd)
    throw new Error(`the cloud gives ${odd.to} the id "${odd.id}", which is no UUID: import it by hand`);
  const content = {
    '//': 'Written by "openstack-pools adopt". Delete this file after the next deploy.',
    import: imports.map(({ to, id }) => ({ to, id })),
  };
  writeAtomically(file, `${JSON.stringify(content, null, 2)}\n`);
}
