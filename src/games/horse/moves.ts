import type { CheckedMove } from '../../core/define-game.js';
import { checkTurn, parseGameMove, parseKeep } from '../../core/moves.js';
import { refuse } from '../../core/rule-error.js';
import type { HorseRuleId } from './rule-id.js';
import type { Seat } from '../../core/seating.js';
import { HAND_SIZE } from './hands/hand.js';
import type { HorseRules } from './options.js';
import { endRuleOf } from './rounds.js';
import { noneKept } from './draft.js';
import type { HorseMove, HorseState } from './types.js';

const MOVE_TYPES = ['roll', 'stand'] as const;

/** The kept dice are a bit mask, with the first die in the lowest bit. This is all five. */
const ALL_DICE = 0b11111;

/** Why a player on turn may not make a move: the rule, and what to tell them. */
const FAULTS = {
  'roll-off': {
    rule: 'horse.roll-off',
    message: 'In the roll-off you throw one die, and cannot keep or stand.',
  },
  'not-rolled': {
    rule: 'horse.rolls',
    message: 'Roll all five dice before you keep any or stand.',
  },
  'keeps-all': {
    rule: 'horse.pick-up',
    message: 'A roll throws at least one die. To keep all five, stand.',
  },
  locked: {
    rule: 'horse.pick-up',
    message: 'With lockKept, you must keep every die that you have set aside.',
  },
  'no-ace': {
    rule: 'horse.needs-ace',
    message: 'With needsAce, you may set dice aside only if one of them is an ace.',
  },
} as const satisfies Record<string, { rule: HorseRuleId; message: string }>;

/** Checks the shape of a move, and copies its known fields. */
export function parseMove(value: unknown): HorseMove {
  const move = parseGameMove(value, MOVE_TYPES);
  if (move.type === 'stand') return move;
  const keep = parseKeep(value, HAND_SIZE);
  if (!keep) return move;
  const { type, seat } = move;
  return seat === undefined ? { type, keep } : { type, seat, keep };
}

/** `stand` first, then the rolls, by `keep` read as a binary number. */
export function legalMoves(state: HorseState): HorseMove[] {
  if (state.turn === null) return [];
  const moves: HorseMove[] = faultOf(state, 'stand', 0) ? [] : [{ type: 'stand' }];
  for (let kept = 0; kept <= ALL_DICE; kept++) {
    if (!faultOf(state, 'roll', kept)) moves.push(rollKeeping(kept));
  }
  return moves;
}

/** Refuses a stored state that lacks some rules, since only `parseState` fills in their defaults. */
export function checkParsed({ rules }: { readonly rules: Partial<HorseRules> }): void {
  if (rules.maxRolls !== undefined) return;
  const message = 'The state lacks rules.maxRolls. Open a stored state with horse.parseState.';
  refuse('bad-state', { field: 'rules.maxRolls' }, message);
}

/** Says what a move calls for, or refuses it. */
export function checkMove(state: HorseState, move: HorseMove): CheckedMove {
  checkParsed(state);
  const kept = move.type === 'roll' && move.keep ? maskOf(move.keep) : 0;
  const mover = move.seat ?? state.turn;
  const opensTurn = mover === state.turn && kept === 0;
  if (move.type === 'roll' && state.rollsUsed === 0 && !opensTurn) checkExtraRoll(state, mover);

  const rollOff = state.phase === 'roll-off';
  const seat = checkTurn(
    state,
    move,
    rollOff ? 'horse.roll-off-order' : 'horse.direction',
    endRuleOf(state),
  );
  const reason = faultOf(state, move.type, kept);
  if (reason) refuse('illegal-move', { reason, seat }, FAULTS[reason].message, FAULTS[reason].rule);

  let dice = move.type === 'stand' ? 0 : rollOff ? 1 : HAND_SIZE;
  for (let rest = kept; rest > 0; rest >>= 1) dice -= rest & 1;
  return { seat, dice, rule: rollOff ? 'horse.roll-off' : 'horse.rolls' };
}

function faultOf(
  state: HorseState,
  type: HorseMove['type'],
  kept: number,
): keyof typeof FAULTS | null {
  if (state.rollsUsed === 0) {
    if (type === 'roll' && kept === 0) return null;
    return state.phase === 'roll-off' ? 'roll-off' : 'not-rolled';
  }
  if (type === 'stand') return null;
  if (kept === ALL_DICE) return 'keeps-all';
  const { lockKept, needsAce } = state.rules;
  if (lockKept && (maskOf(state.kept) & ~kept) !== 0) return 'locked';
  return needsAce && kept !== 0 && (kept & maskOfAces(state.faces)) === 0 ? 'no-ace' : null;
}

/**
 * A turn ends by itself on its last roll, so one roll too many would look like a move out of turn,
 * or after the end. It is the commonest quarrel, and gets its true reason.
 */
export function checkExtraRoll(state: HorseState, seat: Seat | null): void {
  const hands = state.hands.length > 0 ? state.hands : (state.lastRound?.hands ?? []);
  const last = hands.at(-1);
  if (last?.seat !== seat) return;
  const { maxRolls, leaderSetsLimit } = state.rules;
  const followed = leaderSetsLimit && hands.length > 1;
  const limit = followed ? hands[0].rolls : maxRolls;
  if (last.rolls < limit) return;
  refuse(
    'illegal-move',
    { reason: 'roll-limit', seat: last.seat, limit },
    `${state.players[last.seat]} has reached the roll limit of ${limit}, so the hand stands.`,
    followed ? 'horse.roll-limit' : 'horse.rolls',
  );
}

function maskOf(keep: readonly boolean[]): number {
  let dice = 0;
  for (let die = 0; die < HAND_SIZE; die++) if (keep[die]) dice |= 1 << die;
  return dice;
}

function maskOfAces(faces: readonly number[]): number {
  return maskOf(faces.map((face) => face === 1));
}

/** The rolls, by the mask of the dice kept. They are made on first use and shared, so they are frozen. */
const rolls: (HorseMove | undefined)[] = [];

function rollKeeping(kept: number): HorseMove {
  return (rolls[kept] ??= Object.freeze({
    type: 'roll',
    ...(kept > 0 && { keep: Object.freeze(noneKept().map((_, die) => (kept & (1 << die)) > 0)) }),
  }));
}
