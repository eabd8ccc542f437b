import type { Command } from '../command.js';
import { EXIT } from '../exit.js';
import { WITH_GAME_FLAG } from '../game-flag.js';
import { printVerdict } from '../print-verdict.js';
import { judgeGame } from '../read-game.js';

/** `pubdice judge FILE`: retells a game, and gives the verdict. */
export const judge: Command = {
  name: 'judge',
  ...WITH_GAME_FLAG,
  async run(invocation) {
    const { screen } = invocation;
    const verdict = await judgeGame(invocation, 'judge');
    if (invocation.json) {
      screen.json(verdict);
    } else {
      // A game in doubt is read back instead, so that no guess is told as a fact.
      const lines = verdict.doubt ? [] : verdict.lines;
      for (const { line, text } of lines) screen.paragraph(text, `${String(line).padStart(4)}  `);
      if (lines.length > 0) screen.print();
      printVerdict(verdict, invocation);
    }
    return verdict.outcome === 'legal' ? EXIT.ok : EXIT.failed;
  },
};
