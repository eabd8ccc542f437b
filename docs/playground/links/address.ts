// The part of the address after `#` names the view and carries a dispute. No server ever sees it.
import { isRulePlace } from '../rules.js';
import { openDispute } from '../settle/changes.js';
import { isBlank, KINDS, type Dispute } from '../settle/disputes.js';
import { app, notify, update } from '../store.js';
import { queryOf, readQuery } from './disputes.js';
import { withoutClosingMarks } from './plain.js';

/** The address as it was last followed or written. */
let settled: string | undefined;

/** The kind of dispute that a page is for, if it is for one. */
export function kindOf(page: string): Dispute['kind'] | undefined {
  return KINDS.find((kind) => page === `settle/${kind}`);
}

/** Shows what the address asks for. */
export function followAddress(): void {
  settled = location.hash;
  const [written, ...rest] = location.hash.slice(1).split('?');
  const path = withoutClosingMarks(written);
  const kind = kindOf(path);
  const known = kind !== undefined || path === 'play' || path === 'new' || isRulesPage(path);
  const page = known && path !== 'play' ? path : app.match ? 'play' : 'new';
  const notices = app.notices.filter((notice) => notice.kind !== 'badLink');
  const query = rest.join('?');
  const { dispute, whole } =
    kind && rest.length > 0 ? readQuery(kind, query) : { dispute: null, whole: true };

  if (dispute && whole) openDispute(dispute);
  const cutLink = whole ? null : { arrived: dispute && !isBlank(dispute) ? dispute : null };
  const visited = page.startsWith('rules/')
    ? app.visited
    : { page, dispute: kind ?? app.visited.dispute };
  update({ page, visited, cutLink, notices, refused: null, question: null });
  if (path && !known) notify({ kind: 'badLink' });
}

function isRulesPage(page: string): boolean {
  return page.startsWith('rules/') && isRulePlace(page.slice('rules/'.length));
}

/** Keeps the address true, so that a bookmark brings back the view and its dispute. */
export function writeAddress(): void {
  const { page, disputes, cutLink } = app;
  // `hashchange` comes a moment after a link is followed. Writing in between would undo the link.
  // A damaged link stays as it is, so that it is still damaged after a reload.
  if (location.hash !== settled || cutLink) return;
  const kind = kindOf(page);
  const query = kind && !isBlank(disputes[kind]) && queryOf(disputes[kind]);
  const hash = query ? `#${page}?${query}` : `#${page}`;
  try {
    if (hash !== location.hash) history.replaceState(null, '', hash);
    settled = location.hash;
  } catch {
    // Some browsers limit how often the address may change. The next change catches up.
  }
}
