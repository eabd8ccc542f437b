import type { VNode } from 'preact';
import type { Parent } from '../ui/controls.js';
import { Icon } from '../ui/dice.js';
import { say } from '../words/words.js';
import type { Ruling } from './rulings.js';

/** The card that answers a dispute. Each outcome has its own word, picture and colour. */
export function VerdictCard({
  outcome,
  title,
  lines = [],
  children,
}: Partial<Ruling> & Parent): VNode {
  return (
    <div class="card verdict" role="status" data-outcome={outcome}>
      {outcome && (
        <p class="row outcome">
          <Icon name={outcome} />
          {title ?? say(`settle.outcomes.${outcome}`)}
        </p>
      )}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {children}
    </div>
  );
}
