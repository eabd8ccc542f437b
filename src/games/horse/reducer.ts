import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { evaluateHand } from './hands/evaluate.js';
import { HAND_SIZE } from './hands/hand.js';
import { setTable } from './options.js';
import { rollOff } from './roll-off.js';
import { begin, endRound, startRound, stillIn } from './rounds.js';
import { MAX_ROLLS, noneKept, tableOf, type Table } from './table.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

/** Checks the options, and opens with the roll-off or, if the table names a leader, a round. */
export function start(options: unknown): HorseState {
  const { players, rules, horses } = setTable(options);
  const table: Table = {
    game: 'horse',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: 0,
    result: null,
    phase: 'roll-off',
    rollOff: [],
    horses,
    round: 0,
    leader: null,
    contenders: [],
    rollLimit: MAX_ROLLS,
    faces: [],
    kept: noneKept(),
    rollsUsed: 0,
    hands: [],
    lastRound: null,
  };
  if (rules.first === null) begin(table, 'roll-off', stillIn(table, 0));
  else startRound(table, rules.first);
  return table;
}

/** Plays a legal move. A turn ends when the player stands, or by itself on the last allowed roll. */
export function apply(
  state: HorseState,
  seat: Seat,
  move: HorseMove,
  thrown: readonly Face[],
  events?: HorseEvent[],
): HorseState {
  const table = tableOf(state);
  table.actionCount++;
  if (table.phase === 'roll-off') {
    rollOff(table, seat, thrown[0], events);
  } else {
    if (move.type === 'roll') roll(table, seat, move.keep ?? noneKept(), thrown, events);
    if (move.type === 'stand' || table.rollsUsed === table.rollLimit) endTurn(table, seat, events);
  }
  return table;
}

/** Kept dice stay where they are, and the thrown ones fill the other places in order. */
function roll(
  table: Table,
  seat: Seat,
  kept: readonly boolean[],
  thrown: readonly Face[],
  events?: HorseEvent[],
): void {
  const faces = new Array<Face>(HAND_SIZE);
  for (let die = 0, next = 0; die < HAND_SIZE; die++) {
    faces[die] = kept[die] ? table.faces[die] : thrown[next++];
  }
  table.faces = faces;
  table.kept = kept;
  table.rollsUsed++;
  events?.push({ type: 'rolled', rule: 'horse.rolls', seat, faces, kept, roll: table.rollsUsed });
}

/** The hand is made, and the first to play sets the roll limit for the rest. */
function endTurn(table: Table, seat: Seat, events?: HorseEvent[]): void {
  const { faces, rollsUsed: rolls, rules, contenders } = table;
  events?.push({
    type: 'hand-made',
    rule: 'horse.ranking',
    seat,
    hand: evaluateHand(faces, rules),
    rolls,
  });
  if (seat === contenders[0]) {
    table.rollLimit = rolls;
    events?.push({ type: 'limit-set', rule: 'horse.roll-limit', seat, rolls });
  }
  table.hands = [...table.hands, { seat, faces, rolls }];
  table.faces = [];
  table.kept = noneKept();
  table.rollsUsed = 0;

  if (table.hands.length < contenders.length) table.turn = contenders[table.hands.length];
  else endRound(table, events);
}
