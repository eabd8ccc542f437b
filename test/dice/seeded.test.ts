import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/index.js';
import { badStored, wrongType } from '../support/refusals.js';
import { deepFreeze, refusalOf, throughJson } from '../support/values.js';
import { chiSquared, CRITICAL } from './fairness.js';
import { facesFromSeed } from './reference.js';

const seeds = fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.constant(0.5));
const firstDie = (seed) => seededDice(seed).roll(1)[0];

describe('a seed', () => {
  test.each([
    ['friday', '56352631444334252163'],
    ['', '15225655225222663242'],
    [0, '52565112164612244341'],
    [42, '66113245563543261226'],
    ['Bjørn 🎲', '12424461663333143261'],
  ])('%j gives %s in every release', (seed, faces) => {
    expect(seededDice(seed).roll(20).join('')).toBe(faces);
  });

  test('gives the faces of a BigInt version, however the draws are split', () => {
    fc.assert(
      fc.property(seeds, fc.array(fc.nat(12)), (seed, counts) => {
        const dice = seededDice(seed);
        const faces = counts.flatMap((count) => dice.roll(count));
        expect(faces).toEqual(facesFromSeed(String(seed), faces.length));
      }),
    );
  });

  test("42 and '42' are the same", () => {
    expect(seededDice(42).roll(20)).toEqual(seededDice('42').roll(20));
  });

  test("'11' and '111' differ, as do other near seeds", () => {
    const near = ['', '\0', '\0\0', '1', '11', '111', '12', '21', 'a', 'A', 'a ', 1.5, -1];
    expect(new Set(near.map((seed) => seededDice(seed).roll(20).join())).size).toBe(near.length);
  });

  test('the first die over seeds 0 to 5999 is uniform, and unrelated to that of the next seed', () => {
    const faces = Array.from({ length: 6000 }, (_, seed) => firstDie(seed));
    const pairs = Array.from(
      { length: 3000 },
      (_, at) => 6 * faces[2 * at] - 6 + faces[2 * at + 1],
    );
    expect(chiSquared(faces)).toBeLessThan(CRITICAL[6]);
    expect(chiSquared(pairs, 36)).toBeLessThan(CRITICAL[36]);
  });

  test('one stream is uniform', () => {
    expect(chiSquared(seededDice('friday').roll(60_000))).toBeLessThan(CRITICAL[6]);
  });

  test.each([
    [undefined, 'undefined'],
    [null, 'null'],
    [NaN, 'NaN'],
    [Infinity, 'Infinity'],
    [true, 'true'],
    [1n, '1n'],
    [[1, 2, 3, 4], 'Array(4)'],
  ])('%s is refused', (seed, found) => {
    expect(refusalOf(() => seededDice(seed))).toEqual(
      wrongType('bad-options', 'seed', 'text, a number or saved dice', found),
    );
  });
});

describe('saved dice', () => {
  test('go on with the same faces after JSON, as often as they are opened', () => {
    fc.assert(
      fc.property(seeds, fc.nat(50), (seed, drawn) => {
        const { roll, save } = seededDice(seed);
        roll(drawn);
        const saved = deepFreeze(save());
        const rest = roll(20);
        expect(throughJson(saved)).toStrictEqual(saved);
        expect(seededDice(saved).roll(20)).toEqual(rest);
        expect(seededDice(throughJson(saved)).roll(20)).toEqual(rest);
      }),
    );
  });

  test('a refused draw uses up nothing', () => {
    const dice = seededDice(1);
    refusalOf(() => dice.roll(1.5));
    expect(dice.save()).toEqual(seededDice(1).save());
  });

  test('may hold any 32-bit words but four zeros', () => {
    const saved = { format: 1, words: [-(2 ** 31), 2 ** 31 - 1, 0, 0] };
    expect(seededDice(saved).save()).toEqual(saved);
  });

  const badWord = 'words must be a whole number from -2147483648 to 2147483647, not';
  test.each([
    [{}, 'format', 'format must be 1, not undefined.'],
    [{ format: 2, words: [1, 2, 3, 4] }, 'format', 'format must be 1, not 2.'],
    [{ format: 1, words: [1, 2, 3] }, 'words', 'words must be a list of 4, not Array(3).'],
    [{ format: 1, words: [1, 2, 3, 2 ** 31] }, 'words', `${badWord} 2147483648.`],
    [{ format: 1, words: [1, 2, 3, null] }, 'words', `${badWord} null.`],
    [{ format: 1, words: [0, 0, 0, 0] }, 'words', undefined],
  ])('%j is refused', (saved, field, cause) => {
    expect(refusalOf(() => seededDice(saved))).toEqual(badStored('saved dice', field, cause));
  });
});

describe('saved dice that were stored as text', () => {
  const dice = seededDice('friday');
  dice.roll(7);
  const saved = dice.save();
  const next = dice.roll(20);
  const json = JSON.stringify(saved);

  test.each([
    json,
    JSON.stringify(saved, null, 2),
    JSON.stringify({ words: saved.words, format: 1 }),
    JSON.stringify(json),
    ` ${json}\n`,
  ])('go on where they were: %s', (text) => {
    expect(seededDice(text).roll(20)).toEqual(next);
  });

  test.each([
    [json.slice(0, -5), 'bad-state'],
    [json.replace('[', '[1,'), 'bad-state'],
    [String(saved), 'bad-options'],
  ])('are refused once damaged: %s', (text, code) => {
    expect(refusalOf(() => seededDice(text)).code).toBe(code);
  });
});
