// What can be claimed in Farkle: points, a farkle, hot dice, and what a throw makes.
import { countOf, FACES } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import type { ClaimCheck, PlayedStep, Story } from '../../kits/notation.js';
import { ruleClaim } from '../../kits/rule-claim.js';
import { countKept, keepsOf } from './keeps.js';
import { countFaces, partsOf, pointsOf } from './scoring.js';
import type { FarkleEvent, FarkleMove, FarkleState } from './types.js';

type Check = ClaimCheck<FarkleState, FarkleMove, FarkleEvent>;
type FarkleStory = Story<FarkleState, FarkleMove, FarkleEvent>;
type Step = PlayedStep<FarkleState, FarkleMove, FarkleEvent>;

/** The claims of Farkle, by type. */
export const claims: Readonly<Record<string, Check>> = {
  points: {
    check({ seat, numbers: [points] }, story) {
      const turn = turnOf(story, seat);
      if (!turn || turn.points.includes(points)) return turn && { ...turn, holds: true };
      if (turn.lesser.includes(points)) return null;
      if (story.state.scores[seat] !== points) return { ...turn, holds: false };
      // After dice, a bare number that is the new score may still be meant as the turn's points.
      const isTotal = story.latest((step) => step.seat === seat)?.action.type === 'total';
      return isTotal ? { ...turn, holds: true } : null;
    },
  },
  has: {
    check({ seat, numbers: [points] }, story) {
      const turn = turnOf(story, seat);
      const isScore = story.state.scores[seat] === points;
      const holds = isScore || (turn?.points.includes(points) ?? false);
      // Once a turn is banked, "has 500" may be its points or a wrong score.
      if (holds && !isScore && turn?.events.some(({ type }) => type === 'banked')) return null;
      return { holds, rule: turn?.rule ?? 'farkle.bank', events: turn?.events ?? [] };
    },
  },
  worth: {
    check({ seat, numbers: [count, points], faces: named }, story) {
      const last = lastThrow(story, seat);
      const faces = last?.after.faces ?? [];
      const face = named.at(0) ?? FACES.find((each) => countOf(faces, each) === count);
      if (!last || !face || countOf(faces, face) < count) return null;
      const keep = faces.map(
        (each, die) => each === face && countOf(faces.slice(0, die), face) < count,
      );
      const events = setAside(last, keep);
      const holds = pointsOf(countFaces(faces, keep), last.after.rules) === points;
      return { holds, rule: events.at(0)?.rule ?? 'farkle.scoring', events };
    },
  },
  opened: {
    endsTurn: true,
    check: ({ seat }, { state }) => ({
      holds: state.opened[seat],
      rule: 'farkle.minimum',
      events: [],
    }),
  },
  farkle: {
    check({ seat }, story) {
      const turn = turnOf(story, seat);
      const holds = turn?.events.some(({ type }) => type === 'farkled') ?? false;
      return turn && { holds, rule: 'farkle.farkle', events: turn.events };
    },
  },
  hotDice: {
    check({ seat }, story) {
      const last = lastThrow(story, seat);
      if (!last) return null;
      const faces = facesOf(last);
      const holds = keepsOf(faces, story.state.rules).some(({ dice }) => dice === faces.length);
      return { holds, rule: 'farkle.hot-dice', events: thrownAndScored(last) };
    },
  },
  takeAll: /* @__PURE__ */ ruleClaim('farkle.keep'),
  everyTurn: /* @__PURE__ */ ruleClaim(
    'farkle.minimum',
    ({ rules }, { numbers }) => rules.minimum === numbers[0],
  ),
  alike: /* @__PURE__ */ pattern((counts, [count]) => counts[0] === count, 'farkle.one-throw'),
  straight: /* @__PURE__ */ combination('straight', 'lowStraight', 'highStraight'),
  threePairs: /* @__PURE__ */ pattern((counts) => counts[0] === 2 && counts[2] === 2),
  twoTriples: /* @__PURE__ */ pattern((counts) => counts[1] === 3),
  fourAndPair: /* @__PURE__ */ pattern((counts) => counts[0] === 4 && counts[1] === 2),
  fullHouse: /* @__PURE__ */ combination('fullHouse'),
};

/** A player's latest turn. */
interface Turn {
  /** What it came to, or can be said to be worth so far. */
  readonly points: number[];
  /** What other choices of dice would give, while none has been made. */
  readonly lesser: number[];
  readonly rule: string;
  readonly events: FarkleEvent[];
}

function turnOf(story: FarkleStory, seat: Seat): Turn | null {
  const last = story.latest((step) => step.seat === seat);
  if (!last) return null;
  const events = last.events.filter(({ type }) => type !== 'last-turns' && type !== 'game-over');
  const end = events.find(({ type }) => type === 'banked' || type === 'farkled');
  if (end?.type === 'farkled') return { points: [0], lesser: [], rule: end.rule, events };
  if (end?.type === 'banked')
    return { points: [end.points], lesser: [], rule: events[0].rule, events };

  const { faces, rules, turnPoints } = last.after;
  const keeps = keepsOf(faces, rules);
  const keep = story.keep ?? keeps[0].keep;
  const scored = setAside(last, keep);
  const kept = pointsOf(countFaces(faces, keep), rules);
  const before = story.keep === null && turnPoints > 0 ? [turnPoints] : [];
  return {
    points: [kept, turnPoints + kept, ...before],
    lesser: story.keep ? [] : keeps.map(({ points }) => points),
    rule: scored.at(0)?.rule ?? 'farkle.scoring',
    events: scored,
  };
}

/** The event that setting some dice of a throw aside would give. */
function setAside({ seat, after }: Step, keep: readonly boolean[]): FarkleEvent[] {
  const tally = countFaces(after.faces, keep);
  const points = pointsOf(tally, after.rules);
  if (points === 0) return [];
  const rule = countKept(keep) > 3 ? 'farkle.table' : 'farkle.scoring';
  const parts = partsOf(tally, after.rules);
  return [{ type: 'set-aside', rule, seat, parts, points, turnPoints: after.turnPoints + points }];
}

function lastThrow({ latest }: FarkleStory, seat: Seat): Step | undefined {
  return latest((step) => step.seat === seat && step.events.some(({ type }) => type === 'rolled'));
}

function facesOf({ events }: Step): FarkleState['faces'] {
  return events.find((event) => event.type === 'rolled')?.faces ?? [];
}

/** A throw, and the most that it scores. */
function thrownAndScored(step: Step): FarkleEvent[] {
  const best = keepsOf(step.after.faces, step.after.rules).at(0);
  const told = step.events.filter(({ type }) => type === 'rolled' || type === 'farkled');
  return [...told, ...(best ? setAside(step, best.keep) : [])];
}

/** A claim about how many dice of a throw are alike. `counts` has the largest group first. */
function pattern(
  fits: (counts: number[], numbers: readonly number[]) => boolean,
  rule = 'farkle.table',
): Check {
  return {
    check({ seat, numbers }, story) {
      const last = lastThrow(story, seat);
      if (!last) return null;
      const counts = FACES.map((face) => countOf(facesOf(last), face)).sort((a, b) => b - a);
      return { holds: fits(counts, numbers), rule, events: thrownAndScored(last) };
    },
  };
}

/** A claim that a throw holds a combination that scores at this table. */
function combination(...kinds: string[]): Check {
  return {
    check({ seat }, story) {
      const last = lastThrow(story, seat);
      if (!last) return null;
      const [faces, { rules }] = [facesOf(last), story.state];
      const parts = keepsOf(faces, rules).flatMap(({ keep }) =>
        partsOf(countFaces(faces, keep), rules),
      );
      return {
        holds: parts.some(({ kind }) => kinds.includes(kind)),
        rule: 'farkle.table',
        events: thrownAndScored(last),
      };
    },
  };
}
