import { fieldsOf, integerOf, listOf, MAX_COUNT, type Fields } from '../../core/checks.js';
import { parseFaces } from '../../core/faces.js';
import { rightOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { HAND_SIZE } from '../../hands/hand.js';
import { checkMove, parseKeep } from './moves.js';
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
    let state = replayRollOff(opening, stored);
    if (stored.lastRound !== null) state = replayLastRound(state, stored);
    state = entriesOf(state, 'hands', stored.hands).reduce(replayHand, state);
    state = replayTurn(state, stored);
    const table = tableOf(state);
    table.actionCount = integerOf('actionCount', stored.actionCount, state.actionCount, MAX_COUNT);
    return table;
  });
}

function replayRollOff(opening: HorseState, stored: Fields): HorseState {
  return listOf('rollOff', stored.rollOff, 0, MAX_PASSES)
    .flatMap((pass) => entriesOf(opening, 'rollOff', pass))
    .reduce((state: HorseState, { face }) => play(state, { type: 'roll' }, [face]), opening);
}

/** Sets the table as it stood when the last round or play-off began, checks it, and plays on. */
function replayLastRound(firstRound: HorseState, stored: Fields): HorseState {
  const { players, rules } = firstRound;
  const size = players.length;
  const seatOf = (field: string, seat: unknown): number => integerOf(field, seat, 0, size - 1);
  const lastRound = fieldsOf('lastRound', stored.lastRound);
  const hands = entriesOf(firstRound, 'lastRound.hands', lastRound.hands);
  const seats = hands.map(({ seat }) => seatOf('lastRound.hands', seat));
  const playoff = lastRound.playoff === true && rules.ties === 'playoff';
  const movedOn = stored.phase === 'round';
  const leader = seatOf('leader', stored.leader);
  const round = integerOf('round', stored.round, movedOn ? 2 : 1, MAX_COUNT);
  ensure('lastRound.hands', seats.length > 1);
  ensure('rollOff', firstRound.leader !== null);

  const table = tableOf(firstRound);
  table.round = movedOn ? round - 1 : round;
  const horses = listOf('horses', stored.horses, size, size).map((count) =>
    integerOf('horses', count, 0, rules.horsesToWin),
  );
  table.horses = horses.map((count, seat) => (seat === lastRound.winner ? count - 1 : count));

  // Each earlier round gave one horse, unless a tie voided it.
  const voided = table.round - 1 - total(table.horses);
  ensure('horses', rules.ties === 'no-horse' ? voided >= 0 : voided === 0);
  ensure('horses', Math.min(...table.horses) >= 0 && !isDecided(table));

  // Until somebody is safe, the lead moves exactly one seat a round. After that, a play-off that
  // ended its round does not show who led it, and any seat that hands the lead on will do.
  const someSafe = table.horses.includes(rules.horsesToWin);
  const rotated = (firstRound.leader + table.round - 1) % size;
  const first = someSafe ? (movedOn ? seats[0] : leader) : rotated;
  table.leader = someSafe && movedOn && playoff ? rightOf(leader, size) : first;
  const contenders = stillIn(table, first).filter((seat) => !playoff || seats.includes(seat));
  ensure('leader', table.horses[leader] < rules.horsesToWin);

  begin(table, playoff ? 'playoff' : 'round', contenders);
  return hands.reduce(replayHand, table);
}

/** The rolls before the last are forgotten, so the final faces stand in for them all. */
function replayHand(state: HorseState, hand: Fields): HorseState {
  const played = replayRolls(state, integerOf('rolls', hand.rolls, 1, state.rollLimit), hand.faces);
  return played.rollsUsed > 0 ? play(played, { type: 'stand' }, []) : played;
}

function replayTurn(state: HorseState, stored: Fields): HorseState {
  const rolls = integerOf('rollsUsed', stored.rollsUsed, 0, MAX_ROLLS - 1);
  if (rolls === 0) return state;
  const keep = parseKeep(stored.kept, 'kept');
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
function entriesOf({ players }: HorseState, field: string, value: unknown): Fields[] {
  return listOf(field, value, 0, players.length).map((entry) => fieldsOf(field, entry));
}
