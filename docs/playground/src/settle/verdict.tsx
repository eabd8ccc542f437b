// The card that answers a dispute. Each outcome has its own word, picture and colour.
import type { ComponentChildren, VNode } from 'preact';
import type { Outcome, Refusal } from 'pubdice';
import { Icon } from '../ui/dice.js';
import { explain, say } from '../words/words.js';

/** A verdict. Its title is the outcome's word, unless there is more to say. */
export function VerdictCard({
  outcome,
  title,
  children,
}: {
  outcome: Outcome;
  title?: string | undefined;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="card verdict" role="status" data-outcome={outcome}>
      <p class="outcome">
        <Icon name={outcome} />
        {title ?? say(`settle.outcomes.${outcome}`)}
      </p>
      {children}
    </div>
  );
}

/** What stands in for a verdict until there is enough to judge. */
export function Prompt({ text }: { text: string }): VNode {
  return (
    <div class="card verdict" role="status">
      <p class="aside">{text}</p>
    </div>
  );
}

/** Why the library would not take what is entered. */
export function Refused({ refusal, game }: { refusal: Refusal; game: string }): VNode {
  return (
    <VerdictCard outcome="unreadable">
      <p>{explain(refusal, { game })}</p>
    </VerdictCard>
  );
}

/** Scrolls to the verdict once it is drawn. On a small phone the last die gives it out of sight. */
export function revealVerdict(): void {
  requestAnimationFrame(() =>
    document.querySelector('.verdict[data-outcome]')?.scrollIntoView({ block: 'nearest' }),
  );
}

/** The sentences of a text, with no break among the faces of a throw. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/(\d) (?=\d)/g, '$1\u00a0')
    .replaceAll('. ', '.\n')
    .split('\n');
}
