import { describe, expect, test } from 'vitest';
import { bySeat } from '../../src/core/options.js';
import { parseOptions } from '../../src/index.js';
import { outOfRange, wrongChoice, wrongLength, wrongType } from '../support/refusals.js';
import { deepFreeze, refusalOf } from '../support/values.js';

const SPECS = deepFreeze({
  mode: { kind: 'choice', default: 'slow', choices: ['slow', 'fast', false] },
  goal: { kind: 'integer', default: 100, min: -50, max: 200, step: 50 },
  first: { kind: 'seat', default: 0 },
  dealer: { kind: 'seat', default: null },
  ghosts: { kind: 'seats', default: [] },
  chips: { kind: 'per-seat', default: 3, min: 1, max: 5, each: { min: 0, max: 8, step: 2 } },
  sheets: { kind: 'sheets', default: null, field: 'left', length: 2, min: 1, max: 4 },
});
const SETUP = { players: { min: 2, max: 6 }, playersRule: 'my.setup', options: SPECS };
const rulesOf = (options) => parseOptions(deepFreeze({ players: 3, ...options }), SETUP).rules;
const sheet = (...left) => ({ left });

const notMultiple = (field, [min, max, step], found, rule = null) => ({
  code: 'bad-options',
  rule,
  message: `${field} must be a multiple of ${step} from ${min} to ${max}, not ${found}.`,
  details: { reason: 'range', min, max, step, field, found },
});

test('defaults are filled in, in the order of the declaration', () => {
  const given = { sheets: undefined, chips: 4, players: ['Kari', 'Ola'] };
  expect(JSON.stringify(parseOptions(given, SETUP))).toBe(
    JSON.stringify({
      players: ['Kari', 'Ola'],
      rules: {
        mode: 'slow',
        goal: 100,
        first: 0,
        dealer: null,
        ghosts: [],
        chips: 4,
        sheets: null,
      },
    }),
  );
});

test.each([
  ['mode', 'fast'],
  ['mode', false],
  ['goal', -50],
  ['goal', 0],
  ['goal', 200],
  ['first', 2],
  ['dealer', 0],
  ['dealer', null],
  ['ghosts', [0, 1, 2]],
  ['chips', 1],
  ['chips', 5],
  ['chips', [0, 8, 2]],
  ['sheets', null],
  ['sheets', [sheet(1, 4), sheet(2, 2), sheet(4, 1)]],
])('%s may be %j', (name, value) => {
  expect(rulesOf({ [name]: value })[name]).toStrictEqual(value);
});

test('seats are sorted as numbers, and a sheet keeps only its own field', () => {
  const setup = { players: { min: 11, max: 11 }, options: SPECS };
  expect(parseOptions({ players: 11, ghosts: [9, 10, 0] }, setup).rules.ghosts).toEqual([0, 9, 10]);
  const sheets = Array(3).fill({ _id: 'a1', left: [1, 2] });
  expect(rulesOf({ sheets }).sheets).toStrictEqual(Array(3).fill(sheet(1, 2)));
});

test('no list is shared with the caller or with the declaration', () => {
  const rules = rulesOf({ chips: [2, 2, 2], sheets: Array(3).fill(sheet(1, 1)) });
  const parts = [rules.ghosts, rules.chips, rules.sheets, rules.sheets[0], rules.sheets[0].left];
  expect(parts.filter(Object.isFrozen)).toEqual([]);
});

const range = (...rest) => outOfRange('bad-options', ...rest);
const length = (...rest) => wrongLength('bad-options', ...rest);

test.each([
  [{ mode: true }, wrongChoice('bad-options', 'mode', ['slow', 'fast', false], 'true')],
  [{ mode: null }, wrongChoice('bad-options', 'mode', ['slow', 'fast', false], 'null')],
  [{ goal: 250 }, range('goal', [-50, 200], '250')],
  [{ goal: '50' }, range('goal', [-50, 200], '"50"')],
  [{ goal: -25 }, notMultiple('goal', [-50, 200, 50], '-25')],
  [{ first: 3 }, range('first', [0, 2], '3')],
  [{ first: null }, range('first', [0, 2], 'null')],
  [{ dealer: -1 }, range('dealer', [0, 2], '-1')],
  [{ ghosts: 1 }, length('ghosts', [0, 3], '1')],
  [{ ghosts: [0, 1, 2, 2] }, length('ghosts', [0, 3], 'Array(4)')],
  [{ ghosts: [3] }, range('ghosts', [0, 2], '3')],
  [{ ghosts: [0, 1, 0] }, wrongType('bad-options', 'ghosts', 'seats that differ', '0')],
  [{ chips: 0 }, range('chips', [1, 5], '0')],
  [{ chips: [] }, length('chips', [3, 3], 'Array(0)')],
  [{ chips: [2, 2] }, length('chips', [3, 3], 'Array(2)')],
  [{ chips: [2, 2, 10] }, range('chips', [0, 8], '10')],
  [{ chips: [2, 3, 2] }, notMultiple('chips', [0, 8, 2], '3')],
  [{ sheets: [sheet(1, 1)] }, length('sheets', [3, 3], 'Array(1)')],
  [{ sheets: Array(3).fill([1, 1]) }, wrongType('bad-options', 'sheets', 'an object', 'Array(2)')],
  [{ sheets: Array(3).fill(sheet(1)) }, length('sheets', [2, 2], 'Array(1)')],
  [{ sheets: Array(3).fill(sheet(1, 5)) }, range('sheets', [1, 4], '5')],
  [{ players: 7 }, range('players', [2, 6], '7', 'my.setup')],
])('%j is refused', (options, refusal) => {
  expect(refusalOf(() => rulesOf(options))).toEqual(refusal);
});

test('an unknown option is refused before any value is', () => {
  expect(refusalOf(() => rulesOf({ players: 0, gaol: 1 })).details).toMatchObject({
    field: 'gaol',
    nearest: 'goal',
  });
});

test('the players may have to come in fours', () => {
  const setup = { players: { min: 4, max: 12, step: 4 }, playersRule: 'my.tables', options: {} };
  expect(parseOptions({ players: 8 }, setup).players).toHaveLength(8);
  expect(refusalOf(() => parseOptions({ players: [...'abcdef'] }, setup))).toEqual(
    notMultiple('players', [4, 12, 4], '6', 'my.tables'),
  );
});

describe('an option that picks up a game', () => {
  const options = Object.fromEntries(
    Object.entries(SPECS).map(([name, spec]) => [name, { ...spec, resumes: true }]),
  );
  options.chips.each = { min: 0, max: 8 };
  const resumed = (given) => parseOptions({ players: 3, ...given }, { ...SETUP, options }).rules;

  test.each([{}, { goal: 100, chips: 3, sheets: null }, { chips: [3, 3, 3], ghosts: [] }])(
    'is left out at its default, as in %j',
    (given) => expect(resumed(given)).toStrictEqual({}),
  );

  test('is left out if a database has made it an empty list', () => {
    expect(resumed({ chips: [], sheets: [] })).toStrictEqual({});
  });

  test('is kept at any other value', () => {
    const given = { goal: 50, ghosts: [1], chips: [3, 3, 4], sheets: Array(3).fill(sheet(1, 1)) };
    expect(resumed(given)).toStrictEqual(given);
  });

  test('is still checked', () => {
    expect(refusalOf(() => resumed({ goal: '' }))).toEqual(range('goal', [-50, 200], '""'));
  });
});

test('one count stands for every seat, and a list is copied', () => {
  const counts = [1, 2];
  expect([bySeat(4, 3), bySeat(counts, 2)]).toEqual([[4, 4, 4], counts]);
  expect(bySeat(counts, 2)).not.toBe(counts);
});
