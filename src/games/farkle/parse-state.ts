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
import { finalResult, seatsFinished, seatsToReply } from './ending.js';
import { MAX_DICE, STEP } from './options.js';
import { canScore, countFaces, pointsOf } from './scoring.js';
import { start } from './start.js';
import type { FarkleState } from './types.js';

/** Opens a stored state. */
export function parseState(value: unknown): FarkleState {
  return parseStoredState('farkle', value, start, (opening, stored) => {
    if (stored.actionCount === 0) return opening;
    const state = readFields(opening, stored);
    checkScores(state, opening);
    checkDice(state);
    checkEnding(state, opening);
    checkLastFarkle(state);
    checkLastBank(state, opening);
    return state;
  });
}

function readFields(opening: FarkleState, stored: Fields): FarkleState {
  const size = opening.players.length;
  const seatOf = (field: string, seat: unknown): Seat => parseInteger(field, seat, 0, size - 1);
  const { turn = null, finisher = null, lastFarkle = null, lastBank = null } = stored;
  const farkle = lastFarkle === null ? null : parseFields('lastFarkle', lastFarkle);
  const bank = lastBank === null ? null : parseFields('lastBank', lastBank);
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
    lastBank: bank && {
      seat: seatOf('lastBank.seat', bank.seat),
      points: parseInteger('lastBank.points', bank.points, STEP, MAX_COUNT),
      aside: parseDice('lastBank.aside', bank.aside),
      left: parseDice('lastBank.left', bank.left),
    },
    finisher: finisher === null ? null : seatOf('finisher', finisher),
  };
  if (state.turn !== null) return state;
  ensure('turn', state.finisher !== null);
  return { ...state, result: finalResult(state.scores, state.finisher) };
}

function parseDice(field: string, value: unknown = []): Face[] {
  const dice = parseList(field, value, 0, MAX_DICE);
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
  ensure('aside', aside.length === (thrown ? rules.dice - faces.length : 0));
  ensure('aside', aside.length === 0 || pointsOf(countFaces(aside), rules) > 0);
  const possible = thrown ? turnPoints > 0 || aside.length === 0 : turnPoints === 0;
  ensure('turnPoints', possible && turnPoints % STEP === 0);
}

function checkEnding(state: FarkleState, opening: FarkleState): void {
  const { finisher, turn, scores, rules } = state;
  ensure('actionCount', opening.turn !== null);
  ensure('finisher', opening.finisher === null || finisher === opening.finisher);
  if (finisher !== null) {
    ensure('turn', turn === null || seatsToReply(state, finisher, finisher).includes(turn));
    ensure('finisher', scores[finisher] >= rules.target);
  }
  const finished = seatsFinished(state, finisher, turn);
  ensure(
    'scores',
    scores.every((score, seat) => score < rules.target || finished.includes(seat)),
  );
}

/** Whether a seat's turn has just ended, with nothing thrown since. */
function hasJustPlayed(state: FarkleState, seat: Seat): boolean {
  const { turn, finisher, scores, faces } = state;
  const previous =
    turn === null ? seatsFinished(state, finisher, turn).at(-1) : rightOf(turn, scores.length);
  return seat === previous && faces.length === 0;
}

function checkLastFarkle(state: FarkleState): void {
  const { lastFarkle, rules, scores, opened, farkles } = state;
  if (!lastFarkle) return;
  const { seat, faces } = lastFarkle;
  ensure('lastFarkle', hasJustPlayed(state, seat) && scores[seat] < rules.target);
  ensure('lastFarkle', faces.length > 0 && faces.length <= rules.dice && !canScore(faces, rules));
  ensure('farkles', !opened[seat] || farkles[seat] > 0);
}

function checkLastBank(state: FarkleState, opening: FarkleState): void {
  const { lastBank, rules, scores, opened, farkles } = state;
  if (!lastBank) return;
  const { seat, points, aside, left } = lastBank;
  const gain = scores[seat] - opening.scores[seat];
  ensure('lastBank', hasJustPlayed(state, seat) && opened[seat] && farkles[seat] === 0);
  ensure('lastBank', aside.length + left.length === rules.dice);
  ensure('lastBank', pointsOf(countFaces(aside), rules) > 0);
  ensure('lastBank', points % STEP === 0);
  ensure('lastBank', rules.threeFarkles > 0 || points <= gain);
}
