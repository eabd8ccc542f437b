import { describe, expect, test } from 'vitest';
import { facesFromWords } from '../../src/dice/draw.js';
import { cryptoDice, diceFrom, scriptedDice, seededDice } from '../../src/index.js';
import { outOfRange } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test('the four highest words, which would favour 1 to 4, are passed over', () => {
  const words = [0, 2 ** 32 - 4, 2 ** 32 - 1, 2 ** 32 - 5, 7, 99];
  expect(facesFromWords(3, () => words.shift())).toEqual([1, 6, 2]);
  expect(words).toEqual([99]);
});

test('a million dice can be drawn at once', () => {
  expect(seededDice(1).roll(1_000_000).length).toBe(1_000_000);
});

describe.each([
  ['seededDice', () => seededDice(1)],
  ['cryptoDice', cryptoDice],
  ['scriptedDice', () => scriptedDice([1, 2, 3])],
  ['diceFrom', () => diceFrom(() => 0.5)],
])('%s', (_, make) => {
  test('draws as many dice as asked, even as a detached function', () => {
    const { roll } = make();
    expect([roll(0).length, roll(3).length]).toEqual([0, 3]);
  });

  test.each([-1, 1.5, '2', '2000000', undefined])('refuses to draw %j dice', (count) => {
    expect(refusalOf(() => make().roll(count))).toEqual(
      outOfRange('bad-options', 'count', [0, 1_000_000], String(JSON.stringify(count))),
    );
  });

  test.each([1_000_001, Infinity])('%d dice are too many', (count) => {
    expect(refusalOf(() => make().roll(count))).toEqual({
      code: 'too-large',
      rule: null,
      message: 'Too large: the limit is 1000000 dice.',
      details: { what: 'dice', limit: 1_000_000 },
    });
  });
});
