import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { referee, type LogEntry, type SeatChange } from 'pubdice';
import type { Match } from '../game/saved.js';
import { verbOf } from '../kits.js';
import { go } from '../links/address.js';
import { question } from '../messages.js';
import { openDispute } from '../settle/own.js';
import { download } from '../storage/download.js';
import { Button } from '../ui/controls.js';
import { Dice } from '../ui/dice.js';
import { explain, language, say, wording, words } from '../words/words.js';
import { Pencil } from './mend.js';
import { unlessTyped } from './moves.js';

/** The log is cut by this many moves at a time, so that its lines seldom shift under a reader. */
const CHUNK = 100;

/** How many of the waiting moves are listed. */
const MOST_WAITING = 6;

/** The game so far, each line a link to its rule, and the ways to take the game elsewhere. */
export function Log({ match: { table, state, log } }: { match: Match }): VNode {
  // A finished game is listed whole, as its review may cite any move.
  const from = state.result ? 0 : Math.max(Math.floor(log.length / CHUNK) - 1, 0) * CHUNK;
  const rows = useMemo(
    () => log.slice(from).map((entry, at) => <Row entry={entry} index={from + at} />),
    [log, language.value],
  );
  const notation = (): string => referee.formatNotation(table.record(), wording());
  const refer = (): void => {
    openDispute({ kind: 'game', text: notation() });
    go('settle/game');
  };
  return (
    <section class="card log">
      <h2>{say('log.title')}</h2>
      <p class="aside">{say(from > 0 ? 'log.cut' : log.length > 0 ? 'log.help' : 'log.empty')}</p>
      <div class="actions">
        <Button press={() => download(`${state.game}.txt`, notation())}>{say('log.save')}</Button>
        <Button press={refer}>{say('log.refer')}</Button>
      </div>
      <div class="scroller">
        <ol class="ruled">{rows}</ol>
      </div>
    </section>
  );
}

function changeText({ type: change, names }: SeatChange): string {
  return say(change === 'leave' ? 'log.leave' : 'log.join', { names: words.value.list(names) });
}

function Row({ entry, index }: { entry: LogEntry; index: number }): VNode {
  const { action, events, state } = entry;
  return (
    <li class="row spread">
      {/* The number that the review cites. */}
      <small class="aside">{!('names' in action) && state.actionCount}</small>
      <div>
        {'names' in action && <b>{changeText(action)}</b>}
        {events.map((event) => (
          <a href={`#rules/${event.rule}`}>{explain(event, state)}</a>
        ))}
      </div>
      <Pencil entry={entry} index={index} />
    </li>
  );
}

/** The moves that are off the table, and whether they can come back. */
export function Waiting({ match }: { match: Match }): VNode | null {
  const { table, state, waiting, canRedo } = match;
  const count = waiting.length;
  if (count === 0) return null;

  function redoAll(): void {
    while (table.get().canRedo) table.redo();
  }

  function discardAll(): void {
    while (table.get().waiting.length > 0) table.skip();
  }

  const askToDiscard = (): void => {
    const answers = [{ label: say('waiting.discard'), act: discardAll }];
    question.value = { text: say('ask.discard', { count }), answers };
  };

  return (
    <section class="card waiting">
      <h2>{say('waiting.title', { count })}</h2>
      {!canRedo && <p class="aside">{say('waiting.misfit')}</p>}
      <ol>
        {waiting.slice(0, MOST_WAITING).map((action) =>
          'names' in action ? (
            <li>{changeText(action)}</li>
          ) : (
            <li class="row spread">
              <bdi>{state.players[action.seat ?? -1]}</bdi>
              {action.faces?.length ? (
                <Dice faces={action.faces} />
              ) : (
                [verbOf(state.game, action.type), ...(action.numbers ?? [])].join(' ')
              )}
            </li>
          ),
        )}
      </ol>
      <div class="actions">
        <Button once press={canRedo && (() => unlessTyped(match, redoAll))}>
          {say('waiting.redoAll')}
        </Button>
        {count > 1 && (
          <Button once press={table.skip}>
            {say('waiting.skip')}
          </Button>
        )}
        <Button once press={askToDiscard}>
          {say('waiting.discard')}
        </Button>
      </div>
    </section>
  );
}
