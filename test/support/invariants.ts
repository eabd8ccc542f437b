import type { AcesState, GameState, HorseState } from '../../src/index.js';

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);
const ascends = (seats: readonly number[]) => seats.every((seat, at) => !(seats[at - 1] >= seat));

function common({ players, turn, result }: GameState) {
  const seats = result && [...result.winners, ...result.losers];
  return {
    'a game has either a turn or a result': (turn === null) !== (result === null),
    'the turn is a seat': turn === null || turn in players,
    'a result lists every seat once':
      !seats || (seats.length === players.length && players.every((_, at) => seats.includes(at))),
    'a result ascends': !result || (ascends(result.winners) && ascends(result.losers)),
  };
}

function ofAces({ players, rules, dice, centre, turn, result }: AcesState) {
  const { startingDice, ending } = rules;
  const dealt = Array.isArray(startingDice) ? sum(startingDice) : +startingDice * players.length;
  const singledOut = ending === 'last-ace-wins' ? result?.winners : result?.losers;
  return {
    'dice are conserved': sum(dice) + centre === dealt,
    'each seat has a count of dice': dice.length === players.length && Math.min(...dice) >= 0,
    'the player on turn has dice': turn === null || dice[turn] > 0,
    'the last die ends the game': !!result === sum(dice) < (ending === 'last-die-loses' ? 2 : 1),
    'the last die singles out one player': !singledOut || singledOut.length === 1,
  };
}

function ofHorse(state: HorseState) {
  const { players, rules, phase, horses, contenders, hands, rollLimit, rollsUsed, round } = state;
  const over = phase === 'over';
  const done = horses.filter((count) => count === rules.horsesToWin).length;
  const settled = over || round === 0 ? round : round - 1;
  const distances = contenders.map((seat) => (seat - state.leader + 100) % 100);
  return {
    'enough horses end the game':
      over === (done === (rules.playUntil === 'buyer' ? players.length - 1 : 1)),
    'the winners are those with their horses':
      !over || state.result.winners.every((seat) => horses[seat] === rules.horsesToWin),
    'nobody has too many horses': Math.max(...horses) <= rules.horsesToWin,
    'each round gives one horse, unless a tie voids it':
      rules.ties === 'no-horse' ? sum(horses) <= settled : sum(horses) === settled,
    'two or more contend': over ? contenders.length === 0 : contenders.length > 1,
    'a round is for all still in': phase !== 'round' || contenders.length === players.length - done,
    'the safe sit out': contenders.every((seat) => horses[seat] < rules.horsesToWin),
    'play goes left from the leader': ascends(distances),
    'hands are made in order': hands.every((hand, at) => hand.seat === contenders[at]),
    'the next contender is on turn': round === 0 || over || state.turn === contenders[hands.length],
    'the first hand sets the roll limit': rollLimit === (hands[0]?.rolls ?? 3),
    'nobody passes the roll limit':
      rollsUsed < rollLimit && hands.every((hand) => hand.rolls <= rollLimit),
    'dice lie on the table after a roll': state.faces.length === (rollsUsed > 0 ? 5 : 0),
    'dice are kept only after a second roll':
      state.kept.length === 5 && (rollsUsed > 1 || !state.kept.includes(true)),
  };
}

/** The names of the invariants that a state of either game breaks. */
export function brokenInvariants(state: AcesState | HorseState) {
  const broken = [];
  for (const checks of [common(state), state.game === 'aces' ? ofAces(state) : ofHorse(state)]) {
    for (const name in checks) if (!checks[name]) broken.push(name);
  }
  return broken;
}
