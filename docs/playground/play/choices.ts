// What a person can choose in a position. It all follows from the kit's legal moves and its view.
import { referee, type KitMove, type View } from 'pubdice';
import { kitOf } from '../games.js';
import { moverOf, personToPlay, type Entry, type Match } from './match.js';

/** A position, as the player on turn sees it. */
export interface Choices extends View {
  /** The legal moves. There are none while a computer is to play. */
  readonly legal: readonly KitMove[];
  /** Whether the dice can be tapped to keep. */
  readonly keeping: boolean;
  /** For each die, whether it is marked to keep, and whether it has to stay so. */
  readonly marked: readonly boolean[];
  readonly locked: readonly boolean[];
  /** The lists of numbers to pick from, and the one that is picked. */
  readonly offers: readonly (readonly number[])[];
  readonly picked: readonly number[];
}

/** The choices of a match. */
export function choicesOf(match: Match): Choices {
  const { state, entry } = match;
  const kit = kitOf(state.game);
  const view = kit.view(state);
  const legal = personToPlay(match) ? kit.game.legalMoves(state) : [];
  const keeping = legal.some(({ keep }) => keep?.includes(true));
  const rolls = legal.filter(({ type }) => type === 'roll');
  const offers = legal.flatMap(({ numbers }) => (numbers ? [numbers] : []));
  const picked = offers.find((numbers) => numbers.join() === entry.numbers.join());
  return {
    ...view,
    legal,
    keeping,
    marked: keeping && entry.keep.length === view.faces.length ? entry.keep : view.kept,
    locked: view.kept.map((kept, at) => keeping && kept && rolls.every(({ keep }) => keep?.[at])),
    offers,
    picked: picked ?? (offers.length === 1 ? offers[0] : []),
  };
}

/** Every type of move in a game, so that each button keeps its place from turn to turn. */
export function moveTypesOf({ state }: Match, { legal }: Choices): string[] {
  const worded = Object.keys(referee.describe(state.game).moves);
  return [...new Set([...worded, ...legal.map(({ type }) => type)])];
}

/** The move of a type, with the dice and numbers that are chosen for it. */
export function moveOf(match: Match, choices: Choices, type: string): KitMove {
  const { legal, keeping, marked, picked } = choices;
  const alike = legal.filter((move) => move.type === type);
  // A move that is not legal yet gets the marks too, so that its refusal speaks of them.
  const takesKeep = keeping && (alike.length === 0 || alike.some(({ keep }) => keep));
  return {
    type,
    seat: moverOf(match) ?? undefined,
    ...(takesKeep && marked.includes(true) && { keep: marked }),
    ...(picked.length > 0 && { numbers: picked }),
  };
}

/** The marks that make a move. A roll that names no dice keeps none, and another move changes none. */
export function entryFor({ state, entry }: Match, { type, keep, numbers = [] }: KitMove): Entry {
  const { faces } = kitOf(state.game).view(state);
  const unnamed = type === 'roll' ? faces.map(() => false) : entry.keep;
  return { ...entry, keep: keep ?? unnamed, numbers };
}
