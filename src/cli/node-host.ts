import { createInterface, type Interface } from 'node:readline';
import { EXIT } from './exit.js';
import type { Host } from './host.js';

/** Runs a program with this process as its host, and sets the exit code. */
export async function runInNode(
  program: (args: readonly string[], host: Host) => Promise<number>,
): Promise<void> {
  const { stdin, stdout, stderr, env } = process;
  stdout.on('error', onWriteError);
  stderr.on('error', () => undefined);

  let input: Interface | undefined;
  let closed = false;
  let lines: AsyncIterator<string> | undefined;
  async function readLine(prompt: string): Promise<string | null> {
    // Opened at the first question, as it takes over standard input.
    input ??= createInterface({ input: stdin, output: stdout })
      .on('SIGINT', interrupt)
      .on('close', () => (closed = true));
    lines ??= input[Symbol.asyncIterator]();
    if (!closed) {
      input.setPrompt(prompt);
      input.prompt();
    }
    const line = await lines.next();
    // Ctrl+D leaves the cursor after the prompt.
    if (line.done) stdout.write('\n');
    return line.done ? null : line.value;
  }

  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  const host = { stdin, stdout, stderr, env, cwd: process.cwd(), locale, readLine, onExit };
  try {
    process.exitCode = await program(process.argv.slice(2), host);
  } finally {
    input?.close();
  }
}

function onExit(last: () => void): () => void {
  // Left alone, these signals end the process with no `exit` event. A closed window sends SIGHUP.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, interrupt);
  process.on('exit', last);
  return () => {
    for (const signal of signals) process.off(signal, interrupt);
    process.off('exit', last);
  };
}

function onWriteError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` has seen enough. The command goes on, so its exit code stays true.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`${error.message}\n`);
  process.exit(EXIT.misused);
}

/** Ends the command at once, even while a hint is being solved. */
function interrupt(): never {
  process.stdout.write('\n');
  process.exit(EXIT.ok);
}
