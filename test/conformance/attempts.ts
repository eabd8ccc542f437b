import { RuleError, type Kit } from '../../src/index.js';
import { randomOf } from '../support/random.js';
import { COUNTING_DICE, type Sample } from './sample.js';

/** What comes of a call: its `value`, or its `refusal`. Any other error fails the test. */
export function attempt(call: () => unknown) {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: error.refusal };
    throw error;
  }
}

/** The state after a move, always with the same dice. */
export function after({ game }: Kit, state, move) {
  return game.reduce(state, game.act(state, move, COUNTING_DICE));
}

/** Tries moves that are well formed but may be illegal: those of other moments, and any `keep`. */
export function strayMoves(kit: Kit, { underWay }: Sample) {
  const random = randomOf(1);
  const borrowed = () => random.pick(kit.game.legalMoves(random.pick(underWay)));
  return underWay.flatMap((state) => {
    const { faces } = kit.view(state);
    const keeps = [faces.map(() => random.below(2) === 0), faces.map(() => true)];
    const moves = [borrowed(), borrowed(), ...keeps.map((keep) => ({ ...borrowed(), keep }))];
    return moves.map((move) => ({ state, move, ...attempt(() => after(kit, state, move)) }));
  });
}

/** Refusals of every kind that play can meet, each with the state that it was met in. */
export function refusalsIn(kit: Kit, sample: Sample) {
  const refused = (state, action) => ({ state, refusal: kit.game.step(state, action).refusal });
  return [
    ...strayMoves(kit, sample),
    ...sample.moments.flatMap(({ state, action }) => [
      refused(state, { ...action, seat: (action.seat + 1) % state.players.length }),
      refused(state, { ...action, faces: [...(action.faces ?? []), 1] }),
    ]),
    ...sample.over.map((state) => refused(state, sample.moments[0].action)),
  ].filter(({ refusal }) => refusal);
}
