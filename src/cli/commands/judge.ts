import { referee, type Verdict } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT } from '../exit.js';
import { readGame } from '../read-game.js';
import type { Screen } from '../screen.js';

/** `pubdice judge FILE`: retells a game, and gives the verdict. */
export const judge: Command = {
  name: 'judge',
  async run(invocation) {
    const { screen } = invocation;
    const verdict = referee.judge(await readGame(invocation, 'judge'), {
      language: screen.language,
    });
    if (invocation.json) {
      screen.json(verdict);
    } else {
      for (const { line, text } of verdict.lines)
        screen.paragraph(text, `${String(line).padStart(4)}  `);
      if (verdict.lines.length > 0) screen.print();
      printVerdict(verdict, screen);
    }
    return verdict.outcome === 'legal' ? EXIT.ok : EXIT.failed;
  },
};

/** Prints a verdict without the retelling. */
export function printVerdict({ notes, text }: Verdict, screen: Screen): void {
  for (const note of notes) screen.paragraph(screen.words.note(note.line, note.text));
  screen.bold(text);
}
