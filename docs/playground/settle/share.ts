import { queryOf } from '../links/disputes.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, field } from '../ui/controls.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { bringBack, openDispute } from './changes.js';
import { isBlank, NO_DISPUTES, type Dispute } from './disputes.js';

/** The link that carries a dispute, and a button to copy it. */
export function shareView(dispute: Dispute, t: Text): Tag | null {
  if (isBlank(dispute) || app.cutLink) return null;
  const query = queryOf(dispute);
  if (query === null) return h('p', { class: 'aside' }, t.settle.tooLong);
  const link = new URL(`#settle/${dispute.kind}?${query}`, location.href).href;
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

/** Buttons to start afresh under the same rules, and to bring back what was there before. */
export function freshStart(dispute: Dispute, t: Text, ...others: readonly Child[]): Tag {
  const earlier = app.earlierDisputes.find(({ kind }) => kind === dispute.kind);
  const clear = (): void => {
    openDispute({
      ...NO_DISPUTES[dispute.kind],
      ...('rules' in dispute && { rules: dispute.rules }),
    });
  };
  const restore = (): void => {
    if (earlier) bringBack(earlier);
  };
  return h(
    'div',
    { class: 'actions' },
    ...others,
    button({}, !isBlank(dispute) && clear, t.settle.clear),
    earlier ? button({}, restore, t.settle.bringBack) : null,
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
