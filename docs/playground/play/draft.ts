// The form for a new game, as it is typed. The library checks it when the game starts.
import type { AcesOptions, HorseOptions } from 'dicecup';
import { DEFAULT_RULES, type HouseRules } from '../house-rules.js';
import type { Match, State } from './match.js';

/** One player in the form. */
export interface DraftSeat {
  readonly name: string;
  readonly computer: boolean;
  readonly dice: string;
}

/** The whole form. It holds the rules of both games, so that switching game loses nothing. */
export interface Draft extends HouseRules {
  readonly game: State['game'];
  readonly seats: readonly DraftSeat[];
  /** `null` is the game's own way: the first seat in Aces, and a roll-off in Horse. */
  readonly first: number | null;
  readonly dicePerSeat: boolean;
  readonly startingDice: string;
  readonly horsesToWin: string;
}

const NAMES = ['Kari', 'Ola', 'Per', 'Siri', 'Nils', 'Åse', 'Bjørn', 'Liv'];
const DICE = String(DEFAULT_RULES.startingDice);

/** The form for another game like `match`, or for a first game. */
export function draftOf(match: Match | null): Draft {
  const rules = { ...DEFAULT_RULES, ...match?.state.rules };
  const { startingDice } = rules;
  const dicePerSeat = typeof startingDice !== 'number';
  return {
    ...rules,
    game: match?.state.game ?? 'aces',
    seats: (match?.state.players ?? NAMES.slice(0, 4)).map((name, seat) => ({
      name,
      computer: match?.computers[seat] ?? seat > 0,
      dice: String(dicePerSeat ? startingDice[seat] : startingDice),
    })),
    first: match?.state.game === 'aces' && rules.first === 0 ? null : rules.first,
    dicePerSeat,
    startingDice: dicePerSeat ? DICE : String(startingDice),
    horsesToWin: String(rules.horsesToWin),
  };
}

/** The form with one more computer player, under a name that is free. */
export function withSeat(draft: Draft, numbered: (number: number) => string): Draft {
  const { seats } = draft;
  const names = [...NAMES, ...seats.map((_, at) => numbered(NAMES.length + 1 + at))];
  const name = names.find((free) => seats.every((seat) => seat.name !== free)) ?? '';
  return { ...draft, seats: [...seats, { name, computer: true, dice: DICE }] };
}

/** The form without one player. Whoever was to start still does. */
export function withoutSeat(draft: Draft, seat: number): Draft {
  const { seats, first } = draft;
  return {
    ...draft,
    seats: seats.filter((_, at) => at !== seat),
    first: first === null || first === seat ? null : first - Number(first > seat),
  };
}

/** The options that the form asks for. */
export function optionsOf(draft: Draft): AcesOptions | HorseOptions {
  const { seats, first, ending, keepRolling, aces, kickers, lockKept, ties, playUntil } = draft;
  const players = seats.map(({ name }) => name.trim());
  if (draft.game === 'horse') {
    const horsesToWin = Number(draft.horsesToWin);
    return { players, first, horsesToWin, aces, kickers, lockKept, ties, playUntil };
  }
  const startingDice = draft.dicePerSeat
    ? seats.map(({ dice }) => Number(dice))
    : Number(draft.startingDice);
  return { players, first: first ?? 0, startingDice, ending, keepRolling };
}
