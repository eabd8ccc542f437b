import { sum } from '../../support/values.js';

/** What holds in every state of LCR. */
export function invariants({ chips, centre, rules, turn, result }) {
  const dealt = sum(chips.map((_, seat) => rules.startingChips[seat] ?? rules.startingChips));
  const holders = [...chips.keys()].filter((seat) => chips[seat] > 0);
  return {
    'no chip is lost or made': sum(chips) + centre === dealt + (rules.startingCentre ?? 0),
    'no count is negative': Math.min(centre, ...chips) >= 0,
    'the thrower has a chip': turn === null || holders.includes(turn),
    'the game is over just when one player has chips': (turn === null) === (holders.length === 1),
    'that player wins': result === null || String(result.winners) === String(holders),
  };
}
