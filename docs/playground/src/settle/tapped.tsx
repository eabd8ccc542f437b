import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Citation } from '../rules/rule.js';
import { FacePad } from '../ui/pads.js';
import { say } from '../words/words.js';
import { DICE, type Disputes, type Tapped } from './disputes.js';
import { Holdings } from './holdings.js';
import { subjectOf } from './house-rules.js';
import { editDispute } from './own.js';
import { rulingOn } from './rulings.js';
import { VerdictCard } from './verdict.js';

/** Two hands or a round of Horse, or a throw of Farkle, to tap in, and the referee's word on it. */
export function TappedDispute({ dispute }: { dispute: Tapped }): VNode {
  const subject = subjectOf(dispute);
  const ruling = rulingOn(dispute, subject);
  return (
    <div class="columns tapped">
      {dispute.kind === 'hands' &&
        (['a', 'b'] as const).map((side) => (
          <HandPad
            label={say('settle.hand', { letter: side.toUpperCase() })}
            wins={ruling.order === (side === 'a' ? 1 : -1)}
            faces={dispute[side]}
            size={DICE.hand}
            change={(faces) => editHand({ ...dispute, [side]: faces })}
          />
        ))}
      {dispute.kind === 'round' && <Round dispute={dispute} />}
      {dispute.kind === 'throw' && (
        <HandPad
          label={say('settle.theThrow')}
          faces={dispute.faces}
          size={DICE.throw}
          change={(faces) => editDispute({ ...dispute, faces })}
        />
      )}
      <VerdictCard {...ruling}>
        <Citation id={ruling.rule} under={subject} />
      </VerdictCard>
    </div>
  );
}

/** One pad fills the hand that was tapped, or the first that lacks dice, or the last. */
function Round({ dispute }: { dispute: Disputes['round'] }): VNode {
  const { players } = dispute;
  const [tapped, setTapped] = useState<number | null>(null);
  const lacking = players.findIndex(({ faces }) => faces.length < DICE.hand);
  const active = Math.min(tapped ?? (lacking < 0 ? Infinity : lacking), players.length - 1);
  const holding = players[active];
  const enter = (faces: number[]): void => {
    setTapped(faces.length < DICE.hand ? active : null);
    editHand({ ...dispute, players: players.with(active, { ...holding, faces }) });
  };
  const label = say('settle.handOf', { name: holding.name });
  return (
    <div class="stack">
      <HandPad label={label} faces={holding.faces} size={DICE.hand} change={enter} />
      <Holdings dispute={dispute} active={active} tap={setTapped} />
    </div>
  );
}

function HandPad({ wins, ...pad }: ComponentProps<typeof FacePad> & { wins?: boolean }): VNode {
  return (
    <section class="stack felt hand" data-won={wins} data-pad>
      <header class="row">
        <h2>{pad.label}</h2>
        {wins && <span class="badge ruling">{say('settle.wins')}</span>}
      </header>
      <FacePad {...pad} />
    </section>
  );
}

/** Also scrolls to the verdict once it is drawn. On a small phone the last die gives it out of sight. */
function editHand(dispute: Tapped): void {
  editDispute(dispute);
  requestAnimationFrame(() =>
    document.querySelector('.verdict[data-outcome]')?.scrollIntoView({ block: 'nearest' }),
  );
}
