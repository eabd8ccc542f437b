import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { cryptoDice, seededDice } from 'dicecup';
import { EXIT, judgeFile } from './judge-file.js';
import { playWithPerson, showGames } from './play.js';
import { ask, type Terminal } from './screen.js';
import type { Language } from './words.js';

const USAGE = `Usage: npm start -- [--language en|nb] [--seed TEXT] [FILE]

The language is en for English, or nb for Norwegian.

With no FILE, play Aces or Horse against the computer. With one, judge the game
in it, as notation or a JSON record: the exit code is 0 if it is legal, 1 if not.`;

const LANGUAGES = ['en', 'nb'] as const;
const print = console.log;

async function main(): Promise<number> {
  const { values, positionals: files } = parseArgs({
    options: { language: { type: 'string' }, seed: { type: 'string' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  const language = LANGUAGES.find((code) => code === values.language);
  if (values.help) {
    print(USAGE);
    return 0;
  }
  if (files.length > 1) return misuse('Give one file at a time.');
  if (language !== values.language) return misuse('There is no such language.');

  const screen = { language: language ?? 'en', print };
  // npm runs scripts in the project's root, and says where it was called from.
  if (files.length > 0) return judgeFile(resolve(process.env.INIT_CWD ?? '', files[0]), screen);
  if (process.stdin.isTTY && process.stdout.isTTY) await playInTerminal(language, values.seed);
  else await showGames(screen, values.seed ?? 'friday');
  return 0;
}

async function playInTerminal(chosen?: Language, seed?: string): Promise<void> {
  const input = createInterface({ input: process.stdin, output: process.stdout });
  const lines = input[Symbol.asyncIterator]();
  const readLine = async (prompt: string): Promise<string> => {
    input.setPrompt(prompt);
    input.prompt();
    const line = await lines.next();
    if (!line.done) return line.value;
    // Ctrl+C or Ctrl+D.
    print('');
    return process.exit(0);
  };

  const terminal: Terminal = { language: 'en', print, readLine };
  const language =
    chosen ??
    (await ask(terminal, 'Language?  1 English  2 Norsk', (answer) =>
      /^(1|en|english)$/i.test(answer) ? 'en' : /^(2|nb|norsk)$/i.test(answer) ? 'nb' : undefined,
    ));
  const dice = seed === undefined ? cryptoDice() : seededDice(seed);
  await playWithPerson({ ...terminal, language }, dice);
  input.close();
}

function misuse(cause: string): number {
  console.error(`${cause}\n\n${USAGE}`);
  return EXIT.misused;
}

process.exitCode = await main().catch((error: unknown) => {
  const badArguments =
    error instanceof Error && 'code' in error && /^ERR_PARSE_ARGS/.test(String(error.code));
  if (badArguments) return misuse('An option is unknown, or lacks its value.');
  throw error;
});
