// Terraform evaluates every string in cdk.tf.json as a template, so users' text has to be escaped.
import { Lazy, Token, Tokenization } from 'cdktf';

// How a number token, and a list token of text or of numbers, print inside a string.
const NUMBER_TOKEN = /-8\.\d+e\+298/g;
const LIST_TOKEN = /#\{TfToken\[|-1\.\d+e\+289/;

/** Like `Token.isUnresolved`, which misses a number token inside a string. */
export function hasTokens(value: unknown): boolean {
  return Token.isUnresolved(typeof value === 'string' ? withStringTokens(value) : value);
}

/** Whether a list was put into a string, where it can never resolve. */
export function hasListToken(value: string): boolean {
  return LIST_TOKEN.test(value);
}

/** Text that reaches the cloud as written, while the tokens in it still resolve. */
export function text(value: string): string {
  if (!hasTokens(value)) return escapeTemplate(value);
  if (isOneToken(value)) return value;
  // cdktf takes a "${" beside a token for the start of an expression, so each token is resolved alone.
  return Lazy.stringValue({
    produce: (context) => {
      let [done, rest] = ['', withStringTokens(value)];
      for (const token of Tokenization.reverseString(rest).tokens) {
        const marker = Token.asString(token);
        const at = rest.indexOf(marker);
        done += escapeTemplate(rest.slice(0, at)).replace(/[$%]+$/, interpolate) + context.resolve(marker);
        rest = rest.slice(at + marker.length);
      }
      return done + escapeTemplate(rest);
    },
  });
}

export function optionalText(value: string | undefined): string | undefined {
  return value === undefined ? undefined : text(value);
}

/** Escapes every key and string of plain data, and drops what is undefined. */
export function deepText<T>(value: T): T {
  if (typeof value === 'string') return text(value) as T;
  if (typeof value !== 'object' || value === null || hasTokens(value)) return value;
  if (Array.isArray(value)) return value.map(deepText) as T;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [text(key), deepText(item)])) as T;
}

export function isOneToken(value: string): boolean {
  const { tokens } = Tokenization.reverseString(value);
  return tokens.length === 1 && Token.asString(tokens[0]) === value;
}

/** The value, unless only Terraform knows it. */
export function known<T>(value: T | undefined): T | undefined {
  return hasTokens(value) ? undefined : value;
}

/** The text around the tokens, which is the least that the finished value holds. */
export function withoutTokens(value: string): string {
  if (!hasTokens(value)) return value;
  const marked = withStringTokens(value);
  return Tokenization.reverseString(marked).tokens.reduce(
    (rest, token) => rest.replace(Token.asString(token), ''),
    marked,
  );
}

/** Terraform code as a string of cdk.tf.json. Code is plain text, which costs far less than tokens. */
export function expression(code: string): string {
  return `\${${code}}`;
}

/** A string literal for use in Terraform code. */
export function quoted(value: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${value.replace(/["\\$%\p{Cc}\uFEFF]/gu, escape)}"`;
}

// cdktf finds a number token in a string only when no digit, "." or "-" stands beside it.
function withStringTokens(value: string): string {
  return value.replace(NUMBER_TOKEN, (printed) => {
    const token = Tokenization.reverseNumber(Number(printed));
    return token ? Token.asString(token) : printed;
  });
}

// Besides the two template openers, Terraform's scanner refuses a lone CR and drops a byte order mark.
function escapeTemplate(value: string): string {
  return value.replace(/[$%\r\uFEFF]+/g, (run, at: number) =>
    /[\r\uFEFF]/.test(run) || value[at + run.length] === '{' ? interpolate(run) : run,
  );
}

function interpolate(literal: string): string {
  return expression(quoted(literal));
}
