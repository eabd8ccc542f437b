// The rules that rank hands have their examples with the evaluator.
import { describe, expect, test } from 'vitest';
import { horse } from '../../../src/index.js';
import { actionOf, oneRollEach, playHorse } from '../../support/table.js';

const stateAfter = (options, script?) => playHorse(options, script).state;
const ruleAgainst = (state, text) => horse.step(state, actionOf(text)).refusal?.rule;

/** A round of one roll each, in which the player at `place` in the order of play is best. */
const wonBy = (place: number, size = 3) =>
  oneRollEach(...Array(size).fill('22345').with(place, '66666'));

test('horse.setup: five dice, 2 to 100 players, and an agreed number of horses', () => {
  const state = stateAfter({ players: 100, horsesToWin: 3 });
  expect(horse.diceToRoll(state, { type: 'roll' })).toBe(5);
  expect([state.contenders.length, state.rules.horsesToWin]).toEqual([100, 3]);
});

test('horse.roll-off: the highest die starts, and only those tied for it throw again', () => {
  const options = { players: 4, first: null };
  expect(stateAfter(options, '3 3 5 1')).toMatchObject({ phase: 'round', leader: 2, turn: 2 });
  expect(stateAfter(options, '2 5 2 5')).toMatchObject({ phase: 'roll-off', contenders: [1, 3] });
  expect(stateAfter(options, '2 5 2 5, 4 4, 1 2').leader).toBe(3);
});

test('horse.roll-off-order: seat order, with 1 lowest; there is none if the table names a leader', () => {
  const turns = ['', '4', '4 4'].map((script) => stateAfter({ first: null }, script).turn);
  expect(turns).toEqual([0, 1, 2]);
  expect(stateAfter({ first: null, aces: 'high' }, '1 2 1').leader).toBe(1);
  expect(stateAfter({ first: null, aces: 'wild' }, '1 2 1').leader).toBe(1);
  expect(stateAfter({ first: 2 })).toMatchObject({ phase: 'round', rollOff: [], turn: 2 });
});

test('horse.rolls: up to three, with any dice set aside, stopping after any', () => {
  const hands = (script) => stateAfter({}, script).hands;
  expect(hands('62631 stand')).toEqual([{ seat: 0, faces: [6, 2, 6, 3, 1], rolls: 1 }]);
  expect(hands('62631 -4-56 stand')).toEqual([{ seat: 0, faces: [6, 4, 6, 5, 6], rolls: 2 }]);
  expect(hands('62631 -4-56 -1-2-')).toEqual([{ seat: 0, faces: [6, 1, 6, 2, 6], rolls: 3 }]);
});

test('horse.pick-up: dice set aside may be thrown again, unless they are locked', () => {
  const free = stateAfter({}, '22345 --666');
  const locked = stateAfter({ lockKept: true }, '22345 --666');
  expect(ruleAgainst(free, '66---')).toBeUndefined();
  expect(ruleAgainst(locked, '66---')).toBe('horse.pick-up');
  expect(ruleAgainst(locked, '---22')).toBeUndefined();
  expect(ruleAgainst(free, '-----')).toBe('horse.pick-up');
});

test("horse.roll-limit: the leader's rolls are the limit for the others", () => {
  const limit = (script) => stateAfter({}, script).rollLimit;
  expect(['22345 stand', '22345 22345 stand', '22345 22345 22345'].map(limit)).toEqual([1, 2, 3]);
  expect(limit('22345 22345')).toBe(3);
});

test('horse.stop-early: the limit is a ceiling that ends a turn, and fewer rolls earn nothing', () => {
  const lead = '22345 66345 stand';
  expect(stateAfter({}, `${lead}, 22345 22345`).turn).toBe(2);
  expect(stateAfter({}, `${lead}, 66345 stand`)).toMatchObject({ turn: 2, rollLimit: 2 });
  expect(stateAfter({}, `${lead}, 66345 stand, 22345 stand`).lastRound.tied).toEqual([0, 1]);
});

test('horse.direction: play goes to the left', () => {
  expect(stateAfter({ players: 4, first: 2 }).contenders).toEqual([2, 3, 0, 1]);
  expect(stateAfter({ first: 2 }, '22345 stand').turn).toBe(0);
});

test('horse.horse: the best hand takes a horse, once all have played', () => {
  expect(stateAfter({}, oneRollEach('22345', '66666')).horses).toEqual([0, 0, 0]);
  expect(stateAfter({}, wonBy(1)).horses).toEqual([0, 1, 0]);
});

describe('horse.ties', () => {
  // Led by seat 2, so the order of play is 2, 0, 1. Seats 2 and 1 tie.
  const tie = oneRollEach('66345', '22345', '54366');

  test('the tied play off in the order they played, with a fresh limit, until one is best', () => {
    const playoff = { phase: 'playoff', contenders: [2, 1], rollLimit: 3, round: 1, leader: 2 };
    const again = '22345 22345 stand, 22345 22345';
    expect(stateAfter({ first: 2 }, tie)).toMatchObject(playoff);
    expect(stateAfter({ first: 2 }, `${tie} ${again}`)).toMatchObject(playoff);
    expect(stateAfter({ first: 2 }, `${tie} ${again} ${wonBy(1, 2)}`).horses).toEqual([0, 1, 0]);
  });

  test('or the earliest takes the horse', () => {
    expect(stateAfter({ first: 2, ties: 'earliest' }, tie).horses).toEqual([0, 0, 1]);
  });

  test('or nobody does, and the lead moves on', () => {
    const state = stateAfter({ first: 2, ties: 'no-horse' }, tie);
    expect(state).toMatchObject({ horses: [0, 0, 0], round: 2, leader: 0 });
  });

  test('a tie for second place is no tie', () => {
    const { lastRound } = stateAfter({}, oneRollEach('22345', '22345', '66345'));
    expect(lastRound).toMatchObject({ winner: 2, tied: [] });
  });
});

test('horse.next-leader: the player left of the first leads the next round', () => {
  expect(stateAfter({ first: 1 }, wonBy(0))).toMatchObject({ round: 2, leader: 2, turn: 2 });
});

test('horse.rotation: the lead moves one seat a round, whoever won', () => {
  const leaders = [1, 2, 3].map(
    (rounds) => stateAfter({ horsesToWin: 9 }, wonBy(2).repeat(rounds)).leader,
  );
  expect(leaders).toEqual([1, 2, 0]);
});

test('horse.rotation: when seats 0 and 3 of four tie, only they play off, and seat 1 leads next', () => {
  const tie = oneRollEach('66345', '22345', '22345', '66345');
  expect(stateAfter({ players: 4 }, tie).contenders).toEqual([0, 3]);
  const next = stateAfter({ players: 4 }, tie + wonBy(1, 2));
  expect(next).toMatchObject({ horses: [0, 0, 0, 1], leader: 1, contenders: [1, 2, 3, 0] });
});

test('horse.win: the first to the agreed number of horses wins', () => {
  expect(stateAfter({}, wonBy(1)).result).toBeNull();
  expect(stateAfter({}, wonBy(1) + wonBy(0)).result).toEqual({ winners: [1], losers: [0, 2] });
});

test('horse.buyer: the safe sit out and are passed over for the lead; the last one left buys', () => {
  const options = { horsesToWin: 1, playUntil: 'buyer' };
  expect(stateAfter(options, wonBy(1))).toMatchObject({
    leader: 2,
    contenders: [2, 0],
    result: null,
  });
  const { result } = stateAfter(options, wonBy(1) + wonBy(1, 2));
  expect(result).toEqual({ winners: [0, 1], losers: [2] });
});
