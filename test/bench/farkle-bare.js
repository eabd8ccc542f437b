// Farkle under the default rules, with no checks and no events: the least that gives the same states.

function countsOf(faces) {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face]++;
  return counts;
}

function pointsOf(faces) {
  const counts = countsOf(faces);
  let points = 0;
  let pairs = 0;
  let triples = 0;
  let singles = 0;
  let fours = 0;
  for (let face = 1; face <= 6; face++) {
    const count = counts[face];
    if (count > 3) points += 1000 * (count - 3);
    else if (count === 3) points += face === 1 ? 300 : 100 * face;
    else points += count * (face === 1 ? 100 : face === 5 ? 50 : 0);
    singles += count === 1;
    pairs += count === 2;
    triples += count === 3;
    fours += count === 4;
  }
  if (triples === 2) return 2500;
  return singles === 6 || pairs === 3 || (fours === 1 && pairs === 1) ? 1500 : points;
}

function changed(values, seat, value) {
  if (values[seat] === value) return values;
  const copy = values.slice();
  copy[seat] = value;
  return copy;
}

export function bareFarkle(state, { type, keep, faces }) {
  const seat = state.turn;
  const next = {
    game: 'farkle',
    format: 1,
    players: state.players,
    rules: state.rules,
    actionCount: state.actionCount + 1,
    turn: seat,
    result: null,
    scores: state.scores,
    opened: state.opened,
    farkles: state.farkles,
    faces: state.faces,
    aside: state.aside,
    turnPoints: state.turnPoints,
    lastFarkle: null,
    lastBank: null,
    finisher: state.finisher,
  };
  if (keep) {
    const kept = state.faces.filter((_, die) => keep[die]);
    next.turnPoints += pointsOf(kept);
    next.aside = type === 'roll' && kept.length === keep.length ? [] : [...state.aside, ...kept];
  }
  if (type === 'bank') {
    const left = state.faces.filter((_, die) => !keep[die]);
    next.lastBank = { seat, points: next.turnPoints, aside: next.aside, left };
    next.scores = changed(state.scores, seat, state.scores[seat] + next.turnPoints);
    next.opened = changed(state.opened, seat, true);
    next.farkles = changed(state.farkles, seat, 0);
    if (next.scores[seat] >= 10_000) next.finisher ??= seat;
  } else if (pointsOf(faces) > 0) {
    next.faces = faces;
    return next;
  } else {
    next.lastFarkle = { seat, faces };
    if (state.opened[seat]) next.farkles = changed(state.farkles, seat, state.farkles[seat] + 1);
  }
  next.faces = [];
  next.aside = [];
  next.turnPoints = 0;
  next.turn = (seat + 1) % state.players.length;
  if (next.turn !== next.finisher) return next;

  const seats = [...state.players.keys()];
  const order = [...seats.slice(next.finisher), ...seats.slice(0, next.finisher)];
  const winner = order.find((each) => next.scores[each] === Math.max(...next.scores));
  next.turn = null;
  next.result = { winners: [winner], losers: seats.filter((each) => each !== winner) };
  return next;
}
