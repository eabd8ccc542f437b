import type { Invocation } from './command.js';
import { misuse } from './exit.js';
import { readText } from './read-file.js';
import type { CommandName } from './words/index.js';

/** The text of the one file among the operands, or of standard input for `-`. */
export function readGame(invocation: Invocation, command: CommandName): Promise<string> {
  const { operands, host, screen, words } = invocation;
  if (operands.length === 0) misuse(words.say('misuse.needsFile', { command }));
  if (operands.length > 1) misuse(words.say('misuse.oneFile'));
  if (operands[0] === '-' && host.stdin.isTTY) screen.warn(words.say('files.typeGame'));
  return readText(operands[0], invocation);
}
