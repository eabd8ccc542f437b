import { refuseBounds } from '../../core/bad-input.js';
import { isInteger, isList, MAX_COUNT, parseFields } from '../../core/checks.js';
import type { CheckedMove } from '../../core/define-game.js';
import { checkTurn, parseGameMove, refuseMove, type RefuseMove } from '../../core/moves.js';
import type { Seat } from '../../core/seating.js';
import { ascending, canMake, isAllowed, legalCrosses, THROW_SIZE, type Cross } from './crosses.js';
import { COPIES, firstClosed, timesOpen, TOP } from './sheet.js';
import type { EverestIllegalMove, EverestMove, EverestState } from './types.js';

const MOVE_TYPES = ['roll', 'cross'] as const;

const forbid: RefuseMove<EverestIllegalMove> = refuseMove;

/** A roll, or else each way to cross off the throw. */
export function legalMoves({ turn, faces, sheets, rules }: EverestState): EverestMove[] {
  if (turn === null) return [];
  if (faces.length === 0) return [{ type: 'roll' }];
  return legalCrosses(faces, sheets[turn], rules.crossing).map((cross) => ({
    type: 'cross',
    numbers: cross.slice(),
  }));
}

/** Checks the shape of a move, and puts its numbers in order. */
export function parseMove(value: unknown): EverestMove {
  const { type, seat } = parseGameMove(value, MOVE_TYPES);
  if (type === 'roll') return seat === undefined ? { type } : { type, seat };
  const numbers = parseCross(parseFields('action', value).numbers);
  return seat === undefined ? { type, numbers } : { type, seat, numbers };
}

/** Checks a list of numbers, and sorts it. Too many or too high ones pass, so that a rule is cited. */
export function parseCross(value: unknown = []): Cross {
  if (!isList(value) || value.length > TOP * COPIES) {
    refuseBounds('bad-action', 'length', 'numbers', value, 1, THROW_SIZE);
  }
  const numbers: number[] = [];
  for (const number of value) {
    if (!isInteger(number, 1, MAX_COUNT)) {
      refuseBounds('bad-action', 'range', 'numbers', number, 1, TOP);
    }
    numbers.push(number);
  }
  return ascending(numbers);
}

/** A turn is one throw, and then a cross. */
export function checkMove(state: EverestState, move: EverestMove): CheckedMove {
  const seat = checkTurn(state, move, 'everest.throw', 'everest.win');
  const thrown = state.faces.length;
  if (move.type === 'roll') {
    if (thrown === 0) return { seat, dice: THROW_SIZE, rule: 'everest.throw' };
    forbid('everest.throw', seat, 'A turn has one throw. Cross a number off.', {
      reason: 'has-rolled',
    });
  }
  if (thrown === 0) {
    forbid('everest.throw', seat, 'Roll before you cross a number off.', { reason: 'not-rolled' });
  }
  checkCross(state, seat, move.numbers);
  return { seat, dice: 0, rule: 'everest.cross' };
}

function checkCross({ faces, sheets, rules }: EverestState, seat: Seat, numbers: Cross): void {
  if (numbers.length === 0) {
    forbid('everest.must', seat, 'This throw can cross a number off. Name it in "numbers".', {
      reason: 'no-numbers',
    });
  }
  if (!isAllowed(numbers, rules.crossing)) {
    forbid('everest.several', seat, 'A throw crosses off only one number.', { reason: 'only-one' });
  }
  if (!canMake(faces, numbers)) {
    const cannot = `${faces.join(' ')} cannot make`;
    const number = numbers.find((each) => !canMake(faces, [each]));
    if (number)
      forbid('everest.cross', seat, `${cannot} ${number}.`, {
        reason: 'cannot-make',
        facts: { number },
      });
    forbid('everest.several', seat, `${cannot} ${numbers.join(' ')} with each die used once.`, {
      reason: 'die-used-twice',
    });
  }
  const number = firstClosed(sheets[seat], numbers);
  if (number === undefined) return;
  const open = timesOpen(sheets[seat], number);
  const room = open === 0 ? 'no room' : `room for only ${open}`;
  forbid('everest.sheet', seat, `The sheet has ${room} at ${number}.`, {
    reason: 'not-open',
    facts: { number, open },
  });
}
