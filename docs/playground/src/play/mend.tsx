// Correcting an entry of the log: a throw, a turn's total, or a table's result in Bunco.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LogEntry, MendPreview } from 'pubdice';
import * as v from 'valibot';
import { reportOf, ResultCard, tableName, teamsThen } from '../boards/bunco-host.js';
import { facesOf } from '../boards/felt.js';
import { typeIn, typing } from '../game/current.js';
import { Result, type Match, type Mending } from '../game/saved.js';
import { namesOf } from '../kits.js';
import { BoxField, IconButton } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import type { Lettered } from '../ui/dice.js';
import { CorrectionPad } from '../ui/pads.js';
import { say } from '../words/words.js';
import { whyRefused } from './moves.js';

function kindOf({ total, result }: Mending): 'throw' | 'total' | 'result' {
  return result ? 'result' : total === undefined ? 'throw' : 'total';
}

/** Whose an entry is. A result is its winners'. */
function ownerOf(entry: LogEntry): string {
  const { action, state } = entry;
  return namesOf(state, reportOf(entry)?.winners ?? ('names' in action ? [] : [action.seat ?? 0]));
}

/** The button that opens the box for an entry, if it has anything to correct. */
export function Pencil({ entry, index }: { entry: LogEntry; index: number }): VNode | null {
  const { action } = entry;
  const faces = [...facesOf(entry)];
  const total =
    !('names' in action) && action.type === 'total' ? action.numbers?.join() : undefined;
  const result = reportOf(entry) && v.parse(Result, action);
  if (faces.length === 0 && !total && !result) return null;
  const mending = { index, faces, at: 0, total, result };
  const values = { name: ownerOf(entry), entered: total ?? faces.join(' ') };
  const label = say(`mend.open.${kindOf(mending)}`, values);
  return <IconButton icon="mend" once aria-label={label} press={() => typeIn({ mending })} />;
}

/** The box, while an entry is being corrected. */
export function Mend({ match, letters }: Lettered & { match: Match }): VNode | null {
  const { mending } = typing.value;
  const entry = mending && match.log.at(mending.index);
  const close = (): void => typeIn({ mending: null });
  const isLost = !!mending && (!entry || 'names' in entry.action);
  // A mend from storage can name a move that a damaged game has lost.
  useEffect(() => {
    if (isLost) close();
  }, [isLost]);
  if (!entry || 'names' in entry.action) return null;

  const { index, faces, total, result } = mending;
  const kind = kindOf(mending);
  const edit = (changes: Partial<Mending>): void => typeIn({ mending: { ...mending, ...changes } });
  const numbers = [total?.trim() ? Number(total) : NaN];
  const action = { ...entry.action, ...{ throw: { faces }, total: { numbers }, result }[kind] };
  const preview = match.table.previewMend(index, action);
  const act = preview.ok && (() => match.table.mend(index, action));
  return (
    <Dialog
      title={say(`mend.title.${kind}`, { name: ownerOf(entry) })}
      answers={[{ label: say('mend.confirm'), act, confirms: true }]}
      close={close}
    >
      {kind === 'throw' && <CorrectionPad {...mending} letters={letters} change={edit} />}
      {total !== undefined && (
        <BoxField
          label={say('farkle.total')}
          bounds={{ min: 0, step: 50 }}
          value={total}
          change={(text) => edit({ total: text })}
        />
      )}
      {result && (
        <ResultCard
          {...result}
          match={match}
          title={tableName(result.table)}
          teams={teamsThen(match, index)}
          change={(winners, buncos) =>
            edit({ result: { ...result, winners: winners ?? result.winners, buncos } })
          }
        />
      )}
      <p role="status">
        {preview.ok ? effectOf(preview, match) : whyRefused(preview.refusal, entry.state)}
      </p>
    </Dialog>
  );
}

function effectOf({ dropped, waiting, state }: MendPreview & { ok: true }, match: Match): string {
  const count = waiting.length - match.waiting.length;
  const effects = [
    dropped.length > 0 && say('mend.dropped', { count: dropped.length }),
    count > 0 && say('mend.waiting', { count }),
    JSON.stringify(state.result) !== JSON.stringify(match.state.result) && say('mend.result'),
  ];
  return effects.filter(Boolean).join(' ') || say('mend.holds');
}
