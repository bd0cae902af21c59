// The parsers' own messages quote the source, which may hold passwords, so only their positions are passed on.
import type { ErrorCode } from 'yaml';

// The parser needs about sixty times a file's size in memory.
const MAX_YAML_MIB = 16;

const QUOTE_IT = 'check the indentation, and put quotes around a value with special characters';
const YAML_PROBLEMS: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'a key appears twice: remove one',
  MULTIPLE_DOCS: 'a second document starts here: keep one in the file',
  TAB_AS_INDENT: 'it is indented with a tab: use spaces',
  MISSING_CHAR: 'a quote, colon, comma or bracket is missing here or just above',
};

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('is empty: check the command that wrote it');
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = lineAt(text, jsonErrorOffset(text, (error as Error).message));
    // eslint-disable-next-line preserve-caught-error -- the cause quotes the source
    throw new Error(
      `line ${line}: not valid JSON: look for a comment, or a stray or missing comma, quote or bracket`,
    );
  }
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** V8 gives an offset, or ten characters on either side of it, or neither when the text is cut short. */
function jsonErrorOffset(text: string, message: string): number {
  const position = / JSON at position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  const excerpt = /^Unexpected token '(.)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message);
  if (!excerpt) return text.trimEnd().length;
  const [, token, isCut, around] = excerpt;
  return isCut ? text.indexOf(around) + 10 : text.indexOf(token);
}

/** Every scalar but null stays the text that was typed, so that the rack `01` does not become 1. */
export function parseYaml(text: string): unknown {
  if (text.length > MAX_YAML_MIB * 2 ** 20) {
    throw new Error(`is larger than the limit of ${MAX_YAML_MIB} MiB for YAML: save it as JSON`);
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loading it slows every synthesis
  const yaml = require('yaml') as typeof import('yaml');
  const document = yaml.parseDocument(text, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const invalid = (offset: number, problem = QUOTE_IT): Error =>
    new Error(`line ${lineAt(text, offset)}: not valid YAML: ${problem}`);

  const [error] = document.errors;
  const pasted = error && /:\u00a0|^ *\u00a0/m.exec(text);
  if (pasted)
    throw invalid(pasted.index, 'it holds a no-break space, as pasted text may: type a plain space');
  if (error) throw invalid(error.pos[0], YAML_PROBLEMS[error.code]);
  try {
    return document.toJS({ maxAliasCount: 200_000 });
  } catch {
    yaml.visit(document, {
      Alias(_, alias) {
        if (alias.resolve(document)) return;
        throw invalid(alias.range?.[0] ?? 0, 'an alias has no anchor: quote a value that starts with "*"');
      },
    });
    throw new Error('not valid YAML: its aliases and merges cannot be expanded: write the values out');
  }
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
