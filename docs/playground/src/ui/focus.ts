/** Moves the focus to the first match for `selector`, or else to the view's heading. */
export function focusOn(selector: string): void {
  const target = document.querySelector(selector) ?? document.querySelector('h1');
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** When what had the focus is removed, the view's main control, `data-home`, takes it. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', () => (focused = document.activeElement));
  new MutationObserver(() => {
    if (focused?.isConnected === false) focusOn('[data-home=true]');
  }).observe(document.body, { childList: true, subtree: true });
}
