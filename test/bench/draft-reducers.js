// The bare reducers again, in the style of Redux Toolkit and boardgame.io: they change a draft.
import { bestOf, noneKept, resultFor } from './bare-reducers.js';

export function draftAces(draft, { faces }) {
  const { players, dice, turn: seat } = draft;
  const size = players.length;
  for (const face of faces) {
    if (face === 1) draft.centre++;
    else if (face === 2) dice[(seat + 1) % size]++;
    else if (face === 5) dice[(seat + size - 1) % size]++;
    else continue;
    dice[seat]--;
  }
  draft.actionCount++;
  draft.lastThrow = { seat, faces: [...faces] };
  if (draft.centre === size * draft.rules.startingDice) {
    Object.assign(draft, { turn: null, result: resultFor(seat, players) });
    return;
  }
  do draft.turn = (draft.turn + 1) % size;
  while (dice[draft.turn] === 0);
}

export function draftHorse(draft, { type, keep = noneKept(), faces }) {
  draft.actionCount++;
  if (type === 'roll') {
    let next = 0;
    draft.faces = keep.map((stays, die) => (stays ? draft.faces[die] : faces[next++]));
    draft.kept = [...keep];
    if (++draft.rollsUsed < draft.rollLimit) return;
  }
  if (draft.hands.length === 0) draft.rollLimit = draft.rollsUsed;
  draft.hands.push({ seat: draft.turn, faces: draft.faces, rolls: draft.rollsUsed });
  Object.assign(draft, { faces: [], kept: noneKept(), rollsUsed: 0 });
  if (draft.hands.length === draft.contenders.length) endRound(draft);
  draft.turn = draft.contenders[draft.hands.length] ?? null;
}

function endRound(draft) {
  const { players, hands } = draft;
  const best = bestOf(hands);
  const winner = best.length === 1 ? best[0] : null;
  const playoff = draft.phase === 'playoff';
  draft.lastRound = { hands, playoff, winner, tied: winner === null ? best : [] };
  Object.assign(draft, { hands: [], rollLimit: 3 });
  if (winner === null) {
    Object.assign(draft, { phase: 'playoff', contenders: best });
  } else if (++draft.horses[winner] === draft.rules.horsesToWin) {
    Object.assign(draft, { phase: 'over', contenders: [], result: resultFor(winner, players) });
  } else {
    const leader = (draft.leader + 1) % players.length;
    const contenders = players.map((_, step) => (leader + step) % players.length);
    Object.assign(draft, { phase: 'round', round: draft.round + 1, leader, contenders });
  }
}
