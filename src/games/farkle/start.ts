import { refuseValue } from '../../core/bad-input.js';
import { bySeat } from '../../core/options.js';
import { finalResult, seatsFinished, seatsToReply } from './ending.js';
import { FARKLE_OPTIONS, parseSetup, STEP } from './options.js';
import type { FarkleState } from './types.js';

/** Checks the options and sets the table, for a new game or for one that is picked up. */
export function start(options: unknown): FarkleState {
  const setup = parseSetup(options);
  const { players, rules } = setup;
  const { first, finisher = null, opened = [] } = rules;
  const scores = bySeat(rules.startingScores ?? 0, players.length);
  const over = finisher !== null && !seatsToReply(setup, finisher, finisher).includes(first);
  const state: FarkleState = {
    game: 'farkle',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: over ? null : first,
    result: over ? finalResult(scores, finisher) : null,
    scores,
    opened: scores.map(
      (score, seat) => score !== 0 || rules.opening === 0 || opened.includes(seat),
    ),
    farkles: bySeat(rules.startingFarkles ?? 0, players.length),
    faces: [],
    aside: [],
    turnPoints: 0,
    lastFarkle: null,
    lastBank: null,
    finisher,
  };
  checkScores(state);
  checkFarkles(state);
  return state;
}

/** The finisher has reached the target, and nobody has who is yet to play. */
function checkScores(state: FarkleState): void {
  const { scores, finisher, turn } = state;
  const { target } = state.rules;
  const { min, max } = FARKLE_OPTIONS.startingScores;
  if (finisher !== null && scores[finisher] < target) {
    const range = { reason: 'range', min: target, max, step: STEP } as const;
    const expected = `at least ${target} for the finisher`;
    refuseValue('bad-options', 'startingScores', scores[finisher], expected, range, 'farkle.end');
  }
  const finished = seatsFinished(state, finisher, turn);
  const highest = Math.max(...scores.filter((_, seat) => !finished.includes(seat)));
  if (highest >= target) {
    const range = { reason: 'range', min, max: target - STEP, step: STEP } as const;
    const expected = `below the target of ${target}`;
    refuseValue('bad-options', 'startingScores', highest, expected, range, 'farkle.end');
  }
}

function checkFarkles({ farkles, opened }: FarkleState): void {
  const run = farkles.find((count, seat) => count > 0 && !opened[seat]);
  if (run === undefined) return;
  const range = { reason: 'range', min: 0, max: 0 } as const;
  const expected = '0 for a player who has yet to open';
  refuseValue('bad-options', 'startingFarkles', run, expected, range, 'farkle.three-farkles');
}
