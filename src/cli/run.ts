import { createRequire } from 'node:module';
import { kits, referee, RuleError } from 'pubdice';
import type { Command } from './command.js';
import { judge } from './commands/judge.js';
import { odds } from './commands/odds.js';
import { play } from './commands/play.js';
import { rules } from './commands/rules.js';
import { score } from './commands/score.js';
import { settle } from './commands/settle.js';
import { verify } from './commands/verify.js';
import { Exit, EXIT, misuse } from './exit.js';
import { checkFlags, COMMON_FLAGS, hasFlag, splitArguments, valueOf } from './flags.js';
import type { CommandLine, FlagTypes } from './flags.js';
import { findKit } from './find-kit.js';
import { commandHelp, generalHelp, printHelp } from './help.js';
import type { Host } from './host.js';
import { flagsOf, allHouseRules } from './house-rules.js';
import { Screen } from './screen.js';
import { findLanguage } from './words/languages.js';

const COMMANDS: readonly Command[] = [play, judge, settle, score, rules, odds, verify];

/** Does what a command line asks, and gives the exit code. A refusal is one line on standard error. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const line = readCommandLine(args);
  const tag = valueOf(line.flags, 'language');
  const chosen = tag === undefined ? undefined : findLanguage(tag);
  const screen = new Screen(host, chosen ?? findLanguage(host.locale) ?? 'en');
  try {
    if (tag !== undefined && !chosen) misuse(screen.words.unknownLanguage(tag));
    return await dispatch(line, screen);
  } catch (error) {
    if (error instanceof Exit) {
      if (error.message) screen.warn(error.message);
      return error.code;
    }
    if (!(error instanceof RuleError)) throw error;
    screen.warn(referee.explain(error.refusal, { language: screen.language }));
    return EXIT.misused;
  }
}

/** Splits a command line by every flag there is, since a flag may come before its game's name. */
export function readCommandLine(args: readonly string[]): CommandLine {
  const groups = [
    ...kits.map((kit) => flagsOf(allHouseRules(kit))),
    ...COMMANDS.map(({ flags = {} }) => flags),
    COMMON_FLAGS,
  ];
  const types: FlagTypes = Object.fromEntries(groups.flatMap((group) => Object.entries(group)));
  return splitArguments(args, types);
}

async function dispatch({ operands: typed, flags }: CommandLine, screen: Screen): Promise<number> {
  const { words } = screen;
  const saysHelp = typed.at(0) === 'help';
  const name = typed.at(saysHelp ? 1 : 0);
  const operands = typed.slice(saysHelp ? 2 : 1);
  const command = name === undefined ? undefined : parseCommand(name, screen);
  const houseRules = command?.houseRules?.(operands, words);
  const json = hasFlag(flags, 'json');

  const types = { ...COMMON_FLAGS, ...command?.flags, ...(houseRules && flagsOf(houseRules)) };
  const game = operands.length > 0 && findKit(operands[0]) ? houseRules?.kit.game.id : undefined;
  checkFlags(flags, types, ['pubdice', name, game, '--help'].filter(Boolean).join(' '), words);

  if (hasFlag(flags, 'version')) {
    const { version } = createRequire(import.meta.url)('pubdice/package.json') as Manifest;
    if (json) screen.json({ version });
    else screen.print(version);
  } else if (!command || saysHelp || hasFlag(flags, 'help')) {
    const help = command ? commandHelp(command, houseRules, screen) : generalHelp(COMMANDS, screen);
    if (json) screen.json(help);
    else printHelp(help, screen);
  } else {
    return command.run({ operands, flags, screen, json });
  }
  return EXIT.ok;
}

/** A game's name or a file's, in place of a command, is answered with what was probably meant. */
function parseCommand(name: string, { words }: Screen): Command {
  const command = COMMANDS.find((known) => known.name === name);
  if (command) return command;
  const id = findKit(name)?.game.id;
  const meant = id ? `play ${id}` : name.includes('.') ? `judge ${name}` : '--help';
  return misuse(words.unknownCommand(name, `pubdice ${meant}`));
}

interface Manifest {
  readonly version: string;
}
