import { expect, test } from 'vitest';
import { carryOn } from '../../../src/games/aces/carry-on.js';
import { aces, defineKit } from '../../../src/index.js';
import { playAces } from '../../support/table.js';
import { deepFreeze, refusalOf } from '../../support/values.js';

const kit = defineKit({ game: aces, players: { min: 3, max: 8 }, carryOn });
const players = ['Kari', 'Ola', 'Per', 'Liv'];

/** The new game, once the players in the seats `without` have left. */
function carriedOn(options, script, without) {
  const { state } = playAces({ players, ...options }, script);
  return aces.start(kit.carryOn(deepFreeze(state), { without }));
}

test('those who stay keep their dice, the centre, the turn and the house rules', () => {
  expect(carriedOn({ ending: 'last-ace-loses' }, '12253', [2])).toMatchObject({
    players: ['Kari', 'Ola', 'Liv'],
    rules: { ending: 'last-ace-loses' },
    dice: [1, 7, 6],
    centre: 1,
    turn: 1,
  });
});

test.each([
  [{ first: 1 }, [1], 'Per'],
  [{ first: 3 }, [3], 'Kari'],
  [{ first: 2 }, [0], 'Per'],
  [{ first: 1, startingDice: [1, 1, 0, 1] }, [1], 'Liv'],
])('with %j, once %j has left, %s throws', (options, without, name) => {
  const state = carriedOn(options, '', without);
  expect(state.players[state.turn]).toBe(name);
});

test('a player who was to throw again still does', () => {
  expect(carriedOn({ keepRolling: true }, '13346', [3])).toMatchObject({
    turn: 0,
    dice: [4, 5, 5],
  });
});

test.each([
  ['last-ace-wins', 1],
  ['last-ace-loses', 1],
  ['last-die-loses', 2],
])('under %s, at least %i dice must stay', (ending, min) => {
  const leaving = (left) => carriedOn({ ending, startingDice: [3, 0, left, 0] }, '', [0]);
  expect(leaving(min).dice).toEqual([0, min, 0]);
  expect(refusalOf(() => leaving(min - 1))).toMatchObject({
    code: 'bad-options',
    rule: 'table.leaving',
    message: expect.stringContaining('once the others have left with their dice'),
    details: { field: 'startingDice', reason: 'total', min, max: 80 },
  });
});
