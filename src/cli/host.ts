/** A stream that the command writes to. */
export interface Output {
  /** Whether it is a terminal. */
  readonly isTTY?: boolean | undefined;
  /** The terminal's width. */
  readonly columns?: number | undefined;
  write(text: string): unknown;
}

/** What the command needs of the process that it runs in. */
export interface Host {
  readonly stdin: AsyncIterable<Uint8Array> & { readonly isTTY?: boolean | undefined };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Partial<Record<string, string>>>;
  /** The folder that paths start from. */
  readonly cwd: string;
  /** The user's language, as a BCP 47 tag. */
  readonly locale: string;
  /** The next line that a person types, or `null` once they have closed the input. */
  readLine(prompt: string): Promise<string | null>;
  /** Has `last` called if the process is ended early, as by Ctrl+C. It gives a way to cancel that. */
  onExit(last: () => void): () => void;
}

/** Whether a person can both see the output and answer it. */
export function isInteractive({ stdin, stdout }: Host): boolean {
  return stdin.isTTY === true && stdout.isTTY === true;
}
