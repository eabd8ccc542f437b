import { sum } from '../../support/values.js';

/** What holds in every state of Mafia Dice. */
export function invariants({ dice, out, rules, turn, result, actionCount }) {
  const dealt = sum(dice.map((_, seat) => rules.startingDice[seat] ?? rules.startingDice));
  const empty = [...dice.keys()].filter((seat) => dice[seat] === 0);
  return {
    'no die is lost or made': sum(dice) + out === dealt + (rules.startingOut ?? 0),
    'no count is negative': Math.min(out, ...dice) >= 0,
    'only the winner has no dice': String(empty) === String(result?.winners ?? []),
    'nobody is passed over': turn === null || turn === (rules.first + actionCount) % dice.length,
  };
}
