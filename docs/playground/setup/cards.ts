// The two large choices that a new game begins with.
import { describe, GAME_IDS } from '../games.js';
import type { Text } from '../text/en.js';
import { radioCard } from '../ui/controls.js';
import { die } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { withDice, type Draft, type DraftChange } from './draft.js';

/** Three dice that bring a game to mind. A game that is not here gets `ANY_EMBLEM`. */
const EMBLEMS: Readonly<Partial<Record<string, readonly number[]>>> = {
  aces: [2, 1, 5],
  horse: [6, 6, 6],
  farkle: [1, 5, 1],
  everest: [1, 2, 3],
  bunco: [3, 3, 3],
  mafia: [1, 6, 1],
};
const ANY_EMBLEM = [4, 5, 6];

/** Real dice, or the page's own. */
export function diceCards(draft: Draft, change: DraftChange, t: Text): Tag {
  const cards = [true, false].map((real) => {
    const { title, about } = real ? t.setup.realDice : t.setup.screenDice;
    const pick = (): void => {
      change(withDice(draft, real));
    };
    return radioCard(
      'dice',
      draft.realDice === real,
      pick,
      h('strong', {}, title),
      h('span', {}, about),
    );
  });
  return h(
    'div',
    { class: 'choices', role: 'radiogroup', 'aria-label': t.setup.whichDice },
    ...cards,
  );
}

/** A card for each game. */
export function gameCards(draft: Draft, change: DraftChange, t: Text): Tag {
  const cards = GAME_IDS.map((game) => {
    const pick = (): void => {
      change({ game });
    };
    const dice = (EMBLEMS[game] ?? ANY_EMBLEM).map((face) => die(face));
    const title = h('strong', {}, describe(game, t).title);
    return radioCard(
      'game',
      draft.game === game,
      pick,
      h('span', { class: 'dice' }, ...dice),
      title,
    );
  });
  return h(
    'div',
    { class: 'choices games', role: 'radiogroup', 'aria-label': t.setup.game },
    ...cards,
  );
}
