import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, field } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';

/** The link that carries a dispute, and a button to copy it. With no query there is no link. */
export function shareView(query: string | null, t: Text): Tag {
  if (query === null) return h('p', { class: 'aside' }, t.settle.tooLong);
  const link = new URL(`#${app.page}?${query}`, location.href).href;
  const { copied } = app;
  const outcome = copied?.link === link && (copied.ok ? t.settle.copied : t.settle.notCopied);
  return h(
    'div',
    { class: 'share' },
    field(t.settle.link, h('input', { type: 'text', readonly: true, value: link })),
    button({}, () => void copy(link), t.settle.copy),
    h('p', { class: 'aside', role: 'status' }, outcome),
  );
}

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    update({ copied: { link, ok: true } });
  } catch {
    // The clipboard can be refused, and a page served without HTTPS has none.
    update({ copied: { link, ok: false } });
  }
}
