import type { Host } from './host.js';
import { formatJson, printable, wrap } from './text.js';

/** The longest line of prose that is easy to read. */
const MAX_WIDTH = 100;

/** The longest term that shares a line with its meaning. */
const MAX_TERM = 24;

/** A term and its meaning, as in a list of flags. */
export interface Row {
  readonly term: string;
  readonly text: string;
}

/** Prints the command's output. It replaces control characters, so no file or name can steer a terminal. */
export class Screen {
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  /** Prints lines as they are. */
  print(text = ''): void {
    this.host.stdout.write(`${printable(text)}\n`);
  }

  /** Prints a paragraph after `lead`. In a pipe it stays on one line, for tools such as `grep`. */
  paragraph(text: string, lead = ''): void {
    this.print(this.fit(text, lead));
  }

  /** Prints a paragraph that stands out. */
  bold(text: string): void {
    const { stdout, env } = this.host;
    const shown = printable(this.fit(text));
    const plain = !stdout.isTTY || Boolean(env.NO_COLOR) || env.TERM === 'dumb';
    stdout.write(plain ? `${shown}\n` : `\x1b[1m${shown}\x1b[22m\n`);
  }

  /** Prints two columns. */
  columns(rows: readonly Row[]): void {
    const lengths = rows.map(({ term }) => term.length).filter((length) => length <= MAX_TERM);
    const width = Math.max(0, ...lengths);
    for (const { term, text } of rows) {
      const fits = term.length <= width;
      if (!fits) this.print(`  ${term}`);
      this.paragraph(text, `  ${(fits ? term : '').padEnd(width)}  `);
    }
  }

  /** Prints a value for another program to read. */
  json(value: unknown): void {
    this.print(formatJson(value));
  }

  /** Prints a line on standard error. */
  warn(text: string): void {
    this.host.stderr.write(`${printable(text)}\n`);
  }

  private fit(text: string, lead = ''): string {
    const { columns } = this.host.stdout;
    const width = columns ? Math.min(columns, MAX_WIDTH) : Infinity;
    return text
      .split('\n')
      .map((paragraph) => wrap(paragraph, width, lead))
      .join('\n');
  }
}
