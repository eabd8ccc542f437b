import {
  checkTurn,
  defineGame,
  parseGameMove,
  parsePlayers,
  type GameState,
} from '../../src/index.js';

/** A user's own game: in turn, throw two dice or pass. The first to `goal` pips in all wins. */
export const RACE = {
  id: 'race',
  start({ players, goal = 20 }) {
    const names = parsePlayers(players, 2, 2);
    const rules = { goal };
    const shared = { format: 1, players: names, rules, actionCount: 0, turn: 0, result: null };
    return { game: 'race', ...shared, pips: [0, 0] };
  },
  legalMoves: (state: GameState) => (state.result ? [] : [{ type: 'roll' }, { type: 'pass' }]),
  parseMove: (value) => parseGameMove(value, ['roll', 'pass']),
  parseState: (value) => structuredClone(value),
  checkMove: (state, move) => ({
    seat: checkTurn(state, move, 'race.turns', 'race.goal'),
    dice: move.type === 'roll' ? 2 : 0,
    rule: 'race.throw',
  }),
  apply(state, seat, move, faces, events) {
    const pips = faces.reduce((sum, face) => sum + face, state.pips[seat]);
    const won = pips >= state.rules.goal;
    events?.push({ type: move.type, seat, faces });
    return {
      ...state,
      actionCount: state.actionCount + 1,
      turn: won ? null : 1 - seat,
      result: won ? { winners: [seat], losers: [1 - seat] } : null,
      pips: state.pips.with(seat, pips),
    };
  },
};

export const race = defineGame(RACE);
