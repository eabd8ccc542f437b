import { describe, expect, test } from 'vitest';
import { refusalsIn } from './attempts.js';
import { once, spread } from './sample.js';
import type { Subject } from './subject.js';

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

/** A kit has words for everything, in each of its languages. */
export function testWords({ kit, game, referee, languages, sample }: Subject) {
  const rulesIn = (language) =>
    referee.rulebook(game.id, { language }).filter(({ id }) => id.startsWith(`${game.id}.`));
  const refusals = once(() => spread(refusalsIn(kit, sample()), 400));

  /** All that the referee says about the sample's games. */
  function saidIn(language: string) {
    const explain = (item, state) => referee.explain(item, { ...named(state), language });
    const { moments, states } = sample();
    return [
      ...moments.flatMap(({ state, events }) => events.map((event) => explain(event, state))),
      ...refusals().map(({ state, refusal }) => explain(refusal, state)),
      ...states.map((state) => referee.status(named(state), { language })),
    ];
  }
  const said = Object.fromEntries(languages.map((each) => [each, once(() => saidIn(each))]));

  test('each option changes some rule, and a rule names no other', () => {
    const cited = Object.values(kit.rules).flatMap(({ options = [] }) => options);
    const uncited = Object.entries(kit.options).filter(
      // Who starts, and where a game is picked up, need not be a rule of their own.
      ([name, { kind, resumes }]) => !cited.includes(name) && !resumes && kind !== 'seat',
    );
    expect(uncited).toEqual([]);
    expect(cited.filter((name) => name !== 'players' && !(name in kit.options))).toEqual([]);
  });

  describe.each(languages)('in %s', (language) => {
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
      const books = sample().over.map(({ rules }) =>
        referee.rulebook(game.id, { language, rules }),
      );
      expect(textsIn(books).filter((text) => LEAKS.test(text))).toEqual([]);
    });

    test('every option, choice, preset and count has a label', () => {
      const { title, otherNames, summary, options, presets, counts } = referee.describe(game.id, {
        language,
      });
      const shown = sample()
        .states.map(kit.view)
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
      const faulty = said[language]().filter((text) => !SENTENCES.test(text) || LEAKS.test(text));
      expect([...new Set(faulty)].slice(0, 5)).toEqual([]);
    });

    test('the status names the player on turn, or a player that the end singles out', () => {
      for (const state of spread(sample().states, 60).map(named)) {
        const seats = state.result ? [...state.players.keys()] : [state.turn];
        expect(referee.status(state, { language })).toMatch(
          RegExp(`\\bP(${seats.join('|')})s?\\b`),
        );
      }
    });
  });

  test.each(languages.slice(1))(
    'no text in %s is left in English, nor the other way',
    (language) => {
      const pagesIn = (each) => {
        const { summary, options, presets, counts } = referee.describe(game.id, { language: each });
        return [...textsIn([summary, options, presets, counts, rulesIn(each)]), ...said[each]()];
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
}
