import { expect, test } from 'vitest';
import { acesKit, lcrKit, mafiaKit } from '../../src/index.js';

test.each([
  ['LCR', lcrKit, { players: 20, startingChips: 10 }],
  ['Mafia Dice', mafiaKit, { players: 8, startingDice: 10 }],
  ['Aces', acesKit, { players: 8, startingDice: 10, keepRolling: true }],
])('the largest game of %s is within half a point too', (_, kit, options) => {
  expect(kit.odds(kit.game.start(options)).margin).toBeLessThanOrEqual(0.005);
});
