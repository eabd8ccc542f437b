import { describe, expect, test } from 'vitest';
import { everest } from '../../../src/games/everest/everest.js';
import { everestKit } from '../../../src/games/everest/kit.js';
import { everestAdvice } from '../../../src/games/everest/odds/advice.js';
import { plainSolver } from '../../bench/everest-baseline.js';
import { randomOf } from '../../support/random.js';
import { refusalOf } from '../../support/values.js';
import { after, cross, needing, NEW_SHEET, roll, sheetOf } from './support.js';

describe('everestAdvice', () => {
  // 91 throws show a 1. For a 12, 16 show two 6s, and 25 add up to it.
  test.each([
    [1, 216 / 91],
    [12, 216 / 41],
  ])('a lone %i takes %d throws', (number, turns) => {
    expect(everestAdvice(after(needing(number)))).toEqual([
      { move: { type: 'roll' }, turns: expect.closeTo(turns, 12) },
    ]);
  });

  test.each(['several', 'one'])('agrees with a plain recursion under %s', (crossing) => {
    const random = randomOf(3);
    const turnsFor = plainSolver(crossing);
    for (let trial = 0; trial < 25; trial++) {
      const twice = (trial % 12) + 1;
      const open = new Set(Array.from({ length: 4 }, () => random.below(12) + 1)).add(twice);
      const sheet = sheetOf(...open, twice);
      const due = after({ crossing, first: 1, startingSheets: [NEW_SHEET, sheet] });
      const thrown = everest.reduce(due, roll(...[0, 0, 0].map(() => random.below(6) + 1)));
      if (thrown.turn === 1) {
        const advice = everestAdvice(thrown);
        expect(new Set(advice.map(({ move }) => move))).toEqual(
          new Set(everest.legalMoves(thrown)),
        );
        advice.forEach(({ move, turns }, rank) => {
          expect(turns).toBeCloseTo(turnsFor(everest.reduce(thrown, move).sheets[1].left), 10);
          expect(turns).toBeGreaterThanOrEqual(advice[rank - 1]?.turns ?? 0);
        });
      }
      expect(everestAdvice(due)[0].turns).toBeCloseTo(turnsFor(sheet.left), 10);
    }
  });

  test('the winning cross leaves no throws, and then there is no advice', () => {
    const state = after(needing(4, 8), roll(2, 4, 6));
    expect(everestAdvice(state)[0]).toEqual({ move: cross(4, 8), turns: 0 });
    expect(everestAdvice(everest.reduce(state, cross(4, 8)))).toEqual([]);
  });

  test("refuses another game's state", () => {
    expect(refusalOf(() => everestAdvice({ ...after({}), game: 'aces' })).code).toBe('bad-state');
  });
});

describe('the kit', () => {
  test.each([
    ['easy', [2, 4, 6, 12], [2, 4, 6], [2, 4, 6]],
    ['easy', [8, 12], [2, 4, 6], [8]],
    ['normal', [2, 4, 6, 12], [2, 4, 6], [12]],
    ['normal', [1, 6], [1, 5, 5], [6]],
    // A 6 is easier to throw than a 1.
    ['hard', [1, 6], [1, 5, 5], [1]],
  ])('the %s bot, needing %j, uses %j for %j', (level, open, faces, numbers) => {
    const bot = everestKit.bot(level);
    expect(bot(after(needing(...open)))).toEqual({ type: 'roll' });
    expect(bot(after(needing(...open), roll(...faces)))).toEqual(cross(...numbers));
  });

  test('against a long sheet, a hint is the best advice', () => {
    expect(everestKit.hint(after(needing(1, 12), roll(1, 5, 6)))).toEqual({
      move: cross(12),
      worth: { measure: 'turns', value: expect.closeTo(216 / 91, 12) },
    });
  });

  test('the view has the dice that await a cross, and the numbers left', () => {
    expect(everestKit.view(after(needing(2, 2, 5), roll(2, 4, 6)))).toMatchObject({
      faces: [2, 4, 6],
      kept: [false, false, false],
      counts: { open: [3, 24] },
      totals: {},
    });
  });

  test('carryOn keeps the sheets, and plays the turn under way again', () => {
    const sheets = [sheetOf(1, 2), sheetOf(3), sheetOf(4)];
    const options = { players: ['Kari', 'Ola', 'Per'], crossing: 'one', startingSheets: sheets };
    const state = after(options, roll(1, 1, 1), cross(2), roll(3, 3, 3));
    expect(everestKit.carryOn(state)).toEqual({
      ...options,
      first: 1,
      startingSheets: sheets.with(0, sheetOf(1)),
    });
    expect(everestKit.carryOn(state, { without: [1] })).toEqual({
      players: ['Kari', 'Per'],
      first: 1,
      crossing: 'one',
      startingSheets: [sheetOf(1), sheetOf(4)],
    });
  });

  test('whoever is refused a turn while a throw lies uncrossed has overlooked that one must cross', () => {
    const overlooked = (state, action) =>
      everestKit.overlooked(state, everest.step(state, action).refusal);
    const thrown = after({}, roll(2, 4, 6));
    expect(overlooked(thrown, { ...roll(1, 2, 3), seat: 1 })).toBe('everest.must');
    expect(overlooked(thrown, cross(7))).toBeNull();
    expect(overlooked(after({}), { ...roll(1, 2, 3), seat: 1 })).toBeNull();
  });
});
