import type { GameRecord, Verdict } from 'pubdice';
import type { Invocation } from './command.js';
import type { Context } from './context.js';
import { misuse } from './exit.js';
import { warnOfOverruled, wordingOf } from './game-flag.js';
import { readText } from './read-file.js';
import type { CommandName } from './phrasebook.js';

/** The text of the one file among the operands, or of standard input for `-`. */
export function readGame(invocation: Invocation, command: CommandName): Promise<string> {
  const { operands, host, screen, words } = invocation;
  if (operands.length === 0) misuse(words.say('misuse.needsFile', { command }));
  if (operands.length > 1) misuse(words.say('misuse.oneFile'));
  if (operands[0] === '-' && host.stdin.isTTY) screen.warn(words.say('files.typeGame'));
  return readText(operands[0], invocation);
}

/** The verdict on that text, under `--game` and its house rules. */
export async function judgeGame(invocation: Invocation, command: CommandName): Promise<Verdict> {
  const wording = wordingOf(invocation);
  const verdict = invocation.referee.judge(await readGame(invocation, command), wording);
  if (verdict.state) warnOfOverruled(verdict.state, wording, invocation);
  return verdict;
}

/** The record in a text that the referee has passed, be it JSON or notation. */
export function parseRecord(text: string, { referee }: Context): GameRecord {
  try {
    return JSON.parse(text) as GameRecord;
  } catch {
    return referee.parseNotation(text);
  }
}
