import { expect, test } from 'vitest';
import { createReferee, defineKit, everest, everestKit, recordOf } from '../../src/index.js';
import { race } from '../support/race.js';
import { refusalOf } from '../support/values.js';

test('a game is not written without an option that its kit does not declare', () => {
  const { formatNotation } = createReferee({ kits: [defineKit({ game: race })] });
  expect(formatNotation(recordOf(race, { players: ['A', 'B'] }, []))).toBe(
    'Game: race\nPlayers: A, B\n',
  );
  expect(
    refusalOf(() => formatNotation(recordOf(race, { players: 2, goal: 5 }, []))).details.field,
  ).toBe('goal');
});

test('a plus adds two numbers only in a game that has sums', () => {
  const state = everest.reduce(everest.start({ players: 2 }), { type: 'roll', faces: [6, 4, 2] });
  const numbersUnder = (kit) => createReferee({ kits: [kit] }).readMove(state, 'cross 4+6').numbers;
  expect(numbersUnder(everestKit)).toEqual([10]);
  const plain = { ...everestKit, notation: { wholeNumbers: ['cross'] } };
  expect(refusalOf(() => numbersUnder(plain)).details.reason).toBe('bad-move');
});
