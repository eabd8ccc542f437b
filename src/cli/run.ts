import { RuleError, type Kit } from 'pubdice';
import type { Command, Invocation } from './command.js';
import { ask } from './commands/ask.js';
import { judge } from './commands/judge.js';
import { odds } from './commands/odds.js';
import { play } from './commands/play.js';
import { resume } from './commands/resume.js';
import { review } from './commands/review.js';
import { rules } from './commands/rules.js';
import { score } from './commands/score.js';
import { settle } from './commands/settle.js';
import { verify } from './commands/verify.js';
import { words } from './commands/words.js';
import { builtInContext, extendContext, type Context } from './context.js';
import { Exit, EXIT, misuse } from './exit.js';
import { findKit } from './find-kit.js';
import { checkFlags, COMMON_FLAGS, hasFlag, splitArguments } from './flags.js';
import type { CommandLine, FlagTypes } from './flags.js';
import { commandHelp, generalHelp, printHelp } from './help.js';
import type { Host } from './host.js';
import { allHouseRules, flagsOf } from './house-rules.js';
import { excerpt } from './text.js';
import { packageVersion } from './version.js';

const COMMANDS: readonly Command[] = [
  play,
  resume,
  judge,
  ask,
  settle,
  score,
  rules,
  odds,
  review,
  verify,
  words,
];

/** Does what a command line asks, and gives the exit code. A refusal is one line on standard error. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  // The common flags are read first, since `--kit` brings flags of its own.
  const common = splitArguments(args, COMMON_FLAGS).flags.filter(({ name }) =>
    Object.hasOwn(COMMON_FLAGS, name),
  );
  let context = builtInContext(host, common);
  try {
    checkFlags(common, COMMON_FLAGS, 'pubdice --help', context.words);
    context = await extendContext(context, common);
    return await dispatch(readCommandLine(args, context.kits), context);
  } catch (error) {
    const { screen, referee, language } = context;
    if (error instanceof Exit) {
      if (error.message) screen.warn(error.message);
      return error.code;
    }
    if (error instanceof RuleError) {
      screen.warn(referee.explain(error.refusal, { language }));
    } else if (context.ownKit && error instanceof Error) {
      screen.warn(`${context.words.say('files.kitFailed')}\n${error.stack ?? error.message}`);
    } else {
      throw error;
    }
    return EXIT.misused;
  }
}

/** Splits a command line by every flag there is, since a flag may come before its game's name. */
export function readCommandLine(args: readonly string[], kits: readonly Kit[]): CommandLine {
  // Where two games have a flag of the same name, the earlier game decides if it takes a value.
  const groups = [
    ...kits.map((kit) => flagsOf(allHouseRules(kit))).reverse(),
    ...COMMANDS.map(({ flags = {} }) => flags),
    COMMON_FLAGS,
  ];
  const types: FlagTypes = Object.fromEntries(groups.flatMap((group) => Object.entries(group)));
  return splitArguments(args, types);
}

async function dispatch({ operands, flags }: CommandLine, context: Context): Promise<number> {
  const saysHelp = operands.at(0) === 'help';
  const wantsHelp = saysHelp || hasFlag(flags, 'help');
  const name = operands.at(saysHelp ? 1 : 0);
  const rest = operands.slice(saysHelp ? 2 : 1);
  const json = hasFlag(flags, 'json');
  const invocation: Invocation = { ...context, operands: rest, flags, json };

  const implied = context.ownKit && !wantsHelp ? play : undefined;
  const command = name === undefined ? implied : parseCommand(name, context);
  const houseRules = command?.houseRules?.(invocation);
  const types = { ...COMMON_FLAGS, ...command?.flags, ...(houseRules && flagsOf(houseRules)) };
  const game = houseRules && findKit(rest.at(0) ?? '', context) && houseRules.kit.game.id;
  const helpLine = ['pubdice', command?.name, game, '--help'].filter(Boolean).join(' ');
  checkFlags(flags, types, helpLine, context.words);

  const { screen } = context;
  if (hasFlag(flags, 'version')) {
    const version = packageVersion();
    if (json) screen.json({ version });
    else screen.print(version);
  } else if (!command || wantsHelp) {
    const help = command
      ? commandHelp(command, houseRules, context)
      : generalHelp(COMMANDS, context.words);
    if (json) screen.json(help);
    else printHelp(help, context);
  } else {
    return command.run(invocation);
  }
  return EXIT.ok;
}

/** A game's name or a file's, in place of a command, is answered with what was probably meant. */
function parseCommand(name: string, context: Context): Command {
  const command = COMMANDS.find((known) => known.name === name);
  if (command) return command;
  const typed = excerpt(name);
  const id = findKit(name, context)?.game.id;
  const meant = id ? `play ${id}` : name.includes('.') ? `judge ${typed}` : '--help';
  return misuse(context.words.say('misuse.unknownCommand', { typed, command: `pubdice ${meant}` }));
}
