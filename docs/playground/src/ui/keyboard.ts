// A key presses the button that has it as `data-key`, wherever the focus is, and Enter presses the
// one with `data-confirm`. A pad and the button that confirms it lie within one `data-pad`.

const WRITING = 'input:is([type=text], [type=number]), textarea, select';

/** The controls whose own Enter comes before a full pad's. */
const COMMANDS = '.button, .plain, .grip, .thrower, a, summary, .log button';

const CONFIRM = '[data-confirm=true]';

/** Lets the keyboard work the pads on the screen. */
export function workPadsByKeys(): void {
  addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    if (target.matches(WRITING)) return;
    if (key === 'Enter' && event.repeat) event.preventDefault();
    else if (key === 'Enter') confirm(event, target);
    else if (/^\w+$/.test(key)) type(event, target);
  });
}

function confirm(event: KeyboardEvent, target: Element): void {
  const button = target.matches(COMMANDS) ? undefined : enabled(CONFIRM).at(0);
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Presses the key of the pad that has the focus, or else of the first pad with room. */
function type(event: KeyboardEvent, target: Element): void {
  const keys = enabled(`[data-key~="${event.key}" i]`);
  const near = keys.find((key) => key.closest('[data-pad]')?.contains(target));
  const key = near ?? keys.at(event.key === 'Backspace' ? -1 : 0);
  if (!key) return;
  event.preventDefault();
  key.click();
  // The next Enter is for these dice, and not for a button that was pressed before them.
  key.closest('[data-pad]')?.querySelector<HTMLElement>(CONFIRM)?.focus({ preventScroll: true });
}

function enabled(selector: string): HTMLElement[] {
  const within = document.querySelector('dialog') ?? document;
  return [...within.querySelectorAll<HTMLElement>(`${selector}:not([aria-disabled])`)];
}
