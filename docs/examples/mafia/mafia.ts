import { checkTurn, defineGame, parseGameMove } from 'dicecup';
import type { Face, GameMove, GameResult, Seat } from 'dicecup';
import { parseState, start, stateOf, type MafiaOptions, type MafiaState } from './state.js';

/** Something that happened, with the rule that made it happen. */
export type MafiaEvent = { readonly rule: string } & (
  | { readonly type: 'rolled'; readonly seat: Seat; readonly faces: readonly Face[] }
  | ({ readonly type: 'game-over' } & GameResult)
);

/** Mafia Dice, as dice-play.com describes it: be the first to lose all your dice. */
export const mafia = defineGame<MafiaOptions, MafiaState, GameMove<'roll'>, MafiaEvent>({
  id: 'mafia',
  start,
  parseState,
  parseMove: (value) => parseGameMove(value, ['roll']),
  legalMoves: (state) => (state.turn === null ? [] : [{ type: 'roll' }]),

  checkMove(state, move) {
    const seat = checkTurn(state, move, 'mafia.turn', 'mafia.win');
    return { seat, dice: state.dice[seat], rule: 'mafia.throw' };
  },

  apply(state, seat, _move, faces, events) {
    const ones = faces.filter((face) => face === 1).length;
    const sixes = faces.filter((face) => face === 6).length;
    const dice = [...state.dice];
    dice[seat] -= ones + sixes;
    dice[(seat + 1) % dice.length] += sixes;

    const next = stateOf(state.players, dice, state.actionCount + 1);
    events?.push({ type: 'rolled', rule: 'mafia.throw', seat, faces });
    if (next.result) events?.push({ type: 'game-over', rule: 'mafia.win', ...next.result });
    return next;
  },
});
