// Claims for games in which a throw passes dice or chips round the table.
import type { Face } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import type { Seat } from '../core/seating.js';
import type { Claim, ClaimCheck } from './notation.js';
import type { KitEvent } from './parts.js';

/** An event that passes dice or chips on. */
interface Passed extends KitEvent {
  readonly seat: Seat;
  readonly to: Seat | string;
  readonly count: number;
}

/**
 * "Gave the 2 to Per", "one to the middle", "Ola gets it". Each is about the latest throw.
 *
 * @param faceOf - The face that passes something on as an event tells.
 * @param stillIn - The rule that nobody is out of the game before it ends, if there is one.
 */
export function passingClaims<State extends GameState, Move, Event extends KitEvent>(
  faceOf: (event: Event & Passed, state: State) => Face,
  stillIn?: string,
): Record<string, ClaimCheck<State, Move, Event>> {
  const passes = (receiverOf: (claim: Claim) => Seat | null): ClaimCheck<State, Move, Event> => ({
    check(claim, { latest, state }) {
      const step = latest(() => true);
      if (!step) return null;
      const [number, face] = [claim.numbers.at(0), claim.faces.at(0)];
      const passed = step.events.filter((event): event is Event & Passed => 'to' in event);
      const receiver = receiverOf(claim);
      const shown = passed.filter(
        (event) => (face ?? faceOf(event, state)) === faceOf(event, state),
      );
      // "The 2 to Per" and "2 to Per" may each give the face, or how many.
      const fits = (event: Event & Passed): boolean =>
        (receiver === null ? typeof event.to === 'string' : event.to === receiver) &&
        (number === undefined ||
          number === event.count ||
          (face === undefined && number === faceOf(event, state)));
      const deciding = shown.find(fits) ?? shown.at(0) ?? step.events[0];
      return { holds: shown.some(fits), rule: deciding.rule, events: [step.events[0], ...passed] };
    },
  });
  return {
    gives: passes(({ other }) => other),
    givesFace: passes(({ other }) => other),
    gets: passes(({ seat }) => seat),
    toCentre: passes(() => null),
    ...(stillIn && {
      out: {
        check: (_, { state }) =>
          state.result ? null : { holds: false, rule: stillIn, events: [] },
      },
    }),
  };
}
