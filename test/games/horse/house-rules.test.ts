import { describe, expect, test } from 'vitest';
import { horse, horseKit } from '../../../src/index.js';
import { actionOf, playHorse } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';

/** The refusal of the last action of a script. */
function refusalAfter(options, script, last, seat?) {
  const { state } = playHorse(options, script);
  return horse.step(state, { ...actionOf(last), seat }).refusal;
}

const tiesIn = ({ events }) =>
  events.filter(({ type }) => type === 'tied').map(({ rule, seats, then }) => [rule, seats, then]);

describe('horse.needs-ace', () => {
  const rules = { aces: 'wild', needsAce: true };

  test('with no ace a player stands or throws all five', () => {
    const { state } = playHorse(rules, '66662');
    expect(horse.legalMoves(state)).toEqual([{ type: 'stand' }, { type: 'roll' }]);
  });

  test('an ace that is on the table must be among the dice set aside', () => {
    expect(refusalAfter(rules, '66123', '--456')).toMatchObject({
      code: 'illegal-move',
      rule: 'horse.needs-ace',
    });
    expect(playHorse(rules, '66123 ---45').state.faces).toEqual([6, 6, 1, 4, 5]);
    // Standing, all five thrown, and the ace with any of the other four but all.
    expect(horse.legalMoves(playHorse(rules, '66123').state)).toHaveLength(2 + 15);
  });

  test('the ace may not be picked up while other dice stay', () => {
    expect(refusalAfter(rules, '66123 ---45', '--456').rule).toBe('horse.needs-ace');
  });

  test('a stored turn with dice set aside and no ace does not open', () => {
    const { state } = playHorse({ aces: 'wild' }, '66123 --456');
    const stored = { ...state, rules: { ...state.rules, ...rules } };
    expect(refusalOf(() => horse.parseState(stored)).code).toBe('bad-state');
  });
});

describe('horse.fewest-rolls', () => {
  const rules = { ties: 'fewest-rolls' };

  test('of equal hands, the one made in fewest rolls takes the horse', () => {
    const end = playHorse(rules, '12345 66521 stand 66521 stand 12345 stand');
    expect(tiesIn(end)).toEqual([['horse.fewest-rolls', [0, 1], 'fewest-rolls']]);
    expect(end.state.lastRound).toMatchObject({ winner: 1, tied: [0, 1] });
  });

  test('a better hand still wins in more rolls', () => {
    const end = playHorse(rules, '12345 66531 stand 66521 stand 12345 stand');
    expect([tiesIn(end), end.state.horses]).toEqual([[], [1, 0, 0]]);
  });

  test('those still equal play off, without the slower', () => {
    const end = playHorse(rules, '12345 66521 stand 66521 stand 66521 stand');
    expect(tiesIn(end)).toEqual([
      ['horse.fewest-rolls', [0, 1, 2], 'fewest-rolls'],
      ['horse.ties', [1, 2], 'playoff'],
    ]);
    expect(end.state).toMatchObject({ phase: 'playoff', contenders: [1, 2] });
    expect(horse.parseState(end.state)).toEqual(end.state);
  });
});

describe('horse.max-rolls', () => {
  test.each([
    [1, '12345'],
    [2, '12345 12345'],
  ])('a turn ends by itself on roll %i, and one more is refused', (maxRolls, script) => {
    expect(playHorse({ maxRolls }, script).state).toMatchObject({ turn: 1, rollLimit: maxRolls });
    expect(refusalAfter({ maxRolls }, script, '66666', 0)).toMatchObject({
      rule: 'horse.rolls',
      message: `Player 1 has reached the roll limit of ${maxRolls}, so the hand stands.`,
    });
  });
});

describe('horse.free-rolls', () => {
  const rules = { leaderSetsLimit: false };

  test('the leader sets no limit', () => {
    const { state, events } = playHorse(rules, '66521 stand');
    expect([state.rollLimit, events.map(({ type }) => type)]).toEqual([3, ['hand-made']]);
  });

  test('a fourth roll is one too many, and a roll after standing is out of turn', () => {
    expect(refusalAfter(rules, '66521 stand 12345 12345 12345', '66666', 1).rule).toBe(
      'horse.rolls',
    );
    expect(refusalAfter(rules, '66521 stand 12345 stand', '66666', 1).code).toBe('out-of-turn');
  });
});

test('in bar dice the winners drop out, and the last one buys', () => {
  const script = '66666 stand 12234 13355 23456 stand 23451';
  const { state } = playHorse(horseKit.presets.barDice, script);
  // Three 5s beat three 2s, and five 6s with no ace. Then any ace beats none.
  expect(state.result).toEqual({ winners: [0, 2], losers: [1] });
});

test('in poker dice the ace is high, straights count and everyone has three rolls', () => {
  const script = '23456 stand 11162 stand 22345 22345 34561';
  expect(playHorse(horseKit.presets.pokerDice, script).state.horses).toEqual([0, 0, 1]);
});
