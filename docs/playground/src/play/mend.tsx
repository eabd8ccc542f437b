import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MendPreview } from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { Button, NumberField } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { CorrectionPad, type FaceKeys } from '../ui/pads.js';
import { say } from '../words/words.js';
import { whyRefused } from './moves.js';

/** The box that corrects an earlier throw or total, while one is being corrected. */
export function Mend({ match, keys }: { match: Match; keys: FaceKeys | undefined }): VNode | null {
  const { mending } = typing.value;
  const entry = mending && match.log.at(mending.index);
  const close = (): void => typeIn({ mending: null });
  const isLost = !!mending && (!entry || 'names' in entry.action);
  // A mend from storage can name a move that a damaged game has lost.
  useEffect(() => {
    if (isLost) close();
  }, [isLost]);
  if (!entry || 'names' in entry.action) return null;

  const { index, faces, total } = mending;
  const numbers = [total?.trim() ? Number(total) : NaN];
  const action = { ...entry.action, ...(total === undefined ? { faces } : { numbers }) };
  const preview = match.table.previewMend(index, action);
  const name = entry.state.players[action.seat ?? 0];
  const confirm = (): void => {
    match.table.mend(index, action);
    close();
  };
  return (
    <Dialog
      title={say(total === undefined ? 'mend.title' : 'mend.titleTotal', { name })}
      cancel={close}
    >
      {total === undefined ? (
        <CorrectionPad
          {...mending}
          keys={keys}
          change={(next) => typeIn({ mending: { index, ...next } })}
        />
      ) : (
        <NumberField
          label={say('farkle.total')}
          bounds={{ min: 0, step: 50 }}
          value={total}
          change={(text) => typeIn({ mending: { ...mending, total: text } })}
        />
      )}
      <p role="status">
        {preview.ok ? effectOf(preview, match) : whyRefused(preview.refusal, entry.state)}
      </p>
      <div class="actions">
        <Button primary once data-confirm press={preview.ok && confirm}>
          {say('mend.confirm')}
        </Button>
        <Button once press={close}>
          {say('cancel')}
        </Button>
      </div>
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
