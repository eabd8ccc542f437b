// Claims for games in which a throw passes dice or chips round the table.
import { countOf } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import { leftOf, rightOf, total, type Seat } from '../core/seating.js';
import type { Claim, ClaimCheck } from './notation.js';
import type { KitEvent } from './parts.js';

/** An event that passes dice or chips on. */
interface Passed extends KitEvent {
  readonly seat: Seat;
  readonly to: Seat | string;
  readonly count: number;
}

/**
 * "Gave the 2 to Per", "one to the middle", "Ola gets it".
 *
 * @param isFor - Whether a face passes something on as an event tells.
 * @param own - The game's other claims.
 */
export function passingClaims<State extends GameState, Move, Event extends KitEvent>(
  isFor: (event: Event & Passed, face: number, state: State) => boolean,
  own: Record<string, ClaimCheck<State, Move, Event>>,
): Record<string, ClaimCheck<State, Move, Event>> {
  const passes = (receiverOf: (claim: Claim) => Seat | null): ClaimCheck<State, Move, Event> => ({
    check(claim, { latest, state }) {
      const receiver = receiverOf(claim);
      // It is about the giver's latest throw, or else the latest that the receiver can have got from.
      const step = latest(({ seat }) =>
        receiver === claim.seat ? seat !== receiver : seat === claim.seat,
      );
      if (!step) return null;
      const [number, face] = [claim.numbers.at(0), claim.faces.at(0)];
      const faces = step.action.faces ?? [];
      const passed = step.events.filter((event): event is Event & Passed => 'to' in event);
      const got = passed.filter(({ to }) =>
        receiver === null ? typeof to === 'string' : to === receiver,
      );
      const sent = (each: number): number =>
        got.some((event) => isFor(event, each, state)) ? countOf(faces, each) : 0;
      const count = face === undefined ? total(got.map((event) => event.count)) : sent(face);
      // "2 to Per" may give the face, or how many.
      const isFace = face === undefined && number !== undefined && sent(number) > 0;
      const holds = isFace || (count > 0 && count === (number ?? count));
      const deciding = [...got, ...passed].find((event) => !face || isFor(event, face, state));
      return {
        holds,
        rule: (deciding ?? step.events[0]).rule,
        events: [step.events[0], ...passed],
      };
    },
  });
  // "Twos go left" can be seen only in a throw with a 2, at a table where left is not also right.
  const goes = (side: typeof leftOf): ClaimCheck<State, Move, Event> => ({
    check(claim, story) {
      const step = story.latest(() => true);
      const { length } = story.state.players;
      if (!step?.action.faces?.some((face) => face === claim.faces[0]) || length < 3) return null;
      return passes(() => side(step.seat, length)).check({ ...claim, seat: step.seat }, story);
    },
  });
  const toCentre = passes(() => null);
  return {
    gives: passes(({ other }) => other),
    givesFace: passes(({ other }) => other),
    gets: passes(({ seat }) => seat),
    toCentre,
    inCentre: {
      check(claim, story) {
        const thrown = toCentre.check(claim, story);
        const holds = 'centre' in story.state && story.state.centre === claim.numbers[0];
        // "Two in the middle" may be all that lie there, or only those of the throw.
        return thrown && (holds || !thrown.holds) ? { ...thrown, holds, events: [] } : null;
      },
    },
    goesLeft: goes(leftOf),
    goesRight: goes(rightOf),
    ...own,
  };
}

/** The claim that a player is out, in a game with a `rule` that nobody is before it ends. */
export function outOfGame<State extends GameState, Move, Event>(
  rule: string,
): ClaimCheck<State, Move, Event> {
  return { check: (_, { state }) => (state.result ? null : { holds: false, rule, events: [] }) };
}
