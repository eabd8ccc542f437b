import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { handOf } from './hands/ranking.js';
import { HAND_SIZE } from './hands/hand.js';
import { parseHorseOptions } from './options.js';
import { rollOff } from './roll-off.js';
import { openPhase, endRound, startRound, stillIn } from './rounds.js';
import { noneKept, draftOf, type Draft } from './draft.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

/** Checks the options, and opens with the roll-off or, if the table names a leader, a round. */
export function start(options: unknown): HorseState {
  const { players, rules, horses } = parseHorseOptions(options);
  const draft: Draft = {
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
    rollLimit: rules.maxRolls,
    faces: [],
    kept: noneKept(),
    rollsUsed: 0,
    hands: [],
    lastRound: null,
  };
  if (rules.first === null) openPhase(draft, 'roll-off', stillIn(draft, 0));
  else startRound(draft, rules.first);
  return draft;
}

/** Plays a legal move. A turn ends when the player stands, or by itself on the last allowed roll. */
export function apply(
  state: HorseState,
  seat: Seat,
  move: HorseMove,
  thrown: readonly Face[],
  events?: HorseEvent[],
): HorseState {
  const draft = draftOf(state);
  draft.actionCount++;
  if (draft.phase === 'roll-off') {
    rollOff(draft, seat, thrown[0], events);
  } else {
    if (move.type === 'roll') roll(draft, seat, move.keep ?? noneKept(), thrown, events);
    if (move.type === 'stand' || draft.rollsUsed === draft.rollLimit) endTurn(draft, seat, events);
  }
  return draft;
}

/** Kept dice stay where they are, and the thrown ones fill the other places in order. */
function roll(
  draft: Draft,
  seat: Seat,
  kept: readonly boolean[],
  thrown: readonly Face[],
  events?: HorseEvent[],
): void {
  const faces = new Array<Face>(HAND_SIZE);
  for (let die = 0, next = 0; die < HAND_SIZE; die++) {
    faces[die] = kept[die] ? draft.faces[die] : thrown[next++];
  }
  draft.faces = faces;
  draft.kept = kept;
  draft.rollsUsed++;
  events?.push({
    type: 'rolled',
    rule: 'horse.rolls',
    seat,
    thrown,
    faces,
    kept,
    roll: draft.rollsUsed,
  });
}

/** The hand is made, and at most tables the first to play sets the roll limit for the rest. */
function endTurn(draft: Draft, seat: Seat, events?: HorseEvent[]): void {
  const { faces, rollsUsed: rolls, rules, contenders } = draft;
  events?.push({
    type: 'hand-made',
    rule: 'horse.ranking',
    seat,
    hand: handOf(faces, rules),
    rolls,
  });
  if (seat === contenders[0] && rules.leaderSetsLimit) {
    draft.rollLimit = rolls;
    events?.push({ type: 'limit-set', rule: 'horse.roll-limit', seat, rolls });
  }
  draft.hands = [...draft.hands, { seat, faces, rolls }];
  draft.faces = [];
  draft.kept = noneKept();
  draft.rollsUsed = 0;

  if (draft.hands.length < contenders.length) draft.turn = contenders[draft.hands.length];
  else endRound(draft, events);
}
