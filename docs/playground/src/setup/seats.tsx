import type { VNode } from 'preact';
import { parsePlayers, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import { LEVELS } from '../game/saved.js';
import { describe, kitOf } from '../kits.js';
import { Alert, Button, Select, TextBox } from '../ui/controls.js';
import { Icon } from '../ui/dice.js';
import { explain, say } from '../words/words.js';
import { changeDraft, freeName, playersOf, withGhosts, type Draft, type Player } from './draft.js';

/** The players of a new game, a button for one more, and how many the game takes. */
export function Seats({ form }: { form: Draft }): VNode {
  const { game, seats, nextId } = form;
  const { min, max } = kitOf(game).players;
  const ghosts = withGhosts(form).seats.length - seats.length;
  const add = (): void =>
    changeDraft({
      seats: [...seats, { id: nextId, name: freeName(seats), computer: null }],
      nextId: nextId + 1,
    });
  return (
    <section class="card">
      <h2>{say('players.title')}</h2>
      <ol class="players">
        {seats.map(({ id }, at) => (
          <Row key={id} form={form} at={at} />
        ))}
      </ol>
      <Button data-home press={seats.length < max && add}>
        {say('setup.add')}
      </Button>
      <p id="bounds" class="aside">
        {say('setup.bounds', { game: describe(game).title, min, max })}
        {ghosts > 0 && ` ${say('setup.ghosts', { count: ghosts })}`}
      </p>
    </section>
  );
}

function Row({ form, at }: { form: Draft; at: number }): VNode {
  const { game, seats } = form;
  const seat = seats[at];
  const player = say('setup.player', { number: at + 1 });
  const fault = nameFault(
    seats.map(({ name }) => name.trim()),
    at,
  );
  const edit = (changes: Partial<typeof seat>): void =>
    changeDraft({ seats: seats.with(at, { ...seat, ...changes }) });
  const remove = (): void => changeDraft({ seats: seats.filter((other) => other !== seat) });
  return (
    <li>
      <TextBox
        label={say('setup.nameOf', { player })}
        invalid={!!fault}
        value={seat.name}
        change={(name) => edit({ name })}
      />
      <PlayerSelect
        player={player}
        value={playersOf(form)[at]}
        change={(computer) => edit({ computer })}
      />
      <RemoveButton player={player} press={seats.length > kitOf(game).players.min && remove} />
      <Alert>{fault}</Alert>
    </li>
  );
}

/** Takes a player off a list. The element `bounds` says why it may be off. */
export function RemoveButton({
  player,
  press,
}: {
  player: string;
  press: (() => void) | false;
}): VNode {
  return (
    <Button
      class="key"
      once
      aria-label={say('setup.remove', { player })}
      aria-describedby="bounds"
      press={press}
    >
      <Icon name="remove" />
    </Button>
  );
}

/** A list to pick who plays a seat: a person, or the computer at a level. */
export function PlayerSelect({
  player,
  value,
  change,
}: {
  player: string;
  value: Player;
  change: (value: Player) => void;
}): VNode {
  const computers = LEVELS.map((level) => [level, say(`setup.levels.${level}`)] as const);
  return (
    <Select<Player>
      label={say('setup.playedBy', { player })}
      choices={[[false, say('setup.person')], ...computers]}
      value={value}
      change={change}
    />
  );
}

/** What is wrong with the name in a seat, and whose it is, or `null` if nothing is. */
export function nameFault(names: readonly string[], seat: number): string | null {
  const name = names[seat];
  const player = say('setup.player', { number: seat + 1 });
  if (name === '') return say('setup.noName', { player });
  const refusalOf = (some: readonly string[]): Refusal | null =>
    attempt(() => parsePlayers(some, 1, some.length)).refusal;
  // Another's bad name is theirs to mend, so only sound ones are compared with this.
  const others = names.filter((other, at) => at !== seat && !refusalOf([other]));
  const refusal =
    refusalOf([name]) ?? others.map((other) => refusalOf([other, name])).find(Boolean);
  return refusal ? `${player}: ${explain(refusal)}` : null;
}
