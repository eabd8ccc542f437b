import type { Kit } from 'pubdice';
import type { Context } from './context.js';
import type { CommandLine, FlagTypes } from './flags.js';
import type { CommandName } from './phrasebook.js';

/** One use of a command. Its operands are those that follow the command's name. */
export interface Invocation extends Context, CommandLine {
  /** Whether to print JSON in place of words. */
  readonly json: boolean;
}

/** The options of a game that a command takes as flags. */
export interface HouseRules {
  readonly kit: Kit;
  readonly options: readonly string[];
  readonly presets: readonly string[];
}

/** One of the things that `pubdice` does. */
export interface Command {
  readonly name: CommandName;
  /** Its own flags. */
  readonly flags?: FlagTypes;
  /** The house rules that it takes as flags, if it is about one game. No flag is checked yet. */
  houseRules?(invocation: Invocation): HouseRules | undefined;
  /** Does the work, and gives the exit code. */
  run(invocation: Invocation): number | Promise<number>;
}
