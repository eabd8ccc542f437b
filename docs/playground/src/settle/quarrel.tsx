import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { referee, type Rule, type Verdict } from 'pubdice';
import { go } from '../links/address.js';
import { Citation, gameAt, RuleCard, rulesFor, type HouseRules } from '../rules/rule.js';
import { Button, Field } from '../ui/controls.js';
import { language, say, wording } from '../words/words.js';
import { DICE, isBlank, type Disputes } from './disputes.js';
import { DisputeRules, tableOf } from './house-rules.js';
import { Excerpt, Listing } from './listing.js';
import { editDispute, openDispute, ownDispute } from './own.js';
import { CUT_MARK, isPartial } from './partial.js';
import { ReadBack, UNCONFIRMED } from './read-back.js';
import { upshotOf } from './upshot.js';
import { VerdictCard } from './verdict.js';

/** How many notes the card holds. The listing has the others, each at its line. */
const MOST_NOTES = 30;

/** The rules that say which of two hands wins. */
const RANKING = ['horse.ranking', 'horse.higher-faces'];

/** The game that the latest text was found to be of. */
export const judgedGame = signal<string | undefined>(undefined);

interface Answer {
  verdict?: Verdict;
  rules?: readonly Rule[];
  /** For a question about which of two hands wins: their faces, or none if it has them in words. */
  hands?: number[] | undefined;
}

/** The verdict on a text, or if no play is found in it, the rules that answer it as a question. */
function answer(text: string, table: HouseRules | undefined): Answer {
  const verdict = referee.judge(text, wording(table));
  const { outcome, lines, claims } = verdict;
  // A question may name players, but one that does so over several lines is a game.
  const isQuestion = lines.length + claims.length === 0 && !text.trim().includes('\n');
  const hasNoPlay = outcome === 'unreadable' || (outcome === 'unsure' && isQuestion);
  if (!hasNoPlay || isPartial(text)) return { verdict };
  const rules = rulesFor(text, table);
  const hands = twoHandsIn(text) ?? (rules.some(({ id }) => RANKING.includes(id)) ? [] : undefined);
  return rules.length > 0 ? { rules, hands } : { verdict, hands };
}

/** The faces in a text, if it has two whole hands of Horse and no other digit. */
function twoHandsIn(text: string): number[] | undefined {
  const runs = (text.match(/\d[\d ,-]*/g) ?? []).map((run) => run.replace(/\D/g, ''));
  const isWhole = runs.every((run) => run.length % DICE.hand === 0);
  return isWhole && /^[1-6]{10}$/.test(runs.join(''))
    ? Array.from(runs.join(''), Number)
    : undefined;
}

/** The game that some rules answer for: that of the first which is not a rule of any table. */
function gameOf(rules: readonly Rule[] = []): HouseRules | undefined {
  const game = rules.map(({ id }) => gameAt(id, '')).find(Boolean);
  return game ? { game, rules: {} } : undefined;
}

/** One box for a question or a quarrel, and the referee's answer. */
export function Quarrel({ dispute }: { dispute: Disputes['game'] }): VNode {
  const { text } = dispute;
  const { verdict, rules, hands } = useMemo(
    () => (isBlank(dispute) ? {} : answer(text, tableOf(dispute))),
    [text, JSON.stringify(dispute.table), language.value],
  );
  useLayoutEffect(() => void (judgedGame.value = verdict?.state?.game), [verdict]);
  return (
    <>
      <DisputeRules dispute={dispute} answered={verdict?.state ?? gameOf(rules)} />
      <div id="jotted" class="stack">
        <Field label={say('settle.paste')}>
          <textarea
            rows={Math.min(Math.max(text.split('\n').length, 4), 9)}
            autocapitalize="off"
            spellcheck={false}
            aria-describedby="how"
            value={text}
            onInput={({ currentTarget }) => editDispute({ ...dispute, text: currentTarget.value })}
          />
        </Field>
        <div class="stack answer">
          {hands && <ToHands faces={hands} />}
          {verdict && <Summary dispute={dispute} verdict={verdict} />}
          {rules && (
            <div class="stack found" role="status">
              {rules.map((rule) => (
                <RuleCard rule={rule} found />
              ))}
            </div>
          )}
          {isBlank(dispute) && <p class="card aside">{say('settle.prompts.game')}</p>}
          {verdict && <Listing text={text} verdict={verdict} />}
        </div>
        <details class="card">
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

/** Points to the tab that compares two hands, and takes along those that were written. */
function ToHands({ faces }: { faces: number[] }): VNode {
  const compare = (): void => {
    go('settle/hands');
    const [own, a, b] = [ownDispute('hands'), faces.slice(0, DICE.hand), faces.slice(DICE.hand)];
    if (faces.length > 0 && own.kind === 'hands') openDispute({ ...own, a, b });
  };
  return (
    <div class="row spread callout hint">
      <p>{say('settle.toHands')}</p>
      <Button once primary press={compare}>
        {say('settle.kinds.hands')}
      </Button>
    </div>
  );
}

function Summary({ dispute, verdict }: { dispute: Disputes['game']; verdict: Verdict }): VNode {
  const { text } = dispute;
  const { outcome, notes, refused, doubt, claims, state } = verdict;
  if (isPartial(text)) {
    return (
      <VerdictCard outcome="unsure" title={say('settle.cut.partial')}>
        <p>{say('settle.cut.fillIn', { mark: CUT_MARK })}</p>
        <p>{verdict.text}</p>
      </VerdictCard>
    );
  }
  if (doubt ? doubt.readings.length > 0 : state && text.includes(UNCONFIRMED))
    return <ReadBack dispute={dispute} verdict={verdict} />;

  const mistakes = outcome === 'mistaken' ? claims.filter(({ holds }) => !holds) : [];
  const truths = [...new Set(mistakes.map(({ truth }) => truth))].join(' ');
  const [lead, rest] = outcome === 'legal' ? upshotOf(verdict, verdict.text) : [truths, ''];
  return (
    <VerdictCard outcome={outcome}>
      <Excerpt text={text} marks={mistakes} />
      <p class="word">{lead || verdict.text}</p>
      {lead && rest && <p>{rest}</p>}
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
