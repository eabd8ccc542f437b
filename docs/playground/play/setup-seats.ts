import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { button, input } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { withoutSeat, withSeat, type Draft, type DraftSeat } from './draft.js';

type Change = (changes: Partial<Draft>) => void;

const TABLE_SIZES = { aces: { min: 3, max: 8 }, horse: { min: 2, max: 100 } };

/** The players of a new game, and a button for one more. */
export function seatList(change: Change, t: Text): Tag[] {
  const { draft } = app;
  const hasRoom = draft.seats.length < TABLE_SIZES[draft.game].max;
  const add = (): void => {
    change(withSeat(draft, t.setup.player));
  };
  return [
    h('ol', { class: 'players' }, ...draft.seats.map((_, at) => seatRow(draft, at, change, t))),
    button({ 'data-home': true }, hasRoom && add, t.setup.add),
  ];
}

function seatRow(draft: Draft, at: number, change: Change, t: Text): Tag {
  const { game, seats, dicePerSeat } = draft;
  const seat = seats[at];
  const who = t.setup.player(at + 1);
  const edit = (changes: Partial<DraftSeat>): void => {
    change({ seats: seats.with(at, { ...seat, ...changes }) });
  };
  const swap = (): void => {
    edit({ computer: !seat.computer });
  };
  const remove = (): void => {
    change(withoutSeat(draft, at));
  };
  const kind = seat.computer ? t.computer : t.setup.person;
  return h(
    'li',
    {},
    input({ type: 'text', 'aria-label': t.setup.nameOf(who) }, seat.name, (name) => {
      edit({ name });
    }),
    game === 'aces' &&
      dicePerSeat &&
      input({ type: 'number', min: 0, 'aria-label': t.setup.diceOf(who) }, seat.dice, (dice) => {
        edit({ dice });
      }),
    button(
      { class: 'button kind', 'aria-label': `${who}: ${kind}` },
      swap,
      icon(seat.computer ? 'computer' : 'person'),
      kind,
    ),
    button(
      { class: 'key', 'aria-label': t.setup.remove(who) },
      seats.length > TABLE_SIZES[game].min && remove,
      icon('remove'),
    ),
  );
}
