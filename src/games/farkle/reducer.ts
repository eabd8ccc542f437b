import { countOf, type Face } from '../../core/faces.js';
import { leftOf, type Seat } from '../../core/seating.js';
import { finalResult, seatsToReply } from './ending.js';
import { keepOf } from './moves.js';
import {
  canScore,
  countFaces,
  partsOf,
  pointsOf,
  ruleForParts,
  type FaceCounts,
} from './scoring.js';
import type { FarkleBank, FarkleEvent, FarkleMove, FarkleRuleId, FarkleState } from './types.js';

type Draft = { -readonly [Field in keyof FarkleState]: FarkleState[Field] };

/** What a seat's next farkle would cost, on top of the turn's points. */
export function penaltyFor({ farkles, rules }: FarkleState, seat: Seat): number {
  return farkles[seat] % 3 === 2 ? rules.threeFarkles : 0;
}

/** Plays a legal move. */
export function apply(
  state: FarkleState,
  seat: Seat,
  move: FarkleMove,
  faces: readonly Face[],
  events?: FarkleEvent[],
): FarkleState {
  // Written out, as a spread of this many fields is several times slower.
  const next: Draft = {
    game: 'farkle',
    format: 1,
    players: state.players,
    rules: state.rules,
    actionCount: state.actionCount + 1,
    turn: seat,
    result: null,
    scores: state.scores,
    opened: state.opened,
    farkles: state.farkles,
    faces: state.faces,
    aside: state.aside,
    turnPoints: state.turnPoints,
    lastFarkle: null,
    lastBank: null,
    finisher: state.finisher,
  };
  if (state.faces.length > 0) {
    const keep = keepOf(state, move);
    setAside(next, seat, keep, events);
    if (move.type === 'bank') bankDice(next, seat, keep, events);
    else throwOn(next, seat, faces, events);
  } else if (move.numbers) {
    writeTotal(next, seat, move.numbers[0], events);
  } else if (move.type === 'piggyback' && state.lastBank) {
    takeOver(next, seat, state.lastBank, events);
    roll(next, seat, faces, 'farkle.piggyback', events);
  } else {
    roll(next, seat, faces, 'farkle.throw', events);
  }
  return next;
}

function setAside(next: Draft, seat: Seat, keep: readonly boolean[], events?: FarkleEvent[]): void {
  const { faces } = next;
  const counts = countFaces(faces, keep);
  next.turnPoints += pointsOf(counts, next.rules);
  const aside = next.aside.slice();
  for (let die = 0; die < faces.length; die++) if (keep[die]) aside.push(faces[die]);
  next.aside = aside;
  events?.push(setAsideEvent(next, seat, counts));
}

function setAsideEvent(state: FarkleState, seat: Seat, counts: FaceCounts): FarkleEvent {
  const { rules, turnPoints } = state;
  const parts = partsOf(counts, rules);
  const rule = ruleForParts(parts, rules);
  return { type: 'set-aside', rule, seat, parts, points: pointsOf(counts, rules), turnPoints };
}

function bankDice(next: Draft, seat: Seat, keep: readonly boolean[], events?: FarkleEvent[]): void {
  const left = next.faces.filter((_, die) => !keep[die]);
  next.lastBank = { seat, points: next.turnPoints, aside: next.aside, left };
  bank(next, seat, events);
}

function throwOn(next: Draft, seat: Seat, faces: readonly Face[], events?: FarkleEvent[]): void {
  if (next.aside.length === next.rules.dice) {
    next.aside = [];
    events?.push({ type: 'hot-dice', rule: 'farkle.hot-dice', seat });
  }
  roll(next, seat, faces, 'farkle.bank', events);
}

function writeTotal(next: Draft, seat: Seat, points: number, events?: FarkleEvent[]): void {
  next.turnPoints = points;
  if (points > 0) bank(next, seat, events);
  else farkle(next, seat, events);
}

function takeOver(next: Draft, seat: Seat, banked: FarkleBank, events?: FarkleEvent[]): void {
  const { points, aside, left } = banked;
  next.turnPoints = points;
  next.aside = left.length > 0 ? aside : [];
  events?.push({ type: 'piggybacked', rule: 'farkle.piggyback', seat, from: banked.seat, points });
}

function roll(
  next: Draft,
  seat: Seat,
  faces: readonly Face[],
  rule: FarkleRuleId,
  events?: FarkleEvent[],
): void {
  events?.push({ type: 'rolled', rule, seat, faces, thrown: faces });
  if (canScore(faces, next.rules)) {
    next.faces = faces;
  } else {
    next.lastFarkle = { seat, faces };
    farkle(next, seat, events);
  }
}

function farkle(next: Draft, seat: Seat, events?: FarkleEvent[]): void {
  events?.push({ type: 'farkled', rule: 'farkle.farkle', seat, points: next.turnPoints });
  const points = penaltyFor(next, seat);
  if (points > 0) {
    const score = next.scores[seat] - points;
    next.scores = changed(next.scores, seat, score);
    events?.push({ type: 'penalty', rule: 'farkle.three-farkles', seat, points, score });
  }
  if (next.opened[seat]) next.farkles = changed(next.farkles, seat, next.farkles[seat] + 1);
  endTurn(next, seat, events);
}

function bank(next: Draft, seat: Seat, events?: FarkleEvent[]): void {
  const score = next.scores[seat] + next.turnPoints;
  next.scores = changed(next.scores, seat, score);
  next.opened = changed(next.opened, seat, true);
  next.farkles = changed(next.farkles, seat, 0);
  events?.push({ type: 'banked', rule: 'farkle.bank', seat, points: next.turnPoints, score });
  if (score >= next.rules.target) next.finisher ??= seat;
  endTurn(next, seat, events);
}

function endTurn(next: Draft, seat: Seat, events?: FarkleEvent[]): void {
  const { finisher, scores } = next;
  next.faces = [];
  next.aside = [];
  next.turnPoints = 0;
  next.turn = leftOf(seat, scores.length);
  if (finisher === null) return;

  const seats = seatsToReply(next, finisher, seat);
  if (seats.length === 0) {
    next.turn = null;
    next.result = finalResult(scores, finisher);
    const rule = countOf(scores, Math.max(...scores)) > 1 ? 'farkle.ties' : 'farkle.end';
    events?.push({ type: 'game-over', rule, ...next.result });
  } else if (seat === finisher) {
    events?.push({ type: 'last-turns', rule: 'farkle.end', seat, seats });
  }
}

function changed<Value>(values: readonly Value[], seat: Seat, value: Value): readonly Value[] {
  if (values[seat] === value) return values;
  const copy = values.slice();
  copy[seat] = value;
  return copy;
}
