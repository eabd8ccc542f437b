// An unsure quarrel, shown back as the referee read it, for a person to confirm or correct.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameState, Verdict } from 'pubdice';
import { Button, Remark } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { Dice } from '../ui/dice.js';
import { CorrectionPad, type Correction } from '../ui/pads.js';
import { say } from '../words/words.js';
import type { Disputes } from './disputes.js';
import { Excerpt } from './listing.js';
import { editDispute, openDispute } from './own.js';
import { upshotOf } from './upshot.js';
import { VerdictCard } from './verdict.js';

/** A longer reading is shown by its end. */
const MOST_LINES = 40;

/** Ends a reading that is corrected but not confirmed. It is in the text, so links carry it. */
export const UNCONFIRMED = '# [?]';

/** A throw in a reading, by its line from 0. */
interface Throw {
  readonly line: number;
  readonly before: string;
  readonly faces: number[];
  readonly after: string;
}

type Props = { dispute: Disputes['game']; verdict: Verdict };

/** The likeliest reading as dice, the words that were passed over, and a button for each reading. */
export function ReadBack({ dispute, verdict }: Props): VNode {
  const { text } = dispute;
  const { doubt, outcome } = verdict;
  const [editing, setEditing] = useState<(Throw & Correction) | null>(null);
  const notation = text.replace(UNCONFIRMED, '');
  const corrected = { label: '', notation, outcome, answer: verdict.text };
  const [likeliest, ...rivals] = doubt?.readings ?? [corrected];
  const lines = likeliest.notation.trimEnd().split('\n');

  // Only the visitor's own words are set aside, so that one tap brings them back.
  const show = (next: string): void =>
    (doubt ? openDispute : editDispute)({ ...dispute, text: next });
  const correct = ({ line, before, faces, after }: Throw): void =>
    show([...lines.with(line, before + faces.join(' ') + after), UNCONFIRMED].join('\n'));

  const row = (line: string, at: number): ComponentChildren => {
    const found = verdict.state && throwIn(line, at, verdict.state);
    if (!found) return line.trim() && <li>{line}</li>;
    const label = say('settle.correct', { line });
    return (
      <li>
        {found.before}
        <Button once aria-label={label} press={() => setEditing({ ...found, at: 0 })}>
          <Dice faces={found.faces} />
        </Button>
        {found.after}
      </li>
    );
  };

  return (
    <>
      <VerdictCard outcome="unsure">
        <p>{doubt?.text ?? say('settle.corrected')}</p>
        <Excerpt text={text} marks={verdict.passedOver} />
        <p class="aside">{say('settle.readAs')}</p>
        <ol class="read-back">{lines.map(row).slice(-MOST_LINES)}</ol>
        <p>
          <b>{say('settle.ifRight')} </b>
          {likeliest.outcome === 'legal'
            ? upshotOf(verdict, likeliest.answer).join(' ')
            : likeliest.answer}
        </p>
        {rivals.map(({ label, answer }) => (
          <Remark label={label}>{answer}</Remark>
        ))}
        <div class={verdict.passedOver.length > 0 ? 'actions' : 'actions readings'}>
          <Button primary once press={() => show(likeliest.notation)}>
            {rivals.length > 0 ? likeliest.label : say('settle.confirm')}
          </Button>
          {rivals.map((reading) => (
            <Button once press={() => show(reading.notation)}>
              {reading.label}
            </Button>
          ))}
        </div>
      </VerdictCard>
      {editing && (
        <Dialog
          title={say('settle.correct', { line: lines[editing.line] })}
          answers={[{ label: say('mend.confirm'), act: () => correct(editing), confirms: true }]}
          close={() => setEditing(null)}
        >
          <CorrectionPad {...editing} change={(next) => setEditing({ ...editing, ...next })} />
        </Dialog>
      )}
    </>
  );
}

/** In the strict form, a throw is a player's faces: right after the name, or last after a keep. */
function throwIn(text: string, line: number, { players }: GameState): Throw | null {
  const key = players
    .flatMap((name) => [`${name}: `, `${JSON.stringify(name)}: `])
    .find((each) => text.startsWith(each));
  const found = key && /^(|[^,]+, [^\d,]+ )([1-6](?: [1-6])*)(\D.*|)$/.exec(text.slice(key.length));
  return found
    ? { line, before: key + found[1], faces: found[2].split(' ').map(Number), after: found[3] }
    : null;
}
