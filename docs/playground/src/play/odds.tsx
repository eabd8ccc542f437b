import type { VNode } from 'preact';
import type { Scene } from '../boards/board.js';
import { isForBuyer } from '../boards/seat.js';
import { startSolve, stopSolve, type Solve } from '../game/solution.js';
import { Button } from '../ui/controls.js';
import { say } from '../words/words.js';

/** Chances that add up to less than this pass for 100 %. */
const NOTICED_TOTAL = 1.005;

/** What the odds mean, and for a game that has one, the way to a slow solve. */
export function AboutOdds({ scene, solve }: { scene: Scene; solve: Solve | null }): VNode {
  const { kit, state, odds } = scene;
  const key = kit.solver?.keyOf(state);
  const meaning = say(isForBuyer(state) ? 'odds.ofBuying' : 'odds.ofWinning');
  const count = Math.ceil((odds?.margin ?? 0) * 100);
  const margin = count > 0 ? ` ${say('odds.estimates', { count })}` : '';
  const total = odds?.win.reduce((sum, chance) => sum + chance) ?? 0;
  const shared = !isForBuyer(state) && total > NOTICED_TOTAL ? ` ${say('odds.shared')}` : '';
  return (
    <div class="odds">
      <p class="aside">{odds ? meaning + shared + margin : say('play.thinking')}</p>
      {key && !solve?.solution && (
        <div class="row solving">
          {solve && <progress value={solve.done} aria-label={say('odds.solving')} />}
          <Button once press={solve ? stopSolve : () => startSolve(state, key)}>
            {say(solve ? 'odds.stop' : 'odds.solve')}
          </Button>
        </div>
      )}
    </div>
  );
}
