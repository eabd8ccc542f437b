// Digits, Backspace and Enter work the pad on the screen, wherever the focus is. A pad and the
// button that confirms it, `data-confirm`, lie within one element that has `data-pad`.

const WRITING = 'input:is([type=text], [type=number]), textarea, select';

/** The controls whose own Enter comes before a full pad's. */
const COMMANDS = '.button, .plain, a, summary, .log button';

/** Listens for keys that are meant for a pad. */
export function workPad(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  if (target.matches(WRITING)) return;
  if (key === 'Enter' && event.repeat) event.preventDefault();
  else if (key === 'Enter') confirm(event, target);
  else if (/^([1-6]|Backspace)$/.test(key)) type(event, target);
}

function confirm(event: KeyboardEvent, target: Element): void {
  const button = target.matches(COMMANDS) ? undefined : enabled('[data-confirm]').at(0);
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Presses the key of the pad that has the focus, or else of the first pad with room. */
function type(event: KeyboardEvent, target: Element): void {
  const keys = enabled(`[data-key="${event.key}"]`);
  const near = keys.find((key) => key.closest('[data-pad]')?.contains(target));
  const key = near ?? keys.at(event.key === 'Backspace' ? -1 : 0);
  if (!key) return;
  event.preventDefault();
  const pad = key.closest('[data-pad]');
  key.click();
  // The next Enter is for these dice, and not for a button that was pressed before them.
  pad?.querySelector<HTMLElement>('[data-confirm]')?.focus({ preventScroll: true });
}

function enabled(selector: string): HTMLElement[] {
  const within = document.querySelector('dialog') ?? document;
  return [...within.querySelectorAll<HTMLElement>(`${selector}:not([aria-disabled])`)];
}
