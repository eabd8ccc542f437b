import { expect, test } from 'vitest';
import { refusalOf, throughJson } from '../support/values.js';
import type { Subject } from './subject.js';

/** Values just outside what an option declares, at a table of `size`. */
function wrongValues(spec, size: number) {
  const { min, max, step = 1, each } = spec;
  const forAll = (value) => Array(size).fill(value);
  switch (spec.kind) {
    case 'choice':
      return ['other', 0, null];
    case 'integer':
      return [min - step, max + step, min + step / 2, String(min), null];
    case 'seat':
      return [-1, size, '0'];
    case 'seats':
      return [0, [size], [0, 0]];
    case 'per-seat':
      return [
        min - step,
        max + step,
        forAll(each.max + 1),
        [...forAll(spec.default), spec.default],
      ];
    case 'sheets':
      return [forAll({}), forAll({ [spec.field]: Array(spec.length).fill(max + 1) })];
  }
}

/** The kit's declaration of its players and options is what `start` goes by. */
export function testOptions({ kit, game, sample }: Subject) {
  const { min, max, step } = kit.players;
  const specs = Object.entries(kit.options);
  const start = (options) => game.start({ players: min, ...options });

  test('the declaration is JSON', () => {
    const { players, options, presets, rules, events = {} } = kit;
    const declared = { players, options, presets, rules, events };
    expect(throughJson(declared)).toStrictEqual(declared);
  });

  test('the table seats as many as are declared, and no others', () => {
    const sizes = [min, max].map((players) => start({ players }).players.length);
    expect(sizes).toEqual([min, max]);
    for (const players of [min - 1, max + step, min + step / 2]) {
      expect(refusalOf(() => start({ players })).details.field).toBe('players');
    }
  });

  test('the rules hold each default, but for what only picks up a game', () => {
    const defaults = (some) => Object.fromEntries(some.map(([name, spec]) => [name, spec.default]));
    expect(start({}).rules).toStrictEqual(defaults(specs.filter(([, spec]) => !spec.resumes)));
    expect(start(defaults(specs))).toStrictEqual(start({}));
  });

  test('every choice and every preset can be played', () => {
    const choices = specs.flatMap(([name, spec]) =>
      (spec.choices ?? []).map((choice) => ({
        // A choice may need other options, which a preset that has it then shows.
        ...Object.values(kit.presets).find((preset) => preset[name] === choice),
        [name]: choice,
      })),
    );
    for (const options of [{}, ...choices, ...Object.values(kit.presets)]) {
      expect(start(options).rules).toMatchObject(options);
    }
  });

  test('a value outside the declaration is refused, by the name of its option', () => {
    for (const [field, spec] of [...specs, ['unheardOf', { kind: 'choice' }]]) {
      for (const value of wrongValues(spec, min)) {
        const refusal = refusalOf(() => start({ [field]: value }));
        expect(refusal).toMatchObject({ code: 'bad-options', details: { field } });
      }
    }
  });

  test('the games of this suite vary every option', () => {
    const valuesOf = (name) =>
      new Set(sample().over.map(({ rules }) => JSON.stringify(rules[name])));
    expect(Object.keys(kit.options).filter((name) => valuesOf(name).size < 2)).toEqual([]);
  });
}
