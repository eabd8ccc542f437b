// What a translator's JSON does, and how its slips are refused.
import { describe, expect, test } from 'vitest';
import {
  aces,
  createReferee,
  defineKit,
  horse,
  horseKit,
  kits,
  phrasebook,
  referee,
  settle,
  settleFarkle,
} from '../../src/index.js';
import { race } from '../support/race.js';
import { refusalOf, throughJson } from '../support/values.js';
import { allSaidAbout } from './support.js';

const swedish = (messages, vocabulary = {}) => ({ tag: 'sv', messages, vocabulary });
const ofHorse = (words) => swedish({ games: { horse: words } });
const refereeWith = (language) => createReferee({ kits, languages: [language] });

describe('referee.words', () => {
  test('gives JSON that speaks the same under another tag', () => {
    const copy = { ...throughJson(referee.words('no')), tag: 'da', aliases: [] };
    expect(allSaidAbout(horseKit, 'da', refereeWith(copy))).toEqual(allSaidAbout(horseKit, 'nb'));
  });

  test('fills a partial language in with English, and takes plural forms from one language', () => {
    const polish = {
      tag: 'pl',
      messages: { common: { dice_few: '{{count}} kości', dice_other: '{{count}} k.', player: '' } },
    };
    const { common } = refereeWith(polish).words('pl-PL').messages;
    expect(
      Object.keys(common)
        .filter((key) => key.startsWith('dice'))
        .sort(),
    ).toEqual(['dice_few', 'dice_other']);
    expect(common.player).toBe('Player {{number}}');
  });

  test('gives a copy, and a referee keeps one', () => {
    referee.words('en').messages.referee.toPlay = 'Changed';
    const language = swedish({ referee: { toPlay: 'Nu {{name}}.' } });
    const own = refereeWith(language);
    language.messages.referee.toPlay = 'Changed';
    const state = aces.start({ players: 3 });
    expect(referee.status(state)).toMatch(/^Player 1 is to play/);
    expect(own.status(state, { language: 'sv' })).toMatch(/^Nu Player 1/);
  });
});

test('a language can be the wording of any call', () => {
  const language = swedish(
    {
      games: {
        horse: { title: 'Häst', settle: { wins: '{{name}} vinner.' } },
        farkle: { settle: { farkle: '{{faces}} ger inget.' } },
      },
    },
    { referee: { game: 'Spel' } },
  );
  expect(settle([6, 6, 1, 2, 3], [5, 5, 1, 2, 3], {}, { language }).text).toMatch(/^Hand A vinner/);
  expect(settleFarkle([2, 3], {}, { language }).text).toMatch(/^2 3 ger inget/);
  expect(referee.judge('Spel: Häst\nPlayers: A, B', { language }).outcome).toBe('legal');
  expect(referee.findGame('Häst')).toBe(null);
});

test('a language may be written with a locale for its tag, and semicolons in its lists', () => {
  const vocabulary = { games: { horse: { names: 'Häst; Kuse，Pålle' } } };
  const own = refereeWith({ tag: 'sv_se', messages: {}, vocabulary });
  expect(own.languageOf({ language: 'sv-SE' })).toBe('sv-SE');
  expect(['Häst', 'Kuse', 'Pålle'].map(own.findGame)).toEqual(['horse', 'horse', 'horse']);
});

test('a rule under an option that is not translated is told in English, never as another rule', () => {
  const language = ofHorse({ rules: { 'ace-rank': { text: 'Esset är lägst.' } } });
  const textUnder = (aces) =>
    referee
      .rulebook('horse', { language, rules: { aces } })
      .find(({ id }) => id === 'horse.ace-rank').text;
  expect(textUnder('low')).toBe('Esset är lägst.');
  expect(textUnder('high')).toContain('it is highest');
});

describe('a phrasebook', () => {
  const own = {
    en: {
      messages: {
        left_one: '{{count}} left',
        left_other: '{{count}} are left',
        hi: 'Hi {{name}}{{end}}',
      },
    },
  };

  test('follows the plural rules of the language that a message is in', () => {
    const messages = {
      command: { left_one: 'one', left_few: 'few', left_many: 'many', left_other: 'other' },
    };
    const { say, dice } = phrasebook('command', own, { tag: 'ru', messages });
    expect([1, 3, 5, 21, 1.5].map((count) => say('left', { count }))).toEqual([
      'one',
      'few',
      'many',
      'one',
      'other',
    ]);
    expect(dice(21)).toBe('21 dice');
  });

  test('takes a value as text, whatever it holds', () => {
    expect(phrasebook('command', own).say('hi', { name: '{{end}} $&', end: '!' })).toBe(
      'Hi {{end}} $&!',
    );
  });

  test('refuses a key that it lacks, and a placeholder with no value', () => {
    const { say } = phrasebook('command', own);
    expect(refusalOf(() => say('toString')).details.field).toBe('key');
    expect(refusalOf(() => say('hi', { name: 'A' })).message).toContain('{{end}}');
  });

  test('writes lists and numbers', () => {
    const [en, nb] = ['en', 'no'].map((tag) => phrasebook('command', own, tag));
    expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => en.list(items))).toEqual([
      '',
      'a',
      'a and b',
      'a, b and c',
    ]);
    expect(nb.list(['a', 'b', 'c'], 'or')).toBe('a, b eller c');
    expect([0, 0.004, 0.5, 0.996, 1].map((chance) => en.percent(chance))).toEqual([
      '0 %',
      '<1 %',
      '50 %',
      '>99 %',
      '100 %',
    ]);
    expect([0.0001, 0.1234, 0.9999].map((chance) => nb.percent(chance, 1))).toEqual([
      '<0,1 %',
      '12,3 %',
      '>99,9 %',
    ]);
    expect([en.say('left', { count: 1050 }), nb.decimal(1050.25, 2)]).toEqual([
      '1050 are left',
      '1050,25',
    ]);
  });
});

test.each(['me', 'I', 'You', 'meg'])(
  'a player called %s is not made the subject of a verb',
  (name) => {
    const state = horse.start({ players: [name, 'Ola'] });
    expect(referee.status(state)).toContain(`Player “${name}” is to play.`);
    expect(settle([6, 6, 1, 2, 3], [5, 5, 1, 2, 3], {}, state).text).toContain(
      `Player “${name}” wins.`,
    );
  },
);

describe('a slip in a language', () => {
  test.each([
    [swedish({ referree: {} }), 'messages.referree', 'referee'],
    [swedish({ referee: { toplay: '' } }), 'messages.referee.toplay', 'toPlay'],
    [swedish({ referee: { toPlay_one: '' } }), 'messages.referee.toPlay_one', 'toPlay'],
    [swedish({ games: { hosre: {} } }), 'messages.games.hosre', 'horse'],
    [ofHorse({ rules: { kicker: {} } }), 'messages.games.horse.rules.kicker', 'kickers'],
    [
      ofHorse({ options: { playUntill: {} } }),
      'messages.games.horse.options.playUntill',
      'playUntil',
    ],
    [swedish({}, { referee: { kep: '' } }), 'vocabulary.referee.kep', 'keep'],
    [swedish({ referee: { toPlay: '{{namn}}' } }), 'messages.referee.toPlay', '{{name}}'],
    [swedish({ referee: { toPlay: '{name} ska' } }), 'messages.referee.toPlay', '{{name}}'],
    [swedish({ referee: { toPlay: '{{name} ska' } }), 'messages.referee.toPlay', '{{name}}'],
  ])('%j is refused, with the nearest', (language, field, nearest) => {
    const refusal = refusalOf(() => refereeWith(language));
    expect(refusal).toMatchObject({ code: 'bad-options', details: { field, nearest } });
    expect(refusal.message).toContain(nearest);
    expect(referee.explain(refusal)).toContain(nearest);
  });

  test.each([
    [{ tag: 'not a tag', messages: {} }, 'tag'],
    [{ tag: 'sv' }, 'messages'],
    [swedish({ referee: { toPlay: 5 } }), 'messages.referee.toPlay'],
    [swedish({ referee: { toPlay: { a: '' } } }), 'messages.referee.toPlay'],
    [swedish({ referee: 'x' }), 'messages.referee'],
    [swedish({ games: [] }), 'messages.games'],
  ])('%j is refused', (language, field) => {
    expect(refusalOf(() => refereeWith(language)).details.field).toBe(field);
  });

  test('is refused by settle too', () => {
    const language = ofHorse({ settle: { win: '' } });
    expect(
      refusalOf(() => settle([1, 2, 3, 4, 5], [1, 2, 3, 4, 5], {}, { language })).details.nearest,
    ).toBe('wins');
  });

  test("is not sought in the command's section, nor in a game that the referee lacks", () => {
    const language = swedish({ command: { any: 5 }, games: { yatzy: { any: 5 } } });
    expect(refereeWith(language).languageOf({ language: 'sv' })).toBe('sv');
  });
});

test.each([
  [{ rules: { gaol: { title: '' } } }, 'goal'],
  [{ rules: { goal: { text: '{{gaol}}' } } }, '{{goal}}'],
  [{ options: { goall: { label: '' } } }, 'goal'],
  [{ events: { laps: '' } }, 'lap'],
  [{ events: { lap: '{{nmae}}' } }, '{{name}}'],
  [{ sumary: '' }, 'summary'],
])('a kit with the words %j is refused', (messages, nearest) => {
  const kit = {
    game: race,
    options: { goal: { kind: 'integer', default: 20, min: 1, max: 99 } },
    rules: { 'race.goal': { basis: 'written' } },
    events: { lap: { seat: 'number' } },
  };
  for (const tag of ['en', 'nb']) {
    expect(
      refusalOf(() => defineKit({ ...kit, words: { [tag]: { messages } } })).details.nearest,
    ).toBe(nearest);
  }
});

test.each([
  [
    { rules: { 'race.goal': { basis: 'written', options: ['gaol'] } } },
    'rules.race.goal.options.gaol',
  ],
  [{ rules: { 'rase.goal': { basis: 'written' } } }, 'rules'],
  [{ presets: { short: { gaol: 5 } } }, 'gaol'],
])('a kit with %j is refused', (parts, field) => {
  expect(refusalOf(() => defineKit({ game: race, ...parts })).details.field).toBe(field);
});
