import { h, type Child, type Tag } from './dom.js';

/** A box that must be answered before the page behind it can be used. Escape cancels it. */
export function dialog(title: string, cancel: () => void, ...content: readonly Child[]): Tag {
  const props = { 'aria-labelledby': 'asked', 'data-pad': true, oncancel: cancel };
  return h(
    'dialog',
    props,
    h('div', { class: 'stack' }, h('h2', { id: 'asked' }, title), ...content),
  );
}

/** Opens the dialog that has just been drawn, if there is one. Markup alone cannot make it modal. */
export function openDialog(): void {
  document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
}
