const WITHIN_MILLISECONDS = 500;

/**
 * A button with `data-once` changes what lies under the finger: the next throw, a question or another
 * screen. So a second tap where it lay is dropped, whatever lies there now. Any other tap is meant.
 */
export function dropDoubleTaps(): void {
  let first:
    { readonly time: number; readonly place: DOMRect; readonly byKey: boolean } | undefined;

  function isSecond({ timeStamp, detail, clientX: x, clientY: y }: MouseEvent): boolean {
    if (!first || timeStamp - first.time >= WITHIN_MILLISECONDS) return false;
    const { left, right, top, bottom } = first.place;
    return detail === 0 ? first.byKey : x >= left && x <= right && y >= top && y <= bottom;
  }

  function check(event: MouseEvent): void {
    const { target, timeStamp: time, detail } = event;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target instanceof Element) {
      const place = target.closest('[data-once]:not([aria-disabled])')?.getBoundingClientRect();
      first = place && { time, place, byKey: detail === 0 };
    }
  }

  addEventListener('click', check, { capture: true });
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Enter' && key !== ' ') first = undefined;
  });
}
