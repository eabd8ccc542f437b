import { describe, expect, test } from 'vitest';
import { bunco } from '../../../src/games/bunco/bunco.js';
import { buncoKit } from '../../../src/games/bunco/kit.js';
import { seededDice } from '../../../src/dice/seeded.js';
import { randomOf } from '../../support/random.js';
import { refusalOf, throughJson } from '../../support/values.js';
import { invariants } from './invariants.js';
import { play, playOn, playRound, playRounds } from './support.js';

const TOTALS = { totals: true };
const result = (table, winners, more = {}) => ({ type: 'result', table, winners, ...more });
const report = (state, ...results) => results.reduce(bunco.reduce, state);
const countsOf = (state) => buncoKit.view(state).counts;
const seatingOf = ({ tables }) => tables.map(({ seats }) => seats);
const leave = (state, ...without) => bunco.start(buncoKit.carryOn(state, { without }));

describe('prizes', () => {
  test('the travelling die goes with the last bunco, but not to a ghost', () => {
    expect(countsOf(play({}, '0:123').state).travellingDie).not.toContain(1);
    const { state } = play({ ghosts: [6] }, '4:111 4:223 5:111 5:223 6:111');
    expect(countsOf(state).travellingDie).toEqual([0, 0, 0, 0, 0, 1, 0, 0]);
  });

  test('a triple is counted for its thrower, and a bunco or a wipe-out is none', () => {
    const { state } = play({ wipeOut: true, startingRound: 2 }, '4:333 4:444 4:222 4:111');
    expect(state.triples).toEqual([0, 0, 0, 0, 2, 0, 0, 0]);
  });

  test('each player gets the points of their team when the round is done', () => {
    const { state } = play({}, '4:113 4:223 5:123 5:223 0:123');
    expect(state.totalPoints).toEqual(Array(8).fill(0));
    expect(playOn(state, '0:111').state.totalPoints).toEqual([22, 0, 22, 0, 2, 1, 2, 1]);
  });

  test('the most triples and the most points are marked at the end', () => {
    // Seat 0 wins every round, five times with five triples and once with a bunco. Its partners
    // are 2 and 1 by turns.
    expect(countsOf(playRounds({}, '0 0 0 0 0 0!').state)).toMatchObject({
      triples: [25, 0, 0, 0],
      totalPoints: [146, 71, 75, 0],
      mostTriples: [1, 0, 0, 0],
      mostPoints: [1, 0, 0, 0],
      travellingDie: [1, 0, 0, 0],
    });
  });

  test('a state that was stored without these counts plays on, and gives no prize for them', () => {
    const unknown = { triples: undefined, totalPoints: undefined, travellingDie: undefined };
    const stored = throughJson({ ...playRounds({}, '0 0 0 0 0').state, ...unknown });
    const counts = countsOf(playRound(bunco.parseState(stored), [0]).state);
    expect(counts).toMatchObject({ wins: [6, 3, 3, 0], mostPoints: [0, 0, 0, 0] });
    expect(counts).not.toHaveProperty('triples');
  });
});

describe('picking up an evening', () => {
  test('a round alone will do, and then the earlier ones are not counted', () => {
    const { state } = play({ players: 4, startingRound: 6 }, '666');
    expect(state.result.winners).toEqual([0]);
    expect(countsOf(state).losses).toEqual([0, 1, 0, 1]);
  });

  test('it takes the places and the score, and points that are left out are not counted', () => {
    const { state } = play({
      ...{ players: 4, sets: 2, startingSet: 2, startingPlaces: [2, 1, 2, 0] },
      ...{ startingWins: [6, 2, 2, 2], startingBuncos: [0, 1, 0, 0], travellingDie: 1 },
    });
    expect(state).toMatchObject({ set: 2, round: 1, turn: 3, totalPoints: [], travellingDie: 1 });
    expect(seatingOf(state)).toEqual([[3, 1, 0, 2]]);
    expect(countsOf(state).losses).toEqual([0, 4, 4, 4]);
  });

  test.each([
    [{ startingSet: 2 }, 'startingSet'],
    [{ startingRound: 2, startingWins: [2, 0, 0, 0] }, 'startingWins'],
    [{ startingRound: 2, startingWins: [1, 1, 1, 0] }, 'startingWins'],
    [{ ghosts: [3], travellingDie: 3 }, 'travellingDie'],
  ])('%j is refused for its %s', (options, field) => {
    expect(refusalOf(() => bunco.start({ players: 4, ...options })).details.field).toBe(field);
  });

  test('carryOn plays the round again, and gives a leaver’s chair to a ghost', () => {
    const before = playRounds({}, '1!').state;
    const next = leave(playOn(before, '333').state, 1);
    expect(next).toMatchObject({ players: before.players, rules: { ghosts: [1] }, round: 2 });
    expect(seatingOf(next)).toEqual(seatingOf(before));
    expect(countsOf(next)).toEqual({ ...countsOf(before), travellingDie: [0, 0, 0, 0] });
    expect(refusalOf(() => leave(next, 0, 2, 3)).rule).toBe('bunco.ghosts');
  });
});

describe('results', () => {
  const opening = play({ ...TOTALS, players: 12 }).state;

  test('tables report in any order, and all move as they would with dice once the last has', () => {
    const waiting = report(opening, result(2, 1), result(0, 0, { buncos: [0] }));
    expect(waiting).toMatchObject({ round: 1, turn: 4, wins: opening.wins });
    const { state, events } = bunco.step(waiting, result(1, 1, { points: [3, 9] }));
    const thrown = playRound(opening, [0, 5, 9], true).state;
    expect(state).toMatchObject({ round: 2, wins: thrown.wins, buncos: thrown.buncos });
    expect(seatingOf(state)).toEqual(seatingOf(thrown));
    expect(events[0]).toEqual({
      ...{ type: 'reported', rule: 'bunco.totals', table: 1 },
      ...{ winners: [5, 7], buncos: [], points: [9, 3] },
    });
  });

  test('points are added up for as long as every result gives them', () => {
    const one = report(play({ ...TOTALS, players: 4 }).state, result(0, 1, { points: [7, 21] }));
    expect(one.totalPoints).toEqual([7, 21, 7, 21]);
    expect(report(one, result(0, 0)).totalPoints).toEqual([]);
  });

  test('a result replaces what was thrown at its table in the round, and nothing else', () => {
    const { state } = playOn(opening, '8:111 4:111');
    expect(report(state, result(1, 1))).toMatchObject({ travellingDie: 8 });
    const again = report(state, result(1, 1, { buncos: [5, 4, 5] }));
    expect(again.buncos.slice(4, 9)).toEqual([1, 2, 0, 0, 1]);
    expect(again.travellingDie).toBe(5);
  });

  test('the other tables may play with dice', () => {
    const { state } = playOn(report(opening, result(1, 0)), '8:123 8:223 0:111');
    expect(state.wins).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
    const rung = playOn(report(opening, result(0, 0), result(1, 0)), '8:123 8:223').state;
    expect(rung.wins).toEqual(state.wins);
    expect(bunco.step(report(opening, result(1, 0)), { type: 'roll', seat: 4 })).toMatchObject({
      refusal: { code: 'out-of-turn', rule: 'bunco.totals' },
    });
  });

  test.each([
    ['no-totals', play({}).state, result(0, 0)],
    ['no-table', opening, result(3, 0)],
    ['table-done', report(opening, result(1, 0)), result(1, 1)],
    ['other-table', opening, result(1, 0, { buncos: [4, 8] })],
    ['not-ahead', opening, result(1, 1, { points: [9, 3] })],
    ['not-ahead', opening, result(1, 0, { points: [0, 0] })],
  ])('a result is refused as %s', (reason, state, move) => {
    expect(bunco.step(state, move).refusal).toMatchObject({
      rule: 'bunco.totals',
      details: { reason },
    });
  });

  test.each([
    [{ table: -1 }, 'table'],
    [{ table: undefined }, 'table'],
    [{ winners: 2 }, 'winners'],
    [{ winners: [0, 2] }, 'winners'],
    [{ buncos: 1 }, 'buncos'],
    [{ buncos: ['Cy'] }, 'buncos'],
    [{ points: [21] }, 'points'],
    [{ points: [21, -1] }, 'points'],
    [{ type: 'roll', points: [21, 0] }, 'points'],
  ])('a result with %j is malformed', (change, field) => {
    expect(bunco.step(opening, { ...result(0, 0), ...change }).refusal).toMatchObject({
      code: 'bad-action',
      details: { field },
    });
  });

  test('the odds follow from the sheet', () => {
    const results = [0, 0, 0, 0, 0].map((winners) => result(0, winners));
    const state = report(play({ ...TOTALS, players: 4 }).state, ...results);
    expect(buncoKit.odds(state).win).toEqual([1, 0, 0, 0]);
  });

  test('with throws and results mixed at random, every state holds, opens and can be picked up', () => {
    const [random, dice] = [randomOf(20), seededDice(20)];
    for (let run = 0; run < 30; run++) {
      let state = bunco.start({ ...TOTALS, players: 4 + 4 * (run % 3), ghosts: [run % 4] });
      let roundStart = state;
      while (state.turn !== null) {
        const table = random.pick(state.tables.filter(({ turn }) => turn !== null));
        const winners = random.below(2);
        const move =
          random.below(20) > 0
            ? { type: 'roll', seat: table.turn }
            : result(state.tables.indexOf(table), winners, {
                buncos: table.seats.filter(() => random.below(4) === 0),
                points: run % 2 ? [] : [21 - 9 * winners, 15],
              });
        state = bunco.reduce(state, bunco.act(state, move, dice));
        if (state.round !== roundStart.round) roundStart = state;
        expect(Object.values(invariants(state))).not.toContain(false);
        expect(bunco.parseState(throughJson(state))).toStrictEqual(state);
        if (state.turn !== null && move.type === 'result')
          expect(countsOf(leave(state))).toEqual(countsOf(roundStart));
      }
    }
  });
});
