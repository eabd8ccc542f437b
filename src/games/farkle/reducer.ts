import { countOf, type Face } from '../../core/faces.js';
import { leftOf, type Seat } from '../../core/seating.js';
import { finalResult, seatsToReply } from './ending.js';
import { keepOf } from './moves.js';
import { ALL_DICE, parseSetup } from './options.js';
import { canScore, partsOf, pointsOf, tallyOf, type Tally } from './scoring.js';
import type { FarkleEvent, FarkleMove, FarkleState } from './types.js';

type Draft = { -readonly [Field in keyof FarkleState]: FarkleState[Field] };

/** Checks the options and sets the table. */
export function start(options: unknown): FarkleState {
  const { players, rules, scores } = parseSetup(options);
  return {
    game: 'farkle',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: rules.first,
    result: null,
    scores,
    opened: scores.map((score) => score !== 0 || rules.opening === 0),
    farkles: scores.map(() => 0),
    faces: [],
    aside: [],
    turnPoints: 0,
    lastFarkle: null,
    finisher: null,
  };
}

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
    finisher: state.finisher,
  };
  if (state.faces.length > 0) setAside(next, seat, keepOf(state, move), events);
  if (move.type === 'bank') bank(next, seat, events);
  else roll(next, seat, faces, events);
  return next;
}

function setAside(next: Draft, seat: Seat, keep: readonly boolean[], events?: FarkleEvent[]): void {
  const { faces } = next;
  const tally = tallyOf(faces, keep);
  next.turnPoints += pointsOf(tally, next.rules);
  const aside = next.aside.slice();
  for (let die = 0; die < faces.length; die++) if (keep[die]) aside.push(faces[die]);
  next.aside = aside;
  events?.push(setAsideEvent(next, seat, tally));
}

function setAsideEvent({ rules, turnPoints }: FarkleState, seat: Seat, tally: Tally): FarkleEvent {
  const parts = partsOf(tally, rules);
  const rule = parts.some(({ faces }) => faces.length > 3) ? 'farkle.table' : 'farkle.scoring';
  return { type: 'set-aside', rule, seat, parts, points: pointsOf(tally, rules), turnPoints };
}

function roll(next: Draft, seat: Seat, faces: readonly Face[], events?: FarkleEvent[]): void {
  const rule = next.faces.length === 0 ? 'farkle.throw' : 'farkle.bank';
  if (next.aside.length === ALL_DICE) {
    next.aside = [];
    events?.push({ type: 'hot-dice', rule: 'farkle.hot-dice', seat });
  }
  events?.push({ type: 'rolled', rule, seat, faces });
  if (canScore(faces, next.rules)) next.faces = faces;
  else farkle(next, seat, faces, events);
}

function farkle(next: Draft, seat: Seat, faces: readonly Face[], events?: FarkleEvent[]): void {
  next.lastFarkle = { seat, faces };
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
