// The fixture is a sample of model-written questions, whose writer had seen only the rules. The word
// lists were written with it in view, so it guards them against decay and is no measure of them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createReferee, defineKit, farkle, horseKit, kits, referee } from '../../src/index.js';
import { race } from '../support/race.js';
import { refusalOf } from '../support/values.js';
import { LANGUAGES } from './support.js';

const ids = (question: string, wording?: object, by = referee) =>
  by.ask(question, wording).map(({ id }) => id);

describe('model-written questions', () => {
  const answered = JSON.parse(readFileSync('test/fixtures/questions.json', 'utf8')).map(
    ({ text, game, rules }) => ({ text, rules, got: ids(text, { game }) }),
  );
  const answerable = answered.filter(({ rules }) => rules.length > 0);
  const others = answered.filter(({ rules }) => rules.length === 0);

  test.each([
    ['get the right rule first', answerable, 0.9, ({ rules, got }) => rules.includes(got[0])],
    [
      'get it among three',
      answerable,
      0.97,
      ({ rules, got }) => got.some((id) => rules.includes(id)),
    ],
    ['get nothing if no rule answers them', others, 0.7, ({ got }) => got.length === 0],
  ])('%s', (_, questions, share, isRight) => {
    const missed = questions.filter((each) => !isRight(each));
    expect(1 - missed.length / questions.length, JSON.stringify(missed)).toBeGreaterThanOrEqual(
      share,
    );
  });

  test('get at most three rules, and none twice', () => {
    expect(Math.max(...answered.map(({ got }) => got.length))).toBe(3);
    expect(answered.filter(({ got }) => new Set(got).size < got.length)).toEqual([]);
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  const { vocabulary } = referee.words(language);

  test.each(kits.map(({ game }) => game.id))('each rule of %s has ways of being asked', (game) => {
    for (const { id } of referee.rulebook(game)) {
      const [owner, name] = id.split('.');
      const { questions } = owner === 'table' ? vocabulary.referee : vocabulary.games[game];
      expect(ids(questions[name].split(',')[0], { game }), id).toContain(id);
    }
  });

  test('no phrase is in two lists', () => {
    const { stopWords, synonyms } = vocabulary.referee.asking;
    const phrases = [stopWords, ...Object.values(synonyms)].flatMap((list) => list.split(', '));
    expect(phrases.filter((phrase, at) => phrases.indexOf(phrase) < at)).toEqual([]);
  });
});

describe('the game', () => {
  test.each([
    ['how do you win in Mafia Dice?', 'horse', 'mafia.win'],
    ['how do you win in aces?', 'horse', 'aces.last-ace'],
    ['how do you win Everest', undefined, 'everest.win'],
    ['Aces: who starts?', undefined, 'aces.first'],
    ['who starts in zilch', 'bunco', 'farkle.throw'],
    ['how do you play Farkle?', undefined, 'farkle.throw'],
    ['what is a farkle?', 'horse', 'farkle.farkle'],
    ['hvordan får man en hest?', 'lcr', 'horse.horse'],
    ['hvordan vinner man i 10 000?', 'horse', 'farkle.end'],
  ])('is the one that “%s” names', (question, game, id) => {
    expect(ids(question, { game })[0]).toBe(id);
  });

  test.each([
    ['are aces high or low?', 'horse', 'horse.ace-rank'],
    ['Aces: high or low?', 'horse', 'horse.ace-rank'],
    ['er par i ess bedre enn par i seksere?', 'horse', 'horse.ace-rank'],
    ['what are three aces worth?', 'farkle', 'farkle.scoring'],
    ['do I put aces in the middle?', 'mafia', 'mafia.ones'],
    ['skal ess i midten?', 'aces', 'aces.ones'],
    ['we all have zilch, who takes it?', 'horse', 'horse.nothing'],
    ['I have hot dice, do I keep rolling as long as I score?', 'bunco', 'bunco.turn'],
    ['must I roll hot dice?', 'farkle', 'farkle.hot-dice'],
  ])('is the wording’s in “%s”', (question, game, id) => {
    expect(ids(question, { game })[0]).toBe(id);
  });

  test('is any, if nothing names one', () => {
    expect(ids('who rings the bell?')[0]).toBe('bunco.bell');
    expect(ids('are aces wild?')[0]).toBe('horse.wild-aces');
    expect(ids('a die fell on the floor').filter((id) => id === 'table.cocked')).toHaveLength(1);
  });
});

describe('an answer', () => {
  test.each([
    ['slår hus tre like?', 'en', 'The hands'],
    ['does a full house beat three of a kind?', 'nb', 'Hendene'],
  ])('to “%s” is in the wording’s language', (question, language, title) => {
    expect(referee.ask(question, { game: 'horse', language })[0].title).toBe(title);
  });

  test('fits the house rules, with or without their game', () => {
    const textOf = (wording) => referee.ask('how do you win in Farkle?', wording)[0].text;
    expect(textOf(farkle.start({ players: 2, target: 4000 }))).toContain(' 4000 ');
    expect(textOf({ rules: { target: 4000 } })).toContain(' 4000 ');
    // Aces has an `ending` too.
    expect(textOf({ rules: { ending: 'last-ace-loses' } })).toContain(' 10000 ');
    expect(textOf({ game: 'horse', rules: { aces: 'wild' } })).toContain(' 10000 ');
  });

  test.each([
    ['WHO PAYS FOR THE DRINKS', 'horse.buyer'],
    ['Who Pays For The Drinks?', 'horse.buyer'],
    ['does a stright count', 'horse.no-straights'],
    ['does a striaght count', 'horse.no-straights'],
    ['does 6-5-4-3-2 count', 'horse.no-straights'],
    ['slår hus tre like'.normalize('NFD'), 'horse.ranking'],
    ['hva er jokerregelen', 'horse.wild-aces'],
  ])('comes to “%s” as it is typed', (question, id) => {
    expect(ids(question, { game: 'horse' })).toContain(id);
  });

  test.each([
    '',
    ' ?! ',
    'is it?',
    '🎲',
    'constructor __proto__',
    'x'.repeat(1000),
    'how do you win at chess?',
  ])('is empty for text %#', (question) => {
    expect(ids(question, { game: 'horse' })).toEqual([]);
  });
});

describe('words of a user’s own', () => {
  const messages = {
    rules: {
      goal: { title: 'The goal', text: 'The first to reach twenty steps wins.' },
      trip: { title: 'Tripping', text: 'A double sends you back to the start.' },
    },
  };
  const rules = { 'race.goal': { basis: 'written' }, 'race.trip': { basis: 'written' } };
  const refereeOf = (words) => createReferee({ kits: [defineKit({ game: race, rules, words })] });

  test('give answers with no lists, and more with them', () => {
    const bare = refereeOf({ en: { messages } });
    expect(ids('who is the winner?', {}, bare)[0]).toBe('race.goal');
    expect(ids('what happens on doubles in race?', {}, bare)).toEqual(['race.trip']);
    expect(ids('did I stumble?', {}, bare)).toEqual([]);
    const listed = refereeOf({
      en: { messages, vocabulary: { questions: { trip: 'stumbling' } } },
    });
    expect(ids('did I stumble?', {}, listed)).toEqual(['race.trip']);
  });

  test('need not be there for the rules of any table', () => {
    const own = createReferee({ kits: [defineKit({ game: race })] });
    expect(ids('a die fell on the floor', {}, own)[0]).toBe('table.cocked');
  });

  test('in another language reach the English lists through their synonyms', () => {
    const asking = { stopWords: 'das', synonyms: { who: 'wer', drinks: 'zahlt, Bier' } };
    const languages = [{ tag: 'de', messages: {}, vocabulary: { referee: { asking } } }];
    const own = createReferee({ kits: [horseKit], languages });
    expect(ids('wer zahlt das Bier?', {}, own)[0]).toBe('horse.buyer');
  });
});

test.each([
  [undefined, {}, 'question'],
  [['who wins'], {}, 'question'],
  ['who wins '.repeat(112), {}, 'question'],
  ['who wins', { game: 'chess' }, 'game'],
  ['?', { game: 'horse', rules: { aces: 'purple' } }, 'aces'],
  ['?', { rules: { acse: 'wild' } }, 'acse'],
])('bad input %# is refused', (question, wording, field) => {
  expect(refusalOf(() => referee.ask(question, wording))).toMatchObject({
    code: 'bad-options',
    details: { field },
  });
});
