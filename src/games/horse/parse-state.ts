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
import { begin, isDecided, stillIn } from './rounds.js';
import { MAX_ROLLS, tableOf } from './table.js';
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
    const table = tableOf(state);
    table.actionCount = parseInteger(
      'actionCount',
      stored.actionCount,
      state.actionCount,
      MAX_COUNT,
    );
    return table;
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
  const playoff = lastRound.playoff === true && rules.ties === 'playoff';
  const movedOn = stored.phase === 'round';
  const leader = parseSeat('leader', stored.leader);
  const opened = firstRoundOf(rules);
  const round = parseInteger('round', stored.round, movedOn ? opened + 1 : opened, MAX_COUNT);
  ensure('lastRound.hands', seats.length > 1);
  ensure('rollOff', firstRound.leader !== null);

  const table = tableOf(firstRound);
  table.round = movedOn ? round - 1 : round;
  const horses = parseCounts('horses', stored.horses, size, 0, rules.horsesToWin);
  table.horses = horses.map((count, seat) => (seat === lastRound.winner ? count - 1 : count));

  // Each earlier round gave one horse, unless a tie voided it.
  const won = table.horses.map((count, seat) => count - firstRound.horses[seat]);
  const voided = table.round - opened - total(won);
  ensure('horses', rules.ties === 'no-horse' ? voided >= 0 : voided === 0);
  ensure('horses', Math.min(...won) >= 0 && !isDecided(table));

  // Until somebody is safe, the lead moves exactly one seat a round. After that, a play-off that
  // ended its round does not show who led it, and any seat that hands the lead on will do.
  const someSafe = table.horses.includes(rules.horsesToWin);
  const rotated = (firstRound.leader + table.round - opened) % size;
  const first = someSafe ? (movedOn ? seats[0] : leader) : rotated;
  table.leader = someSafe && movedOn && playoff ? rightOf(leader, size) : first;
  const contenders = stillIn(table, first).filter((seat) => !playoff || seats.includes(seat));
  ensure('leader', table.horses[leader] < rules.horsesToWin);

  begin(table, playoff ? 'playoff' : 'round', contenders);
  return hands.reduce(replayHand, table);
}

/** The rolls before the last are forgotten, so the final faces stand in for them all. */
function replayHand(state: HorseState, hand: Fields): HorseState {
  const played = replayRolls(
    state,
    parseInteger('rolls', hand.rolls, 1, state.rollLimit),
    hand.faces,
  );
  return played.rollsUsed > 0 ? play(played, { type: 'stand' }, []) : played;
}

function replayTurn(state: HorseState, stored: Fields): HorseState {
  const rolls = parseInteger('rollsUsed', stored.rollsUsed, 0, MAX_ROLLS - 1);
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
