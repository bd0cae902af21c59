// The grammar of Kubernetes' label selectors, plus `>=`, `<=` and quoted words.
import { isInteger, Requirement, WORD } from './requirement';

interface Token {
  readonly text: string;
  readonly offset: number;
  /** What a key or a value spells. Absent for punctuation. */
  readonly word?: string;
}

const TOKEN = new RegExp(`(${WORD.source})|("(?:[^"\\\\]|\\\\.)*")|[=!<>]=|\\S`, 'gu');

export function parseRequirements(text: string): Requirement[] {
  return new Parser(text).requirements();
}

class Parser {
  private readonly tokens: Token[];
  private position = 0;

  constructor(private readonly text: string) {
    this.tokens = [...text.matchAll(TOKEN)].map(({ 0: token, 1: bare, 2: quoted, index }) => ({
      text: token,
      offset: index,
      word: quoted ? unquote(quoted) : bare,
    }));
    this.tokens.push({ text: '', offset: text.length });
  }

  requirements(): Requirement[] {
    if (this.next.text === '') return [];
    const requirements = [this.requirement()];
    while (this.take(',')) requirements.push(this.requirement());
    if (this.next.text !== '') this.fail('"," or the end');
    return requirements;
  }

  private requirement(): Requirement {
    const negated = this.take('!');
    const key = this.word() ?? this.fail('a key');
    if (negated) return { key, operator: 'absent', values: [] };
    if (this.atEndOfClause()) return { key, operator: 'exists', values: [] };
    const operator = this.take('=', '==', '!=', 'in', 'notin', '>', '>=', '<', '<=');
    switch (operator) {
      case undefined:
        return this.fail('one of =, ==, !=, in, notin, >, >=, < and <=');
      case 'in':
      case 'notin':
        return { key, operator, values: this.list() };
      case '=':
      case '==':
      case '!=':
        return { key, operator: operator === '!=' ? '!=' : '=', values: [this.value()] };
      default:
        if (!isInteger(this.next.word ?? '')) this.fail('a whole number');
        return { key, operator, values: [this.value()] };
    }
  }

  private value(): string {
    return this.atEndOfClause() ? '' : (this.word() ?? this.fail('a value'));
  }

  // As in Kubernetes, a missing item is the empty value, even in `()`.
  private list(): string[] {
    if (!this.take('(')) this.fail('"("');
    const values = [this.word() ?? ''];
    while (this.take(',')) values.push(this.word() ?? '');
    if (!this.take(')')) this.fail('"," or ")"');
    return values;
  }

  private get next(): Token {
    return this.tokens[this.position];
  }

  private atEndOfClause(): boolean {
    return this.next.text === '' || this.next.text === ',';
  }

  private word(): string | undefined {
    const { word } = this.next;
    if (word !== undefined) this.position++;
    return word;
  }

  private take<T extends string>(...choices: T[]): T | undefined {
    const choice = choices.find((text) => text === this.next.text);
    if (choice) this.position++;
    return choice;
  }

  private fail(expected: string): never {
    const { text, offset } = this.next;
    const found = text === '' ? 'the end' : JSON.stringify(text);
    throw new Error(
      `invalid selector at column ${offset + 1}: expected ${expected}, found ${found}\n` +
        `  ${this.text.replace(/[\s\p{Cc}]/gu, ' ')}\n  ${' '.repeat(offset)}^`,
    );
  }
}

function unquote(quoted: string): string | undefined {
  try {
    return JSON.parse(quoted);
  } catch {
    return undefined;
  }
}
