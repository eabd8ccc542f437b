import { describe, expect, test } from 'vitest';
import { clausesIn } from '../../../src/referee/notation/clauses.js';
import { Cursor } from '../../../src/referee/notation/cursor.js';
import { factsIn } from '../../../src/referee/notation/facts.js';
import { lineOf } from '../../../src/referee/notation/lines.js';
import { isMinusBefore } from '../../../src/referee/notation/values.js';
import { stretchOf } from '../../../src/referee/notation/words.js';
import { grammarOf, wordsOf } from './support.js';

test.each([
  ['a, b and c vs. d', 'break a|list b|list c|list d'],
  ['a, and b', 'break a|list b'],
  ['a: b = c - d', 'break a|colon b|colon c|colon d'],
  ['(a) b with c!', 'break a|break b|break c'],
  ['1, 2, 3', 'break 1, 2, 3'],
  ['a 1, 2 b', 'break a 1|list 2 b'],
  ['a, 2', 'break a|list 2'],
  ['a 1,', 'break a 1'],
  ['a-b', 'break a-b'],
  ['a -b', 'break a|colon b'],
  ['a- b', 'break a|colon b'],
  ['a -5', 'break a -5'],
  ['a - 5', 'break a|colon 5'],
  ['a,b', 'break a|list b'],
  ['-a', 'colon a'],
  ['a-', 'break a'],
  [', 5 1', 'list 5 1'],
])('the clauses of %s are %s', (text, expected) => {
  const clauses = clausesIn(wordsOf(text), grammarOf());
  const spelt = clauses.map(({ joint, words }) => `${joint} ${stretchOf(text, words)}`);
  expect(spelt.join('|')).toBe(expected);
});

/** A figure that may be the thousands of the one before has a `~`. */
const spelt = {
  choice: ({ value }) => value,
  figures: ({ figures }) => figures.map((each) => (each.mayContinue ? '~' : '') + each.digits),
  names: ({ names }) => names,
  'by-name': ({ counts }) => counts.map(({ name, count }) => `${name} ${count}`),
  setting: ({ option, given }) => `${option.name}=${spelt[given.kind](given)}`,
  game: ({ text }) => `game=${text}`,
  preset: ({ name }) => `preset=${name}`,
  round: ({ round }) => `round=${round}`,
  count: ({ count }) => `count=${count}`,
  players: () => 'players',
  unknown: ({ text }) => `?${text}`,
};

function says(game: string, rows: [text: string, facts: string][]) {
  test.each(rows)('%s says %s', (text, expected) => {
    const facts = factsIn(lineOf(1, text), grammarOf(game));
    expect(facts.map((fact) => spelt[fact.kind](fact)).join('; ')).toBe(expected);
  });
}

describe('a header', () => {
  says('horse', [
    ['Friday night Horse', 'game=Horse'],
    ['Horse club finals', 'game=Horse; ?club finals'],
    ['big Horse final', 'game=Horse; ?big Horse final'],
    ['players Kari', 'players; ?Kari'],
    ['3 players', 'count=3'],
    ['Horse, round 3', 'game=Horse; round=3'],
    ['2. runde', 'round=2'],
    ['A, B', '?A; ?B'],
    ['A', '?A'],
    ['Horse: A', 'game=Horse'],
    ['3 dice', '?3 dice'],
    ['rules', ''],
    ['we play', ''],
    ['B, A: x', '?B; ?x'],
    ['Horse A', 'game=Horse'],
    ['x: y', '?x; ?y'],
    ['Friday', ''],
    ['house rules', ''],
    ['Note: aces wild', 'aces=wild'],
    ['Ones: wild', 'aces=wild'],
    ['Ones: wild, no kickers', 'aces=wild; kickers=false'],
    ['Ones, wild', '?Ones; ?wild'],
    ['aces wild: no kickers', 'aces=wild; kickers=false'],
    ['aces sometimes wild', '?aces sometimes wild'],
    ['sometimes aces wild', '?sometimes aces wild'],
    ['Horse sometimes aces wild', 'game=Horse; ?Horse sometimes aces wild'],
  ]);
  says('aces', [
    ['rules kids', 'preset=children'],
    ['reversed on', 'preset=reversed'],
  ]);
  says('lcr', [['Left, Centre, Right', 'game=Left, Centre, Right']]);
});

describe('a choice', () => {
  says('horse', [
    ['aces are not wild', 'aces=low'],
    ['no wilds', 'aces=low'],
    ['jokers allowed', 'aces=wild'],
    ['with jokers', '?jokers'],
    ['wild cards', 'aces=wild'],
    ['wild', '?wild'],
    ['aces not low', '?aces not low'],
    ['aces wild high', '?aces wild high'],
    ['aces wild no kickers', 'aces=wild; kickers=false'],
    ['aces wild not the kickers', 'aces=wild; kickers=false'],
    ['aces wild not', 'aces=low'],
    ['kickers', 'kickers=true'],
    ['kickers do not count', 'kickers=false'],
    ['kickers not off', '?kickers not off'],
    ['no', '?no'],
    ['aces a a a a a wild', 'aces=wild'],
    ['aces a a a a a a wild', '?aces a a a a a a wild'],
    ['a a a aces a a a wild', 'aces=wild'],
  ]);
});

describe('a number', () => {
  says('horse', [
    ['first to three', 'horsesToWin=3'],
    ['to 3', 'horsesToWin=3'],
    ['not first to 3', '?not first to 3'],
    ['first to 3 allowed', '?first to 3 allowed'],
    ['3', '?3'],
    ['score 1 and 2', 'startingHorses=1,2'],
    ['score 1-0/2;1', 'startingHorses=1,0,2,1'],
    ['score -1 0', '?score -1 0'],
    ['score-1 0', 'startingHorses=1,0'],
    ['score 1.5', '?score 1.5'],
    ['2-0-1', 'startingHorses=2,0,1'],
    ['2 0', '?2 0'],
    ['2-10', '?2-10'],
  ]);
  says('farkle', [
    ['target 5,000', 'target=5,~000'],
    ['target 5.000', 'target=5,~000'],
    ['target 5 000', 'target=5,~000'],
    ['target 500', 'target=500'],
    ['score 5, 000', 'startingScores=5,000'],
    ['score 5/000', 'startingScores=5,000'],
    ['score 5,,000', 'startingScores=5; ?000'],
    ['score 50 50', 'startingScores=50,50'],
    ['score -500 -100', 'startingScores=-500,-100'],
    ['score 500-100', 'startingScores=500,100'],
    ['score 500 - 100', 'startingScores=500,100'],
    ['score 500,-100', 'startingScores=500; ?-100'],
    ['score 5 - 500', 'startingScores=5,500'],
    ['score:500', 'startingScores=500'],
    ['three ones 1000', 'threeOnes=1000'],
    ['score - 500', 'startingScores=500'],
    ['score: -500', 'startingScores=-500'],
    ['score -x', '?score; ?x'],
    ['score 5 -', 'startingScores=5'],
  ]);
  says('everest', [['1-1', '?1-1']]);
});

describe('a setting with names', () => {
  says('horse', [
    ['Ola starts', 'first=Ola'],
    ['first is Anne Kari', 'first=Anne Kari'],
    ['7 starts', '?7 starts'],
    ['Kari 1, Ola 0', 'startingHorses=Kari 1,Ola 0'],
    ['Kari: 1, Ola: none, aces wild', 'startingHorses=Kari 1,Ola 0; aces=wild'],
    ['Kari has one, Anne-Li two', 'startingHorses=Kari 1,Anne-Li 2'],
    ['Score: Kari 1', 'startingHorses=Kari 1'],
    ['score is Kari 1, Ola 12', 'startingHorses=Kari 1,Ola 12'],
    ['Kari 1, Ola kicker 4', '?Kari 1; ?Ola kicker 4'],
    ['Kari 1, Ola: has 0', '?Kari 1; ?Ola; ?has 0'],
    ['Kari 1, Per Ole 0', 'startingHorses=Kari 1,Per Ole 0'],
    ['2-x', '?2-x'],
    ['Kari 1', '?Kari 1'],
    ['Ola leads 2-1', 'startingHorses=Ola 2'],
    ['1-2 to Anne Li now', 'startingHorses=Anne Li 2'],
    ['Ola 2-1', '?Ola 2-1'],
    ['Ola leads 2', '?Ola leads 2'],
    ['Ola leads 2-1 to 3-1', '?Ola leads 2-1 to 3-1'],
    ['aces wild Ola starts', '?aces wild Ola starts'],
    ['Kari, 1, Ola, 0', '?Kari; ?1; ?Ola; ?0'],
    ['Kari 1 up, Ola 0', '?Kari 1 up; ?Ola 0'],
    ['Kari is up 1, Ola 0', '?Kari is up 1; ?Ola 0'],
    ['Kari 1, Cabin 4', '?Kari 1; ?Cabin 4'],
    ['Kari 1, Ola kept 4', '?Kari 1; ?Ola kept 4'],
    ['Kari 1, round 4', '?Kari 1; round=4'],
    ['Kari 1, up to 4', '?Kari 1; horsesToWin=4'],
  ]);
  says('farkle', [
    ['Kari 2,500, Ola -500', 'startingScores=Kari 2500,Ola -500'],
    ['Kari 1 000 000, Ola 2.500', 'startingScores=Kari 1000000,Ola 2500'],
  ]);
  says('aces', [
    ['Dice: Kari 2, Ola 1', 'startingDice=Kari 2,Ola 1'],
    ['Kari 2, Ola 1', '?Kari 2; ?Ola 1'],
  ]);
  says('bunco', [['Liv is a ghost', 'ghosts=Liv']]);
});

test.each([
  ['-5', 1, true],
  ['a -5', 2, true],
  [':-5', 2, true],
  ['a-5', 2, false],
  ['a - 5', 2, false],
  ['a -b', 2, false],
  ['a +5', 2, false],
  ['5', 0, false],
  ['a -', 2, false],
])('in %s, word %i has a minus sign: %s', (text, at, expected) => {
  expect(isMinusBefore(new Cursor(wordsOf(text)), at)).toBe(expected);
});
