import { expect, test } from 'vitest';
import { botAt } from '../../../src/games/horse/bots.js';
import { horse, horseBot } from '../../../src/index.js';
import { playAtRandom } from '../../support/games.js';
import { playHorse } from '../../support/table.js';
import { deepFreeze } from '../../support/values.js';
import { MANY_RULES } from './every-rule.js';
import { luckyShare, shareWon } from './matches.js';

/** A move in short: `'stand'`, or the dice with a dash for each that is thrown again. */
function choiceOf(level, options, script) {
  const { state } = playHorse(options, script);
  const { type, keep = [] } = botAt(level)(state);
  return type === 'stand' ? type : state.faces.map((face, at) => (keep[at] ? face : '-')).join('');
}

test('the hard bot is horseBot', () => {
  expect(botAt('hard')).toBe(horseBot);
});

test.each(['easy', 'normal'])('the %s bot has a legal move under all rules', (level) => {
  for (const [seed, rules] of MANY_RULES.entries()) {
    const { states } = playAtRandom(horse, { ...rules, players: 3 }, seed, 60);
    const strays = states.filter((state) => {
      if (state.turn === null) return false;
      const move = JSON.stringify(botAt(level)(deepFreeze(state)));
      return !horse.legalMoves(state).some((legal) => JSON.stringify(legal) === move);
    });
    expect(strays).toEqual([]);
  }
});

test.each([
  ['keeps its largest group', {}, '36232', '3--3-'],
  ['keeps wild aces', { aces: 'wild' }, '41642', '41-4-'],
  ['keeps no low ace', {}, '41642', '4--4-'],
  ['keeps a high ace before a 6', { aces: 'high' }, '41632', '-1---'],
  ['stops on a full house', {}, '22333', 'stand'],
  ['wants more than that with wild aces', { aces: 'wild' }, '22333', '--333'],
  ['stops on four of a kind with wild aces', { aces: 'wild' }, '21333', 'stand'],
  ['plays on with a full house that is beaten', {}, '12345 44442 stand 22333', '--333'],
  ['plays on with a small lead', {}, '12345 12345 stand 22345', '22---'],
  ['stops on any lead when last', { players: 2 }, '12345 12345 stand 22345', 'stand'],
  ['stops on a tie for a play-off', {}, '12345 55555 stand 55555', 'stand'],
  ['starts afresh if a tie loses', { ties: 'earliest' }, '12345 55555 stand 55555', '-----'],
  ['changes its group', {}, '62345 -3334', '-333-'],
  ['leaves locked dice', { lockKept: true }, '62345 -3334', '6333-'],
  ['throws all that it may', { lockKept: true }, '12345 12345 66666 62345 -3333', '6----'],
  ['stops on a straight', { straights: true }, '23456', 'stand'],
  ['keeps nothing without an ace', { aces: 'wild', needsAce: true }, '66662', '-----'],
  ['builds on an ace', { aces: 'wild', needsAce: true }, '41432', '414--'],
  [
    'plays on with a tie in more rolls',
    { ties: 'fewest-rolls', leaderSetsLimit: false },
    '22333 stand 12345 22333',
    '--333',
  ],
])('the normal bot %s', (_, options, script, choice) => {
  expect(choiceOf('normal', options, script)).toBe(choice);
});

test.each([
  ['22265', '---65'],
  ['44432', '-----'],
  ['22333', 'stand'],
])('the easy bot goes from %s to %s', (script, choice) => {
  expect(choiceOf('easy', {}, script)).toBe(choice);
});

test('the easy bot keeps the ace that a hand needs', () => {
  expect(choiceOf('easy', { aces: 'wild', needsAce: true }, '21365')).toBe('-1-65');
});

test.each(['hard', 'normal'])('the %s bot beats the easy one', (level) => {
  const share = shareWon(level, 'easy', { players: 2, horsesToWin: 5 }, 100);
  expect(share).toBeGreaterThan(luckyShare(2, 100));
});
