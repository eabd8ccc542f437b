import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { queryOf } from '../links/queries.js';
import { route } from '../links/route.js';
import { Button, Field, Tabs } from '../ui/controls.js';
import { say } from '../words/words.js';
import { isBlank, KINDS, NO_DISPUTES, type Dispute, type Kind } from './disputes.js';
import { DisputeRules, RulesForm } from './house-rules.js';
import { bringBack, earlierDisputes, openDispute, ownDispute } from './own.js';
import { usablePart } from './partial.js';
import { Quarrel } from './quarrel.js';
import { TappedDispute } from './tapped.js';
import { VerdictCard } from './verdict.js';

/** How much of a cut text is shown: its end, where the cut is. */
const SHOWN_OF_CUT = 200;

/** A dispute of one kind, under the tabs for them all. */
export function Settle({ kind }: { kind: Kind }): VNode {
  const { linked, cut } = route.value;
  const dispute = linked ?? ownDispute(kind);
  return (
    <div id="settle" class="stack">
      <h1 tabIndex={-1}>{say('settle.title')}</h1>
      <Tabs
        label={say('settle.title')}
        links={KINDS.map((each) => [`#settle/${each}`, say(`settle.kinds.${each}`), each === kind])}
      />
      {cut ? (
        <CutLink kind={kind} arrived={cut.arrived} />
      ) : (
        <div class="stack">
          {dispute.kind !== 'game' && <DisputeRules dispute={dispute} />}
          {dispute.kind === 'game' ? (
            <Quarrel dispute={dispute} />
          ) : (
            <TappedDispute dispute={dispute} />
          )}
          {!linked && <FreshStart dispute={dispute} />}
          {dispute.kind !== 'game' && <RulesForm dispute={dispute} />}
          {!isBlank(dispute) && <Share dispute={dispute} />}
        </div>
      )}
    </div>
  );
}

/** The warning for a damaged link. What arrived is used only if the reader asks for that. */
function CutLink({ kind, arrived }: { kind: Kind; arrived: Dispute | null }): VNode {
  const part = usablePart(arrived);
  return (
    <VerdictCard outcome="unreadable" title={say('settle.cut.title')}>
      <p>{say('settle.cut.text')}</p>
      {arrived?.kind === 'game' && <pre>{arrived.text.slice(-SHOWN_OF_CUT)}…</pre>}
      <div class="actions">
        {part && (
          <Button press={() => (route.value = { page: route.value.page, linked: part })}>
            {say('settle.cut.use')}
          </Button>
        )}
        <a class="button" href={`#settle/${kind}`}>
          {say('settle.backToOwn')}
        </a>
      </div>
    </VerdictCard>
  );
}

/** Buttons to start afresh under the same rules, and to bring back what was there before. */
function FreshStart({ dispute }: { dispute: Dispute }): VNode {
  const { kind } = dispute;
  const earlier = earlierDisputes.value.find((each) => each.kind === kind);
  const clear = (): void =>
    openDispute({ ...NO_DISPUTES[kind], ...('rules' in dispute && { rules: dispute.rules }) });
  return (
    <div class="actions">
      {kind === 'game' && (
        <Button press={() => openDispute({ kind, text: say('settle.example') })}>
          {say('settle.tryExample')}
        </Button>
      )}
      <Button press={!isBlank(dispute) && clear}>{say('settle.clear')}</Button>
      {earlier && <Button press={() => bringBack(earlier)}>{say('settle.bringBack')}</Button>}
    </div>
  );
}

/** The link that carries a dispute, and a button to copy it. */
function Share({ dispute }: { dispute: Dispute }): VNode {
  const [copied, setCopied] = useState<{ link: string; ok: boolean }>();
  const query = queryOf(dispute);
  if (query === null) return <p class="aside">{say('settle.tooLong')}</p>;
  const link = new URL(`#settle/${dispute.kind}?${query}`, location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, ok: true });
    } catch {
      // The clipboard can be refused, and a page served without HTTPS has none.
      setCopied({ link, ok: false });
    }
  }

  return (
    <div class="share">
      <Field label={say('settle.link')}>
        <input type="text" readOnly value={link} />
      </Field>
      <Button press={copy}>{say('settle.copy')}</Button>
      <p class="aside" role="status">
        {copied?.link === link && say(copied.ok ? 'settle.copied' : 'settle.notCopied')}
      </p>
    </div>
  );
}
