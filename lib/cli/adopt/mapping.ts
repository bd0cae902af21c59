// The live names that the user gives for what the stack calls otherwise.
import { parseYaml } from '../../formats/documents';
import { readFile } from '../../formats/files';
import { isBlank, mapping, trimmed } from '../../formats/values';
import { INDEX, withIndex } from '../../model/pins';
import { didYouMean } from '../../model/suggest';
import { UsageError } from '../errors';
import { Stack } from '../synthesis';

/** A live name or id, by machine name or by the Terraform address of a port, volume or group. */
export interface Mapping extends ReadonlyMap<string, string> {
  /** The keys that were given one by one. A pattern may also cover machines that are yet to be created. */
  readonly singles: ReadonlySet<string>;
}

type Pair = readonly [key: string, live: string];

export function readMapping(stack: Stack, file: string | undefined, flags: readonly string[]): Mapping {
  const ordinals = keysOf(stack);
  const pairs = [...(file === undefined ? [] : readFile(file, pairsOf)), ...flags.map(pairOf)];
  const singles = pairs.filter(([key]) => !key.includes(INDEX));
  const expanded = pairs.flatMap(([pattern, live]) => {
    const keys = [...ordinals].filter(([key, ordinal]) => withIndex(pattern, ordinal) === key);
    if (keys.length > 0) return keys.map(([key, ordinal]): Pair => [key, withIndex(live, ordinal)]);
    const hint = didYouMean(withIndex(pattern, 0), ordinals.keys());
    throw new UsageError(
      `the mapping names "${pattern}", which the stack does not have${hint}: put the machine's name first, and the live one second`,
    );
  });
  // A single name is an exception to a pattern, wherever it stands.
  const exceptions = singles.map(([key, live]): Pair => [key, withIndex(live, ordinals.get(key)!)]);
  return Object.assign(new Map([...expanded, ...exceptions]), {
    singles: new Set(singles.map(([key]) => key)),
  });
}

function keysOf({ machines, placement }: Stack): Map<string, number> {
  const ofMachines = machines.flatMap(({ name, ordinal = 0, ports = [], dataVolumes = [] }) =>
    [name, ...[...ports, ...dataVolumes].map(({ address }) => address)].map((key) => [key, ordinal] as const),
  );
  const ofGroups = (placement.groups ?? []).flatMap(({ address }) =>
    address ? [[address, 0] as const] : [],
  );
  return new Map([...ofMachines, ...ofGroups]);
}

function pairOf(flag: string): Pair {
  const [, key, live] = /^([^=]+)=(.+)$/s.exec(flag) ?? [];
  if (!key) throw new UsageError(`--map must look like MACHINE=SERVER, got "${flag}"`);
  return [key, live];
}

function pairsOf(source: string): Pair[] {
  return Object.entries(mapping(parseYaml(source))).map(([key, live]) => {
    if (isBlank(live) || typeof live !== 'string')
      throw new Error(`"${key}" needs the live name or id as its value`);
    return [key.trim(), trimmed(live)];
  });
}
