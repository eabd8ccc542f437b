import { describe, expect, test } from 'vitest';
import { combinations } from '../../../src/core/combinations.js';
import { previewFarkle } from '../../../src/games/farkle/preview.js';
import { scoreFarkle } from '../../../src/games/farkle/score-farkle.js';
import { settleFarkle } from '../../../src/games/farkle/settle.js';
import { wrongLength } from '../../support/refusals.js';
import { facesOf, refusalOf, sum } from '../../support/values.js';
import { randomOf } from '../../support/random.js';
import { farkle } from '../../../src/games/farkle/farkle.js';
import {
  FULL_TABLE,
  keepOf,
  ODD_TABLE,
  PRESETS,
  slowBest,
  slowScorer,
  stateAfter,
} from './support.js';

const partsOf = (digits, rules) =>
  scoreFarkle(facesOf(digits), rules).parts.map(
    ({ kind, faces, points }) => `${kind} ${faces.join('')} ${points}`,
  );

describe('scoreFarkle', () => {
  test.each([
    ['111234', 300, 1000, 1000, 1000, 1000],
    ['222234', 1000, 400, 400, 200, 400],
    ['666663', 2000, 2400, 1800, 600, 2400],
    ['222222', 3000, 1600, 800, 400, 1600],
    ['654321', 1500, 1500, 1500, 150, 1500],
    ['223344', 1500, 1500, 750, 0, 1500],
    ['222233', 1500, 1500, 1500, 200, 1500],
    ['111155', 1500, 2100, 2100, 1200, 2100],
    ['222333', 2500, 500, 500, 500, 500],
    ['223466', 0, 0, 0, 0, 500],
  ])('%s under the five presets', (digits, ...points) => {
    const tables = ['flat', 'doubling', 'adding', 'basic', 'zilch'].map((name) => PRESETS[name]);
    expect(tables.map((rules) => scoreFarkle(facesOf(digits), rules).points)).toEqual(points);
  });

  test.each([
    ['123456', PRESETS.danish, ['straight 123456 2000']],
    ['111111', PRESETS.danish, ['sixOnes 111111 10000']],
    ['123455', PRESETS.tavern, ['lowStraight 12345 500', 'singles 5 50']],
    ['234566', PRESETS.tavern, ['highStraight 23456 750']],
    ['223344', PRESETS.tavern, []],
    ['123456', { straight: 0, highStraight: 750 }, ['highStraight 23456 750', 'singles 1 100']],
    ['222331', { fullHouse: 400 }, ['fullHouse 22233 400', 'singles 1 100']],
    ['66611', { fullHouse: 750 }, ['singles 11 200', 'alike 666 600']],
    ['22222', { fullHouse: 5000 }, ['alike 22222 2000']],
    ['2222', { fourAlike: 500 }, ['alike 2222 500']],
    ['5555', { fourAlike: 500 }, ['alike 555 500', 'singles 5 50']],
    ['111111', { sixAlike: 5000, sixOnes: 4000 }, ['alike 111111 5000']],
  ])('%s under %j is %j', (digits, rules, parts) => {
    expect(partsOf(digits, rules)).toEqual(parts);
  });

  test('with five dice, a throw of six is refused', () => {
    expect(refusalOf(() => scoreFarkle(facesOf('123456'), { dice: 5 }))).toMatchObject({
      code: 'bad-faces',
      rule: 'farkle.five-dice',
    });
  });

  test('at random tables, the legal keeps are those that some partition scores', () => {
    const random = randomOf(20);
    for (let run = 0; run < 4; run++) {
      const scores = Object.keys(PRESETS.flat).map((name) => [name, 50 * random.below(30)]);
      const opening = stateAfter({
        ...Object.fromEntries(scores),
        threeOnes: 300 + 50 * random.below(20),
        moreAlike: random.pick(['flat', 'double', 'add', 'none']),
        dice: 5 + (run % 2),
      });
      const scorer = slowScorer(opening.rules);
      for (const faces of combinations(opening.rules.dice)) {
        const state = farkle.reduce(opening, { type: 'roll', faces });
        const keeps = Array.from({ length: 2 ** faces.length }, (_, subset) =>
          faces.map((_, die) => ((subset >> die) & 1) === 1),
        );
        const expected = keeps
          .map((keep) => [keep, scorer(faces.filter((_, die) => keep[die]))])
          .filter(([, points]) => points > 0);
        const found = farkle
          .legalMoves(state)
          .filter(({ type, keep }) => type === 'roll' && keep)
          .map(({ keep }) => [keep, previewFarkle(state, keep).points]);
        expect(found.sort().join(), faces.join()).toBe(expected.sort().join());
      }
    }
  });

  test.each([
    ['flat', PRESETS.flat],
    ['odd', ODD_TABLE],
    ['tavern', PRESETS.tavern],
    ['full', FULL_TABLE],
  ])('agrees with trying every partition at the %s table', (_, rules) => {
    const scorer = slowScorer(rules);
    for (const faces of [3, 5, 6].flatMap(combinations)) {
      const { points, keep, parts } = scoreFarkle(faces, rules);
      const kept = faces.filter((_, die) => keep[die]);
      const expected = slowBest(scorer, faces);
      const found = [
        points,
        scorer(kept),
        sum(parts.map((part) => part.points)),
        parts.flatMap((part) => part.faces).sort(),
      ];
      expect(found.join(), faces.join()).toBe([expected, expected, expected, kept].join());
    }
  });

  test('names its parts', () => {
    expect(partsOf('414145', {})).toEqual(['singles 11 200', 'alike 444 400', 'singles 5 50']);
    expect(partsOf('555551', PRESETS.basic)).toEqual([
      'singles 1 100',
      'alike 555 500',
      'singles 55 100',
    ]);
    expect(partsOf('111111', ODD_TABLE)).toEqual(['alike 111 2000', 'alike 111 2000']);
    expect(partsOf('11111', { threeOnes: 1800 })).toEqual(['alike 11111 2000']);
    expect(partsOf('626262', {})).toEqual(['twoTriples 222666 2500']);
  });

  test('of equal points, takes the most dice', () => {
    expect(partsOf('123456', { straight: 150 })).toEqual(['straight 123456 150']);
  });

  test('takes the rules of any table, and refuses what is no throw or no rules', () => {
    const { rules } = stateAfter({
      players: 4,
      first: 3,
      startingScores: [0, 50, 0, 0],
      threeOnes: 700,
    });
    expect(scoreFarkle([1, 1, 1], { ...rules, players: 4 }).points).toBe(700);
    for (const [faces, found] of [
      [[], 'Array(0)'],
      [facesOf('1111111'), 'Array(7)'],
      ['15', '"15"'],
    ]) {
      expect(refusalOf(() => scoreFarkle(faces))).toEqual(
        wrongLength('bad-faces', 'faces', [1, 6], found),
      );
    }
    expect(refusalOf(() => scoreFarkle([7])).code).toBe('bad-faces');
    expect(refusalOf(() => scoreFarkle([1], { strait: 0 })).details.nearest).toBe('straight');
  });
});

describe('settleFarkle', () => {
  test('says what a throw is worth, why, and what it is at the other tables', () => {
    expect(settleFarkle(facesOf('111555'))).toEqual({
      ...scoreFarkle(facesOf('111555')),
      rule: 'farkle.table',
      otherwise: ['doubling', 'adding', 'basic', 'zilch', 'danish', 'tavern'].map((preset) => ({
        preset,
        points: 1500,
      })),
      text: '1 1 1 5 5 5 is worth 2500 points: 2500 for two triples. By other scoring tables it is 1500 (doubling), 1500 (adding), 1500 (basic), 1500 (zilch), 1500 (Danish) and 1500 (tavern).',
    });
  });

  test.each([
    [
      '222256',
      'en',
      '2 2 2 2 5 6 is worth 250 points: 200 for 3 twos and 50 for a five. That leaves 2 6, with no score. By other scoring tables it is 1050 (flat), 450 (doubling), 450 (adding), 450 (zilch), 450 (Danish) and 450 (tavern).',
    ],
    [
      '222256',
      'nb',
      '2 2 2 2 5 6 er verdt 250 poeng: 200 for 3 toere og 50 for en femmer. Da ligger 2 6 igjen, uten poeng. Etter andre poengtabeller blir det 1050 (fast), 450 (dobling), 450 (tillegg), 450 (zilch), 450 (dansk) og 450 (vertshus).',
    ],
    [
      '223344',
      'en',
      '2 2 3 3 4 4 is a farkle: nothing in it scores. This table has no score for three pairs. By other scoring tables it is 1500 (flat), 1500 (doubling), 750 (adding), 1500 (zilch), 1500 (Danish) and 0 (tavern).',
    ],
    [
      '223344',
      'nb',
      '2 2 3 3 4 4 er bom: ingenting gir poeng. Dette bordet gir ingen egne poeng for tre par. Etter andre poengtabeller blir det 1500 (fast), 1500 (dobling), 750 (tillegg), 1500 (zilch), 1500 (dansk) og 0 (vertshus).',
    ],
  ])('words %s under the basic table in %s', (digits, language, text) => {
    expect(settleFarkle(facesOf(digits), PRESETS.basic, { language }).text).toBe(text);
  });

  test('at a table of its own, every preset is another', () => {
    expect(settleFarkle([1], { straight: 1000 }).otherwise).toHaveLength(7);
    expect(settleFarkle([1], { fullHouse: 1000 }).otherwise).toHaveLength(7);
  });

  test('says outright that four alike and a pair are not three pairs', () => {
    expect(settleFarkle(facesOf('222266')).text).toContain('This is not three pairs');
    expect(settleFarkle(facesOf('222266'), PRESETS.tavern).text).toMatch(
      /worth 400 points.*not three pairs.*no score for four alike with a pair/,
    );
  });

  test('says so if five of the dice make a combination that this table does not score', () => {
    const textUnder = (rules) => settleFarkle(facesOf('123455'), rules).text;
    expect(textUnder({})).toContain('This table has no score for a straight from 1 to 5.');
    expect(textUnder(PRESETS.tavern)).not.toContain('no score');
  });

  test.each([
    ['1', {}, 'farkle.scoring'],
    ['444156', {}, 'farkle.scoring'],
    ['222266', {}, 'farkle.table'],
    ['234', {}, 'farkle.farkle'],
    ['111111', PRESETS.danish, 'farkle.fixed-scores'],
    ['123451', PRESETS.tavern, 'farkle.short-straights'],
  ])('cites the rule that gives %s its points', (digits, rules, rule) => {
    expect(settleFarkle(facesOf(digits), rules).rule).toBe(rule);
  });
});

describe('previewFarkle', () => {
  const preview = (options, script, digits) => {
    const state = stateAfter(options, script);
    return previewFarkle(state, keepOf(state, digits));
  };

  test('gives the points of the picked dice, and what may be done with them', () => {
    expect(preview({}, '155236 1>44426', '444')).toEqual({
      ...{
        points: 400,
        turnPoints: 500,
        parts: [{ kind: 'alike', faces: [4, 4, 4], points: 400 }],
      },
      ...{ idle: [false, false, false, false, false], roll: null, bank: null },
    });
    expect(preview({}, '155236', '15')).toMatchObject({
      roll: null,
      bank: { rule: 'farkle.minimum' },
    });
    expect(preview({}, '155236', '')).toMatchObject({
      points: 0,
      parts: [],
      roll: { rule: 'farkle.keep' },
    });
    expect(preview({}, '223344', '223344').idle).not.toContain(true);
  });

  test('points at the picked dice that do not score', () => {
    expect(preview({}, '441426', '441')).toMatchObject({
      points: 100,
      idle: [true, true, false, false, false, false],
      bank: { rule: 'farkle.keep' },
    });
    expect(preview(PRESETS.basic, '262222', '2222')).toMatchObject({
      points: 200,
      idle: [false, false, false, false, true, false],
    });
    expect(preview(PRESETS.tavern, '123453', '123453')).toMatchObject({
      points: 500,
      idle: [false, false, false, false, false, true],
      roll: { details: { facts: { face: 3, count: 2, idle: 1 } } },
    });
  });

  test('refuses a keep of the wrong length, and what is no state', () => {
    expect(refusalOf(() => previewFarkle(stateAfter({}, '155236'), [true])).details.field).toBe(
      'keep',
    );
    expect(refusalOf(() => previewFarkle(null, [])).code).toBe('bad-state');
  });
});
