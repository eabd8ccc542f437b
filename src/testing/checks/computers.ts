// Bots, hints and odds. These can be slow, so they are checked in the shortest games only.
import { seededDice, type BotLevel, type GameState, type KitMove } from 'pubdice';
import type { Trial } from '../subject.js';
import { spread, throughJson } from '../values.js';
import { isSame, verify, verifySame, type Checks } from '../verify.js';

const LEVELS: readonly BotLevel[] = ['normal', 'hard', 'easy'];

/** Playing out stops after this many games, or about this many actions. */
const PLAY_OUT = { games: 2000, actions: 25_000 };

/** Two margins may be this many times apart: over three standard deviations, as many are compared. */
const MARGINS = 1.7;

/** What holds of a kit's own play. */
export const COMPUTERS: Checks<Trial> = {
  'each bot makes a legal move, which depends on the state alone'(trial) {
    const states = trial.moments.map(({ state }) => state);
    for (const level of LEVELS) {
      const moves = states.map((state) => trial.kit.bot(level)(state));
      moves.forEach((move, at) => {
        verifyLegal(trial, `The ${level} bot`, states[at], move);
      });
      const backwards = throughJson(states).reverse().map(trial.kit.bot(level));
      verifySame(`Asked again, the ${level} bot's move`, backwards.reverse(), moves);
    }
  },

  'a hint is a legal move, and is worth a number if anything'(trial) {
    for (const { state } of spread(trial.moments, 6)) {
      const { move, worth } = trial.kit.hint(state);
      verifyLegal(trial, 'The hint', state, move);
      verify(worth === null || Number.isFinite(worth.value), 'It is worth', worth);
    }
  },

  'the odds agree with play by one of the bots, and depend on the state alone'(trial) {
    const { kit, states, over, thorough } = trial;
    const won = over.players.map((_, seat) => Number(over.result?.winners.includes(seat)));
    verifySame('At the end, odds', kit.odds(over), { win: won, margin: 0 });

    for (const toGo of thorough ? [1, 4, 12, 30] : [1]) {
      const state = states[Math.max(0, states.length - 1 - toGo)];
      const odds = kit.odds(state);
      const { win, margin } = odds;
      const areChances = [...win, margin].every((chance) => chance >= 0 && chance <= 1);
      verify(areChances && win.length === won.length, 'These are no chances by seat', odds);
      const agrees = LEVELS.some((level) => {
        const played = playOut(trial, state, level);
        const allowed = MARGINS * Math.hypot(margin, played.margin);
        return win.every((chance, seat) => Math.abs(chance - played.win[seat]) <= allowed);
      });
      verify(agrees, 'They do not', { odds, state });
      if (toGo === 1) verifySame('Asked again, odds', kit.odds(throughJson(state)), odds);
    }
  },
};

function verifyLegal({ game }: Trial, whose: string, state: GameState, move: KitMove): void {
  const isListed = game.legalMoves(state).some((legal) => isSame(legal, move));
  verify(isListed, `${whose} has a move that legalMoves lacks`, { move, state });
}

/** Plays on from a state through the reducer, and counts who wins. */
function playOut(
  { kit, game }: Trial,
  from: GameState,
  level: BotLevel,
): { win: number[]; margin: number } {
  const [bot, dice] = [kit.bot(level), seededDice('play out')];
  const wins = from.players.map(() => 0);
  let games = 0;
  for (let actions = 0; games < PLAY_OUT.games && actions < PLAY_OUT.actions; games++) {
    let state = from;
    for (; state.turn !== null; actions++) {
      verify(state.actionCount - from.actionCount < 100_000, `The ${level} bot never ends`, state);
      state = game.reduce(state, game.act(state, bot(state), dice));
    }
    for (const seat of state.result?.winners ?? []) wins[seat]++;
  }
  return { win: wins.map((count) => count / games), margin: 1 / Math.sqrt(games) };
}
