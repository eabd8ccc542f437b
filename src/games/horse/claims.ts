// What can be claimed in Horse: a hand, who took the round, and a tie.
import { countOf, isAmong } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import type { ClaimCheck, Finding, Story } from '../../kits/notation.js';
import { ruleClaim } from '../../kits/rule-claim.js';
import { evaluateHand } from './hands/evaluate.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

type Check = ClaimCheck<HorseState, HorseMove, HorseEvent>;
type HorseStory = Story<HorseState, HorseMove, HorseEvent>;
type Made = HorseEvent & { readonly type: 'hand-made' };

/** The claims of Horse, by type. */
export const claims: Readonly<Record<string, Check>> = {
  nothing: /* @__PURE__ */ hand('nothing'),
  'one-pair': /* @__PURE__ */ hand('one-pair'),
  'two-pair': /* @__PURE__ */ hand('two-pair'),
  'three-of-a-kind': /* @__PURE__ */ hand('three-of-a-kind'),
  straight: /* @__PURE__ */ hand('straight'),
  'full-house': /* @__PURE__ */ hand('full-house'),
  'four-of-a-kind': /* @__PURE__ */ hand('four-of-a-kind'),
  'five-of-a-kind': /* @__PURE__ */ hand('five-of-a-kind'),
  shows: {
    check({ seat, faces }, story) {
      const made = handOf(story, seat);
      if (!made) return null;
      const holds = isAmong(faces, made.faces) || isAmong(faces, made.event.hand.faces);
      return { holds, rule: 'horse.rolls', events: [made.event] };
    },
  },
  wins: /* @__PURE__ */ round((state, seat) => state.lastRound?.winner === seat),
  takes: /* @__PURE__ */ ofHorses(
    /* @__PURE__ */ round((state, seat) => state.lastRound?.winner === seat),
  ),
  has: /* @__PURE__ */ ofHorses({
    endsTurn: true,
    check: ({ seat, numbers }, { state }) => ({
      holds: state.horses[seat] === numbers[0],
      rule: 'horse.horse',
      events: [],
    }),
  }),
  noHorse: /* @__PURE__ */ round(
    (state) => state.lastRound?.winner === null && state.phase !== 'playoff',
  ),
  tie: /* @__PURE__ */ round((state) => Boolean(state.lastRound?.tied.length)),
  tied: /* @__PURE__ */ round(({ lastRound, rules }, seat) => {
    const hands = lastRound?.hands ?? [];
    const ranks = hands.map(({ faces }) => evaluateHand(faces, rules).rank);
    const own = hands.findIndex((each) => each.seat === seat);
    return ranks.some((rank, at) => at !== own && rank === ranks[own]);
  }),
  loses: /* @__PURE__ */ round(({ result, lastRound, rules }, seat) =>
    result
      ? result.losers.includes(seat)
      : rules.playUntil === 'winner' && ![null, seat].includes(lastRound?.winner ?? null),
  ),
  locked: /* @__PURE__ */ ruleClaim('horse.pick-up', ({ rules }) => rules.lockKept),
  winnerLeads: /* @__PURE__ */ ruleClaim('horse.rotation'),
  playoff: {
    endsTurn: true,
    check({ seat }, story) {
      const { phase, rollOff, contenders } = story.state;
      const holds = phase === 'playoff' || (phase === 'roll-off' && rollOff.length > 0);
      // It may be said of the table, or of a player who has no part in it.
      if (holds && !contenders.includes(seat)) return null;
      return { holds, rule: 'horse.ties', events: roundEnding(story) ?? [] };
    },
  },
  beats: {
    endsTurn: true,
    check({ seat, other }, story) {
      const { hands, lastRound } = story.state;
      const seats = (hands.length > 0 ? hands : (lastRound?.hands ?? [])).map((each) => each.seat);
      const rivals = seats.filter((each) => each !== seat && (other === null || each === other));
      const [own, ...others] = [seat, ...rivals].flatMap(
        (each) => handOf(story, each)?.event ?? [],
      );
      if (!seats.includes(seat) || others.length === 0) return null;
      const holds = others.every((event) => own.hand.rank > event.hand.rank);
      return { holds, rule: 'horse.ranking', events: [own, ...others] };
    },
  },
};

/** A player's latest dice, and the event that would tell of them as a hand. */
function handOf(
  { latest, state }: HorseStory,
  seat: Seat,
): { faces: readonly number[]; event: Made } | undefined {
  const rolled = latest((step) => step.seat === seat && step.action.type === 'roll')?.events[0];
  if (rolled?.type !== 'rolled') return undefined;
  const { faces, roll: rolls } = rolled;
  const hand = evaluateHand(faces, state.rules);
  return { faces, event: { type: 'hand-made', rule: 'horse.ranking', seat, hand, rolls } };
}

/** A claim of a kind of hand. "A pair of fours" is in any hand with two 4s. */
function hand(category: string): Check {
  return {
    check({ seat, faces }, story) {
      const event = handOf(story, seat)?.event;
      if (!event) return null;
      const holds =
        faces.length > 0
          ? countOf(event.hand.faces, faces[0]) >= 2
          : event.hand.category === category;
      const isUnknown = category === 'straight' && !story.state.rules.straights;
      return { holds, rule: isUnknown ? 'horse.no-straights' : 'horse.ranking', events: [event] };
    },
  };
}

/** A claim about the round that has just ended. While one is under way, there is nothing to check. */
function round(holds: (state: HorseState, seat: Seat) => boolean): Check {
  return {
    endsTurn: true,
    check({ seat }, story): Finding<HorseEvent> | null {
      const events = roundEnding(story);
      return events ? { holds: holds(story.state, seat), rule: events[0].rule, events } : null;
    },
  };
}

/** Where the loser buys, many bars give the horse to the loser, so a claim of one is never held false. */
function ofHorses(claim: Check): Check {
  return {
    ...claim,
    check(said, story) {
      const finding = claim.check(said, story);
      return finding?.holds || story.state.rules.playUntil === 'winner' ? finding : null;
    },
  };
}

/** How the round came out, if the latest step ended one. */
function roundEnding({ latest }: HorseStory): HorseEvent[] | undefined {
  const events = latest(() => true)?.events.filter(
    ({ rule, type }) => rule === 'horse.ties' || type === 'horse-won' || type === 'game-over',
  );
  return events?.length ? events : undefined;
}
