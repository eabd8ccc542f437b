import { createReferee, estimateOdds, kits, seededDice } from 'pubdice';
import { checkKit } from 'pubdice/testing';
import { describe, expect, test } from 'vitest';
import { pigKit } from '../../docs/examples/pig/kit.js';
import { pig } from '../../docs/examples/pig/pig.js';
import { refusalOf } from '../support/values.js';

const referee = createReferee({ kits: [...kits, pigKit] });

test('Pig passes checkKit', () => {
  checkKit(pigKit);
});

/** Plays a script in which a digit is a roll and `b` banks. */
function play(script: string, target = 20) {
  const actions = Array.from(script, (move) =>
    move === 'b' ? { type: 'bank' } : { type: 'roll', faces: [Number(move)] },
  );
  return actions.reduce(pig.reduce, pig.start({ players: 3, target }));
}

describe('the rules of Pig', () => {
  test.each([
    ['46', { turn: 0, turnPoints: 10, scores: [0, 0, 0] }],
    ['46b', { turn: 1, turnPoints: 0, scores: [10, 0, 0] }],
    ['46b2b1551', { turn: 1, turnPoints: 0, scores: [10, 2, 0] }],
    ['6666', { turn: 0, turnPoints: 24, result: null }],
    ['6652b', { turn: 1, scores: [19, 0, 0], result: null }],
    ['16662b', { turn: null, scores: [0, 20, 0], result: { winners: [1], losers: [0, 2] } }],
  ])('%s leads to %j', (script, table) => {
    expect(play(script)).toMatchObject(table);
  });

  test('a turn cannot begin with a bank', () => {
    expect(refusalOf(() => play('4bb'))).toMatchObject({ code: 'illegal-move', rule: 'pig.bank' });
  });

  test.each([{ scores: [20, 0, 0] }, { turn: 3 }, { turnPoints: -1 }])(
    'a state with %j is refused',
    (damage) => {
      expect(refusalOf(() => pig.parseState({ ...play('4'), ...damage })).code).toBe('bad-state');
    },
  );
});

describe('its bots', () => {
  test('the hard one banks at 20, or as soon as that wins', () => {
    const states = [play('6652', 100), play('6662', 100), play('64', 10)];
    expect(states.map((state) => pigKit.bot('hard')(state).type)).toEqual(['roll', 'bank', 'bank']);
  });

  test('the hard one beats the easy one, even in the second seat', () => {
    const settings = { games: 200, dice: seededDice(1), bot: ['easy', 'hard'].map(pigKit.bot) };
    const { win, margin } = estimateOdds(pig, pig.start({ players: 2 }), settings);
    expect(win[1] - margin).toBeGreaterThan(0.5);
  });
});

describe('its verdicts', () => {
  test('a game in everyday words is read', () => {
    const text = 'Pig, first to 10\nKari rolled 4, 5 and 1\nOla 6 5, banked';
    expect(referee.judge(text)).toMatchObject({
      outcome: 'legal',
      state: { scores: [0, 11], result: { winners: [1] } },
    });
  });

  test('a broken rule is cited', () => {
    const { outcome, refused, text } = referee.judge('Game: Pig\nPlayers: Kari, Ola\nKari: bank');
    expect([outcome, refused.line, refused.refusal.rule]).toEqual(['broken', 3, 'pig.bank']);
    expect(text).toContain('Kari must roll before banking. See the rule “Banking”');
  });

  test('in a language that it has no words in, English stands in', () => {
    const banked = { type: 'banked', rule: 'pig.bank', seat: 0, points: 9 };
    expect(referee.explain(banked, { language: 'nb', players: ['Kari'] })).toBe('Kari banks 9.');
  });
});
