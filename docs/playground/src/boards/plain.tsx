import { describe } from '../kits.js';
import type { FaceKeys } from '../ui/pads.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray } from './felt.js';
import { Score, Scores, SeatCard } from './seat.js';

/** The most tokens that are drawn beside a count. */
const MOST_DRAWN = 12;

/** A board for any game, from nothing but its kit's view and the referee's labels. */
export function plainBoard(scene: Scene, keys?: FaceKeys): Board {
  const { state, view, dice, buttons } = scene;
  const labels = describe(state.game).counts;
  const choosing = dice.some(({ locked }) => !locked) || buttons.some(({ move }) => move.numbers);
  const counts = Object.entries(view.counts);
  return {
    keys,
    felt: (
      <Felt facts={Object.entries(view.totals).map(([name, total]) => [labels[name], total])}>
        {choosing ? <Tray scene={scene} places={0} /> : <PastThrow scene={scene} keys={keys} />}
      </Felt>
    ),
    scores: (
      <Scores strip>
        {state.players.map((_, seat) => (
          <SeatCard scene={scene} seat={seat}>
            {counts.slice(0, 1).map(([name, { [seat]: count }]) => (
              <>
                <Score label={labels[name]} value={count} />
                <span class="holding">
                  <span class="tokens" aria-hidden>
                    {labels[name]}
                    {Array.from({ length: count <= MOST_DRAWN ? count : 0 }, () => (
                      <i />
                    ))}
                  </span>
                  {counts
                    .slice(1)
                    .map(([other, bySeat]) => `${labels[other]}: ${bySeat[seat]}`)
                    .join(' · ')}
                </span>
              </>
            ))}
          </SeatCard>
        ))}
      </Scores>
    ),
  };
}
