import { settle, type Settlement } from 'dicecup';
import { ruleFields } from '../house-rules.js';
import { citation } from '../rules.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { facePad, typeFaces } from '../ui/face-pad.js';
import { HAND_RULES, handsQuery, type Hands } from './dispute.js';
import { shareView } from './share.js';

const HAND_SIZE = 5;

function change(changes: Partial<Hands>): void {
  update({ hands: { ...app.hands, ...changes } });
}

/** Two hands of Horse to tap in, and the referee's word on them. */
export function handsView(t: Text): Tag {
  const { hands } = app;
  const { a, b, ...rules } = hands;
  const complete = a.length === HAND_SIZE && b.length === HAND_SIZE;
  const verdict = complete ? settle(a, b, rules, { language: t.language }) : null;
  return h(
    'div',
    { id: 'hands', class: 'stack' },
    h(
      'div',
      { class: 'columns' },
      handCard('a', verdict?.order === 1, t),
      handCard('b', verdict?.order === -1, t),
    ),
    h(
      'div',
      { class: 'card verdict', role: 'status', 'data-tone': verdict ? 'good' : undefined },
      ...(verdict ? reasons(verdict, t) : [h('p', { class: 'aside' }, t.settle.tapIn)]),
    ),
    h(
      'section',
      { class: 'card' },
      h('h2', {}, t.houseRules),
      h('div', { class: 'fields' }, ...ruleFields(HAND_RULES, hands, change, t)),
    ),
    verdict && shareView(handsQuery(hands), t),
  );
}

function handCard(side: 'a' | 'b', wins: boolean, t: Text): Tag {
  const label = t.settle.hand(side.toUpperCase());
  const faces = app.hands[side];
  const enter = (entered: readonly number[]): void => {
    change({ [side]: entered });
  };
  const entry = { faces, size: HAND_SIZE, change: enter };
  const clear = (): void => {
    enter([]);
  };
  return h(
    'section',
    { class: 'felt hand', 'data-won': wins, onkeydown: typeFaces(entry) },
    h(
      'header',
      {},
      h('h2', {}, label),
      wins && h('span', { class: 'badge ruling' }, t.settle.wins),
      button({ class: 'plain' }, faces.length > 0 && clear, t.settle.clear),
    ),
    facePad(label, entry, t),
  );
}

function reasons({ text, rule, otherwise }: Settlement, t: Text): Child[] {
  // A line for each sentence, and no break among the faces of a hand.
  const [outcome, ...sentences] = text.replace(/(?<=\d) (?=\d)/g, '\u00a0').split(/(?<=\.) /);
  return [
    h('p', { class: 'outcome' }, outcome),
    ...sentences.map((sentence) => h('p', {}, sentence)),
    otherwise.length === 0 && h('p', {}, t.settle.anyRules),
    citation(rule, t),
  ];
}
