import { EXIT } from './exit.js';
import { hasFlag } from './flags.js';
import { hasPerson, type Host } from './host.js';
import { ask } from './play/ask.js';
import { findCommand, readCommandLine, run, withScreen } from './run.js';
import type { Screen } from './screen.js';
import { findLanguage, type Language } from './words/languages.js';

const PLAY = ['play', '--level=hard'];

/** The games that are shown when nobody is there to choose one. */
const SHOWN = [['aces', '--starting-dice=3'], ['horse']];

/** What `npm start` does: it runs a command if one is named, judges a file, or else plays. */
export async function runShorthand(args: readonly string[], host: Host): Promise<number> {
  const line = readCommandLine(args);
  const first = line.operands.at(0);
  if (first === 'help' || findCommand(first) || hasFlag(line.flags, 'version'))
    return run(args, host);
  if (hasFlag(line.flags, 'help')) {
    return withScreen(line, host, (screen) => {
      screen.say(`${screen.words.shorthand}\n`);
      return run(['--help', `--language=${screen.language}`], host);
    });
  }
  // A seed has no bearing on a file, but has always been allowed beside one.
  if (first !== undefined) return run(['judge', ...withoutSeed(args)], host);
  if (!hasPerson(host) && !hasFlag(line.flags, 'json')) return showGames(args, host);
  if (line.flags.some(({ name }) => name !== 'seed')) return run([...PLAY, ...args], host);
  return withScreen(line, host, async (screen) =>
    run([...PLAY, `--language=${await askLanguage(screen)}`, ...args], host),
  );
}

function withoutSeed(args: readonly string[]): string[] {
  return args.filter((arg, at) => !/^--seed(=|$)/.test(arg) && args[at - 1] !== '--seed');
}

async function showGames(args: readonly string[], host: Host): Promise<number> {
  for (const [at, game] of SHOWN.entries()) {
    if (at > 0) host.stdout.write('\n');
    const code = await run([...PLAY, ...game, '--seed=friday', ...args], host);
    if (code !== EXIT.ok) return code;
  }
  return EXIT.ok;
}

function askLanguage(screen: Screen): Promise<Language> {
  return ask(screen, 'Language?  1 English  2 Norsk', (answer) => {
    if (answer === '') return screen.language;
    return answer === '1' ? 'en' : answer === '2' ? 'nb' : findLanguage(answer);
  });
}
