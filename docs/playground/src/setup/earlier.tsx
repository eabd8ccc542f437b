import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { replay } from 'pubdice';
import { attempt } from '../attempt.js';
import { openBackup, saveBackup } from '../game/backup.js';
import { current, earlierGames, MOST_EARLIER, replaceGame } from '../game/current.js';
import { openGame, type SavedGame } from '../game/saved.js';
import { kitOf, titleOf } from '../kits.js';
import { go } from '../links/address.js';
import { followTable } from '../settle/own.js';
import { Button } from '../ui/controls.js';
import { say } from '../words/words.js';

/** The games that others have taken the place of, and the way to a file and back. */
export function EarlierGames(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const games = earlierGames.value;

  async function openFile(input: HTMLInputElement): Promise<void> {
    for (const file of input.files ?? []) await openBackup(file);
    // Or picking the same file again would be no change.
    input.value = '';
  }

  return (
    <section class="card earlier">
      <h2>{say('earlier.title')}</h2>
      <p class="aside">{say('earlier.about', { most: MOST_EARLIER })}</p>
      <ol class="ruled">
        {games.map((saved) => (
          <Row saved={saved} />
        ))}
      </ol>
      <div class="actions">
        <Button press={(games.length > 0 || !!current.value) && saveBackup}>
          {say('earlier.save')}
        </Button>
        <Button press={() => picker.current?.click()}>{say('earlier.openFile')}</Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => void openFile(currentTarget)}
      />
    </section>
  );
}

function Row({ saved }: { saved: SavedGame }): VNode {
  const { game, options, actions } = saved.record;
  const result = useMemo(
    () => attempt(() => replay(kitOf(game).game, saved.record)).value?.state.result,
    [saved],
  );
  const reopen = (): void => {
    const table = openGame(saved);
    if (!table) return scrollTo(0, 0);
    replaceGame(table, saved);
    followTable(game);
    go('play');
  };
  return (
    <li class="row spread">
      <p>
        <b>{titleOf(game, options)}</b> · {say(result ? 'earlier.finished' : 'earlier.unfinished')}{' '}
        · {say('earlier.moves', { count: actions.length })}
        <bdi class="aside">{options.players.join(', ')}</bdi>
      </p>
      <Button once press={reopen}>
        {say('earlier.open')}
      </Button>
    </li>
  );
}
