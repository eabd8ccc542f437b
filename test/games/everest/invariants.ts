/** What holds in every state of Everest. */
export function invariants({
  players,
  rules,
  sheets,
  faces,
  turn,
  result,
  lastThrow,
  actionCount,
}) {
  const opening = (seat) => rules.startingSheets?.[seat].left ?? new Array(12).fill(2);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const finished = [...sheets.keys()].filter((seat) => sum(sheets[seat].left) === 0);
  const crossed = sum(sheets.map(({ left }, seat) => sum(opening(seat)) - sum(left)));
  return {
    'each seat has a sheet of twelve counts':
      sheets.length === players.length && sheets.every(({ left }) => left.length === 12),
    'no number is opened again, or crossed off too often': sheets.every(({ left }, seat) =>
      left.every((count, at) => count >= 0 && count <= opening(seat)[at]),
    ),
    'the winner alone has a finished sheet':
      finished.join() === (result?.winners ?? []).join() &&
      finished.length === (turn === null ? 1 : 0),
    'a throw that awaits a cross is the last one, and the thrower is on turn':
      faces.length === 0 ||
      (faces.length === 3 && faces.join() === lastThrow.faces.join() && lastThrow.seat === turn),
    'a cross uses no more pips than were thrown':
      lastThrow === null || sum(lastThrow.crossed) <= sum(lastThrow.faces),
    'each cross takes a throw, and crosses off no more than is allowed':
      crossed <= Math.floor(actionCount / 2) * (rules.crossing === 'one' ? 1 : 3),
  };
}
