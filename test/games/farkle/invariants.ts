/** What holds in every state of Farkle. */
export function invariants(state) {
  const { players, rules, scores, opened, farkles, faces, aside, turnPoints } = state;
  const { turn, result, finisher } = state;
  const startOf = (seat) => rules.startingScores?.[seat] ?? (Number(rules.startingScores) || 0);
  const highest = Math.max(...scores);
  return {
    'each seat has its counts': [scores, opened, farkles].every(
      ({ length }) => length === players.length,
    ),
    'points are multiples of 50': [...scores, turnPoints].every((points) => points % 50 === 0),
    'only a penalty lowers a score':
      rules.threeFarkles > 0 || scores.every((score, seat) => score >= startOf(seat)),
    'a seat that has not opened has no score and no run of farkles': opened.every(
      (open, seat) => open || (scores[seat] === 0 && farkles[seat] === 0),
    ),
    'a turn under way has all the dice, and between turns nothing is set aside':
      faces.length > 0
        ? faces.length + aside.length === rules.dice
        : aside.length + turnPoints === 0,
    'there is a finisher just when the target is reached':
      finisher === null ? highest < rules.target : scores[finisher] >= rules.target,
    'nobody plays again after reaching the target': turn === null || scores[turn] < rules.target,
    'the one winner has the highest score, at or past the target':
      result === null ||
      (result.winners.length === 1 &&
        scores[result.winners[0]] === highest &&
        highest >= rules.target),
  };
}
