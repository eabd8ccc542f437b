// The claims that can be checked in any game. A kit may check one in its own way.
import { isAmong } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { ClaimCheck, Finding, Story } from '../kits/notation.js';
import type { KitEvent, KitMove } from '../kits/parts.js';
import type { Step } from './thread.js';

type Check = ClaimCheck<GameState, KitMove, KitEvent>;
type AnyStory = Story<GameState, KitMove, KitEvent>;

/** Every claim that can be checked in a game, by type. */
export function claimsOf(kit: Kit): ReadonlyMap<string, Check> {
  const result = (side: 'winners' | 'losers'): Check => ({
    endsTurn: true,
    check({ seat }, story) {
      const { result } = story.state;
      const ending = result ? story.latest(() => true)?.events.slice(-1) : undefined;
      const rule = ending?.[0]?.rule ?? kit.notation.winRule ?? null;
      return { holds: result?.[side].includes(seat) ?? false, rule, events: ending ?? [] };
    },
  });
  const common: Record<string, Check> = {
    wins: result('winners'),
    winsGame: result('winners'),
    loses: {
      endsTurn: true,
      // While the game goes on, what is lost may be a turn, a round or a die.
      check: (claim, story) => story.state.result && result('losers').check(claim, story),
    },
    over: {
      endsTurn: true,
      check: (claim, story) =>
        ({ ...result('winners').check(claim, story), holds: story.state.turn === null }) as Finding,
    },
    turn: {
      endsTurn: true,
      check: ({ seat }, story) => standing(story, story.state.turn === seat),
    },
    has: {
      endsTurn: true,
      check({ seat, numbers }, story) {
        const counts = Object.values(kit.view(story.state).counts).at(0);
        const holds = counts?.[seat] === numbers[0];
        // "Jules had six dice" may tell of those that were thrown.
        const isOfThrow = !holds && lastThrow(story, seat)?.action.faces?.length === numbers[0];
        return counts && !isOfThrow ? standing(story, holds) : null;
      },
    },
    rolls: {
      check({ seat, numbers }, story) {
        const last = lastThrow(story, seat);
        return last ? told(last, last.nth === numbers[0]) : null;
      },
    },
    shows: {
      check({ seat, faces }, story) {
        const last = lastThrow(story, seat);
        return last ? told(last, isAmong(faces, facesAfter(last))) : null;
      },
    },
  };
  return new Map(Object.entries({ ...common, ...kit.notation.claims }));
}

/** The dice that lie on the table after a throw, those kept among them. */
export function facesAfter({ events, action }: Step): readonly number[] {
  const told = events.find((event) => 'faces' in event && Array.isArray(event.faces));
  return told && 'faces' in told ? (told.faces as number[]) : (action.faces ?? []);
}

function lastThrow(story: AnyStory, seat: Seat): Step | undefined {
  // The reader's stories are of its own steps.
  return story.latest((step) => step.seat === seat && step.action.faces !== undefined) as
    Step | undefined;
}

function told({ events }: Step, holds: boolean): Finding {
  return { holds, rule: events.at(0)?.rule ?? null, events };
}

function standing(story: AnyStory, holds: boolean): Finding {
  return { holds, rule: story.latest(() => true)?.events.at(-1)?.rule ?? null, events: [] };
}
