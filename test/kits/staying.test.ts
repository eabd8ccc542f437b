import { expect, test } from 'vitest';
import { parseStaying } from '../../src/kits/staying.js';
import { outOfRange, wrongLength, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

const table = { players: ['Kari', 'Ola', 'Per', 'Åse', 'Liv'] };
const staying = (change) => parseStaying(table, change, { min: 2, max: 8 });

test.each([
  [undefined, [0, 1, 2, 3, 4], [0, 1, 2, 3, 4]],
  [[1], [0, 2, 3, 4], [0, 1, 1, 2, 3]],
  [
    [4, 0, 3],
    [1, 2],
    [0, 0, 1, 0, 0],
  ],
  [
    [2, 2],
    [0, 1, 3, 4],
    [0, 1, 2, 2, 3],
  ],
])('without %j, seats %j stay, and the old seats lead to %j', (without, seats, next) => {
  const { seatFor, ...rest } = staying({ without });
  expect(rest).toEqual({ seats, players: seats.map((seat) => table.players[seat]) });
  expect([0, 1, 2, 3, 4].map((seat) => seatFor(seat))).toEqual(next);
});

test('too few left is refused by the rule for leaving', () => {
  expect(refusalOf(() => staying({ without: [0, 1, 2, 3] }))).toEqual({
    code: 'bad-options',
    rule: 'table.leaving',
    message: 'players must be at least 2 once the others have left, not 1.',
    details: { reason: 'range', min: 2, max: 8, field: 'players', found: '1' },
  });
});

test.each([
  [[1], wrongType('bad-options', 'change', 'an object', 'Array(1)')],
  [{ without: 1 }, wrongLength('bad-options', 'without', [0, 5], '1')],
  [{ without: [5] }, outOfRange('bad-options', 'without', [0, 4], '5')],
  [{ without: ['Ola'] }, outOfRange('bad-options', 'without', [0, 4], '"Ola"')],
  [{ withuot: [1] }, { details: { field: 'withuot', nearest: 'without' } }],
])('the change %j is refused', (change, refusal) => {
  expect(refusalOf(() => staying(change))).toMatchObject(refusal);
});
