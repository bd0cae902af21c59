// Terraform evaluates every string in cdk.tf.json as a template, so users' text has to be escaped.
import { Lazy, Token, Tokenization } from 'cdktf';

/** Text that reaches the cloud as written, while the tokens in it still resolve. */
export function text(value: string): string {
  if (!Token.isUnresolved(value)) return escapeTemplate(value);
  if (isOneToken(value)) return value;
  // cdktf takes a "${" beside a token for the start of an expression, so each token is resolved alone.
  return Lazy.stringValue({
    produce: (context) => {
      let [done, rest] = ['', value];
      for (const token of Tokenization.reverseString(value).tokens) {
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
  if (typeof value !== 'object' || value === null || Token.isUnresolved(value)) return value;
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
  return Token.isUnresolved(value) ? undefined : value;
}

/** The text around the tokens, which is the least that the finished value holds. */
export function withoutTokens(value: string): string {
  if (!Token.isUnresolved(value)) return value;
  return Tokenization.reverseString(value).tokens.reduce(
    (rest, token) => rest.replace(Token.asString(token), ''),
    value,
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

// Besides the two template openers, Terraform's scanner refuses a lone CR and drops a byte order mark.
function escapeTemplate(value: string): string {
  return value.replace(/[$%\r\uFEFF]+/g, (run, at: number) =>
    /[\r\uFEFF]/.test(run) || value[at + run.length] === '{' ? interpolate(run) : run,
  );
}

function interpolate(literal: string): string {
  return expression(quoted(literal));
}
