// An unsure quarrel, shown back as the referee read it, for a person to confirm or correct.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { referee, type Doubt, type GameState, type Verdict } from 'pubdice';
import { Button, Remark } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { Dice } from '../ui/dice.js';
import { CorrectionPad, type Correction } from '../ui/pads.js';
import { say, wording } from '../words/words.js';
import { Excerpt } from './listing.js';
import { VerdictCard } from './verdict.js';

/** A longer reading is shown by its end. */
const MOST_LINES = 40;

/** A throw in a reading, by its line from 0. */
interface Throw {
  readonly line: number;
  readonly before: string;
  readonly faces: number[];
  readonly after: string;
}

interface Props {
  text: string;
  verdict: Verdict;
  doubt: Doubt;
  confirm: (notation: string) => void;
}

/** The likeliest reading as dice, the words that were passed over, and a button for each reading. */
export function ReadBack({ text, verdict, doubt, confirm }: Props): VNode {
  const [corrected, setCorrected] = useState<string>();
  const [editing, setEditing] = useState<(Throw & Correction) | null>(null);
  const [likeliest, ...others] = doubt.readings;

  const notation = corrected ?? likeliest.notation;
  const lines = notation.split('\n');
  const rivals = corrected ? [] : others;
  const correct = ({ line, before, faces, after }: Throw): void =>
    setCorrected(lines.with(line, before + faces.join(' ') + after).join('\n'));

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
        <p>{doubt.text}</p>
        <Excerpt text={text} marks={verdict.passedOver} />
        <p class="aside">{say('settle.readAs')}</p>
        <ol class="read-back">{lines.map(row).slice(-MOST_LINES)}</ol>
        <p>
          <b>{say('settle.ifRight')} </b>
          {corrected ? referee.judge(corrected, wording()).text : likeliest.answer}
        </p>
        {rivals.map(({ label, answer }) => (
          <Remark label={label}>{answer}</Remark>
        ))}
        <div class={verdict.passedOver.length > 0 ? 'actions' : 'actions readings'}>
          <Button primary once press={() => confirm(notation)}>
            {rivals.length > 0 ? likeliest.label : say('settle.confirm')}
          </Button>
          {rivals.map((reading) => (
            <Button once press={() => confirm(reading.notation)}>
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
