// Readers that check one parsed value. No message repeats a value, since a slip may have put a password there.
import { didYouMean } from '../model/suggest';
import { placed, quoted } from './errors';

export type Reader<T> = (value: unknown) => T;
export type Mapping = Record<string, unknown>;
export type Readers<T> = { readonly [K in keyof T]-?: Reader<T[K]> };

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function mapping(value: unknown): Mapping {
  if (isMapping(value)) return value;
  throw new Error('must be a map of keys to values');
}

export function text(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new Error('must be text');
}

export function trimmed(value: unknown): string {
  return text(value).trim();
}

export function wholeNumber(minimum: number): Reader<number> {
  return (value) => {
    const number = typeof value === 'string' && /^\s*[-+]?\d+(\.0{1,2})?\s*$/.test(value) ? +value : value;
    if (typeof number === 'number' && Number.isSafeInteger(number) && number >= minimum) return number;
    throw new Error(`must be a whole number, ${minimum} or more, in plain digits`);
  };
}

export const count = wholeNumber(0);

export function flag(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  if (/^(y|yes|t|true|on|1)$/i.test(String(value).trim())) return true;
  if (/^(n|no|f|false|off|0)$/i.test(String(value).trim())) return false;
  throw new Error('must be true or false');
}

export function oneOf<T extends string>(choices: readonly T[]): Reader<T> {
  return (value) => {
    const choice = choices.find((candidate) => candidate === value);
    if (choice !== undefined) return choice;
    throw new Error(`must be one of ${choices.join(', ')}${didYouMean(text(value), choices)}`);
  };
}

export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (value) => {
    if (!Array.isArray(value)) throw new Error('must be a list');
    return value.map((item, index) => {
      try {
        return read(item);
      } catch (error) {
        throw placed(`entry ${index + 1}`, error);
      }
    });
  };
}

/** Keys with a null value are left out. */
export function mapOf<T>(read: Reader<T>): Reader<Record<string, T>> {
  const readerOf = (): Reader<T> => read;
  return (value) => readEach(mapping(value), readerOf) as Record<string, T>;
}

/** Reads one key of a map. Null counts as absent. */
export function field<T>(map: Mapping, key: string, read: Reader<T>): T | undefined {
  return readValue(key, map[key], read);
}

function readValue<T>(key: string, value: unknown, read: Reader<T>): T | undefined {
  if (value === undefined || value === null) return undefined;
  try {
    return read(value);
  } catch (error) {
    throw placed(/^[\w.:/-]+$/.test(key) ? key : quoted(key), error);
  }
}

/** Copies the keys that have a reader, in the readers' order, and ignores the others. */
export function fields<T>(readers: Readers<T>, required: readonly (keyof T)[] = []): Reader<T> {
  const entries = Object.entries<Reader<unknown>>(readers);
  return (value) => {
    const map = mapping(value);
    const result: Mapping = {};
    for (const [key, read] of entries) {
      const item = field(map, key, read);
      if (item !== undefined) result[key] = item;
    }
    return complete(result, required);
  };
}

/** Like `fields`, but refuses a key that has no reader, and keeps the order of the keys. */
export function onlyFields<T>(readers: Readers<T>, required: readonly (keyof T)[] = []): Reader<T> {
  const known = new Map(Object.entries<Reader<unknown>>(readers));
  const readerOf = (key: string): Reader<unknown> => {
    const read = known.get(key);
    if (read) return read;
    const hint = didYouMean(key, known.keys());
    throw new Error(`unknown key ${quoted(key)}${hint}: use one of ${[...known.keys()].join(', ')}`);
  };
  return (value) => complete(readEach(mapping(value), readerOf), required);
}

/** Writes only the values that change, which is much faster than building each of many nodes key by key. */
function readEach(source: Mapping, readerOf: (key: string) => Reader<unknown>): Mapping {
  const map = { ...source };
  for (const key in map) {
    const value = map[key];
    const item = readValue(key, value, readerOf(key));
    if (item === undefined) delete map[key];
    else if (item !== value) map[key] = item;
  }
  return map;
}

function complete<T>(map: Mapping, required: readonly (keyof T)[]): T {
  for (const key of required) if (!(key in map)) throw new Error(`has no "${String(key)}": add it`);
  return map as T;
}

/** The `version` of one of our own files. */
export function versionOne(value: unknown): 1 {
  const version = wholeNumber(1)(value);
  if (version === 1) return 1;
  throw new Error(`${version} is newer than this release reads, which is 1: upgrade cdktf-openstack-pools`);
}

/** One spelling for a heading or key: `Memory (MB)` and `memoryMb` both give `memory_mb`. */
export function snakeCase(heading: string): string {
  return heading
    .replace(/(\p{Ll}{2})(\p{Lu})/gu, '$1_$2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '');
}

export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** Orders by code unit, which no locale changes. */
export function sortedBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ item }) => item);
}
