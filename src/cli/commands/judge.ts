import type { Verdict } from 'pubdice';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { EXIT } from '../exit.js';
import { printRuleId } from '../print-rules.js';
import { readGame } from '../read-game.js';

/** `pubdice judge FILE`: retells a game, and gives the verdict. */
export const judge: Command = {
  name: 'judge',
  async run(invocation) {
    const { screen, referee, language } = invocation;
    const verdict = referee.judge(await readGame(invocation, 'judge'), { language });
    if (invocation.json) {
      screen.json(verdict);
    } else {
      for (const { line, text } of verdict.lines) {
        screen.paragraph(text, `${String(line).padStart(4)}  `);
      }
      if (verdict.lines.length > 0) screen.print();
      printVerdict(verdict, invocation);
    }
    return verdict.outcome === 'legal' ? EXIT.ok : EXIT.failed;
  },
};

/** Prints a verdict without the retelling. */
export function printVerdict({ notes, text, refused }: Verdict, context: Context): void {
  const { screen, words } = context;
  for (const note of notes) {
    screen.paragraph(words.say('judge.note', { line: note.line, text: note.text }));
  }
  screen.bold(text);
  printRuleId(refused?.refusal.rule, context);
}
