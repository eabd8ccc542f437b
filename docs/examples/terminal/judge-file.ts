import { readFileSync, statSync } from 'node:fs';
import { aces, explain, horse, judge, replay, rulebook, RuleError, type AnyGame } from 'dicecup';
import { decode } from './decode.js';
import type { Screen } from './screen.js';
import { WORDS } from './words.js';

/** Room for the longest record, indented and in UTF-16. */
const MAX_BYTES = 100_000_000;

/** How a record begins, or, if something stands before it, what only a record holds. */
const RECORD = /^\s*\{\s*["}]|"actions": ?\[/;

/** The exit codes. */
export const EXIT = { legal: 0, illegal: 1, misused: 2 };

/** Prints the verdict on a notation file or a JSON record, and gives the exit code. */
export function judgeFile(path: string, screen: Screen): number {
  const words = WORDS[screen.language];
  let text: string;
  try {
    if (statSync(path).size > MAX_BYTES) {
      screen.print(words.tooBig);
      return EXIT.illegal;
    }
    text = decode(readFileSync(path));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const code = String(error.code);
    screen.print(words.unreadable(JSON.stringify(path), words.causes.get(code) ?? code));
    return EXIT.misused;
  }
  const legal = RECORD.test(text) ? judgeJson(text, screen) : judgeNotation(text, screen);
  return legal ? EXIT.legal : EXIT.illegal;
}

function judgeNotation(text: string, screen: Screen): boolean {
  const { language } = screen;
  const verdict = judge(text, { language });
  for (const { line, text } of verdict.lines) screen.print(numbered(line, text));
  if (verdict.lines.length > 0) screen.print('');
  for (const { line, text } of verdict.notes) screen.print(WORDS[language].note(line, text));
  screen.print(verdict.text);
  return verdict.refused === null;
}

function judgeJson(text: string, screen: Screen): boolean {
  const { language } = screen;
  try {
    return judgeRecord(JSON.parse(text), screen);
  } catch (error) {
    if (error instanceof SyntaxError) screen.print(WORDS[language].notJson);
    else if (error instanceof RuleError) screen.print(explain(error.refusal, { language }));
    else throw error;
    return false;
  }
}

function judgeRecord(record: unknown, screen: Screen): boolean {
  const { language } = screen;
  const words = WORDS[language];
  const isAces = record instanceof Object && 'game' in record && record.game === 'aces';
  const game: AnyGame = isAces ? aces : horse;
  const { state, steps, refused } = replay(game, record);
  const wording = { language, players: state.players };
  steps.forEach(({ events }, at) => {
    for (const event of events) screen.print(numbered(at + 1, explain(event, wording)));
  });
  if (steps.length > 0) screen.print('');
  if (!refused) {
    screen.print(words.legal);
    return true;
  }
  const cause = words.badAction(refused.index + 1, explain(refused.refusal, wording));
  const rule = rulebook(state.game, wording).find(({ id }) => id === refused.refusal.rule);
  screen.print(rule ? `${cause} ${words.cite(rule.title, rule.id)}` : cause);
  return false;
}

function numbered(number: number, text: string): string {
  return `${String(number).padStart(4)}  ${text}`;
}
