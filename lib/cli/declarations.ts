// The resources of a stack's cdk.tf.json.
import * as path from 'node:path';
import { parseJson } from '../formats/documents';
import { readFile } from '../formats/files';
import { Stack } from './synthesis';

interface Declaration {
  readonly provider?: string;
  readonly lifecycle?: { readonly ignore_changes?: string[] | 'all' };
}

/** Finds a resource of cdk.tf.json by its address. */
export function readDeclarations({ dir }: Stack): (address: string) => Declaration | undefined {
  type Config = { resource?: Record<string, Record<string, Declaration>> };
  const { resource } = readFile(path.join(dir, 'cdk.tf.json'), parseJson) as Config;
  return (address) => {
    const [type, name] = address.split(/[.[]/);
    return resource?.[type]?.[name];
  };
}
