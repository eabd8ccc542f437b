import type { EverestState, Seat } from 'pubdice';
import { describe } from '../games.js';
import { h, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { feltView, pastThrow, tray } from './felt.js';
import { score, scoreList, seatView } from './seat.js';

const DICE = 3;

/** The throw and the sheet of the player on turn, and every sheet in small. */
export function everestBoard(scene: Scene, state: EverestState): Board {
  const { choices, t } = scene;
  const { turn, faces, lastThrow, result } = state;
  const label = describe(state.game, t).counts.open;
  const seats = state.players.map((_, seat) =>
    seatView(scene, seat, [score(label, choices.counts.open[seat], t), sheet(scene, state, seat)]),
  );
  const past = faces.length === 0 && lastThrow && t.everest.crossed(lastThrow.crossed);
  return {
    felt: feltView(
      [],
      sheet(scene, state, turn ?? result?.winners[0] ?? 0),
      past ? pastThrow(scene, past) : tray(scene, DICE),
    ),
    scores: [scoreList(seats, t)],
  };
}

/** The way up the mountain and the way down. A number is crossed off on the way up first. */
function sheet({ choices, t }: Scene, { sheets, turn, players }: EverestState, seat: Seat): Tag {
  const { left } = sheets[seat];
  const picked = seat === turn ? choices.picked : [];
  const row = (needed: number): Tag[] =>
    left.map((open, at) => {
      const taken = picked.filter((number) => number === at + 1).length;
      const mark = open < needed ? 'crossed' : open - taken < needed ? 'picked' : 'open';
      return h('span', { 'data-mark': mark }, String(at + 1));
    });
  const open = left.flatMap((count, at) => new Array<number>(count).fill(at + 1));
  const props = { class: 'sheet', role: 'img', 'aria-label': t.everest.sheet(players[seat], open) };
  return h('span', props, ...row(2), ...row(1));
}
