// The page always shows the true position. Motion only shows how the dice got there.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEntry } from 'pubdice';

const TUMBLE_MS = 380;
const TRAVEL_MS = 620;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** After a move, tumbles the dice just thrown, and then flies those sent away to their places. */
export function useMotion(log: readonly LogEntry[]): void {
  const shown = useRef(log.length);
  useLayoutEffect(() => {
    const moved = log.length === shown.current + 1;
    shown.current = log.length;
    if (!moved || stillness.matches) return undefined;

    // Travel is measured first, while the thrown dice are still at rest.
    const thrown = [...document.querySelectorAll('[data-thrown=true]')];
    const arrived = [...document.querySelectorAll('[data-from]')];
    const running = [
      ...arrived.map((die) => travel(die, thrown[Number(die.getAttribute('data-from'))])),
      ...thrown.map(tumble),
    ];
    return () => {
      for (const animation of running) animation.cancel();
    };
  }, [log]);
}

function tumble(die: Element, at: number): Animation {
  const from = `translateY(-60%) rotate(${at % 2 === 0 ? -200 : 160}deg) scale(0.5)`;
  return die.animate(
    { transform: [from, 'none'], opacity: [0, 1] },
    { duration: TUMBLE_MS, easing: 'cubic-bezier(0.2, 0.9, 0.3, 1.15)' },
  );
}

function travel(die: Element, origin: Element): Animation {
  const [from, to] = [origin.getBoundingClientRect(), die.getBoundingClientRect()];
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px, ${y}px) scale(${from.width / (to.width || 1)})`;
  return die.animate(
    [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 1, offset: 0.02 },
      { transform: 'none' },
    ],
    { delay: TUMBLE_MS + 120, duration: TRAVEL_MS, easing: 'ease-in-out', fill: 'backwards' },
  );
}
