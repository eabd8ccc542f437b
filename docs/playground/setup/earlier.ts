import { describe, GAME_IDS } from '../games.js';
import type { StoredMatch } from '../play/match.js';
import { MOST_EARLIER, replaceMatch } from '../play/moves.js';
import { openStored } from '../storage/stored-match.js';
import { app, notify } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';

/** The games that others have taken the place of, each with a button that brings it back. */
export function earlierGames(t: Text): Tag | null {
  if (app.earlierGames.length === 0) return null;
  return h(
    'section',
    { class: 'card earlier' },
    h('h2', {}, t.earlier.title),
    h('p', { class: 'aside' }, t.earlier.about(MOST_EARLIER)),
    h('ol', {}, ...app.earlierGames.map((stored) => gameRow(stored, t))),
  );
}

function gameRow(stored: StoredMatch, t: Text): Tag {
  const { game, options, actions } = stored.record;
  const title = GAME_IDS.includes(game) ? describe(game, t).title : game;
  const reopen = (): void => {
    const { match, faults } = openStored(stored);
    if (match)
      replaceMatch(
        match,
        app.earlierGames.filter((other) => other !== stored),
      );
    faults.forEach(notify);
  };
  return h(
    'li',
    {},
    h(
      'p',
      {},
      h('b', {}, title),
      ` · ${t.earlier.moves(actions.length)}`,
      h('bdi', { class: 'aside' }, options.players.join(', ')),
    ),
    button({ 'data-once': true }, reopen, t.earlier.open),
  );
}
