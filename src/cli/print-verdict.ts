import type { Verdict } from 'pubdice';
import type { Invocation } from './command.js';
import type { Context } from './context.js';
import { EXIT } from './exit.js';
import { printRuleId } from './print-rules.js';

/** Prints a verdict without the retelling. */
export function printVerdict({ notes, text, refused }: Verdict, context: Context): void {
  const { screen, words } = context;
  for (const note of notes) {
    screen.paragraph(words.say('judge.note', { line: note.line, text: note.text }));
  }
  screen.bold(text);
  printRuleId(refused?.refusal.rule, context);
}

/** Says why a command that needs a legal game cannot go on, and gives the exit code. */
export function printRefused(verdict: Verdict, invocation: Invocation): number {
  const { outcome, text, notes } = verdict;
  if (invocation.json) invocation.screen.json({ outcome, text, notes });
  else printVerdict(verdict, invocation);
  return EXIT.failed;
}
