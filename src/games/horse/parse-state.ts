import {
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  MAX_COUNT,
  type Fields,
} from '../../core/checks.js';
import { parseFaces } from '../../core/faces.js';
import { parseMarks } from '../../core/moves.js';
import { rightOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { HAND_SIZE } from './hands/hand.js';
import { checkMove } from './moves.js';
import { firstRoundOf } from './options.js';
import { apply, start } from './reducer.js';
import { MAX_PASSES } from './roll-off.js';
import { openPhase, isDecided, stillIn } from './rounds.js';
import { draftOf } from './draft.js';
import { playsOff } from './ties.js';
import type { HorseMove, HorseState } from './types.js';

/**
 * Opens a stored state by playing again all that it remembers: the roll-off, the last round to end,
 * the hands since, and the turn under way.
 */
export function parseState(value: unknown): HorseState {
  return parseStoredState('horse', value, start, (opening, stored) => {
    // Some databases drop `null` and empty lists.
    const { rollOff = [], lastRound = null, hands = [] } = stored;
    let state = replayRollOff(opening, rollOff);
    if (lastRound !== null) state = replayLastRound(state, stored);
    state = parseEntries(state, 'hands', hands).reduce(replayHand, state);
    state = replayTurn(state, stored);
    const draft = draftOf(state);
    draft.actionCount = parseInteger(
      'actionCount',
      stored.actionCount,
      state.actionCount,
      MAX_COUNT,
    );
    return draft;
  });
}

function replayRollOff(opening: HorseState, passes: unknown): HorseState {
  return parseList('rollOff', passes, 0, MAX_PASSES)
    .flatMap((pass) => parseEntries(opening, 'rollOff', pass))
    .reduce((state: HorseState, { face }) => play(state, { type: 'roll' }, [face]), opening);
}

/** Sets the table as it stood when the last round or play-off began, checks it, and plays on. */
function replayLastRound(firstRound: HorseState, stored: Fields): HorseState {
  const { players, rules } = firstRound;
  const size = players.length;
  const parseSeat = (field: string, seat: unknown): number =>
    parseInteger(field, seat, 0, size - 1);
  const lastRound = parseFields('lastRound', stored.lastRound);
  const hands = parseEntries(firstRound, 'lastRound.hands', lastRound.hands);
  const seats = hands.map(({ seat }) => parseSeat('lastRound.hands', seat));
  const playoff = lastRound.playoff === true && playsOff(rules);
  const isNewRound = stored.phase === 'round';
  const leader = parseSeat('leader', stored.leader);
  const opened = firstRoundOf(rules);
  const round = parseInteger('round', stored.round, isNewRound ? opened + 1 : opened, MAX_COUNT);
  ensure('lastRound.hands', seats.length > 1);
  ensure('rollOff', firstRound.leader !== null);

  const draft = draftOf(firstRound);
  draft.round = isNewRound ? round - 1 : round;
  const horses = parseCounts('horses', stored.horses, size, 0, rules.horsesToWin);
  draft.horses = horses.map((count, seat) => (seat === lastRound.winner ? count - 1 : count));

  // Each earlier round gave one horse, unless a tie voided it.
  const won = draft.horses.map((count, seat) => count - firstRound.horses[seat]);
  const voided = draft.round - opened - total(won);
  ensure('horses', rules.ties === 'no-horse' ? voided >= 0 : voided === 0);
  ensure('horses', Math.min(...won) >= 0 && !isDecided(draft));

  // Who led that round? Until somebody is safe the lead moves one seat a round, so it can be worked
  // out. Later it must be read from the state. After a play-off the state no longer shows it, so
  // take the seat on the present leader's right, which passes the lead to the same player.
  const someSafe = draft.horses.includes(rules.horsesToWin);
  const rotated = (firstRound.leader + draft.round - opened) % size;
  const first = someSafe ? (isNewRound ? seats[0] : leader) : rotated;
  draft.leader = someSafe && isNewRound && playoff ? rightOf(leader, size) : first;
  const contenders = stillIn(draft, first).filter((seat) => !playoff || seats.includes(seat));
  ensure('leader', draft.horses[leader] < rules.horsesToWin);

  openPhase(draft, playoff ? 'playoff' : 'round', contenders);
  return hands.reduce(replayHand, draft);
}

/** A state keeps only the last roll of a turn, so the same faces are played for the earlier ones. */
function replayHand(state: HorseState, hand: Fields): HorseState {
  const played = replayRolls(
    state,
    parseInteger('rolls', hand.rolls, 1, state.rollLimit),
    hand.faces,
  );
  return played.rollsUsed > 0 ? play(played, { type: 'stand' }, []) : played;
}

function replayTurn(state: HorseState, stored: Fields): HorseState {
  const rolls = parseInteger('rollsUsed', stored.rollsUsed, 0, state.rules.maxRolls - 1);
  if (rolls === 0) return state;
  const keep = parseMarks('kept', stored.kept, HAND_SIZE);
  const faces = parseFaces(stored.faces, HAND_SIZE);
  const thrown = faces.filter((_, die) => !keep[die]);
  return play(replayRolls(state, rolls - 1, faces), { type: 'roll', keep }, thrown);
}

function replayRolls(state: HorseState, rolls: number, faces: unknown): HorseState {
  return rolls === 0 ? state : replayRolls(play(state, { type: 'roll' }, faces), rolls - 1, faces);
}

function play(state: HorseState, move: HorseMove, faces: unknown): HorseState {
  const { seat, dice } = checkMove(state, move);
  return apply(state, seat, move, parseFaces(faces, dice));
}

/** Checks a list that holds at most one object for each player. */
function parseEntries({ players }: HorseState, field: string, value: unknown): Fields[] {
  return parseList(field, value, 0, players.length).map((entry) => parseFields(field, entry));
}
