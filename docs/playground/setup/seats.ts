import { parsePlayers, referee, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import { describe, kitOf } from '../games.js';
import { LEVELS, type Match } from '../play/match.js';
import type { Text } from '../text/en.js';
import { button, input, select } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { computersOf, withSeat, type Draft, type DraftChange, type DraftSeat } from './draft.js';

type Player = Match['computers'][number];

/** The players of a new game, a button for one more, and how many the game takes. */
export function seatList(draft: Draft, change: DraftChange, t: Text): Child[] {
  const { game, seats } = draft;
  const { players } = kitOf(game);
  const add = (): void => {
    change(withSeat(draft, t.setup.player));
  };
  return [
    h('ol', { class: 'players' }, ...seats.map((_, at) => seatRow(draft, at, change, t))),
    button({ 'data-home': true }, seats.length < players.max && add, t.setup.add),
    h('p', { id: 'bounds', class: 'aside' }, t.setup.bounds(describe(game, t).title, players)),
  ];
}

function seatRow(draft: Draft, at: number, change: DraftChange, t: Text): Tag {
  const { game, seats } = draft;
  const seat = seats[at];
  const who = t.setup.player(at + 1);
  const fault = nameFault(
    seats.map(({ name }) => name.trim()),
    at,
    t,
  );
  const edit = (changes: Partial<DraftSeat>): void => {
    change({ seats: seats.with(at, { ...seat, ...changes }) });
  };
  const remove = (): void => {
    change({ seats: seats.filter((other) => other !== seat) });
  };
  const box = { type: 'text', 'aria-label': t.setup.nameOf(who), 'aria-invalid': fault !== null };
  return h(
    'li',
    {},
    input(box, seat.name, (name) => {
      edit({ name });
    }),
    playerSelect(
      who,
      computersOf(draft)[at],
      (computer) => {
        edit({ computer });
      },
      t,
    ),
    button(
      {
        class: 'key',
        'aria-label': t.setup.remove(who),
        'aria-describedby': 'bounds',
        'data-once': true,
      },
      seats.length > kitOf(game).players.min && remove,
      icon('remove'),
    ),
    h('p', { class: 'refusal', role: 'alert' }, fault),
  );
}

/** A list to pick who plays a seat: a person, or the computer at a level. */
export function playerSelect(
  who: string,
  player: Player,
  change: (player: Player) => void,
  t: Text,
): Tag {
  const computers = LEVELS.map((level) => [level, t.setup.levels[level]] as const);
  const props = { 'aria-label': t.setup.playedBy(who) };
  return select<Player>([[false, t.setup.person], ...computers], player, change, props);
}

/** What is wrong with the name in a seat, and whose it is, or `null` if nothing is. */
export function nameFault(names: readonly string[], seat: number, t: Text): string | null {
  const name = names[seat];
  const who = t.setup.player(seat + 1);
  if (name === '') return t.setup.noName(who);
  const refusalOf = (some: readonly string[]): Refusal | null =>
    attempt(() => parsePlayers(some, 1, some.length)).refusal;
  // Another's bad name is theirs to mend, so only sound ones are compared with this.
  const others = names.filter((other, at) => at !== seat && !refusalOf([other]));
  const refusal =
    refusalOf([name]) ?? others.map((other) => refusalOf([other, name])).find(Boolean);
  return refusal ? `${who}: ${referee.explain(refusal, { language: t.language })}` : null;
}
