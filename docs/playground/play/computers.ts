import { app } from '../store.js';
import { personToPlay, type Match } from './match.js';
import { play } from './moves.js';

/** Milliseconds before a computer moves: longer when the last move left more to read. */
const PAUSE = { least: 900, perEvent: 300, quick: 150 };

let waiting: Match | null = null;
let timer: number | undefined;

/** Lets a computer on turn move, after a pause. It waits while nobody is looking at the table. */
export function promptComputers(): void {
  const { match, analysis, thinking, page, settings } = app;
  const watched = page === 'play' && !document.hidden;
  const move = thinking ? null : analysis?.move;
  const due = watched && move && match && !personToPlay(match) ? match : null;
  if (due === waiting) return;
  waiting = due;
  clearTimeout(timer);
  if (!due || !move) return;

  const events = due.steps.at(-1)?.events.length ?? 0;
  const pause = settings.quick ? PAUSE.quick : PAUSE.least + PAUSE.perEvent * Math.min(events, 5);
  timer = window.setTimeout(() => {
    play(due, move);
  }, pause);
}
