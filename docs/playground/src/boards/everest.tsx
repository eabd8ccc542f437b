import type { VNode } from 'preact';
import type { EverestState, Seat } from 'pubdice';
import { say, words } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray } from './felt.js';

const DICE = 3;

/** The throw and the sheet of the player on turn, and every sheet in small. */
export function everestBoard(scene: Scene<EverestState>): Board {
  const { turn, faces, lastThrow, result, players } = scene.state;
  const shown = turn ?? result?.winners[0] ?? 0;
  const crossed = words.value.list(lastThrow?.crossed.map(String) ?? []);
  return {
    felt: (
      <Felt>
        <p class="whose">{say('everest.whose', { name: players[shown] })}</p>
        <Sheet scene={scene} seat={shown} />
        {faces.length === 0 && lastThrow ? (
          <PastThrow scene={scene}>
            {say(crossed ? 'everest.crossed' : 'everest.stuck', { crossed })}
          </PastThrow>
        ) : (
          <Tray scene={scene} places={DICE} />
        )}
      </Felt>
    ),
    standingOf: (seat) => ({
      holding: <Sheet scene={scene} seat={seat} />,
      merit: -scene.view.counts.open[seat],
    }),
  };
}

/** The way up the mountain and the way down. A number is crossed off on the way up first. */
function Sheet({ scene, seat }: { scene: Scene<EverestState>; seat: Seat }): VNode {
  const { state, draft } = scene;
  const { left } = state.sheets[seat];
  const picked = seat === state.turn ? draft.numbers : [];
  const row = (needed: number): VNode[] =>
    left.map((open, at) => {
      const taken = picked.filter((number) => number === at + 1).length;
      const mark = open < needed ? 'crossed' : open - taken < needed ? 'picked' : 'open';
      return <span data-mark={mark}>{at + 1}</span>;
    });
  const open = left.flatMap((count, at) => new Array<number>(count).fill(at + 1)).join(', ');
  const name = state.players[seat];
  const label = say(open ? 'everest.left' : 'everest.noneLeft', { name, open });
  return (
    <span class="sheet" role="img" aria-label={label}>
      {row(2)}
      {row(1)}
    </span>
  );
}
