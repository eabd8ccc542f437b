// A button with `data-once` changes what lies under the finger: the next throw, the next player's
// or another screen. So the second tap of a double tap is dropped, whatever it lands on.

const WITHIN = { milliseconds: 500, pixels: 40 };

let first: MouseEvent | null = null;

/** Listens for clicks before the page does. A key that presses a button clicks at 0, 0. */
export function dropSecondTap(event: MouseEvent): void {
  const { target, timeStamp, clientX, clientY } = event;
  const isSecond =
    first !== null &&
    timeStamp - first.timeStamp < WITHIN.milliseconds &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < WITHIN.pixels;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    const once = target instanceof Element && target.closest('[data-once]:not([aria-disabled])');
    first = once ? event : null;
  }
}

/** Listens for keys. Any but those that press a button shows that the next press is meant. */
export function forgetTap({ key }: KeyboardEvent): void {
  if (key !== 'Enter' && key !== ' ') first = null;
}
