import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { referee, type Rule, type Verdict } from 'pubdice';
import { Citation, gameAt, RuleCard, rulesFor, type HouseRules } from '../rules/rule.js';
import { Field } from '../ui/controls.js';
import { language, say, wording } from '../words/words.js';
import { isBlank, type Disputes } from './disputes.js';
import { DisputeRules, tableOf } from './house-rules.js';
import { Excerpt, Listing } from './listing.js';
import { editDispute, openDispute } from './own.js';
import { CUT_MARK, isPartial } from './partial.js';
import { ReadBack } from './read-back.js';
import { Prompt, VerdictCard } from './verdict.js';

/** How many notes the card holds. The listing has the others, each at its line. */
const MOST_NOTES = 30;

/** The game that the latest text was found to be of. */
export const judgedGame = signal<string | undefined>(undefined);

/** The verdict on a text, or if no play is found in it, the rules that answer it as a question. */
function answer(
  text: string,
  table: HouseRules | undefined,
): { verdict?: Verdict; rules?: readonly Rule[] } {
  const verdict = referee.judge(text, wording(table));
  const { outcome, lines, claims } = verdict;
  const hasNoPlay =
    outcome === 'unreadable' || (outcome === 'unsure' && lines.length + claims.length === 0);
  const rules = hasNoPlay && !isPartial(text) ? rulesFor(text, table) : [];
  return rules.length > 0 ? { rules } : { verdict };
}

/** The game that some rules answer for: that of the first which is not a rule of any table. */
function gameOf(rules: readonly Rule[] = []): HouseRules | undefined {
  const game = rules.map(({ id }) => gameAt(id, '')).find(Boolean);
  return game ? { game, rules: {} } : undefined;
}

/** One box for a question or a quarrel, and the referee's answer. */
export function Quarrel({ dispute }: { dispute: Disputes['game'] }): VNode {
  const { text } = dispute;
  const { verdict, rules } = useMemo(
    () => (isBlank(dispute) ? {} : answer(text, tableOf(dispute))),
    [text, JSON.stringify(dispute.table), language.value],
  );
  useLayoutEffect(() => void (judgedGame.value = verdict?.state?.game), [verdict]);
  return (
    <>
      <DisputeRules dispute={dispute} answered={verdict?.state ?? gameOf(rules)} />
      <div id="jotted">
        <div class="stack writing">
          <Field label={say('settle.paste')}>
            <textarea
              rows={Math.min(Math.max(text.split('\n').length, 4), 9)}
              autocapitalize="off"
              spellcheck={false}
              aria-describedby="how"
              value={text}
              onInput={({ currentTarget }) =>
                editDispute({ ...dispute, text: currentTarget.value })
              }
            />
          </Field>
        </div>
        <div class="stack answer">
          {verdict && (
            <Summary
              verdict={verdict}
              text={text}
              confirm={(notation) => openDispute({ ...dispute, text: notation })}
            />
          )}
          {rules && (
            <div class="found" role="status">
              {rules.map((rule) => (
                <RuleCard rule={rule} found />
              ))}
            </div>
          )}
          {isBlank(dispute) && <Prompt text={say('settle.typeGame')} />}
          {verdict && <Listing text={text} verdict={verdict} />}
        </div>
        <details class="card helps">
          <summary>{say('settle.showExample')}</summary>
          <p id="how" class="aside">
            {say('settle.howToJot')}
          </p>
          <pre>{say('settle.example')}</pre>
        </details>
      </div>
    </>
  );
}

function Summary({
  verdict,
  text,
  confirm,
}: {
  verdict: Verdict;
  text: string;
  confirm: (notation: string) => void;
}): VNode {
  const { outcome, notes, refused, doubt, claims, state } = verdict;
  if (isPartial(text)) {
    return (
      <VerdictCard outcome="unsure" title={say('settle.cut.partial')}>
        <p>{say('settle.cut.fillIn', { mark: CUT_MARK })}</p>
        <p>{verdict.text}</p>
      </VerdictCard>
    );
  }
  if (doubt)
    return <ReadBack key={text} text={text} verdict={verdict} doubt={doubt} confirm={confirm} />;

  const mistakes = outcome === 'mistaken' ? claims.filter(({ holds }) => !holds) : [];
  return (
    <VerdictCard outcome={outcome}>
      <Excerpt text={text} stretches={mistakes} />
      <p class="word">
        {[...new Set(mistakes.map(({ truth }) => truth))].join(' ') || verdict.text}
      </p>
      <ul class="notes">
        {notes.slice(0, MOST_NOTES).map(({ line, text: note }) => (
          <li>{say('settle.note', { line, note })}</li>
        ))}
      </ul>
      {notes.length > MOST_NOTES && (
        <p class="aside">{say('settle.moreNotes', { count: notes.length - MOST_NOTES })}</p>
      )}
      <Citation id={refused?.refusal.rule} under={state} />
    </VerdictCard>
  );
}
