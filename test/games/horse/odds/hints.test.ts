import { describe, expect, test } from 'vitest';
import { horse, horseBot, horseGameOdds, horseKit, referee } from '../../../../src/index.js';
import reference from '../../../fixtures/odds.json';
import { playHorse } from '../../../support/table.js';
import { statesOf } from './best-play.js';
import { averageAfter, expectClose } from './helpers.js';

const [LEADER, FOLLOWER] = reference.horseOdds[0].horse;
const KEEP_FOUR = { type: 'roll', keep: [true, true, false, true, true] };
const hintAfter = (options, script?) => horseKit.hint(playHorse(options, script).state);
const worth = (measure, value) => ({ measure, value: expect.closeTo(value, 9) });

describe('where the game is exact', () => {
  test('a move is worth its chance of the game', () => {
    // Seat 1 takes the first horse on a 6, and leads the second round either way.
    const ahead = LEADER + FOLLOWER * FOLLOWER;
    const behind = LEADER * FOLLOWER;
    const { state } = playHorse({ players: 2 }, '12345 55555 stand 66266');
    expect(horseKit.hint(state)).toMatchObject({
      move: KEEP_FOUR,
      worth: worth('chance', ahead / 6 + (5 * behind) / 6),
    });
  });

  test.each([
    { players: 3, ties: 'no-horse', startingHorses: [1, 0, 0] },
    { players: 4, playUntil: 'buyer', startingHorses: [1, 2, 0, 1], lockKept: true },
  ])('the odds of each move in %j are the average over its throws', (options) => {
    const states = statesOf({ ...options, aces: 'wild', kickers: false }, 1).slice(0, 12);
    for (const state of states) {
      for (const { move, odds } of horseKit.advice(state).slice(0, 4)) {
        const average = averageAfter(horse, state, move, (next) => horseGameOdds(next).win);
        expectClose(odds.win, average);
      }
    }
  });

  test('the game can call for another move than the round does', () => {
    // Only five 6s take this horse, but a fifth 5 voids the round and keeps the game alive.
    const options = { players: 2, horsesToWin: 1, ties: 'no-horse' };
    const { state } = playHorse(options, '12345 55555 stand 55255');
    expect(horseBot(state)).toEqual({ type: 'roll' });
    expect(horseKit.hint(state).move).toEqual(KEEP_FOUR);
  });

  test.each([
    ['winner', 'en', 'That wins the game 50 % of the time.'],
    ['buyer', 'en', 'You then escape buying 50 % of the time.'],
    ['buyer', 'nb', 'Da har du 50 % sjanse til å slippe å spandere.'],
  ])('the worth is worded, for %s in %s', (playUntil, language, text) => {
    const state = horse.start({ players: 2, playUntil });
    const told = referee.explainHint(state, horseKit.hint(state), { language });
    expect(told.replaceAll('\u00a0', ' ')).toContain(text);
  });
});

describe('past that', () => {
  test('a move is worth its chance of the horse', () => {
    const options = { players: 3, horsesToWin: 100, ties: 'earliest' };
    expect(hintAfter(options, '12345 55555 stand 12345 stand 66266')).toEqual({
      move: KEEP_FOUR,
      worth: worth('horse', 1 / 6),
    });
  });

  test.each([[null], [0], [0, '66123']])(
    'none has a worth while more than eight can win',
    (first, script) => {
      const { state } = playHorse({ players: 9, first }, script);
      expect(horseKit.hint(state)).toEqual({ move: horseBot(state), worth: null });
    },
  );

  test('at a large table it has one, once enough are beaten', () => {
    const script = `55555 stand ${'12345 '.repeat(8)}`;
    const { worth: found } = hintAfter({ players: 10, ties: 'earliest' }, script);
    expect(found).toEqual(worth('horse', 1 / 7776));
  });
});
