import { referee, type GameState, type Odds } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT } from '../exit.js';
import { parseKit } from '../find-kit.js';
import { readGame } from '../read-game.js';
import type { Screen } from '../screen.js';
import { solverFor } from '../solutions.js';
import { printVerdict } from './judge.js';

/** `pubdice odds FILE`: who is likely to win from where a game stands, and the best move. */
export const odds: Command = {
  name: 'odds',
  async run(invocation) {
    const { screen } = invocation;
    const wording = { language: screen.language };
    const verdict = referee.judge(await readGame(invocation, 'odds'), wording);
    const { outcome, state, notes, text } = verdict;
    if (outcome !== 'legal' || !state) {
      if (invocation.json) screen.json({ outcome, text, notes });
      else printVerdict(verdict, screen);
      return EXIT.failed;
    }

    const kit = parseKit(state.game, screen.words);
    const solution = state.turn === null ? undefined : await solverFor(kit, screen)(state);
    const chances = kit.odds(state, solution);
    const best = kit.game.legalMoves(state).length > 1 ? kit.hint(state, solution) : null;
    const hint = best && { ...best, text: referee.explainHint(state, best, wording) };
    if (invocation.json) {
      screen.json({ outcome, text, notes, players: state.players, ...chances, hint });
    } else {
      printVerdict({ ...verdict, text: referee.status(state, wording) }, screen);
      if (state.turn !== null) printChances(state, chances, screen);
      if (hint) screen.paragraph(`\n${hint.text}`);
    }
    return EXIT.ok;
  },
};

function printChances({ players }: GameState, { win, margin }: Odds, screen: Screen): void {
  const { words, language } = screen;
  const points = (share: number): string =>
    (100 * share).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  // Rounding must not make a chance look like a certainty, either way.
  const percent = (chance: number): string => {
    if (chance > 0 && chance < 0.001) return `<${points(0.001)}`;
    return chance > 0.999 && chance < 1 - 1e-9 ? `>${points(0.999)}` : points(chance);
  };
  screen.print();
  screen.paragraph(margin === 0 ? words.chances : words.simulated(points(Math.max(margin, 0.001))));
  players.forEach((name, seat) => {
    screen.print(`${percent(win[seat]).padStart(7)} %  ${name}`);
  });
}
