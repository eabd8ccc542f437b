import type { Kit } from 'pubdice';
import type { CommandLine, FlagTypes } from './flags.js';
import type { Screen } from './screen.js';
import type { Words } from './words/languages.js';

/** One use of a command. Its flags are checked, and its operands follow the command's name. */
export interface Invocation extends CommandLine {
  readonly screen: Screen;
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
  readonly name: keyof Words['commands'];
  /** Its own flags. */
  readonly flags?: FlagTypes;
  /** The house rules that it takes as flags, if it is about one game. */
  houseRules?(operands: readonly string[], words: Words): HouseRules | undefined;
  /** Does the work, and gives the exit code. */
  run(invocation: Invocation): number | Promise<number>;
}
