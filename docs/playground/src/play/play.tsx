import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cryptoDice, type GameState, type Seat } from 'pubdice';
import type { Scene, Standing } from '../boards/board.js';
import { boardOf } from '../boards/boards.js';
import { SeatCard } from '../boards/seat.js';
import { analyst, useAnswer } from '../game/analysts.js';
import type { Match } from '../game/saved.js';
import { useSolve } from '../game/solution.js';
import { titleOf } from '../kits.js';
import { changeDraft, draft, draftLike } from '../setup/draft.js';
import { changeSettings, settings } from '../storage/settings.js';
import { Toggle } from '../ui/controls.js';
import { explain, say } from '../words/words.js';
import { Call } from './call.js';
import { useComputers, useWakeLock } from './hooks.js';
import { Log, Waiting } from './log.js';
import { Mend } from './mend.js';
import { useMotion } from './motion.js';
import { unlessTyped } from './moves.js';
import { AboutOdds } from './odds.js';
import { Players } from './players.js';
import { GameReview } from './review.js';
import { Turn } from './turn.js';

/** How many sentences of the latest move stand under the table. The log has them all. */
const MOST_TOLD = 5;

/** A game in progress. The dock, with whose turn it is and their buttons, never leaves the screen. */
export function Play({ match }: { match: Match }): VNode {
  const { table, state, log } = match;
  const solve = useSolve(match);
  const solution = solve?.solution;
  const wantsOdds = settings.value.odds && !state.result;
  const odds = useAnswer(table, wantsOdds && ((now) => analyst('odds').odds(now, solution)), [
    solution,
  ]);
  useComputers(match);
  useWakeLock(!state.result);
  useMotion(log);
  // The last move may be made far down the page, and the result is at the top.
  useLayoutEffect(() => {
    if (state.result) scrollTo(0, 0);
  }, [!state.result]);

  const scene = { ...match, odds };
  const board = boardOf(scene);
  const { standingOf } = board;
  const again = (): void => changeDraft(draftLike(match, draft.value.rules));
  return (
    <div id="match">
      <div class="board" data-pad>
        <div class="row spread title">
          <h1 tabIndex={-1}>{titleOf(state.game, state.rules)}</h1>
          <a href="#new">{say('newGame')}</a>
        </div>
        {board.felt}
        <div class="dock">
          <p class="news" role="status">
            {board.notice}
          </p>
          <Call match={match} headline={board.totals?.call} />
          {!state.result && <Turn match={match} board={board} solution={solution} />}
        </div>
        {!state.result && !board.totals && <p class="aside told">{told(scene)}</p>}
        <Waiting match={match} />
        {standingOf && (
          <ol class="columns scores" data-strip={board.strip} aria-label={say('players.title')}>
            {ranked(state, standingOf).map((seat) => (
              <SeatCard scene={scene} seat={seat} {...standingOf(seat)} />
            ))}
          </ol>
        )}
        {wantsOdds && <AboutOdds scene={scene} solve={solve} />}
        {/* Well away from the button that made the last move, so that a late tap cannot hide the winner. */}
        {state.result && (
          <a class="button primary again" href="#new" data-home onClick={again}>
            {say('play.again')}
          </a>
        )}
        {state.result && <GameReview match={match} solution={solution} />}
      </div>
      <div class="stack side">
        <Switches match={match} />
        <Players match={match} />
        <Log match={match} />
      </div>
      <Mend match={match} letters={board.letters} />
    </div>
  );
}

/** The seats in the order of play, or once the game is over, from best to worst. */
function ranked({ players, result }: GameState, standingOf: (seat: Seat) => Standing): Seat[] {
  const seats = [...players.keys()];
  if (!result) return seats;
  const won = (seat: Seat): number => Number(result.winners.includes(seat));
  const merits = seats.map((seat) => standingOf(seat).merit ?? 0);
  return seats.sort((a, b) => won(b) - won(a) || merits[b] - merits[a]);
}

/** What to do now, or else the start of what has just happened. */
function told({ dice, buttons, log, state }: Scene): VNode | string {
  if (dice.some(({ locked }) => !locked)) {
    return (
      <>
        {say('play.tapToKeep')} <span class="keyboard">{say('play.keysToKeep')}</span>
      </>
    );
  }
  if (buttons.filter(({ move }) => move.numbers).length > 1) return say('play.pickNumbers');
  const events = log.at(-1)?.events.slice(0, MOST_TOLD) ?? [];
  return events.map((event) => explain(event, state)).join(' ');
}

function Switches({ match }: { match: Match }): VNode {
  const { odds, quick } = settings.value;
  const changeDice = (real: boolean): void =>
    unlessTyped(match, () => match.table.setDice(real ? 'real' : cryptoDice()));
  return (
    <div class="card switches">
      <Toggle label={say('play.odds')} value={odds} change={(on) => changeSettings({ odds: on })} />
      <Toggle label={say('play.realDice')} value={match.real[0]} change={changeDice} />
      <Toggle
        label={say('play.quick')}
        value={quick}
        change={(on) => changeSettings({ quick: on })}
      />
    </div>
  );
}
