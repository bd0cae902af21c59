// What the compiler cannot promise: callers in plain JavaScript, and tokens that pose as another type.
import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { hasListToken, hasTokens } from '../terraform/text';
import { refuse, shown } from './checks';

/** Refuses a value of the wrong kind. */
export type Shape = (scope: Construct, prop: string, value: unknown) => void;
export type Shapes<T> = { readonly [Prop in keyof T]?: Shape };

/** Checks those of the props that are given. */
export function requireShapes<T extends object>(
  scope: Construct,
  props: T,
  shapes: Shapes<T>,
  prefix = '',
): void {
  for (const prop of Object.keys(shapes) as (keyof T & string)[]) {
    if (props[prop] !== undefined) shapes[prop]?.(scope, prefix + prop, props[prop]);
  }
}

export function kind(wanted: string, fits: (value: unknown) => boolean): Shape {
  return (scope, prop, value) => {
    if (!fits(value)) refuse(scope, `${prop} must be ${wanted}, got ${shown(value)}`);
  };
}

// A token is an object, so it would count as true.
export const FLAG = kind('a plain true or false', (value) => typeof value === 'boolean');
const STRING = kind('text', (value) => typeof value === 'string');
const ARRAY = kind('a list', Array.isArray);
export const OBJECT = kind(
  'an object',
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/** For a value whose type is checked elsewhere, in words that never show a secret. */
export const SCALAR: Shape = (scope, prop, value) => {
  if (typeof value === 'string' && hasListToken(value))
    refuse(scope, `${prop} has a Terraform list inside its text: use Fn.join or Fn.element`);
};

export const TEXT: Shape = (scope, prop, value) => {
  STRING(scope, prop, value);
  SCALAR(scope, prop, value);
};

export const TEXTS = listOf(TEXT);

export const PROVIDER: Shape = (scope, prop, value) => {
  if (!TerraformProvider.isTerraformProvider(value))
    refuse(scope, `${prop} is no provider: pass the OpenstackProvider itself`);
  if (value.cdktfStack !== TerraformStack.of(scope))
    refuse(scope, `${prop} ${value.node.path} belongs to another stack: declare one in this stack`);
};

export function listOf(entry: Shape): Shape {
  return (scope, prop, value) => {
    ARRAY(scope, prop, value);
    if (!hasTokens(value)) (value as unknown[]).forEach((item, at) => entry(scope, `${prop}[${at}]`, item));
  };
}

export function mapOf(entry: Shape): Shape {
  return (scope, prop, value) => {
    OBJECT(scope, prop, value);
    if (hasTokens(value)) return;
    for (const [key, item] of Object.entries(value as object)) entry(scope, `${prop}.${key}`, item);
  };
}

export function struct<T extends object>(shapes: Shapes<T>, ...required: (keyof T & string)[]): Shape {
  return (scope, prop, value) => {
    OBJECT(scope, prop, value);
    const missing = required.find((key) => !(value as T)[key]);
    if (missing) refuse(scope, `${prop} ${shown(value)} has no ${missing}: give one`);
    requireShapes(scope, value as T, shapes, `${prop}.`);
  };
}

/** For a list that is only handed on, so that one expression of any type may stand for it. */
export function orToken(shape: Shape): Shape {
  return (scope, prop, value) => {
    if (!hasTokens(value)) shape(scope, prop, value);
  };
}
