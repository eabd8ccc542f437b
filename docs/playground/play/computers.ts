import { app } from '../store.js';
import { adviceFor } from './analyst.js';
import { computerToPlay, type Match } from './match.js';
import { play } from './moves.js';

/** Milliseconds before a computer moves: longer when the last move left more to read. */
const PAUSE = { least: 900, perEvent: 300, quick: 150 };

let prompted: Match | null = null;
let timer: number | undefined;

/** Lets a computer on turn move, after a pause. It waits while nobody is looking at the table. */
export function promptComputers(): void {
  const { match, page, question, settings } = app;
  const watched = page === 'play' && !document.hidden && !question && !match?.mending;
  const advice = match && computerToPlay(match) && adviceFor(match);
  const due = watched && advice ? match : null;
  if (due === prompted) return;
  prompted = due;
  clearTimeout(timer);
  if (!due || !advice) return;

  const events = due.steps.at(-1)?.events.length ?? 0;
  const pause = settings.quick ? PAUSE.quick : PAUSE.least + PAUSE.perEvent * Math.min(events, 5);
  timer = window.setTimeout(() => {
    play(due, advice.move);
  }, pause);
}
