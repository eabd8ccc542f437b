import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { everest } from '../../../src/games/everest/everest.js';
import { everestKit } from '../../../src/games/everest/kit.js';
import { createReferee } from '../../../src/index.js';
import { after, cross, needing, NEW_SHEET, roll, sheetOf } from './support.js';

const referee = createReferee({ kits: [everestKit] });
const jotted = (...lines) => ['Game: Everest', 'Players: Kari, Ola', ...lines].join('\n');
const players = ['Kari', 'Ola'];
const inBoth = (word) => ['en', 'nb'].map((language) => word({ language, players }));

test.each([
  jotted('Kari: 6 4 2, cross 10 2', 'Ola: 1 1 5', 'Ola: cross 1 1 5'),
  jotted('Kari: 642, crosses off 2 and 10', 'Ola: roll 1 1 5, mark 5 1 1'),
  'Spill: Matterhorn\nSpillere: Kari, Ola\nKari: 6 4 2, stryker 10 2\nOla: 1 1 5, kryss av 1 1 5',
])('reads %j', (text) => {
  expect(referee.parseNotation(text).actions).toMatchObject([
    roll(6, 4, 2),
    cross(2, 10),
    roll(1, 1, 5),
    cross(1, 1, 5),
  ]);
});

test('12 is twelve, and 1 2 is two numbers', () => {
  const state = after({}, roll(6, 4, 2));
  expect(referee.readMove(state, 'cross 12')).toMatchObject(cross(12));
  expect(referee.readMove(state, 'stryk 1 2')).toMatchObject(cross(1, 2));
});

test.each(['Crossing: one', 'Numbers per throw: 1', 'Tall per kast: ett'])('reads %s', (line) => {
  const { refused } = referee.judge(jotted(line, 'Kari: 6 4 2, cross 10 2'));
  expect(refused).toMatchObject({ line: 4, refusal: { rule: 'everest.several' } });
});

test('a verdict says that one must cross before throwing again', () => {
  const { outcome, text } = referee.judge(jotted('Kari: 6 4 2', 'Kari: 1 1 5'));
  expect(outcome).toBe('broken');
  expect(text).toContain('you must cross off at least one');
});

test('a cross that is left out is filled in, and is in doubt if it could change the score', () => {
  const { outcome, doubt } = referee.judge(jotted('Kari: 6 4 2', 'Ola: 1 1 5'));
  expect([outcome, doubt.readings[0].outcome]).toEqual(['unsure', 'legal']);
});

test('tells each event in both languages', () => {
  const actions = [roll(1, 1, 1), roll(1, 2, 3), cross(1, 2, 3), roll(6, 6, 1), cross(12)];
  const record = { game: 'everest', format: 1, options: { players, ...needing(12) }, actions };
  expect(inBoth((wording) => referee.judge(record, wording).lines.map(({ text }) => text))).toEqual(
    [
      [
        'Kari throws 1 1 1.',
        'Kari can cross nothing off, so the turn passes.',
        'Ola throws 1 2 3.',
        'Ola crosses off 1, 2 and 3, and has 21 left.',
        'Kari throws 6 6 1.',
        'Kari crosses off 12.',
        'Kari has crossed off every number, and wins.',
      ],
      [
        'Kari kaster 1 1 1.',
        'Kari kan ikke stryke noe, så turen går videre.',
        'Ola kaster 1 2 3.',
        'Ola stryker 1, 2 og 3, og har 21 igjen.',
        'Kari kaster 6 6 1.',
        'Kari stryker 12.',
        'Kari har strøket alle tallene og vinner.',
      ],
    ],
  );
});

// prettier-ignore
test.each([
  [{}, [], cross(1), 'must throw before', 'må kaste før'],
  [{}, [roll(2, 4, 6)], roll(1, 2, 3), "has had this turn's throw", 'har brukt kastet sitt'],
  [{}, [roll(2, 4, 6)], cross(), 'can cross a number off', 'kan stryke et tall'],
  [{}, [roll(2, 4, 6)], cross(7), 'cannot make 7', 'kan ikke lage 7'],
  [{}, [roll(2, 4, 6)], cross(8, 10), 'cannot make all those', 'kan ikke lage alle de'],
  [{ crossing: 'one' }, [roll(2, 4, 6)], cross(2, 4), 'may cross off only one', 'kan bare stryke ett'],
  [{}, [roll(6, 6, 1)], cross(13), 'cannot cross off 13: the sheet ends at 12', 'kan ikke stryke 13: arket slutter på 12'],
  [needing(6), [roll(2, 4, 6)], cross(12), 'has no 12 left', 'har ikke 12 igjen'],
  [needing(6), [roll(2, 4, 6)], cross(6, 6), 'can cross off 6 only once more', 'kan bare stryke 6 én gang til'],
  [{}, [roll(3, 3, 3)], cross(3, 3, 3), 'can cross off 3 only twice', 'kan bare stryke 3 to ganger'],
])('under %j after %j, words the refusal of %j', (options, actions, action, ...expected) => {
  const { refusal } = everest.step(after(options, ...actions), action);
  expect(inBoth((wording) => referee.explain(refusal, wording))).toEqual(
    expected.map((words) => expect.stringContaining(`Kari ${words}`)),
  );
});

test('leaves a move out of turn to the words of any table', () => {
  const { refusal } = everest.step(after({}), { ...roll(1, 2, 3), seat: 1 });
  for (const text of inBoth((wording) => referee.explain(refusal, wording))) {
    expect(text).toMatch(/Ola.*Kari|Kari.*Ola/);
  }
});

test('the status has the dice, and what the player still needs', () => {
  const state = after({ first: 1, startingSheets: [NEW_SHEET, sheetOf(2, 2, 11)] });
  const thrown = everest.reduce(state, roll(2, 4, 6));
  expect(inBoth((wording) => referee.status(thrown, wording))).toEqual([
    expect.stringContaining('The dice show 2 4 6. Ola still needs 2 2 11.'),
    expect.stringContaining('Terningene viser 2 4 6. Ola mangler 2 2 11.'),
  ]);
  expect(inBoth((wording) => referee.status(state, wording)).join()).not.toMatch(/show|viser/);
});

test.each([
  [[1, 12], '2.4 throws', '2,4 kast'],
  [[12], 'finishes the sheet', 'arket ferdig'],
])('a hint for %j says what is left to do', (open, ...expected) => {
  const state = after(needing(...open), roll(1, 5, 6));
  expect(inBoth((wording) => referee.explainHint(state, everestKit.hint(state), wording))).toEqual(
    expected.map((words) => expect.stringContaining(words)),
  );
});

test('one number a throw changes the text of that rule alone', () => {
  for (const language of ['en', 'nb']) {
    const [usual, several, one] = [undefined, { crossing: 'several' }, { crossing: 'one' }].map(
      (rules) => referee.rulebook('everest', { language, rules }),
    );
    expect(several).toEqual(usual);
    const changed = one.filter(({ text }, at) => text !== usual[at].text);
    expect(changed).toMatchObject([
      { id: 'everest.several', text: expect.stringMatching(/only one number|bare ett tall/) },
    ]);
  }
});

test('a stored state, record and notation of one game still open, and agree', () => {
  const stored = (name) =>
    readFileSync(new URL(`../../fixtures/everest/${name}`, import.meta.url), 'utf8');
  const state = JSON.parse(stored('state.json'));
  expect(everest.parseState(state)).toEqual(state);
  expect(referee.judge(stored('record.json'))).toMatchObject({ outcome: 'legal', state });
  expect(referee.judge(stored('notation.txt'))).toMatchObject({ outcome: 'legal', state });
});
