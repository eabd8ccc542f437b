// What goes on by itself while somebody is looking at the table.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { analyst, useAnswer } from '../game/analysts.js';
import { typing } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { question } from '../messages.js';
import { settings } from '../storage/settings.js';

/** Milliseconds before a computer moves: longer when the last move left more to read. */
const PAUSE = { least: 900, perEvent: 300, quick: 150 };

const visible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (visible.value = !document.hidden));

/** Lets a computer on turn move, after a pause. */
export function useComputers({ table, computer, bots, log }: Match): void {
  const level = computer === null ? null : bots[computer];
  const move = useAnswer(
    table,
    !!level && level !== 'own' && ((state) => analyst('move').move(state, level)),
    [level],
  );
  const due = visible.value && !question.value && !typing.value.mending && move;
  const events = Math.min(log.at(-1)?.events.length ?? 0, 5);
  const pause = settings.value.quick ? PAUSE.quick : PAUSE.least + PAUSE.perEvent * events;
  useEffect(() => {
    const timer = due ? setTimeout(() => table.playBot(due), pause) : undefined;
    return () => clearTimeout(timer);
  }, [table, due, pause]);
}

/** Keeps the screen awake. A browser lets go when the page is hidden, and may refuse to begin with. */
export function useWakeLock(wanted: boolean): void {
  const held = wanted && visible.value && 'wakeLock' in navigator;
  useEffect(() => {
    const lock = held ? navigator.wakeLock.request().catch(() => null) : null;
    return () => void lock?.then((sentinel) => sentinel?.release());
  }, [held]);
}
