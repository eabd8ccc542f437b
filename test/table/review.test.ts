import { describe, expect, test } from 'vitest';
import {
  aces,
  acesKit,
  checkTurn,
  createReferee,
  defineGame,
  defineKit,
  farkle,
  farkleKit,
  parseGameMove,
  playGame,
  recordOf,
  referee,
  review,
  seededDice,
} from '../../src/index.js';
import { RACE } from '../support/race.js';
import { refusalOf } from '../support/values.js';

/** Seat 0 makes one throw of one die. A `safe` throw wins on 1 to 4, a `bold` one on a 6, and `fold` loses. */
const WINNING = { safe: [1, 2, 3, 4], bold: [6], fold: [] };
const dare = defineGame({
  ...RACE,
  legalMoves: ({ turn }) => (turn === null ? [] : Object.keys(WINNING).map((type) => ({ type }))),
  parseMove: (value) => parseGameMove(value, Object.keys(WINNING)),
  checkMove: (state, move) => ({
    seat: checkTurn(state, move, 'race.turns', 'race.goal'),
    dice: move.type === 'fold' ? 0 : 1,
    rule: 'race.throw',
  }),
  apply(state, _, { type }, [face]) {
    const winner = WINNING[type].includes(face) ? 0 : 1;
    return { ...state, turn: null, result: { winners: [winner], losers: [1 - winner] } };
  },
});
const dareKit = defineKit({ game: dare, exactOdds: () => [4 / 6, 2 / 6] });
const dared = (action) => recordOf(dare, { players: ['Kari', 'Ola'] }, [action]);
const sixths = (chances) => chances.map((chance) => Math.round(chance * 6e6) / 1e6 + 0);

describe('a game of one throw, worked by hand', () => {
  test.each([
    [{ type: 'safe', faces: [2] }, [4, 2], 0, [2, -2], [0, 0]],
    [{ type: 'safe', faces: [6] }, [4, 2], 0, [-4, 4], [0, 0]],
    [{ type: 'bold', faces: [6] }, [1, 5], 3, [5, -5], [-3, 3]],
    [{ type: 'fold' }, [0, 6], 4, [0, 0], [-4, 4]],
  ])('%j', async (action, chosen, lost, luck, skill) => {
    const result = await review(dareKit, dared(action));
    const [step] = result.steps;
    expect([step.seat, step.best, result.margin]).toEqual([0, { type: 'safe' }, 0]);
    expect([step.before, step.chosen, [step.lost], result.luck, result.skill].map(sixths)).toEqual([
      [4, 2],
      chosen,
      [lost],
      luck,
      skill,
    ]);
  });

  test('is put into words', async () => {
    const record = dared({ type: 'bold', faces: [6] });
    const { explainReview } = createReferee({ kits: [dareKit] });
    expect(explainReview(record, await review(dareKit, record))).toEqual({
      summary:
        'Kari had the best luck: the dice added 83.3 percentage points to their chance of winning. Ola had the worst: the dice took 83.3 away.',
      costliest: [
        {
          index: 0,
          text: 'Action 1: Kari chose “bold”. “safe” was better by 50.0 percentage points.',
        },
      ],
    });
  });

  test('has a margin where the odds are simulated', async () => {
    const { steps, margin } = await review(
      defineKit({ game: dare }),
      dared({ type: 'bold', faces: [1] }),
    );
    expect(margin).toBeGreaterThan(0);
    expect(Math.abs(steps[0].before[0] - 4 / 6)).toBeLessThan(margin);
    expect(steps[0].lost).toBeCloseTo(0.5, 9);
  });
});

describe('a game with no choices', () => {
  const { record, state } = playGame(
    aces,
    { players: 3, startingDice: 1 },
    { dice: seededDice(3) },
  );

  test('has no skill, so its luck is the result less the chance at the start', async () => {
    const progress = [];
    const result = await review(acesKit, record, { onProgress: (done) => progress.push(done) });
    expect([result.skill, result.margin, progress[0], progress.at(-1)]).toEqual([
      [0, 0, 0],
      0,
      0,
      1,
    ]);
    acesKit.odds(aces.start(record.options)).win.forEach((chance, seat) => {
      expect(result.luck[seat]).toBeCloseTo(
        Number(state.result.winners.includes(seat)) - chance,
        12,
      );
    });
    expect(referee.explainReview(record, result, { language: 'nb' }).summary).toMatch(
      /Ingen trekk var klart feil\.$/,
    );
    expect(
      refusalOf(() => referee.explainReview({ ...record, actions: [] }, result)).details.field,
    ).toBe('review');
  });

  test('stops once it is aborted', async () => {
    await expect(review(acesKit, record, { signal: AbortSignal.abort('enough') })).rejects.toBe(
      'enough',
    );
  });

  test.each([
    [acesKit, { ...record, actions: [{ type: 'roll', faces: [] }] }, {}, 'bad-faces'],
    [aces, record, {}, 'bad-options'],
    [acesKit, state, {}, 'bad-record'],
    [acesKit, record, { progress: () => 0 }, 'bad-options'],
  ])('refuses bad input %#', async (kit, given, settings, code) => {
    await expect(review(kit, given, settings)).rejects.toMatchObject({ refusal: { code } });
  });
});

test('a bank that names no dice is reviewed as the bank of all that score', async () => {
  const options = { players: 3, target: 2000 };
  const thrown = { type: 'roll', faces: [5, 5, 5, 1, 2, 3] };
  const keep = [true, true, true, true, false, false];
  const [bare, named] = await Promise.all(
    [{ type: 'bank' }, { type: 'bank', keep }].map((bank) =>
      review(farkleKit, recordOf(farkle, options, [thrown, bank])),
    ),
  );
  expect(bare).toEqual(named);
});
