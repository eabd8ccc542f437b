import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parsePlayers, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import { LEVELS } from '../game/saved.js';
import { describe, kitOf } from '../kits.js';
import { Alert, Box, Button, IconButton, Select, type Control } from '../ui/controls.js';
import { explain, say } from '../words/words.js';
import { changeDraft, freeName, playersOf, withGhosts, type Draft, type Player } from './draft.js';

/** The players of a new game. */
export function Seats({ form }: { form: Draft }): VNode {
  const { game, seats, nextId } = form;
  const { min, max } = kitOf(game).players;
  const ghosts = withGhosts(form).seats.length - seats.length;
  const bounds = say('setup.bounds', { game: describe(game).title, min, max });
  return (
    <section class="card players">
      <h2>{say('players.title')}</h2>
      <Lineup
        game={game}
        players={seats}
        newcomer={{ id: nextId, name: freeName(seats), computer: null }}
        about={ghosts > 0 ? `${bounds} ${say('setup.ghosts', { count: ghosts })}` : bounds}
        change={(next) =>
          changeDraft({ seats: next, nextId: Math.max(nextId, ...next.map(({ id }) => id + 1)) })
        }
      >
        {(_, { at, player, edit }) => (
          <PlayerSelect
            label={player}
            value={playersOf(form)[at]}
            change={(computer) => edit({ computer })}
          />
        )}
      </Lineup>
    </section>
  );
}

interface LineupProps<Each> {
  game: string;
  players: readonly Each[];
  /** Whom the button adds. */
  newcomer: NoInfer<Each>;
  /** How many the game takes, which is why a button may be off. */
  about: string;
  change: (players: Each[]) => void;
  /** The controls that follow a name. */
  children: (
    each: Each,
    row: { at: number; player: string; edit: (changes: Partial<Each>) => void },
  ) => VNode;
}

/** Players to name, to add and to remove. */
export function Lineup<Each extends { id?: number; name: string }>(
  props: LineupProps<Each>,
): VNode {
  const { game, players, newcomer, about, change, children } = props;
  const { min, max } = kitOf(game).players;
  const names = players.map(({ name }) => name.trim());
  const list = useRef<HTMLOListElement>(null);
  const added = useRef(false);
  const add = (): void => {
    added.current = true;
    change([...players, newcomer]);
  };
  useLayoutEffect(() => {
    const box = added.current ? list.current?.lastElementChild?.querySelector('input') : null;
    added.current = false;
    box?.focus();
    box?.select();
  }, [players.length]);
  const rows = players.map((each, at) => {
    const player = say('setup.player', { number: at + 1 });
    const fault = nameFault(names, at);
    const edit = (changes: object): void => change(players.with(at, { ...each, ...changes }));
    return (
      <li key={each.id}>
        <Box
          label={say('setup.nameOf', { player })}
          invalid={!!fault}
          value={each.name}
          change={(name) => edit({ name })}
        />
        {children(each, { at, player, edit })}
        <IconButton
          icon="remove"
          once
          aria-label={say('setup.remove', { player })}
          aria-describedby="bounds"
          press={players.length > min && (() => change(players.toSpliced(at, 1)))}
        />
        <Alert>{fault}</Alert>
      </li>
    );
  });
  return (
    <>
      <ol ref={list} class="stack lineup">
        {rows}
      </ol>
      <Button data-home press={players.length < max && add}>
        {say('setup.add')}
      </Button>
      <p id="bounds" class="aside">
        {about}
      </p>
    </>
  );
}

/** A list to pick who plays the seat with a label: a person, or the computer at a level. */
export function PlayerSelect({ label: player, value, change }: Control<Player>): VNode {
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
