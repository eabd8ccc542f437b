import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  type Fields,
} from '../../core/checks.js';
import { parseFaces, type Face } from '../../core/faces.js';
import { parseMarks } from '../../core/moves.js';
import { rightOf, type Seat } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { finalResult, seatsToReply } from './ending.js';
import { ALL_DICE, STEP } from './options.js';
import { start } from './reducer.js';
import { canScore, pointsOf, tallyOf } from './scoring.js';
import type { FarkleState } from './types.js';

/** Opens a stored state. */
export function parseState(value: unknown): FarkleState {
  return parseStoredState('farkle', value, start, (opening, stored) => {
    if (stored.actionCount === 0) return opening;
    const state = readFields(opening, stored);
    checkScores(state, opening);
    checkDice(state);
    checkLastFarkle(state, checkEnding(state));
    return state;
  });
}

function readFields(opening: FarkleState, stored: Fields): FarkleState {
  const size = opening.players.length;
  const seatOf = (field: string, seat: unknown): Seat => parseInteger(field, seat, 0, size - 1);
  const { turn = null, finisher = null, lastFarkle = null } = stored;
  const farkle = lastFarkle === null ? null : parseFields('lastFarkle', lastFarkle);
  const state = {
    ...opening,
    actionCount: parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT),
    turn: turn === null ? null : seatOf('turn', turn),
    scores: parseCounts('scores', stored.scores, size, -MAX_COUNT, MAX_COUNT),
    opened: parseMarks('opened', stored.opened, size),
    farkles: parseCounts('farkles', stored.farkles, size, 0, MAX_COUNT),
    faces: parseDice('faces', stored.faces),
    aside: parseDice('aside', stored.aside),
    turnPoints: parseInteger('turnPoints', stored.turnPoints, 0, MAX_COUNT),
    lastFarkle: farkle && {
      seat: seatOf('lastFarkle.seat', farkle.seat),
      faces: parseDice('lastFarkle.faces', farkle.faces),
    },
    finisher: finisher === null ? null : seatOf('finisher', finisher),
  };
  if (state.turn !== null) return state;
  ensure('turn', state.finisher !== null);
  return { ...state, result: finalResult(state.scores, state.finisher) };
}

function parseDice(field: string, value: unknown = []): Face[] {
  const dice = parseList(field, value, 0, ALL_DICE);
  return parseFaces(dice, dice.length);
}

function checkScores({ scores, opened, farkles, rules }: FarkleState, opening: FarkleState): void {
  scores.forEach((score, seat) => {
    const gain = score - opening.scores[seat];
    const penalised = rules.threeFarkles > 0;
    ensure('scores', score % STEP === 0 && (penalised || gain >= 0));
    const mayBeOpen = opening.opened[seat] || penalised || gain >= rules.opening;
    ensure('opened', opened[seat] ? mayBeOpen : !opening.opened[seat] && gain === 0);
    ensure('farkles', opened[seat] || farkles[seat] === 0);
  });
}

function checkDice({ faces, aside, turnPoints, turn, rules }: FarkleState): void {
  const thrown = faces.length > 0;
  ensure('faces', !thrown || (turn !== null && canScore(faces, rules)));
  ensure('aside', aside.length === (thrown ? ALL_DICE - faces.length : 0));
  ensure('aside', aside.length === 0 || pointsOf(tallyOf(aside), rules) > 0);
  const possible = thrown ? turnPoints >= STEP * aside.length : turnPoints === 0;
  ensure('turnPoints', possible && turnPoints % STEP === 0);
}

/** Checks who has reached the target, and gives the seat that had the turn before this one. */
function checkEnding(state: FarkleState): Seat {
  const { finisher, turn, scores, rules } = state;
  const lastTurns = finisher === null ? [] : [finisher, ...seatsToReply(state, finisher, finisher)];
  const played = turn === null ? lastTurns : lastTurns.slice(0, lastTurns.indexOf(turn));
  if (finisher !== null) {
    ensure('turn', turn === null || lastTurns.indexOf(turn) > 0);
    ensure('finisher', scores[finisher] >= rules.target);
  }
  ensure(
    'scores',
    scores.every((score, seat) => score < rules.target || played.includes(seat)),
  );
  return turn === null ? played[played.length - 1] : rightOf(turn, scores.length);
}

function checkLastFarkle(state: FarkleState, previous: Seat): void {
  const { lastFarkle, rules, scores, opened, farkles } = state;
  if (!lastFarkle) return;
  const { seat, faces } = lastFarkle;
  ensure('lastFarkle', seat === previous && scores[seat] < rules.target);
  ensure('lastFarkle', state.faces.length === 0 && faces.length > 0 && !canScore(faces, rules));
  ensure('farkles', !opened[seat] || farkles[seat] > 0);
}
