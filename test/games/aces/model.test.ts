import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { acesGames } from '../../support/games.js';

/**
 * Aces as a story, in which each die is followed to its holder. It yields the table before each
 * throw and is sent the faces; it returns the last table.
 */
function* story(options) {
  const { players, startingDice = 5, first = 0, ending = 'last-ace-wins', keepRolling } = options;
  const seats = [...Array(players.length ?? players).keys()];
  const holders = seats.flatMap((seat) => Array(startingDice[seat] ?? startingDice).fill(seat));
  const held = (place) => holders.filter((holder) => holder === place).length;
  let lastThrow = null;
  const table = () => ({ dice: seats.map(held), centre: held('centre'), lastThrow });

  for (let seat = first; ; seat = (seat + 1) % seats.length) {
    const goesTo = { 1: 'centre', 2: (seat + 1) % seats.length, 5: seats.at(seat - 1) };
    while (held(seat) > 0) {
      const faces = yield { ...table(), turn: seat, result: null };
      lastThrow = { seat, faces };
      for (const face of faces) if (face in goesTo) holders[holders.indexOf(seat)] = goesTo[face];

      const inPlay = holders.filter((holder) => holder !== 'centre');
      if (inPlay.length === 0 || (inPlay.length === 1 && ending === 'last-die-loses')) {
        const one = [inPlay[0] ?? seat];
        const rest = seats.filter((other) => other !== one[0]);
        const [winners, losers] = ending === 'last-ace-wins' ? [one, rest] : [rest, one];
        return { ...table(), turn: null, result: { winners, losers } };
      }
      if (!keepRolling || !faces.some((face) => face in goesTo)) break;
    }
  }
}

test('the reducer agrees with a naive model on random play', () => {
  fc.assert(
    fc.property(acesGames, ({ options, actions, states }) => {
      const model = story(options);
      const expected = [model.next(), ...actions.map(({ faces }) => model.next(faces))];
      const found = states.map(({ dice, centre, lastThrow, turn, result }) => ({
        dice,
        centre,
        lastThrow,
        turn,
        result,
      }));
      expect(found).toEqual(expected.map(({ value }) => value));
    }),
  );
});

test('the events account for every die, every skip and the result', () => {
  fc.assert(
    fc.property(acesGames, ({ actions, states }) => {
      const places = { ...states[0].dice, centre: 0 };
      actions.forEach((action, at) => {
        const { dice, centre, turn, result, rules } = states[at + 1];
        let told = { turn: (action.seat + 1) % dice.length, result: null };
        for (const { type, seat, to, count, winners, losers } of aces.step(states[at], action)
          .events) {
          if (type === 'dice-moved') {
            places[seat] -= count;
            places[to] += count;
          }
          if (type === 'skipped') told.turn = (seat + 1) % dice.length;
          if (type === 'game-over') told = { turn: null, result: { winners, losers } };
        }
        if (rules.keepRolling && turn === action.seat) told.turn = turn;
        expect({ places, ...told }).toEqual({ places: { ...dice, centre }, turn, result });
      });
    }),
    { numRuns: 50 },
  );
});
