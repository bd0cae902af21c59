// The words of every complaint about a prop: the construct's path, the prop, the value and the way out.
import { Annotations } from 'cdktf';
import { IConstruct } from 'constructs';
import { whyNotACidr } from '../model/addresses';
import { whyNotAName } from '../model/names';
import { hasTokens } from '../terraform/text';

export function refuse(scope: IConstruct, message: string): never {
  throw new Error(`${scope.node.path}: ${message}`);
}

const warned = new WeakMap<IConstruct, Set<string>>();

/** Warns once, however often the app is synthesized. */
export function warn(scope: IConstruct, message: string): void {
  const seen = warned.get(scope) ?? new Set();
  if (!seen.has(message)) Annotations.of(scope).addWarning(message);
  warned.set(scope, seen.add(message));
}

export function shown(value: unknown): string {
  if (hasTokens(value)) return 'a Terraform expression';
  const written = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return written.length > 100 ? `${written.slice(0, 97)}...` : written;
}

/** Refuses the value when a `whyNot…` function found a problem with it. */
export function refuseIf(scope: IConstruct, prop: string, value: unknown, problem: string | undefined): void {
  if (problem) refuse(scope, `${prop} ${shown(value)} ${problem}`);
}

/** For a value that decides which resources exist, or that the planner has to read. */
export function requirePlain(scope: IConstruct, prop: string, value: unknown): void {
  if (hasTokens(value)) {
    refuse(
      scope,
      `${prop} is needed at synthesis, so it must be a plain value, got a Terraform expression (a token)`,
    );
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value))
    [key, item].forEach((part) => requirePlain(scope, prop, part));
}

export function requireWhole(
  scope: IConstruct,
  prop: string,
  value: number,
  least: number,
  most?: number,
): void {
  requirePlain(scope, prop, value);
  if (Number.isSafeInteger(value) && value >= least && value <= (most ?? value)) return;
  const range = most === undefined ? `of ${least} or more` : `from ${least} to ${most}`;
  refuse(scope, `${prop} must be a whole number ${range}, got ${shown(value)}`);
}

export function requireText(scope: IConstruct, prop: string, value: unknown): void {
  if (typeof value !== 'string' || value.trim() === '') {
    refuse(scope, `${prop} must be text that is not empty, got ${shown(value)}`);
  }
}

/** For a name that becomes a Terraform name. */
export function requireName(scope: IConstruct, prop: string, name: string): void {
  requirePlain(scope, prop, name);
  refuseIf(scope, prop, name, whyNotAName(name));
}

export function requireCidr(scope: IConstruct, prop: string, cidr: string): void {
  refuseIf(scope, prop, cidr, whyNotACidr(cidr));
}

export function requireUnique(scope: IConstruct, prop: string, values: readonly unknown[]): void {
  const seen = new Set<unknown>();
  for (const value of values) {
    if (seen.has(value)) refuse(scope, `${prop} has ${shown(value)} twice: keep one`);
    seen.add(value);
  }
}

/** Runs a parser or reader, and gives its error the construct's path. */
export function withPath<T>(scope: IConstruct, prop: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return refuse(scope, `${prop}: ${(error as Error).message}`);
  }
}
