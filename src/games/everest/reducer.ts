import type { Face } from '../../core/faces.js';
import { resultOf } from '../../core/game.js';
import { leftOf, type Seat } from '../../core/seating.js';
import { legalCrosses, type Cross } from './crosses.js';
import { handOut } from './options.js';
import { crossOff, stillOpen } from './sheet.js';
import type { EverestEvent, EverestMove, EverestState } from './types.js';

/** Checks the options and hands out the sheets. */
export function start(options: unknown): EverestState {
  const { players, rules, sheets } = handOut(options);
  return {
    game: 'everest',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: rules.first,
    result: null,
    sheets,
    faces: [],
    lastThrow: null,
  };
}

/** Plays a legal move. */
export function apply(
  state: EverestState,
  seat: Seat,
  move: EverestMove,
  faces: readonly Face[],
  events?: EverestEvent[],
): EverestState {
  return move.type === 'roll'
    ? roll(state, seat, faces, events)
    : cross(state, seat, move.numbers, events);
}

/** A throw awaits its cross. If it can make none, the turn passes. */
function roll(
  state: EverestState,
  seat: Seat,
  faces: readonly Face[],
  events?: EverestEvent[],
): EverestState {
  const { players, rules, sheets } = state;
  const passes = legalCrosses(faces, sheets[seat], rules.crossing).length === 0;
  events?.push({ type: 'rolled', rule: 'everest.throw', seat, faces, thrown: faces });
  if (passes) events?.push({ type: 'passed', rule: 'everest.must', seat });
  // A literal, here and below, because spreading the old state is several times slower.
  return {
    game: 'everest',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn: passes ? leftOf(seat, players.length) : seat,
    result: null,
    sheets,
    faces: passes ? [] : faces,
    lastThrow: { seat, faces, crossed: [] },
  };
}

/** A cross ends the turn, and the last one on a sheet ends the game. */
function cross(
  state: EverestState,
  seat: Seat,
  numbers: Cross,
  events?: EverestEvent[],
): EverestState {
  const { players, rules } = state;
  const size = players.length;
  const sheets = state.sheets.slice();
  sheets[seat] = crossOff(sheets[seat], numbers);
  const open = stillOpen(sheets[seat]);
  const result = open === 0 ? resultOf(size, (other) => other === seat) : null;

  const rule = numbers.length > 1 ? 'everest.several' : 'everest.cross';
  events?.push({ type: 'crossed', rule, seat, numbers, open });
  if (result) events?.push({ type: 'game-over', rule: 'everest.win', ...result });
  return {
    game: 'everest',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn: result ? null : leftOf(seat, size),
    result,
    sheets,
    faces: [],
    lastThrow: { seat, faces: state.faces, crossed: numbers },
  };
}
