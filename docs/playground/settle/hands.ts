import { settle, type Settlement } from 'pubdice';
import { attempt } from '../attempt.js';
import { citation } from '../rules.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import { facePad } from '../ui/face-pad.js';
import { editDispute } from './changes.js';
import { DICE } from './disputes.js';
import { rulesCard } from './house-rules.js';
import { freshStart, shareView } from './share.js';
import { subjectOf } from './subject.js';
import { promptCard, refusalCard, revealVerdict, sentencesOf, verdictCard } from './verdict.js';

/** Two hands of Horse to tap in, and the referee's word on them. */
export function handsView(t: Text): Tag {
  const { hands } = app.disputes;
  const { a, b } = hands;
  const { game, rules } = subjectOf(hands);
  const complete = a.length === DICE.hand && b.length === DICE.hand && !app.cutLink;
  const { value: verdict, refusal } = attempt(() =>
    complete ? settle(a, b, rules, { language: t.language }) : null,
  );
  return h(
    'div',
    { id: 'hands', class: 'stack' },
    h(
      'div',
      { class: 'columns' },
      handCard('a', verdict?.order === 1, t),
      handCard('b', verdict?.order === -1, t),
    ),
    verdict
      ? reasons(verdict, t)
      : refusal
        ? refusalCard(refusal, game, t)
        : promptCard(t.settle.tapHands),
    freshStart(hands, t),
    rulesCard(hands, t),
    shareView(hands, t),
  );
}

function handCard(side: 'a' | 'b', wins: boolean, t: Text): Tag {
  const { hands } = app.disputes;
  const label = t.settle.hand(side.toUpperCase());
  const change = (faces: readonly number[]): void => {
    editDispute({ ...hands, [side]: faces });
    revealVerdict();
  };
  return h(
    'section',
    { class: 'felt hand', 'data-won': wins, 'data-pad': true },
    h(
      'header',
      {},
      h('h2', {}, label),
      wins && h('span', { class: 'badge ruling' }, t.settle.wins),
    ),
    facePad(label, { faces: hands[side], size: DICE.hand, change }, t),
  );
}

function reasons({ text, rule, otherwise }: Settlement, t: Text): Tag | null {
  const [outcome, ...sentences] = sentencesOf(text);
  return verdictCard(
    'legal',
    outcome,
    ...sentences.map((sentence) => h('p', {}, sentence)),
    otherwise.length === 0 && h('p', {}, t.settle.anyRules),
    citation(rule, { ...subjectOf(app.disputes.hands), language: t.language }),
  );
}
