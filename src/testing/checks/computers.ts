// Bots, hints and odds. These can be slow, so they are checked in the shortest games only.
import { seededDice, type BotLevel, type GameState, type Hint, type KitMove } from 'pubdice';
import type { Trial } from '../subject.js';
import { spread, throughJson } from '../values.js';
import { isSame, verify, verifySame, type Checks } from '../verify.js';

const LEVELS: readonly BotLevel[] = ['normal', 'hard', 'easy'];

/** Playing out stops after this many games, or about this many actions. */
const PLAY_OUT = { games: 2000, actions: 25_000 };

/** Unless the check is thorough, odds get this share of their usual time. */
const QUICK_EFFORT = 0.1;

/** Worths that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-9;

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

  'advice lists each distinct legal move once, best first, and the hint is the first'(trial) {
    const { kit, game } = trial;
    for (const { state } of spread(trial.moments, 6)) {
      const hint = kit.hint(state);
      verifyLegal(trial, 'The hint', state, hint.move);
      const advice = kit.advice(state);
      verifySame('The hint', hint, advice[0]);
      for (const { move } of advice) verifyLegal(trial, 'The advice', state, move);

      const { faces } = kit.view(state);
      const listed = advice.map(({ move }) => choiceOf(move, faces));
      const legal = new Set(game.legalMoves(state).map((move) => choiceOf(move, faces)));
      verifySame('The list of choices', listed.sort(), [...legal].sort());
      verifyWorths(advice, state);
    }
  },

  'the odds agree with play by one of the bots, and depend on the state alone'(trial) {
    const { kit, states, over, thorough } = trial;
    const won = over.players.map((_, seat) => Number(over.result?.winners.includes(seat)));
    verifySame('At the end, odds', kit.odds(over), { win: won, margin: 0 });

    const effort = thorough ? 1 : QUICK_EFFORT;
    for (const toGo of thorough ? [1, 4, 12, 30] : [1, 8]) {
      const state = states[Math.max(0, states.length - 1 - toGo)];
      const odds = kit.odds(state, undefined, effort);
      const { win, margin } = odds;
      const areChances = [...win, margin].every((chance) => chance >= 0 && chance <= 1);
      verify(areChances && win.length === won.length, 'These are no chances by seat', odds);
      const agrees = LEVELS.some((level) => {
        const played = playOut(trial, state, level);
        const allowed = MARGINS * Math.hypot(margin, played.margin);
        return win.every((chance, seat) => Math.abs(chance - played.win[seat]) <= allowed);
      });
      verify(agrees, 'They do not', { odds, state });
      if (toGo === 1)
        verifySame('Asked again, odds', kit.odds(throughJson(state), undefined, effort), odds);
    }
  },
};

function verifyLegal({ game }: Trial, whose: string, state: GameState, move: KitMove): void {
  const isListed = game.legalMoves(state).some((legal) => isSame(legal, move));
  verify(isListed, `${whose} has a move that legalMoves lacks`, { move, state });
}

/** The same text for moves that differ only in which of two equal dice they keep. */
function choiceOf({ keep = [], ...move }: KitMove, faces: readonly number[]): string {
  const kept = keep.flatMap((isKept, die) => (isKept ? (faces.at(die) ?? `die ${die}`) : []));
  return JSON.stringify([kept.sort(), Object.entries({ ...move, seat: null }).sort()]);
}

/**
 * Where every hint has odds, the mover's chance must fall. Else the worths must, though a game's own
 * measure may rise instead, as the turns that are still needed do.
 */
function verifyWorths(advice: readonly Hint[], state: GameState): void {
  const runs = (values: readonly number[], sign: number): boolean =>
    values.slice(1).every((value, at) => sign * (value - values[at]) > -ROUNDING);
  const chances = advice.flatMap(({ odds }) => odds?.win[state.turn ?? 0] ?? []);
  verify(runs(chances, -1), 'The best odds are not first', { advice, state });
  const worths = advice.flatMap(({ worth }) => worth ?? []);
  for (const measure of new Set(worths.map((worth) => worth.measure))) {
    const values = worths.filter((worth) => worth.measure === measure).map(({ value }) => value);
    verify(values.every(Number.isFinite), 'A worth is no number', { advice, state });
    const mayDiffer = measure !== 'chance' && (chances.length === advice.length || runs(values, 1));
    verify(runs(values, -1) || mayDiffer, 'The best is not first', { advice, state });
  }
  for (const { worth, odds } of advice) {
    if (!odds || worth?.measure !== 'chance') continue;
    const gap = Math.abs(odds.win[state.turn ?? 0] - worth.value);
    verify(gap <= odds.margin + ROUNDING, 'A chance is not that in its odds', {
      worth,
      odds,
      state,
    });
  }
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
