// The card that answers a dispute. Each outcome has its own word, picture and colour.
import { referee, type Outcome, type Refusal } from 'pubdice';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { openDispute } from './changes.js';
import type { Dispute } from './disputes.js';
import { usablePart } from './partial.js';

/** How much of a cut text is shown: its end, where the cut is. */
const SHOWN_OF_CUT = 200;

/** A verdict. There is none beside a damaged link, where it could pass for that link's. */
export function verdictCard(
  outcome: Outcome,
  title: string,
  ...content: readonly Child[]
): Tag | null {
  return app.cutLink ? null : card(outcome, title, content);
}

/** What stands in for a verdict until there is enough to judge. */
export function promptCard(prompt: string): Tag {
  return h('div', { class: 'card verdict', role: 'status' }, h('p', { class: 'aside' }, prompt));
}

/** Why the library would not take what is entered. */
export function refusalCard(refusal: Refusal, game: string, t: Text): Tag | null {
  const reason = referee.explain(refusal, { language: t.language, game });
  return verdictCard('unreadable', t.settle.outcomes.unreadable, h('p', {}, reason));
}

/** The warning for a damaged link. What arrived is used only if the reader asks for that. */
export function cutLinkCard(arrived: Dispute | null, t: Text): Tag {
  const part = usablePart(arrived);
  const use = (): void => {
    if (part) openDispute(part);
  };
  const dismiss = (): void => {
    update({ cutLink: null });
  };
  return card('unreadable', t.settle.cut.title, [
    h('p', {}, t.settle.cut.text),
    arrived?.kind === 'game' && h('pre', {}, `${arrived.text.slice(-SHOWN_OF_CUT)}…`),
    h(
      'div',
      { class: 'actions' },
      part && button({}, use, t.settle.cut.use),
      button({}, dismiss, t.dismiss),
    ),
  ]);
}

/** Scrolls to the verdict, if there is one. On a small phone the last die gives it out of sight. */
export function revealVerdict(): void {
  document.querySelector('.verdict[data-outcome]')?.scrollIntoView({ block: 'nearest' });
}

/** The sentences of a text, with no break among the faces of a throw. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/(\d) (?=\d)/g, '$1\u00a0')
    .replaceAll('. ', '.\n')
    .split('\n');
}

function card(outcome: Outcome, title: string, content: readonly Child[]): Tag {
  const props = { class: 'card verdict', role: 'status', 'data-outcome': outcome };
  return h('div', props, h('p', { class: 'outcome' }, icon(outcome), title), ...content);
}
