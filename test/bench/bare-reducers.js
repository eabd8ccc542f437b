// Reducers as one would write them by hand for speed: default rules only, no checks and no events.
import { evaluateHand } from '../../dist/index.js';

export const noneKept = () => [false, false, false, false, false];

export function resultFor(winner, players) {
  return { winners: [winner], losers: [...players.keys()].filter((seat) => seat !== winner) };
}

export function bestOf(hands) {
  let best = -1;
  let seats = [];
  for (const { seat, faces } of hands) {
    const { rank } = evaluateHand(faces);
    if (rank > best) [best, seats] = [rank, [seat]];
    else if (rank === best) seats.push(seat);
  }
  return seats;
}

export function bareAces(state, action) {
  const { players, rules, turn: seat } = state;
  const size = players.length;
  const faces = action.faces.slice();
  const dice = state.dice.slice();
  let { centre } = state;
  for (let die = 0; die < faces.length; die++) {
    const face = faces[die];
    if (face === 1) centre++;
    else if (face === 2) dice[(seat + 1) % size]++;
    else if (face === 5) dice[(seat + size - 1) % size]++;
    else continue;
    dice[seat]--;
  }
  const over = centre === size * rules.startingDice;
  let turn = over ? null : (seat + 1) % size;
  while (!over && dice[turn] === 0) turn = (turn + 1) % size;
  return {
    game: 'aces',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn,
    result: over ? resultFor(seat, players) : null,
    dice,
    centre,
    lastThrow: { seat, faces },
  };
}

export function bareHorse(state, action) {
  const { players, rules } = state;
  let { turn, result, phase, horses, round, leader, contenders } = state;
  let { rollLimit, faces, kept, rollsUsed, hands, lastRound } = state;
  if (action.type === 'roll') {
    kept = action.keep ? action.keep.slice() : noneKept();
    faces = new Array(5);
    for (let die = 0, next = 0; die < 5; die++) {
      faces[die] = kept[die] ? state.faces[die] : action.faces[next++];
    }
    rollsUsed++;
  }
  if (action.type === 'stand' || rollsUsed === rollLimit) {
    if (hands.length === 0) rollLimit = rollsUsed;
    hands = new Array(hands.length + 1);
    for (let at = 0; at < state.hands.length; at++) hands[at] = state.hands[at];
    hands[state.hands.length] = { seat: turn, faces, rolls: rollsUsed };
    faces = [];
    kept = noneKept();
    rollsUsed = 0;
    if (hands.length === contenders.length) {
      const best = bestOf(hands);
      const winner = best.length === 1 ? best[0] : null;
      lastRound = {
        hands,
        playoff: phase === 'playoff',
        winner,
        tied: winner === null ? best : [],
      };
      hands = [];
      rollLimit = 3;
      if (winner !== null) (horses = horses.slice())[winner]++;
      if (winner === null) {
        phase = 'playoff';
        contenders = best;
      } else if (horses[winner] === rules.horsesToWin) {
        phase = 'over';
        contenders = [];
        result = resultFor(winner, players);
      } else {
        phase = 'round';
        round++;
        const first = (leader = (leader + 1) % players.length);
        contenders = players.map((_, step) => (first + step) % players.length);
      }
    }
    turn = result ? null : contenders[hands.length];
  }
  return {
    game: 'horse',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn,
    result,
    phase,
    rollOff: state.rollOff,
    horses,
    round,
    leader,
    contenders,
    rollLimit,
    faces,
    kept,
    rollsUsed,
    hands,
    lastRound,
  };
}
