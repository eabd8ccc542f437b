import { describe, expect, test, vi } from 'vitest';
import { horse } from '../../../src/index.js';
import { actionOf, playHorse } from '../../support/table.js';
import { deepFreeze, refusalOf } from '../../support/values.js';

const players = ['Kari', 'Ola', 'Per'];
const two = { players: ['Kari', 'Ola'] };

function attempt(options, script, seat, text) {
  return horse.step(playHorse({ players, ...options }, script).state, { ...actionOf(text), seat });
}

function overLimit(seat, limit, rule = 'horse.roll-limit') {
  const message = `${players[seat]} has reached the roll limit of ${limit}, so the hand stands.`;
  return { code: 'illegal-move', rule, message, details: { reason: 'roll-limit', seat, limit } };
}

describe('one roll too many gets its true reason', () => {
  test("a follower's second roll after a one-roll lead changes nothing and draws no die", () => {
    const state = deepFreeze(playHorse({ players }, '66345 stand, 22345').state);
    const dice = { roll: vi.fn() };
    expect(refusalOf(() => horse.act(state, { type: 'roll', seat: 1 }, dice))).toEqual(
      overLimit(1, 1),
    );
    expect(dice.roll).not.toHaveBeenCalled();
    expect(horse.reduce(state, actionOf('33456')).lastRound.hands[1].faces).toEqual([
      2, 2, 3, 4, 5,
    ]);
  });

  test.each([
    ['under a limit of 2', {}, '66345 66345 stand, 22345 22345', 1, 2],
    ['under a limit of 3', {}, '66345 66345 66345, 22345 22345 22345', 1, 3],
    ['after ending the round', {}, '66345 stand, 22345, 33456', 2, 1],
    ['after ending the game', { horsesToWin: 1 }, '66345 stand, 22345, 33456', 2, 1],
    ['after forcing a play-off', {}, '66345 stand, 22345, 66345', 2, 1],
    ['in a later round', {}, '66345 stand 22345 33456, 66345 66345 stand, 22345 22345', 2, 2],
  ])('a follower, %s', (_, options, script, seat, limit) => {
    for (const text of ['12345', '--666', '-----', '7']) {
      expect(attempt(options, script, seat, text).refusal).toEqual(overLimit(seat, limit));
    }
  });

  test("the leader's fourth roll, in a round or a play-off, cites horse.rolls", () => {
    const three = '22345 22345 22345';
    expect(attempt({}, three, 0, '12345').refusal).toEqual(overLimit(0, 3, 'horse.rolls'));
    expect(attempt({}, `22345 stand 66345 66345, ${three}`, 1, '12345').refusal).toEqual(
      overLimit(1, 3, 'horse.rolls'),
    );
  });

  test.each([1, undefined])(
    'the next leader who keeps dice from the last round, as seat %s',
    (seat) => {
      expect(attempt(two, '66345 stand, 22345', seat, '--666').refusal).toEqual(overLimit(1, 1));
    },
  );
});

describe('it is no extra roll', () => {
  test.each([1, undefined])('when the next leader throws all five, as seat %s', (seat) => {
    const { state } = attempt(two, '66345 stand, 22345', seat, '12345');
    expect(state).toMatchObject({ round: 2, turn: 1, rollsUsed: 1 });
  });

  test('when the next leader has rolled since, and keeps some', () => {
    expect(attempt(two, '66345 stand, 22345, 33456', 1, '--666').ok).toBe(true);
  });

  test.each([
    ['a leader stood with rolls in hand', '66345 66345 stand', 0, '12345'],
    ['a follower stood with rolls in hand', '66345 66345 stand, 22345 stand', 1, '12345'],
    ['somebody has rolled since', '66345 66345 66345, 22345', 0, '12345'],
    ['another turn has ended since', '66345 66345 66345, 22345 stand', 0, '12345'],
    ['the move is to stand', '66345 stand, 22345', 1, 'stand'],
    ['nobody has played', '', 1, '12345'],
  ])('but out of turn, when %s', (_, script, seat, text) => {
    expect(attempt({}, script, seat, text).refusal.code).toBe('out-of-turn');
  });

  test('when the next leader stood early, and now keeps dice before rolling', () => {
    const { refusal } = attempt(two, '66345 66345 stand, 22345 stand', 1, '--666');
    expect(refusal.details.reason).toBe('not-rolled');
  });

  test('when the action names no seat, or is malformed', () => {
    const script = '66345 stand, 22345';
    expect(attempt({}, script, undefined, '--666').refusal.details).toEqual({
      reason: 'not-rolled',
      seat: 2,
    });
    expect(attempt({ ...two, horsesToWin: 1 }, script, undefined, '--666').refusal.code).toBe(
      'game-over',
    );
    expect(attempt({}, script, 1, '--6').refusal.code).toBe('bad-action');
  });
});
