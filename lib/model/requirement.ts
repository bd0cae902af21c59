// One clause of a selector, with the meaning that Kubernetes gives it.

export type Comparison = '>' | '>=' | '<' | '<=';
export type Operator = 'exists' | 'absent' | '=' | '!=' | 'in' | 'notin' | Comparison;

export interface Requirement {
  readonly key: string;
  readonly operator: Operator;
  readonly values: readonly string[];
}

/** A key or value that needs no quotes. Other languages' punctuation is left out, to be refused as a slip. */
export const WORD = /[^\s\p{Cc}=!(),<>"'&|;:*{}[\]]+/u;
const ONE_WORD = new RegExp(`^${WORD.source}$`, 'u');

export function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text);
}

/** Whether a label's value, or its absence, meets the requirement. */
export function isMet({ operator, values }: Requirement, value: string | undefined): boolean {
  if (value === undefined) return operator === 'absent' || operator === '!=' || operator === 'notin';
  switch (operator) {
    case 'exists':
      return true;
    case 'absent':
      return false;
    case '=':
    case 'in':
      return values.includes(value);
    case '!=':
    case 'notin':
      return !values.includes(value);
    default:
      return isInteger(value) && compare(BigInt(value), operator, BigInt(values[0]));
  }
}

function compare(left: bigint, operator: Comparison, right: bigint): boolean {
  if (left === right) return operator.endsWith('=');
  return operator.startsWith('>') ? left > right : left < right;
}

export function formatRequirement({ key, operator, values }: Requirement): string {
  if (operator === 'exists') return quote(key);
  if (operator === 'absent') return `!${quote(key)}`;
  const list = values.map((value) => value && quote(value)).join(',');
  if (operator === 'in' || operator === 'notin') return `${quote(key)} ${operator} (${list})`;
  return `${quote(key)}${operator}${list}`;
}

function quote(text: string): string {
  return ONE_WORD.test(text) ? text : JSON.stringify(text);
}
