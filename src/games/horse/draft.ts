import type { HorseState } from './types.js';

/**
 * The next state while the reducer builds it. Its fields may be replaced, but the lists in them are
 * shared with the old state and are never changed.
 */
export type Draft = { -readonly [Field in keyof HorseState]: HorseState[Field] };

/** A copy to build the next state on. It is a literal, because a spread is several times slower. */
export function draftOf(state: HorseState): Draft {
  return {
    game: 'horse',
    format: 1,
    players: state.players,
    rules: state.rules,
    actionCount: state.actionCount,
    turn: state.turn,
    result: state.result,
    phase: state.phase,
    rollOff: state.rollOff,
    horses: state.horses,
    round: state.round,
    leader: state.leader,
    contenders: state.contenders,
    rollLimit: state.rollLimit,
    faces: state.faces,
    kept: state.kept,
    rollsUsed: state.rollsUsed,
    hands: state.hands,
    lastRound: state.lastRound,
  };
}

/** A `keep` that sets no die aside. */
export function noneKept(): boolean[] {
  return [false, false, false, false, false];
}
