import { describe } from '../kits.js';
import type { Letters } from '../ui/dice.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray } from './felt.js';

/** The most tokens that are drawn beside a count. */
const MOST_DRAWN = 12;

/** A board for any game, from nothing but its kit's view and the referee's labels. */
export function plainBoard(scene: Scene, letters?: Letters): Board {
  const { state, view, dice, buttons } = scene;
  const labels = describe(state.game).counts;
  const choosing = dice.some(({ locked }) => !locked) || buttons.some(({ move }) => move.numbers);
  return {
    letters,
    felt: (
      <Felt facts={Object.entries(view.totals).map(([name, total]) => [labels[name], total])}>
        {choosing ? (
          <Tray scene={scene} places={0} />
        ) : (
          <PastThrow scene={scene} letters={letters} />
        )}
      </Felt>
    ),
    strip: true,
    standingOf(seat) {
      const counts = Object.entries(view.counts).map(([name, all]) => ({ name, count: all[seat] }));
      const score = counts.at(0)?.count ?? 0;
      const tokens = Array.from({ length: score <= MOST_DRAWN ? score : 0 }, () => <i />);
      const others = counts.slice(1).map(({ name, count }) => `${labels[name]}: ${count}`);
      return { holding: [<span class="row tokens">{tokens}</span>, others.join(' · ')] };
    },
  };
}
