import type { Command } from '../command.js';
import { EXIT } from '../exit.js';
import { printVerdict } from '../print-verdict.js';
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
