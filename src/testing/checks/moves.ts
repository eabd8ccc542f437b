// Which moves are accepted, and which rule is cited.
import type { GameState, Refusal } from 'pubdice';
import { after, refusalsIn, strayMoves, type Trial } from '../subject.js';
import { throughJson } from '../values.js';
import {
  attempt,
  isSame,
  shown,
  verify,
  verifyRefused,
  verifySame,
  type Checks,
} from '../verify.js';

/** What holds of legal and illegal moves. */
export const MOVES: Checks<Trial> = {
  'every legal move is listed once, is plain JSON, and is accepted'(trial) {
    const { game, moments } = trial;
    for (const { state } of moments) {
      const moves = game.legalMoves(state);
      verifySame('legalMoves', [...moves], throughJson(moves).map(game.parseMove));
      verify(new Set(moves.map(shown)).size === moves.length, 'A move is listed twice', moves);
      for (const move of moves) after(trial, state, move);
    }
  },

  'any other move is refused, unless it is another way to write a legal one'(trial) {
    for (const { state, move } of strayMoves(trial)) {
      const { value, refusal } = attempt(() => after(trial, state, move));
      const moves = trial.game.legalMoves(state);
      const isListed = refusal ?? moves.some((legal) => isSame(after(trial, state, legal), value));
      verify(isListed !== false, 'legalMoves lacks a move that is accepted', { move, state });
    }
  },

  'a move out of turn, by nobody, or after the end is refused'(trial) {
    const { kit, moments, actions, over } = trial;
    for (const { state, action } of moments) {
      const size = state.players.length;
      verifyNotPlayed(trial, state, { ...action, seat: size }, ['out-of-turn']);
      const seat = ((action.seat ?? 0) + 1) % size;
      if (seat === action.seat || kit.view(state).groups.some(({ turn }) => turn === seat))
        continue;
      // A game may take the move for one too many in the turn before, and cite that rule.
      verifyNotPlayed(trial, state, { ...action, seat }, ['out-of-turn', 'illegal-move']);
    }
    for (const action of [actions[0], actions[actions.length - 1]]) {
      verifyNotPlayed(trial, over, action, ['game-over', 'illegal-move']);
    }
  },

  'a face too many, too few or too high is refused'(trial) {
    for (const { state, action } of trial.moments) {
      const { faces = [] } = action;
      const wrong = faces.length > 0 ? [faces.slice(1), [7, ...faces.slice(1)], undefined] : [];
      for (const each of [[...faces, 1], ...wrong]) {
        verifyNotPlayed(trial, state, { ...action, faces: each }, ['bad-faces']);
      }
    }
  },

  'an unknown field is dropped, but a misspelt keep is refused'(trial) {
    for (const { state, action, next } of trial.moments) {
      const decorated = { ...action, colour: 'red' };
      verifySame('state', trial.game.reduce(state, decorated), next);
      const { keep, ...rest } = action;
      if (keep) verifyNotPlayed(trial, state, { ...rest, kept: keep }, ['bad-action']);
    }
  },

  'every event, and every refusal of a well-formed move, cites a rule of the kit'(trial) {
    const { rules } = trial.kit;
    if (Object.keys(rules).length === 0) return;
    const refusals = refusalsIn(trial).map(({ refusal }) => refusal);
    for (const item of [
      ...trial.moments.flatMap(({ events }) => events),
      ...refusals.filter(({ code }) => code !== 'bad-action'),
    ]) {
      verify(Object.hasOwn(rules, item.rule ?? ''), 'The kit has no such rule', item);
    }
  },
};

function verifyNotPlayed(
  { game }: Trial,
  state: GameState,
  action: { readonly type: string; readonly [field: string]: unknown } | Trial['actions'][number],
  codes: readonly Refusal['code'][],
): void {
  verifyRefused(shown(action), codes, () => game.reduce(state, action));
}
