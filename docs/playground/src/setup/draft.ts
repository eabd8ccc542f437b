// The form for a new game, as it is typed.
import * as v from 'valibot';
import { current } from '../game/current.js';
import { Computer, type Match } from '../game/saved.js';
import { GAME_IDS, kitOf } from '../kits.js';
import { storedSignal } from '../storage/local.js';
import { say } from '../words/words.js';
import { typedFrom } from './options.js';

const Draft = v.object({
  realDice: v.boolean(),
  game: v.picklist(GAME_IDS),
  // A seat whose `computer` is `null` goes by whether the dice are real.
  seats: v.array(v.object({ id: v.number(), name: v.string(), computer: v.nullable(Computer) })),
  /** The id for the next seat. None is used twice, as an option may still speak of an old one. */
  nextId: v.number(),
  /** By game, so that switching game loses nothing. */
  rules: v.record(v.string(), v.optional(v.record(v.string(), v.string()))),
});

/** The whole form. */
export type Draft = v.InferOutput<typeof Draft>;

/** Who plays a seat: the computer at a level, or with `false` a person. */
export type Player = v.InferOutput<typeof Computer>;

const NAMES = ['Kari', 'Ola', 'Per', 'Siri', 'Nils', 'Åse', 'Bjørn', 'Liv'];

const FIRST_DRAFT: Draft = {
  realDice: false,
  game: GAME_IDS[0],
  seats: NAMES.slice(0, 4).map((name, id) => ({ id, name, computer: null })),
  nextId: 4,
  rules: {},
};

/** The form. */
export const draft = storedSignal(
  'draft',
  Draft,
  current.value ? draftLike(current.value, {}) : FIRST_DRAFT,
);

/** Changes some fields of the form. */
export function changeDraft(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
}

/** The form for another game like this one: those who are still there, and no score picked up. */
export function draftLike({ kit, state, log, bots, real }: Match, others: Draft['rules']): Draft {
  const ghosts: unknown[] =
    'ghosts' in state.rules && Array.isArray(state.rules.ghosts) ? state.rules.ghosts : [];
  const seats = state.players.flatMap((name, id) => {
    const bot = bots[id];
    return ghosts.includes(id) ? [] : { id, name, computer: bot !== null && bot !== 'own' && bot };
  });
  // Once the seats have changed, what the game began with by seat no longer fits them.
  const reseated = log.some(({ action }) => 'names' in action);
  const agreed = Object.entries((log.at(0)?.state ?? state).rules).filter(
    ([name, value]) =>
      name !== 'ghosts' &&
      !(reseated && (Array.isArray(value) || kit.options[name].kind === 'seat')),
  );
  const rules = { ...others, [state.game]: typedFrom(kit, Object.fromEntries(agreed)) };
  return { realDice: real[0], game: state.game, seats, nextId: state.players.length, rules };
}

/** Who plays each seat. Real dice are thrown by people; on the screen, all but one are computers. */
export function playersOf({ seats, realDice }: Draft): Player[] {
  return seats.map(({ computer }, seat) => computer ?? (realDice || seat === 0 ? false : 'normal'));
}

/** The form with the other kind of dice. Those who were to throw real ones stay people. */
export function withDice(form: Draft, realDice: boolean): Draft {
  const players = playersOf(form);
  const seats = form.seats.map((seat, at) => ({
    ...seat,
    computer: realDice ? null : players[at],
  }));
  return { ...form, realDice, seats };
}

/** The form with as many ghosts as fill the last table, in a game that has such. */
export function withGhosts(form: Draft): Draft {
  const { game, seats, rules } = form;
  const { options, players } = kitOf(game);
  const length =
    'ghosts' in options ? (players.step - (seats.length % players.step)) % players.step : 0;
  const names = [
    say('bunco.ghost'),
    ...Array.from({ length: players.max }, (_, at) => `${say('bunco.ghost')} ${at + 2}`),
  ];
  const free = names.filter((name) =>
    seats.every((seat) => seat.name.trim().toLowerCase() !== name.toLowerCase()),
  );
  const ghosts = free.slice(0, length).map((name, at) => ({ id: -1 - at, name, computer: null }));
  const flags = Object.fromEntries(ghosts.map(({ id }) => [`ghosts.${id}`, 'true']));
  const typed = { ...rules[game], ...flags };
  return { ...form, seats: [...seats, ...ghosts], rules: { ...rules, [game]: typed } };
}

/** A name that none of some players has. */
export function freeName(players: readonly { readonly name: string }[]): string {
  const numbered = players.map((_, at) => say('setup.player', { number: NAMES.length + 1 + at }));
  return [...NAMES, ...numbered].find((free) => players.every(({ name }) => name !== free)) ?? '';
}
