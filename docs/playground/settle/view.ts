import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { heading, tabs } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { KINDS, type Dispute } from './disputes.js';
import { gameView } from './game.js';
import { handsView } from './hands.js';
import { roundView } from './round.js';
import { throwView } from './throw.js';
import { cutLinkCard } from './verdict.js';

const VIEWS = { hands: handsView, round: roundView, throw: throwView, game: gameView };

/** A dispute of one kind, under the tabs for them all. */
export function settleView(kind: Dispute['kind'], t: Text): Tag {
  return h(
    'div',
    { id: 'settle' },
    heading(t.settle.title),
    tabs(
      t.settle.title,
      KINDS.map((each) => [`#settle/${each}`, t.settle.kinds[each], each === kind]),
    ),
    app.cutLink && cutLinkCard(app.cutLink.arrived, t),
    VIEWS[kind](t),
  );
}
