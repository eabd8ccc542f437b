import type { CommandLine, FlagTypes } from './flags.js';
import type { Offer } from './house-rules.js';
import type { Screen } from './screen.js';
import type { Words } from './words/languages.js';

/** One use of a command. Its flags are checked, and its operands follow the command's name. */
export interface Call extends CommandLine {
  readonly screen: Screen;
  /** Whether to print JSON in place of words. */
  readonly json: boolean;
}

/** One of the things that `pubdice` does. */
export interface Command {
  readonly name: keyof Words['commands'];
  /** Its own flags. */
  readonly flags?: FlagTypes;
  /** The house rules that it takes as flags, if it is about one game. */
  offer?(operands: readonly string[], words: Words): Offer | undefined;
  /** Does the work, and gives the exit code. */
  run(call: Call): number | Promise<number>;
}
