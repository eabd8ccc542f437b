// The form for a new game, as it is typed.
import { GAME_IDS, kitOf } from '../games.js';
import { LEVELS, type Match } from '../play/match.js';
import { isCount, isFlag, isText, listOf, mapOf, oneOf, shaped } from '../shapes.js';
import { typedFrom, type Typed } from './options.js';

/** One player in the form. */
export interface DraftSeat {
  readonly id: number;
  readonly name: string;
  /** Who plays the seat, or `null` to go by whether the dice are real. */
  readonly computer: Match['computers'][number] | null;
}

/** The whole form. It holds the rules of every game, so that switching game loses nothing. */
export interface Draft {
  readonly realDice: boolean;
  readonly game: string;
  readonly seats: readonly DraftSeat[];
  /** The id for the next seat. None is used twice, as an option may still speak of an old one. */
  readonly nextId: number;
  readonly rules: Readonly<Partial<Record<string, Typed>>>;
}

/** Changes some fields of the form. */
export type DraftChange = (changes: Partial<Draft>) => void;

const NAMES = ['Kari', 'Ola', 'Per', 'Siri', 'Nils', 'Åse', 'Bjørn', 'Liv'];

/** The form for a first game. */
export const FIRST_DRAFT: Draft = {
  realDice: false,
  game: GAME_IDS[0],
  seats: NAMES.slice(0, 4).map((name, id) => ({ id, name, computer: null })),
  nextId: 4,
  rules: {},
};

/** Whether a stored value is a form. */
export const isDraft = shaped<Draft>({
  realDice: isFlag,
  game: oneOf(GAME_IDS),
  seats: listOf(
    shaped<DraftSeat>({ id: isCount, name: isText, computer: oneOf([...LEVELS, false, null]) }),
  ),
  nextId: isCount,
  rules: mapOf(mapOf(isText)),
});

/** The form for another game like `match`. */
export function draftOf({ state, computers }: Match, realDice: boolean): Draft {
  const { game, players, rules } = state;
  const seats = players.map((name, id) => ({ id, name, computer: computers[id] }));
  return {
    realDice,
    game,
    seats,
    nextId: seats.length,
    rules: { [game]: typedFrom(kitOf(game), rules) },
  };
}

/** Who plays each seat. Real dice are thrown by people; on the screen, all but one are computers. */
export function computersOf({ seats, realDice }: Draft): Match['computers'] {
  return seats.map(({ computer }, seat) => computer ?? (realDice || seat === 0 ? false : 'normal'));
}

/** The form with the other kind of dice, and each seat as it starts with those. */
export function withDice(draft: Draft, realDice: boolean): Draft {
  return { ...draft, realDice, seats: draft.seats.map((seat) => ({ ...seat, computer: null })) };
}

/** The form with one more seat. */
export function withSeat(draft: Draft, numbered: (number: number) => string): Draft {
  const { seats, nextId } = draft;
  const name = freeName(seats, numbered);
  return { ...draft, seats: [...seats, { id: nextId, name, computer: null }], nextId: nextId + 1 };
}

/** A name that none of some players has. */
export function freeName(
  players: readonly { readonly name: string }[],
  numbered: (number: number) => string,
): string {
  const names = [...NAMES, ...players.map((_, at) => numbered(NAMES.length + 1 + at))];
  return names.find((free) => players.every(({ name }) => name !== free)) ?? '';
}
