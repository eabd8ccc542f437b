// Two hands of Horse, or a throw of Farkle, to tap in.
import type { VNode } from 'preact';
import { settle, settleFarkle } from 'pubdice';
import { attempt } from '../attempt.js';
import { Citation } from '../rules/rule.js';
import { FacePad } from '../ui/pads.js';
import { say, wording } from '../words/words.js';
import { DICE, type Disputes } from './disputes.js';
import { subjectOf } from './house-rules.js';
import { editDispute } from './own.js';
import { Prompt, Refused, revealVerdict, sentencesOf, VerdictCard } from './verdict.js';

/** A felt with a pad on it. */
export function HandPad({
  wins,
  ...pad
}: Parameters<typeof FacePad>[0] & { wins?: boolean }): VNode {
  return (
    <section class="felt hand" data-won={wins} data-pad>
      <header>
        <h2>{pad.label}</h2>
        {wins && <span class="badge ruling">{say('settle.wins')}</span>}
      </header>
      <FacePad {...pad} />
    </section>
  );
}

/** Two hands of Horse, and the referee's word on them. */
export function TwoHands({ dispute }: { dispute: Disputes['hands'] }): VNode {
  const { a, b } = dispute;
  const subject = subjectOf(dispute);
  const complete = a.length === DICE.hand && b.length === DICE.hand;
  const { value, refusal } = attempt(() =>
    complete ? settle(a, b, subject.rules, wording()) : null,
  );
  const [outcome, ...reasons] = sentencesOf(value?.text ?? '');
  return (
    <>
      <div class="columns">
        {(['a', 'b'] as const).map((side) => (
          <HandPad
            label={say('settle.hand', { letter: side.toUpperCase() })}
            wins={value?.order === (side === 'a' ? 1 : -1)}
            faces={dispute[side]}
            size={DICE.hand}
            change={(faces) => {
              editDispute({ ...dispute, [side]: faces });
              revealVerdict();
            }}
          />
        ))}
      </div>
      {value && (
        <VerdictCard outcome="legal" title={outcome}>
          {reasons.map((reason) => (
            <p>{reason}</p>
          ))}
          {value.otherwise.length === 0 && <p>{say('settle.anyRules')}</p>}
          <Citation id={value.rule} under={subject} />
        </VerdictCard>
      )}
      {refusal && <Refused refusal={refusal} game={subject.game} />}
      {!complete && <Prompt text={say('settle.tapHands')} />}
    </>
  );
}

/** A throw of Farkle, and what it scores. */
export function FarkleThrow({ dispute }: { dispute: Disputes['throw'] }): VNode {
  const { faces } = dispute;
  const subject = subjectOf(dispute);
  const { value, refusal } = attempt(() =>
    faces.length > 0 ? settleFarkle(faces, subject.rules, wording()) : null,
  );
  return (
    <div class="columns">
      <HandPad
        label={say('settle.theThrow')}
        faces={faces}
        size={DICE.throw}
        change={(next) => editDispute({ ...dispute, faces: next })}
      />
      {value && (
        <VerdictCard outcome="legal" title={say('settle.points', { points: value.points })}>
          {sentencesOf(value.text).map((sentence) => (
            <p>{sentence}</p>
          ))}
          <Citation id={value.rule} under={subject} />
        </VerdictCard>
      )}
      {refusal && <Refused refusal={refusal} game={subject.game} />}
      {faces.length === 0 && <Prompt text={say('settle.tapThrow')} />}
    </div>
  );
}
