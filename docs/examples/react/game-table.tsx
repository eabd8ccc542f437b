import { referee, type KitMove, type Table } from 'pubdice';
import { useEffect, useSyncExternalStore, type MouseEvent, type ReactElement } from 'react';
import { Die } from './die.js';

const BOT_PAUSE = 800;

/** Any game, for people and computers who share one screen. */
export function GameTable({ table }: { readonly table: Table }): ReactElement {
  const snapshot = useSyncExternalStore(table.subscribe, table.get, table.get);
  const { state, view, dice, buttons, computer, log } = snapshot;
  const latest = log.at(-1);

  useEffect(() => {
    const timer = computer === null ? undefined : setTimeout(() => table.playBot(), BOT_PAUSE);
    return () => {
      clearTimeout(timer);
    };
  }, [table, state, computer]);

  // The second click of a double click would be a legal move too.
  const play = (move: KitMove) => (click: MouseEvent) => click.detail <= 1 && table.play(move);

  return (
    <section>
      <p role="status">{referee.status(state)}</p>
      {dice.length === 0 && view.lastTurn?.faces.map((face, at) => <Die key={at} face={face} />)}
      {dice.map(({ face, marked, locked }, at) => (
        <button
          key={at}
          aria-pressed={marked}
          disabled={locked}
          onClick={() => {
            table.toggle(at);
          }}
        >
          <Die face={face} />
          {marked && '✓'}
        </button>
      ))}
      <p>
        {buttons.map(({ move, refusal }) => (
          <button key={[move.type, move.numbers].join()} disabled={!!refusal} onClick={play(move)}>
            {referee.explainMove(state, move)}
          </button>
        ))}
        <button disabled={!snapshot.canUndo} onClick={table.undo}>
          Undo
        </button>
        <button disabled={!snapshot.canRedo} onClick={table.redo}>
          Redo
        </button>
      </p>
      <p role="log">
        {latest?.events.map((event) => referee.explain(event, latest.state)).join(' ')}
      </p>
    </section>
  );
}
