import type { Command } from '../command.js';
import { EXIT } from '../exit.js';
import { parseKit } from '../find-kit.js';
import { printReview } from '../print-review.js';
import { printRefused } from '../print-verdict.js';
import { parseRecord, readGame } from '../read-game.js';
import { solverFor } from '../solutions.js';

/** `pubdice review FILE`: how the chances swung, how much of that was luck, and the costliest moves. */
export const review: Command = {
  name: 'review',
  async run(invocation) {
    const { referee, language } = invocation;
    const text = await readGame(invocation, 'review');
    const verdict = referee.judge(text, { language });
    if (verdict.outcome !== 'legal' || !verdict.state) return printRefused(verdict, invocation);

    const kit = parseKit(verdict.state.game, invocation);
    await printReview(kit, parseRecord(text, invocation), solverFor(kit, invocation), invocation);
    return EXIT.ok;
  },
};
