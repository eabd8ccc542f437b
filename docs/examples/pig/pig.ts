import { checkTurn, defineGame, parseGameMove, refuseMove } from 'pubdice';
import type { Face, GameMove, GameResult, Seat } from 'pubdice';
import { parseState, start, wonBy, type PigOptions, type PigState } from './state.js';

export type PigEvent = { readonly rule: string } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      readonly thrown: readonly Face[];
    }
  | { readonly type: 'lost' | 'banked'; readonly seat: Seat; readonly points: number }
  | ({ readonly type: 'game-over' } & GameResult)
);

export const pig = defineGame<PigOptions, PigState, GameMove<'roll' | 'bank'>, PigEvent>({
  id: 'pig',
  start,
  parseState,
  parseMove: (value) => parseGameMove(value, ['roll', 'bank']),

  legalMoves({ turn, turnPoints }) {
    if (turn === null) return [];
    return turnPoints > 0 ? [{ type: 'bank' }, { type: 'roll' }] : [{ type: 'roll' }];
  },

  checkMove(state, move) {
    const seat = checkTurn(state, move, 'pig.roll', 'pig.win');
    if (move.type === 'roll') return { seat, dice: 1, rule: 'pig.roll' };
    if (state.turnPoints === 0) refuseMove('pig.bank', seat, 'Roll before you bank.');
    return { seat, dice: 0, rule: 'pig.bank' };
  },

  apply(before, seat, move, faces, events) {
    const state = { ...before, actionCount: before.actionCount + 1 };
    const passed = { ...state, turn: (seat + 1) % state.players.length, turnPoints: 0 };
    const points = state.turnPoints;
    if (move.type === 'roll') {
      events?.push({ type: 'rolled', rule: 'pig.roll', seat, faces, thrown: faces });
      if (faces[0] !== 1) return { ...state, turnPoints: points + faces[0] };
      events?.push({ type: 'lost', rule: 'pig.one', seat, points });
      return passed;
    }
    events?.push({ type: 'banked', rule: 'pig.bank', seat, points });
    const scores = state.scores.with(seat, state.scores[seat] + points);
    if (scores[seat] < state.rules.target) return { ...passed, scores };
    const won = wonBy({ ...state, scores }, seat);
    events?.push({ type: 'game-over', rule: 'pig.win', ...won.result });
    return won;
  },
});
