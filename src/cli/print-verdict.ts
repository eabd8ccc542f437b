import type { Doubt, Verdict } from 'pubdice';
import type { Invocation } from './command.js';
import type { Context } from './context.js';
import { EXIT } from './exit.js';
import { printRuleId } from './print-rules.js';
import { excerpt } from './text.js';

/** Prints a verdict without the retelling. */
export function printVerdict(verdict: Verdict, context: Context): void {
  const { screen, words } = context;
  for (const { line, text } of verdict.notes)
    screen.paragraph(words.say('judge.note', { line, text }));
  if (verdict.doubt) {
    printDoubt(verdict.doubt, verdict.passedOver, context);
  } else {
    screen.bold(verdict.text);
    printRuleId(verdict.refused?.refusal.rule, context);
  }
}

/** Says why a command that needs a legal game cannot go on, and gives the exit code. */
export function printRefused(verdict: Verdict, invocation: Invocation): number {
  const { outcome, text, notes } = verdict;
  if (invocation.json) invocation.screen.json({ outcome, text, notes });
  else printVerdict(verdict, invocation);
  return EXIT.failed;
}

function printDoubt(
  doubt: Doubt,
  passedOver: Verdict['passedOver'],
  { screen, words }: Context,
): void {
  screen.paragraph(doubt.text);
  for (const { line, text } of passedOver) {
    screen.paragraph(words.say('judge.passedOver', { line, text: excerpt(text) }), '  ');
  }
  for (const { label, notation, answer } of doubt.readings) {
    screen.bold(`\n${label}`);
    // Never wrapped, so that it can be copied as it stands.
    screen.print(notation.trimEnd().replace(/^(?=.)/gm, '    '));
    screen.paragraph(words.say('judge.ifRight', { answer }));
  }
  screen.bold(`\n${words.say('judge.confirm')}`);
}
