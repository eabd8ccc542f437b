// The part of the address after `#` names the view and carries a dispute. No server ever sees it.
import { allRules } from './rules.js';
import { handsQuery, notationQuery, readHands, readNotation } from './settle/dispute.js';
import { app, notify, update, type App } from './store.js';

const PAGES = [
  'play',
  'new',
  'settle/hands',
  'settle/game',
  'rules/aces',
  'rules/horse',
  ...allRules().map(({ id }) => `rules/${id}`),
];

/** The address as it was last followed or written. */
let settled: string | undefined;

/** Shows what the address asks for. */
export function followAddress(): void {
  settled = location.hash;
  const [path, ...rest] = location.hash.slice(1).split('?');
  const known = PAGES.includes(path);
  const home = app.match ? 'play' : 'new';
  const page = known && path !== 'play' ? path : home;
  const { sound, ...dispute } = readDispute(page, new URLSearchParams(rest.join('?')));
  const notices = app.notices.filter(({ kind }) => kind !== 'badLink');
  update({ page, ...dispute, refusal: null, notices });
  if ((path && !known) || !sound) notify({ kind: 'badLink' });
}

/** With no query, the dispute that the page already holds stays. */
function readDispute(page: string, query: URLSearchParams): Partial<App> & { sound: boolean } {
  if (query.size > 0 && page === 'settle/hands') return readHands(query);
  if (query.size > 0 && page === 'settle/game') return readNotation(query);
  return { sound: true };
}

/** Keeps the address true, so that a reload or a bookmark brings back the view and its dispute. */
export function writeAddress(): void {
  // `hashchange` comes a moment after a link is followed. Writing in between would undo the link.
  if (location.hash !== settled) return;
  const { page, hands, notation } = app;
  let query = null;
  if (page === 'settle/hands') query = handsQuery(hands);
  if (page === 'settle/game' && notation) query = notationQuery(notation);
  const hash = query ? `#${page}?${query}` : `#${page}`;
  try {
    if (hash !== location.hash) history.replaceState(null, '', hash);
    settled = location.hash;
  } catch {
    // Some browsers limit how often the address may change. The next change catches up.
  }
}
