// The built-in games say all in whole sentences, in both languages.
import { kits, referee } from 'pubdice';
import { describe, expect, test } from 'vitest';
import { saidIn } from '../../src/testing/checks/words.js';
import { spread } from '../../src/testing/values.js';
import { trialsOf } from './support.js';

const LANGUAGES = ['en', 'nb'];

const SENTENCES = /^[\p{Lu}\d"“«].*[.!?]["”»]?$/su;
// Not `null`, which is Norwegian for zero.
const LEAKS = /undefined|NaN|\[object| {2}| [.,](?!\.)/;

/** A state whose names cannot be taken for faults in the words around them. */
const named = (state) => ({ ...state, players: state.players.map((_, seat) => `P${seat}`) });

/** Every text in a value. */
const textsIn = (value) =>
  value instanceof Object
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (_, kit) => {
  const { game } = kit;
  const rulesIn = (language) =>
    referee.rulebook(game.id, { language }).filter(({ id }) => id.startsWith(`${game.id}.`));
  const states = () => trialsOf(kit).flatMap(({ picked }) => picked);
  const texts = {};
  const said = (language) =>
    (texts[language] ??= trialsOf(kit).flatMap((trial) => saidIn(trial, language)));

  test('each option changes some rule', () => {
    const cited = Object.values(kit.rules).flatMap(({ options = [] }) => options);
    const uncited = Object.entries(kit.options).filter(
      // Who starts, and where a game is picked up, need not be a rule of their own.
      ([name, { kind, resumes }]) => !cited.includes(name) && !resumes && kind !== 'seat',
    );
    expect(uncited).toEqual([]);
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    const words = kit.words[language].messages;

    test('each rule has a title of its own and a text, and a ruling alone says why', () => {
      const rules = rulesIn(language);
      expect(rules.map(({ id }) => id)).toEqual(Object.keys(kit.rules));
      expect(
        Object.keys(words.rules)
          .map((name) => `${game.id}.${name}`)
          .sort(),
      ).toEqual(Object.keys(kit.rules).sort());
      expect(new Set(rules.map(({ title }) => title)).size).toBe(rules.length);
      for (const { id, text, basis, why } of rules) {
        expect(text, id).toMatch(SENTENCES);
        expect(why, id).toEqual(basis === 'ruling' ? expect.stringMatching(SENTENCES) : null);
        expect(words.rules[id.slice(game.id.length + 1)].why, id).toBe(why ?? undefined);
      }
    });

    test('the rulebook reads well under any options', () => {
      const books = trialsOf(kit).map(({ over: { rules } }) =>
        referee.rulebook(game.id, { language, rules }),
      );
      expect(textsIn(books).filter((text) => LEAKS.test(text))).toEqual([]);
    });

    test('every option, choice, preset and count has a label', () => {
      const { title, otherNames, summary, options, presets, counts } = referee.describe(game.id, {
        language,
      });
      const shown = states()
        .map(kit.view)
        .flatMap((view) => Object.keys({ ...view.counts, ...view.totals }));
      const unworded = (names, worded = {}) => names.filter((name) => !worded[name]);
      expect(summary).toMatch(SENTENCES);
      for (const name of [title, ...otherNames]) expect(referee.findGame(name)).toBe(game.id);
      for (const labels of [words, { options, presets, counts }]) {
        expect(unworded(Object.keys(kit.options), labels.options)).toEqual([]);
        expect(unworded(Object.keys(kit.presets), labels.presets)).toEqual([]);
        expect(unworded([...new Set(shown)], labels.counts)).toEqual([]);
      }
      for (const [name, { choices = [] }] of Object.entries(kit.options)) {
        const labels = choices.map((choice) => options[name].choices[choice]);
        expect(new Set(labels.filter(Boolean)).size, name).toBe(choices.length);
        const spoken = choices.filter((choice) => typeof choice === 'string');
        expect(unworded(spoken, words.options[name].choices), name).toEqual([]);
      }
    });

    test('every event, refusal and status is told in whole sentences', () => {
      const faulty = said(language).filter((text) => !SENTENCES.test(text) || LEAKS.test(text));
      expect([...new Set(faulty)].slice(0, 5)).toEqual([]);
    });

    test('the status names the player on turn, or a player that the end singles out', () => {
      for (const state of spread(states(), 60).map(named)) {
        const seats = state.result ? [...state.players.keys()] : [state.turn];
        expect(referee.status(state, { language })).toMatch(
          RegExp(`\\bP(${seats.join('|')})s?\\b`),
        );
      }
    });
  });

  test.each(LANGUAGES.slice(1))(
    'no text in %s is left in English, nor the other way',
    (language) => {
      const pagesIn = (each) => {
        const { summary, options, presets, counts } = referee.describe(game.id, { language: each });
        return [...textsIn([summary, options, presets, counts, rulesIn(each)]), ...said(each)];
      };
      const sentencesIn = (each) =>
        new Set(pagesIn(each).flatMap((text) => text.split(/(?<=\.) /)));
      const english = sentencesIn('en');
      // A word or two, such as "Bunco!", may be the same in both.
      const isProse = (text) => text.match(/\b\p{L}{2,}/gu)?.length > 2 && text.includes(' ');
      expect(
        [...sentencesIn(language)].filter((text) => isProse(text) && english.has(text)),
      ).toEqual([]);
      expect(
        [...english].filter((text) => /[æøå]| (og|ikke|ingen|terning\w*) /i.test(text)),
      ).toEqual([]);
    },
  );
});
