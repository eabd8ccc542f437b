import { expect, test } from 'vitest';
import { followChain } from '../../../src/core/chain.js';
import { bunco } from '../../../src/games/bunco/bunco.js';
import { randomOf } from '../../support/random.js';
import { everyThrow } from '../../support/throws.js';
import { deepFreeze } from '../../support/values.js';
import { invariants } from './invariants.js';

test('at a lone table, the opening team wins a round as often as computed apart', () => {
  const throws = everyThrow(3);
  const { ends, steps } = followChain(
    bunco.start({ players: 4 }),
    ({ round, wins, turn, tables: [{ points }] }) =>
      round > 1 ? -1 - wins[0] : (points[0] * 21 + points[1]) * 4 + turn,
    (state) =>
      (state.round > 1 ? [] : throws).map((faces) => ({
        position: bunco.reduce(state, { type: 'roll', faces }),
        chance: 1 / 216,
      })),
  );
  const won = ends.find(({ position }) => position.wins[0] === 1);
  expect([won.chance.toFixed(6), steps.toFixed(4)]).toEqual(['0.517666', '49.8598']);
});

test.each([
  { players: 4, sets: 2, wipeOut: true, ghosts: [1] },
  { players: 8, tripleEndsTurn: true, winner: 'buncos' },
  { players: 12, movement: 'ladder', wipeOut: true },
  { players: 20, sets: 2, movement: 'ladder', tripleEndsTurn: true },
  { players: 24, sets: 4 },
])('with throws in any order under %j, all holds and every partner is new', (options) => {
  const random = randomOf(options.players);
  const partners = ({ tables }) =>
    tables.flatMap(({ seats: [a, b, c, d] }) =>
      [
        [a, c],
        [b, d],
      ].map((pair) => String(pair.sort())),
    );
  const faults = [];
  for (let state = bunco.start(options); state.turn !== null;) {
    const { turn: seat } = random.pick(state.tables.filter(({ turn }) => turn !== null));
    const faces = [0, 0, 0].map(() => random.below(6) + 1);
    const next = bunco.reduce(deepFreeze(state), { type: 'roll', seat, faces });
    const holds = {
      ...invariants(next),
      'it opens': JSON.stringify(bunco.parseState(next)) === JSON.stringify(next),
      'partners change':
        next.round === state.round ||
        !partners(next).some((pair) => partners(state).includes(pair)),
    };
    faults.push(...Object.keys(holds).filter((name) => !holds[name]));
    state = next;
  }
  expect(faults).toEqual([]);
});
