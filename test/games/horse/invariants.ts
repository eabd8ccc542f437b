import type { HorseState } from '../../../src/index.js';
import { ascends, sum } from '../../support/values.js';

/** The name of each invariant of Horse, with whether it holds. */
export function invariants(state: HorseState) {
  const { players, rules, phase, horses, contenders, hands, rollLimit, rollsUsed, round } = state;
  const over = phase === 'over';
  const done = horses.filter((count) => count === rules.horsesToWin).length;
  const { startingHorses = 0, startingRound = 1 } = rules;
  const brought = players.map((_, seat) => startingHorses[seat] ?? startingHorses);
  const won = sum(horses) - sum(brought);
  const settled = round === 0 ? 0 : round - startingRound + (over ? 1 : 0);
  const distances = contenders.map((seat) => (seat - state.leader + 100) % 100);
  return {
    'enough horses end the game':
      over === (done === (rules.playUntil === 'buyer' ? players.length - 1 : 1)),
    'the winners are those with their horses':
      !over || state.result.winners.every((seat) => horses[seat] === rules.horsesToWin),
    'nobody has too many horses': Math.max(...horses) <= rules.horsesToWin,
    'each round gives one horse, unless a tie voids it':
      rules.ties === 'no-horse' ? won <= settled : won === settled,
    'nobody loses a horse': horses.every((count, seat) => count >= brought[seat]),
    'two or more contend': over ? contenders.length === 0 : contenders.length > 1,
    'a round is for all still in': phase !== 'round' || contenders.length === players.length - done,
    'the safe sit out': contenders.every((seat) => horses[seat] < rules.horsesToWin),
    'play goes left from the leader': ascends(distances),
    'hands are made in order': hands.every((hand, at) => hand.seat === contenders[at]),
    'the next contender is on turn': round === 0 || over || state.turn === contenders[hands.length],
    'the first hand sets the roll limit':
      rollLimit === (rules.leaderSetsLimit && hands.length > 0 ? hands[0].rolls : rules.maxRolls),
    'dice are set aside only with the ace that is needed':
      !rules.needsAce ||
      !state.kept.includes(true) ||
      state.faces.some((face, die) => face === 1 && state.kept[die]),
    'nobody passes the roll limit':
      rollsUsed < rollLimit && hands.every((hand) => hand.rolls <= rollLimit),
    'dice lie on the table after a roll': state.faces.length === (rollsUsed > 0 ? 5 : 0),
    'dice are kept only after a second roll':
      state.kept.length === 5 && (rollsUsed > 1 || !state.kept.includes(true)),
  };
}
