// The part of the address after `#` names the view and carries a dispute. No server ever sees it.
import { batch, effect } from '@preact/signals';
import * as v from 'valibot';
import { current } from '../game/current.js';
import { GAME_IDS } from '../kits.js';
import { dismiss, notify, question } from '../messages.js';
import { findRule } from '../rules/rule.js';
import { isBlank, type Kind } from '../settle/disputes.js';
import { ownDispute } from '../settle/own.js';
import { changeDraft } from '../setup/draft.js';
import { changeSettings, Language } from '../storage/settings.js';
import { withoutClosingMarks } from './plain.js';
import { queryOf, readQuery } from './queries.js';
import { kindOf, route, visited, type Route } from './route.js';

/**
 * The state of an entry in the history that shows the visitor's own dispute. Its address is kept up
 * to date for copying, but is never read, so Back brings up no older text.
 */
const OWN = 'own';

/** Goes to an address within the page. */
export function go(address: string): void {
  const isOwn = !address.includes('?');
  const { page, linked, cut } = route.value;
  if (address === page && !linked && !cut) return;
  history.pushState(isOwn ? OWN : null, '', `#${address}`);
  readAddress();
}

/** Shows what the address asks for, now and from now on, and keeps the address true. */
export function followLinks(): void {
  addEventListener('popstate', readAddress);
  addEventListener('click', (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    go(link.hash.slice(1));
  });
  readAddress();
  effect(writeAddress);
}

function readAddress(): void {
  const [written, ...rest] = location.hash.slice(1).split('?');
  const path = withoutClosingMarks(written);
  const query = rest.length > 0 ? rest.join('?') : null;
  const kind = kindOf(path);
  const place = path.startsWith('rules/') && path.slice('rules/'.length);
  const known =
    !!kind || path === 'new' || (!!place && (GAME_IDS.includes(place) || !!findRule(place)));
  const page = known ? path : current.value ? 'play' : 'new';
  batch(() => {
    question.value = null;
    if (known || path === '' || path === 'play') dismiss('badLink');
    else notify('badLink');
    if (path === 'new') prepareGame(new URLSearchParams(withoutClosingMarks(query ?? '')));
    route.value = { page, ...(kind && history.state !== OWN && disputeAt(kind, query)) };
  });
}

/** A page of rules links here with its game and its language. */
function prepareGame(fields: URLSearchParams): void {
  const [game, language] = [fields.get('game'), fields.get('language')];
  if (game && GAME_IDS.includes(game)) changeDraft({ game });
  if (v.is(Language, language)) changeSettings({ language });
}

function disputeAt(kind: Kind, query: string | null): Omit<Route, 'page'> {
  // A link may have been cut before its `?`, and the visitor's own verdict would pass for its.
  if (query === null) return isBlank(ownDispute(kind)) ? {} : { cut: { arrived: null } };
  const { dispute, whole } = readQuery(kind, query);
  if (dispute && whole) return { linked: dispute };
  return { cut: { arrived: dispute && !isBlank(dispute) ? dispute : null } };
}

function writeAddress(): void {
  const { page, linked, cut } = route.value;
  // A damaged link stays as it is, so that it is still damaged after a reload.
  if (cut) return;
  const kind = kindOf(page);
  const dispute = linked ?? (kind && ownDispute(kind));
  const query = dispute && (linked || !isBlank(dispute)) && queryOf(dispute);
  // A link that is too long to write anew stays as it came.
  if (linked && !query) return;
  const address = query ? `${page}?${query}` : page;
  if (!page.startsWith('rules/')) {
    visited.value = { page: linked ? address : page, dispute: kind ?? visited.peek().dispute };
  }
  try {
    history.replaceState(linked ? null : OWN, '', `#${address}`);
  } catch {
    // Some browsers limit how often the address may change. The next change catches up.
  }
}
