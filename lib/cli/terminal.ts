// All output. Results go to standard output and the rest to standard error, and none of it can steer a terminal.

export interface Stream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface Progress {
  update(done: number): void;
  stop(): void;
}

const BAR_WIDTH = 24;
// Control characters, and those that reorder or break a line.
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function printable(text: string): string {
  return text.replace(UNSAFE, escaped);
}

export class Terminal {
  private bar = '';

  constructor(
    private readonly stdout: Stream,
    private readonly stderr: Stream,
    private readonly options: { json?: boolean; debug?: boolean },
  ) {}

  /** One line of the result. With `--json` the command's return value takes its place. */
  print(line = ''): void {
    if (!this.options.json) this.writeLine(this.stdout, line);
  }

  table(head: string[], rows: (string | number | undefined)[][]): void {
    const cells = [head, ...rows].map((row) => row.map((cell) => printable(String(cell ?? '')) || '-'));
    const widths = head.map((_, column) =>
      cells.reduce((most, row) => Math.max(most, row[column].length), 0),
    );
    for (const row of cells) {
      this.print(
        row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join('  ')
          .trimEnd(),
      );
    }
  }

  json(result: object): void {
    if (!this.options.json) return;
    const lines = JSON.stringify(result, null, 2).split('\n');
    this.stdout.write(`${lines.map(printable).join('\n')}\n`);
  }

  /** One line about the work in hand. */
  note(line: string): void {
    this.writeLine(this.stderr, line);
  }

  warn(line: string): void {
    this.note(`warning: ${line}`);
  }

  debug(line: string): void {
    if (this.options.debug) this.note(`debug: ${line}`);
  }

  /** A bar on a terminal, and otherwise just the label. */
  progress(label: string, total: number): Progress {
    if (!this.stderr.isTTY) {
      this.note(label);
      return { update() {}, stop() {} };
    }
    const update = (done: number): void => {
      const filled = '#'.repeat(Math.round((BAR_WIDTH * Math.min(done, total)) / total));
      this.drawBar(`${printable(label)} [${filled.padEnd(BAR_WIDTH, '.')}] ${done}/${total}`);
    };
    update(0);
    return { update, stop: () => this.drawBar('') };
  }

  private writeLine(stream: Stream, line: string): void {
    const { bar } = this;
    if (bar) this.drawBar('');
    stream.write(`${printable(line)}\n`);
    if (bar) this.drawBar(bar);
  }

  private drawBar(bar: string): void {
    this.bar = bar;
    this.stderr.write(`\r\x1b[K${bar}`);
  }
}
