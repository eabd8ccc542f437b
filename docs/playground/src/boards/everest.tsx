import type { VNode } from 'preact';
import type { EverestState, Seat } from 'pubdice';
import { describe } from '../kits.js';
import { say, words } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray } from './felt.js';
import { Score, Scores, SeatCard } from './seat.js';

const DICE = 3;

/** The throw and the sheet of the player on turn, and every sheet in small. */
export function everestBoard(scene: Scene, state: EverestState): Board {
  const { turn, faces, lastThrow, result, players } = state;
  const shown = turn ?? result?.winners[0] ?? 0;
  const crossed = words.value.list(lastThrow?.crossed.map(String) ?? []);
  return {
    felt: (
      <Felt>
        <p class="whose">{say('everest.whose', { name: players[shown] })}</p>
        <Sheet scene={scene} state={state} seat={shown} />
        {faces.length === 0 && lastThrow ? (
          <PastThrow scene={scene}>
            {say(crossed ? 'everest.crossed' : 'everest.stuck', { crossed })}
          </PastThrow>
        ) : (
          <Tray scene={scene} places={DICE} />
        )}
      </Felt>
    ),
    scores: (
      <Scores>
        {scene.view.counts.open.map((open, seat) => (
          <SeatCard scene={scene} seat={seat}>
            <Score label={describe(state.game).counts.open} value={open} />
            <Sheet scene={scene} state={state} seat={seat} />
          </SeatCard>
        ))}
      </Scores>
    ),
  };
}

/** The way up the mountain and the way down. A number is crossed off on the way up first. */
function Sheet({ scene, state, seat }: { scene: Scene; state: EverestState; seat: Seat }): VNode {
  const { left } = state.sheets[seat];
  const picked = seat === state.turn ? scene.draft.numbers : [];
  const row = (needed: number): VNode[] =>
    left.map((open, at) => {
      const taken = picked.filter((number) => number === at + 1).length;
      const mark = open < needed ? 'crossed' : open - taken < needed ? 'picked' : 'open';
      return <span data-mark={mark}>{at + 1}</span>;
    });
  const open = left.flatMap((count, at) => new Array<number>(count).fill(at + 1)).join(', ');
  const label = say(open ? 'everest.left' : 'everest.noneLeft', {
    name: state.players[seat],
    open,
  });
  return (
    <span class="sheet" role="img" aria-label={label}>
      {row(2)}
      {row(1)}
    </span>
  );
}
