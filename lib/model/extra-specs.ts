// How Nova judges a flavor's extra specs against a node's capabilities. The rules are those of
// nova/scheduler/filters/{compute_capabilities_filter,extra_specs_ops}.py.
import { isShadowed } from './capabilities';

/** `throws` fails the whole request, not only the node that caused it. */
export type Verdict = 'passes' | 'fails' | 'throws';

/** An extra spec that Nova compares with one capability. */
export interface CapabilitySpec {
  readonly key: string;
  readonly spec: string;
  /** A key without a namespace is compared only on nodes that have it. */
  readonly optional?: boolean;
}

const NUMERIC = new Map<string, (value: number, operand: number) => boolean>([
  ['=', (value, operand) => value >= operand],
  ['==', (value, operand) => value === operand],
  ['!=', (value, operand) => value !== operand],
  ['>=', (value, operand) => value >= operand],
  ['<=', (value, operand) => value <= operand],
]);

const TEXTUAL = new Map<string, (value: string, operands: string[]) => boolean>([
  ['s==', (value, [operand]) => value === operand],
  ['s!=', (value, [operand]) => value !== operand],
  ['s<', (value, [operand]) => byCodePoint(value, operand) < 0],
  ['s<=', (value, [operand]) => byCodePoint(value, operand) <= 0],
  ['s>', (value, [operand]) => byCodePoint(value, operand) > 0],
  ['s>=', (value, [operand]) => byCodePoint(value, operand) >= 0],
  ['<in>', (value, [operand]) => value.includes(operand)],
  ['<all-in>', (value, operands) => operands.every((operand) => value.includes(operand))],
  ['<or>', (value, operands) => operands.some((operand, i) => i % 2 === 0 && operand === value)],
]);

/** The specs that concern capabilities. Those that read the scheduler's own state cannot be judged offline. */
export function capabilitySpecs(extraSpecs: Record<string, string>): CapabilitySpec[] {
  return Object.entries(extraSpecs).flatMap(([name, spec]) => {
    const [namespace, ...path] = name.split(':');
    if (path.length === 0) return isShadowed(name) ? [] : [{ key: name, spec, optional: true }];
    if (namespace !== 'capabilities') return [];
    if (path[0] === 'stats' && path.length > 1) return [{ key: path.slice(1).join(':'), spec }];
    // A longer path keeps its colons. No capability has any, so it fails, as it does in Nova.
    return isShadowed(path[0]) ? [] : [{ key: path.join(':'), spec }];
  });
}

/** Judges a node's value for the capability, or its absence. */
export function judgeSpec({ spec, optional }: CapabilitySpec, value: string | undefined): Verdict {
  if (value === undefined) return verdict(Boolean(optional));
  const [operator, ...operands] = words(spec);
  if (!isOperator(operator)) return verdict(value === spec);
  if (operands.length === 0) return operator === '<or>' ? 'throws' : 'fails';
  const compareText = TEXTUAL.get(operator);
  if (compareText) return verdict(compareText(value, operands));
  const [left, right] = [pythonFloat(value), pythonFloat(operands[0])];
  return left === undefined || right === undefined ? 'throws' : verdict(NUMERIC.get(operator)!(left, right));
}

/** Why the text cannot be what its author meant as a capability's value in a flavor. */
export function whyNotASpec(value: string): string | undefined {
  const [operator, ...operands] = words(value);
  if (operator === undefined) return 'is empty, and no capability is: give it a value';
  if (value.length > 255) return 'is longer than the 255 characters that a flavor can ask for: shorten it';
  if (!isOperator(operator)) return whyNotALiteral(value);
  if (operands.length === 0) return `has nothing after the operator ${operator}: add a value`;
  if (NUMERIC.has(operator) && pythonFloat(operands[0]) === undefined) {
    const textual = operator === '=' ? 's==' : `s${operator}`;
    return `makes Nova fail the request, because ${operator} compares numbers: give a number, or use ${textual} for text`;
  }
  if (operator === '<or>') {
    const skipped = operands.find((operand, i) => i % 2 === 1 && operand !== '<or>');
    return skipped && `makes Nova skip "${skipped}": put <or> before each choice`;
  }
  if (operator !== '<all-in>' && operands.length > 1) {
    return `makes Nova ignore everything after "${operands[0]}": give ${operator} one word`;
  }
  return undefined;
}

function whyNotALiteral(value: string): string | undefined {
  const glued = /^\s*(s?(?:==|!=|>=|<=)|=(?![<>])|s[<>]|<(?:in|all-in|or)>)(\S.*)/.exec(value);
  if (glued) return `is compared as plain text, for want of a space: write "${glued[1]} ${glued[2]}"`;
  if (/^\s*=?[<>]/.test(value))
    return 'is compared as plain text, as Nova has no such operator: use ">= " or "<= "';
  if (/[,:]/.test(value))
    return 'holds "," or ":", which no capability can: for a choice, write "<or> a <or> b"';
  if (value !== value.trim()) return 'has a space at one end, which Nova compares too: remove it';
  return undefined;
}

function isOperator(word: string): boolean {
  return NUMERIC.has(word) || TEXTUAL.has(word);
}

function verdict(passes: boolean): Verdict {
  return passes ? 'passes' : 'fails';
}

function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** Python's `str.split()`, whose idea of a space is not JavaScript's. */
function words(text: string): string[] {
  // eslint-disable-next-line no-control-regex
  return text.split(/[\p{White_Space}\x1c-\x1f]+/u).filter(Boolean);
}

/** Python's `float()`, or nothing where that throws. */
function pythonFloat(text: string): number | undefined {
  const plain = text
    .replace(/^\p{White_Space}+|\p{White_Space}+$/gu, '')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/(?<=\d)_(?=\d)/g, '');
  if (/^[+-]?nan$/i.test(plain)) return NaN;
  if (/^[+-]?inf(inity)?$/i.test(plain)) return plain.startsWith('-') ? -Infinity : Infinity;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

// Unicode lays out every script's digits in runs from zero to nine.
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
