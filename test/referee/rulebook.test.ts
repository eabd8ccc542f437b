import { describe, expect, test } from 'vitest';
import { aces, horse, referee } from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { LANGUAGES } from './support.js';

const { rulebook } = referee;

const bookIn = (language) => [
  ...rulebook('aces', { language }),
  ...rulebook('horse', { language }),
];

test.each([aces, horse])('each option of $id changes some rule, and no other is named', (game) => {
  const options = ['players', ...Object.keys(game.start({ players: 3 }).rules)];
  expect(new Set(rulebook(game.id).flatMap((rule) => rule.options))).toEqual(new Set(options));
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('a ruling says why, and a written rule does not', () => {
    for (const { basis, why } of bookIn(language)) {
      expect(why).toEqual(basis === 'ruling' ? expect.stringMatching(/^\p{Lu}.+\.$/u) : null);
    }
  });

  test.each(['aces', 'horse'])('each rule of %s has a title of its own', (game) => {
    const titles = rulebook(game, { language }).map(({ title }) => title);
    expect(new Set(titles).size).toBe(titles.length);
  });
});

test('no Norwegian text is left in English', () => {
  const english = new Set(bookIn('en').flatMap(({ title, text, why }) => [title, text, why]));
  const texts = bookIn('nb').flatMap(({ title, text, why }) => [title, text, why ?? '']);
  expect(texts.filter((text) => english.has(text))).toEqual([]);
});

test('a caller cannot change the rulebook', () => {
  rulebook('aces')[0].options.length = 0;
  expect(rulebook('aces')[0].options).toEqual(['players', 'startingDice']);
});

test.each([
  ['game', () => rulebook('poker')],
  ['language', () => rulebook('aces', { language: 5 })],
  ['endng', () => rulebook('aces', { rules: { endng: 'last-die-loses' } })],
  ['ending', () => rulebook('aces', { rules: { ending: 'never' } })],
  ['lang', () => rulebook('aces', { lang: 'nb' })],
  ['wording', () => rulebook('aces', 'nb')],
  ['wording.players', () => rulebook('aces', { players: [1] })],
])('a wrong %s is refused', (field, attempt) => {
  expect(refusalOf(attempt)).toMatchObject({ code: 'bad-options', details: { field } });
});
