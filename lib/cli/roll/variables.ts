import * as fs from 'node:fs';
import * as path from 'node:path';
import { UsageError } from '../errors';

/** Terraform's arguments for the variable files that `cdktf deploy` finds in the project folder, then the user's. */
export function variableArguments(files: readonly string[], assignments: readonly string[]): string[] {
  const missing = files.find((file) => !fs.existsSync(file));
  if (missing) throw new UsageError(`--var-file ${missing}: no such file: check the path`);
  if (assignments.some((text) => !/^[^=]+=/.test(text)))
    throw new UsageError('--var must look like NAME=VALUE');
  const present = fs.readdirSync('.').sort();
  const found = [
    /^terraform\.tfvars$/,
    /^terraform\.tfvars\.json$/,
    /^[^.].*\.auto\.tfvars$/,
    /^[^.].*\.auto\.tfvars\.json$/,
  ].flatMap((pattern) => present.filter((name) => pattern.test(name)));
  return [
    ...[...found, ...files].map((file) => `-var-file=${path.resolve(file)}`),
    ...assignments.map((text) => `-var=${text}`),
  ];
}
