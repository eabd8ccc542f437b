import { naiveHand } from '../../support/naive-hand.js';

const NONE_KEPT = [false, false, false, false, false];

/**
 * Horse as a story in nested loops, on one table that it changes in place. It pauses for each
 * action. `told` gathers the events, without their rule ids and with a category for each hand.
 */
export function horseModel(options) {
  const { players, horsesToWin = 2, first = null, ties = 'playoff', playUntil } = options;
  const { startingHorses = 0, startingRound = 1, maxRolls = 3, leaderSetsLimit = true } = options;
  const seats = [...Array(players.length ?? players).keys()];
  const told = [];
  const table = {
    ...{ result: null, rollOff: [], round: 0, leader: null },
    horses: seats.map((seat) => startingHorses[seat] ?? startingHorses),
    ...{
      rollLimit: maxRolls,
      faces: [],
      kept: NONE_KEPT,
      rollsUsed: 0,
      hands: [],
      lastRound: null,
    },
  };
  const isIn = (seat) => table.horses[seat] < horsesToWin;

  function* rollOff() {
    let contenders = seats.filter(isIn);
    while (contenders.length > 1) {
      const pass = [];
      for (const seat of contenders) {
        Object.assign(table, { phase: 'roll-off', contenders, turn: seat });
        const [face] = (yield).faces;
        if (pass.length === 0) table.rollOff.push(pass);
        pass.push({ seat, face });
        told.push({ type: 'rolled-off', seat, face, thrown: [face] });
      }
      const highest = Math.max(...pass.map((die) => die.face));
      contenders = pass.filter((die) => die.face === highest).map((die) => die.seat);
      if (contenders.length > 1) told.push({ type: 'tied', seats: contenders, then: 'roll-off' });
    }
    return contenders[0];
  }

  function* turn(seat) {
    table.turn = seat;
    while (table.rollsUsed < table.rollLimit) {
      const action = yield;
      if (action.type === 'stand') break;
      const thrown = [...action.faces];
      const kept = action.keep ?? NONE_KEPT;
      const faces = kept.map((stays, die) => (stays ? table.faces[die] : thrown.shift()));
      Object.assign(table, { faces, kept, rollsUsed: table.rollsUsed + 1 });
      told.push({ type: 'rolled', seat, thrown: action.faces, faces, kept, roll: table.rollsUsed });
    }
    const { faces, rollsUsed: rolls } = table;
    Object.assign(table, { faces: [], kept: NONE_KEPT, rollsUsed: 0 });
    table.hands.push({ seat, faces, rolls });
    const hand = naiveHand(faces, options);
    told.push({ type: 'hand-made', seat, hand: hand.category, rolls });
    if (table.hands.length === 1 && leaderSetsLimit) {
      table.rollLimit = rolls;
      told.push({ type: 'limit-set', seat, rolls });
    }
    return { seat, rolls, ...hand };
  }

  function* contest(phase, contenders) {
    Object.assign(table, { phase, contenders });
    const made = [];
    for (const seat of contenders) made.push(yield* turn(seat));
    const equal = made.filter((hand) => !made.some((other) => other.strength > hand.strength));
    const tied = equal.length > 1 ? equal.map((hand) => hand.seat) : [];
    const fewest = Math.min(...equal.map((hand) => hand.rolls));
    const best = equal.filter((hand) => ties !== 'fewest-rolls' || hand.rolls === fewest);
    const stillTied = best.map((hand) => hand.seat);
    const then = ties === 'fewest-rolls' ? 'playoff' : ties;
    const winner = best.length === 1 || ties === 'earliest' ? best[0].seat : null;
    const lastRound = { hands: table.hands, playoff: phase === 'playoff', winner, tied };
    Object.assign(table, { lastRound, hands: [], rollLimit: maxRolls });

    if (best.length < equal.length) told.push({ type: 'tied', seats: tied, then: ties });
    if (best.length > 1) told.push({ type: 'tied', seats: stillTied, then });
    if (winner !== null) {
      const horses = ++table.horses[winner];
      told.push({ type: 'horse-won', seat: winner, hand: best[0].category, horses });
      if (playUntil === 'buyer' && !isIn(winner)) told.push({ type: 'safe', seat: winner });
    } else if (then === 'playoff') yield* contest('playoff', stillTied);
  }

  function* game() {
    let from = first ?? (yield* rollOff());
    while (playUntil === 'buyer' ? seats.filter(isIn).length > 1 : seats.every(isIn)) {
      const order = [...seats.slice(from), ...seats.slice(0, from)].filter(isIn);
      Object.assign(table, {
        round: table.round ? table.round + 1 : startingRound,
        leader: order[0],
      });
      if (told.length > 0)
        told.push({ type: 'round-started', round: table.round, leader: order[0] });
      yield* contest('round', order);
      from = order[0] + 1;
    }
    const result = { winners: seats.filter((seat) => !isIn(seat)), losers: seats.filter(isIn) };
    Object.assign(table, { phase: 'over', contenders: [], turn: null, result });
    told.push({ type: 'game-over', ...result });
  }

  const story = game();
  story.next();
  return { table, told, play: (action) => story.next(action) };
}
