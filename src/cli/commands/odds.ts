import type { GameState, Odds } from 'pubdice';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { EXIT } from '../exit.js';
import { parseKit } from '../find-kit.js';
import { WITH_GAME_FLAG } from '../game-flag.js';
import { printRefused, printVerdict } from '../print-verdict.js';
import { judgeGame } from '../read-game.js';
import { solverFor } from '../solutions.js';

/** `pubdice odds FILE`: who is likely to win from where a game stands, and the best move. */
export const odds: Command = {
  name: 'odds',
  ...WITH_GAME_FLAG,
  async run(invocation) {
    const { screen, referee, language, json } = invocation;
    const verdict = await judgeGame(invocation, 'odds');
    const { outcome, state, notes, text } = verdict;
    if (outcome !== 'legal' || !state) return printRefused(verdict, invocation);

    const kit = parseKit(state.game, invocation);
    const solution = state.turn === null ? undefined : await solverFor(kit, invocation)(state);
    const chances = kit.odds(state, solution);
    const best = kit.game.legalMoves(state).length > 1 ? kit.hint(state, solution) : null;
    const hint = best && { ...best, text: referee.explainHint(state, best, { language }) };
    if (json) {
      screen.json({ outcome, text, notes, players: state.players, ...chances, hint });
    } else {
      printVerdict({ ...verdict, text: referee.status(state, { language }) }, invocation);
      if (state.turn !== null) printChances(state, chances, invocation);
      if (hint) screen.paragraph(`\n${hint.text}`);
    }
    return EXIT.ok;
  },
};

function printChances({ players }: GameState, { win, margin }: Odds, context: Context): void {
  const { screen, words } = context;
  const points = words.decimal(Math.max(100 * margin, 0.1), 1);
  screen.print();
  screen.paragraph(words.say(margin === 0 ? 'odds.exact' : 'odds.simulated', { margin: points }));
  players.forEach((name, seat) => {
    screen.print(`${words.percent(win[seat], 1).padStart(9)}  ${words.player(seat, name)}`);
  });
}
