import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameState } from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/dice.js';
import { explain, say } from '../words/words.js';
import { unlessTyped } from './moves.js';

/** Whose turn it is or who won, between Undo and Redo. A screen reader also hears the latest move. */
export function Call({ match, headline }: { match: Match; headline: string | undefined }): VNode {
  const { table, state, log, person, computer, canUndo, canRedo } = match;
  const [undoneTo, setUndoneTo] = useState<GameState>();
  const mover = person ?? computer ?? state.turn;
  const sentences = (log.at(-1)?.events ?? []).map((event) => explain(event, state));
  const usual =
    mover === null
      ? (sentences.pop() ?? say('play.over'))
      : say('play.toPlay', { name: state.players[mover] });
  const undo = (): void => {
    table.undo();
    setUndoneTo(table.get().state);
  };
  return (
    <div class="row call" data-over={mover === null}>
      <Button press={undoTyping(match) ?? (canUndo && undo)}>
        <Icon name="undo" />
        {say('play.undo')}
      </Button>
      <p role="status">
        <span class="spoken">{undoneTo === state ? say('play.undone') : sentences.join(' ')} </span>
        <strong>{headline ?? usual}</strong>
      </p>
      <Button press={canRedo && (() => unlessTyped(match, table.redo))}>
        <Icon name="redo" />
        {say('play.redo')}
      </Button>
    </div>
  );
}

/** Undo first takes back what is typed, and then what is marked. */
function undoTyping({ table, view, dice, draft }: Match): (() => unknown) | undefined {
  const { total, buncos } = typing.value;
  if (total) return () => typeIn({ total: '' });
  if (buncos.length > 0) return () => typeIn({ buncos: buncos.slice(0, -1) });
  if (draft.faces.length > 0) return () => table.enter([]);
  const isMarked =
    draft.numbers.length > 0 || dice.some(({ marked }, at) => marked !== view.kept[at]);
  return isMarked ? () => table.select({ keep: view.kept }) : undefined;
}
