// TripleO's scheduler-hints.yaml, which gives each role a pattern of pins.
import { isDeepStrictEqual } from 'node:util';
import { whyNotAMark } from '../model/capabilities';
import { INDEX, PIN_SPEC } from '../model/pins';
import { parseYaml } from './documents';
import { prefixed, quoted, within } from './errors';
import { readFile } from './files';
import { field, isBlank, isMapping, type Mapping, mapping, sortedBy, trimmed } from './values';

const SUFFIX = 'SchedulerHints';

const RENAMED_ROLES = new Map([['NovaCompute', 'Compute']]);

/** Roles whose names cannot be had by capitalizing their usual prefix or profile. */
const ROLE_OF_PREFIX = new Map([
  ['control', 'Controller'],
  ['novacompute', 'Compute'],
  ['blockstorage', 'BlockStorage'],
  ['cephstorage', 'CephStorage'],
  ['objectstorage', 'ObjectStorage'],
  ['swiftstorage', 'ObjectStorage'],
  ['computehci', 'ComputeHCI'],
  ['computeovsdpdk', 'ComputeOvsDpdk'],
  ['computesriov', 'ComputeSriov'],
]);

export function readSchedulerHints(file: string): { pins: Record<string, string>; warnings: string[] } {
  return readFile(file, (text) => {
    const warnings: string[] = [];
    const pins = new Map<string, string>();
    const parameters = parametersOf(parseYaml(text));
    for (const parameter of Object.keys(parameters)
      .filter((key) => key.endsWith(SUFFIX))
      .sort()) {
      const pattern = field(parameters, parameter, (hints) => pinPattern(parameter, hints, warnings));
      if (!pattern) continue;
      const written = parameter.slice(0, -SUFFIX.length);
      const role = RENAMED_ROLES.get(written) ?? written;
      if ((pins.get(role) ?? pattern) !== pattern) {
        throw new Error(`${parameter} is the old name of ${role}${SUFFIX}, and the two differ: remove one`);
      }
      if (role !== written) warnings.push(`${parameter} is deprecated: rename it to ${role}${SUFFIX}`);
      pins.set(role, pattern);
    }
    if (pins.size === 0) {
      throw new Error(`pins no role: under parameter_defaults, give a <Role>${SUFFIX} a "${PIN_SPEC}"`);
    }
    return { pins: Object.fromEntries(pins), warnings: prefixed(file, warnings) };
  });
}

/** In a Heat environment, `parameters` wins over `parameter_defaults`. */
function parametersOf(document: unknown): Mapping {
  if (!isMapping(document)) return {};
  return { ...field(document, 'parameter_defaults', mapping), ...field(document, 'parameters', mapping) };
}

function pinPattern(parameter: string, value: unknown, warnings: string[]): string | undefined {
  if (isBlank(value)) return undefined;
  const hints = mapping(value);
  for (const other of Object.keys(hints).filter((hint) => hint !== PIN_SPEC)) {
    warnings.push(`${parameter}: ${quoted(other)} is not a pin, so it is ignored: set it in schedulerHints`);
  }
  const pattern = field(hints, PIN_SPEC, trimmed);
  if (pattern === undefined) return undefined;
  const problem = whyNotAMark(pattern);
  if (problem) throw new Error(`the pin ${problem}`);
  if (!pattern.includes(INDEX)) {
    warnings.push(`${parameter}: ${quoted(pattern)} can pin only one machine: add ${INDEX} to it`);
  }
  return pattern;
}

export function renderSchedulerHints(prefixes: string[]): string {
  const prefixOfRole = new Map<string, string>();
  for (const prefix of [...new Set(prefixes)].sort()) {
    const role = within(`the pin prefix ${quoted(prefix)}`, () => roleOf(prefix));
    const rival = prefixOfRole.get(role);
    if (rival !== undefined) {
      const both = `${quoted(rival)} and ${quoted(prefix)}`;
      throw new Error(
        `the pin prefixes ${both} both stand for the role ${role}: pin its nodes with one prefix`,
      );
    }
    prefixOfRole.set(role, prefix);
  }
  if (prefixOfRole.size === 0) return 'parameter_defaults: {}\n';
  const entries = sortedBy([...prefixOfRole], ([role]) => role).map(
    ([role, prefix]) =>
      `  ${role}${SUFFIX}:\n    '${PIN_SPEC}': '${prefix.replaceAll("'", "''")}-${INDEX}'\n`,
  );
  return `parameter_defaults:\n${entries.join('')}`;
}

/** Returns the text, unless it holds more than pins. A Heat environment often does, such as a HostnameMap. */
export function onlyHints(text: string): string {
  const hasOnly = (value: unknown, isOurs: (key: string, item: unknown) => boolean): boolean =>
    value === null || (isMapping(value) && Object.entries(value).every(([key, item]) => isOurs(key, item)));
  const isRole = (key: string, hints: unknown): boolean =>
    key.endsWith(SUFFIX) && hasOnly(hints, (hint) => hint === PIN_SPEC);
  if (hasOnly(parseYaml(text), (key, roles) => key === 'parameter_defaults' && hasOnly(roles, isRole)))
    return text;
  throw new Error('holds more than pins, so it is left alone: name another file with --file');
}

/** The text for a file that holds `before`, and what that would lose. A file that says the same already stays. */
export function rewriteHints(before: string, wanted: string): { text: string; losses: string[] } {
  const [old, fresh] = [before, wanted].map((text) => parametersOf(parseYaml(text)));
  if (isDeepStrictEqual(old, fresh)) return { text: before, losses: [] };
  const roles = Object.keys(old)
    .map((parameter) => parameter.slice(0, -SUFFIX.length))
    .filter((role) => !(`${RENAMED_ROLES.get(role) ?? role}${SUFFIX}` in fresh));
  const comments = before
    .split('\n')
    .flatMap((line, index) => (/(^|\s)#/.test(line) ? `the comment on line ${index + 1}` : []));
  return { text: wanted, losses: [...roles.map((role) => `the role ${role}`), ...comments] };
}

function roleOf(prefix: string): string {
  const problem = whyNotAMark(prefix);
  if (problem) throw new Error(problem);
  const words = prefix.match(/[A-Za-z0-9]+/g) ?? [];
  const role = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  if (!/^[A-Z]/.test(role)) throw new Error('cannot name a role: start it with a letter from a to z');
  return ROLE_OF_PREFIX.get(role.toLowerCase()) ?? role;
}
