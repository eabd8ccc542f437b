// Between the words for a move and the move itself: which dice are meant, and what fits the game.
import { countOf, FACES } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import { refusalIn } from '../core/rule-error.js';
import type { Kit } from '../kits/kit.js';
import type { Phrase } from '../kits/notation.js';
import type { KitMove } from '../kits/parts.js';
import { marked, unmarked } from '../kits/phrases.js';
import type { Dice } from './script.js';

type Marks = readonly boolean[];

/**
 * The ways to find some dice on the table: none if they are not there, and `null` if the words do
 * not say which dice they are. Those that are `preferred` are taken first, and then the leftmost.
 */
export function findDice(kit: Kit, state: GameState, dice: Dice, areKept: boolean): Marks[] | null {
  const { faces, kept } = kit.view(state);
  const every = (fits: (face: number) => boolean): Marks => faces.map(fits);
  const alike = (least: number, most: number): number[] =>
    FACES.filter((face) => countOf(faces, face) >= least && countOf(faces, face) <= most).reverse();
  const shapes: Record<NonNullable<Dice['shape']>, () => Marks[] | null> = {
    all: () => [every(() => true)],
    none: () => [every(() => false)],
    them: () => (areKept && kept.includes(true) ? [kept, kept.map((stays) => !stays)] : null),
    rest: () => (!areKept && kept.includes(true) ? [kept.map((stays) => !stays)] : null),
    pair: () => orNull(alike(2, 2).map((face) => every((each) => each === face))),
    triple: () => orNull(alike(3, 3).map((face) => every((each) => each === face))),
    pairs: () => (alike(2, 2).length > 1 ? [every((each) => alike(2, 2).includes(each))] : null),
  };
  const isNamed = dice.faces.length + dice.every.length > 0;
  const starts = dice.shape ? shapes[dice.shape]() : isNamed ? [every(() => false)] : null;
  if (!starts || !isNamed) return starts;

  const order = [...faces.keys()].sort(
    (a, b) => (Number(kept[b]) - Number(kept[a])) * (areKept ? 1 : -1),
  );
  return starts.flatMap((start) => {
    const marks = start.map((isMarked, die) => isMarked || dice.every.includes(faces[die]));
    for (const face of dice.faces) {
      const die = order.find((each) => !marks[each] && faces[each] === face);
      if (die === undefined) return [];
      marks[die] = true;
    }
    return dice.every.every((face) => countOf(faces, face) > 0) ? [marks] : [];
  });
}

function orNull(ways: Marks[]): Marks[] | null {
  return ways.length > 0 ? ways : null;
}

/** The move that a phrase spells, or nothing if the game has no such move. */
export function moveOf(
  kit: Kit,
  state: GameState,
  phrase: Phrase,
  keep?: Marks,
): KitMove | undefined {
  const { game, notation } = kit;
  const own = notation.read?.(state, phrase);
  if (own) return own;
  const { verb, numbers } = phrase;
  // A stand keeps every die, whichever are named.
  const marks = notation.buildsHand && verb === notation.implied ? undefined : keep;
  const shaped = {
    type: verb,
    ...(marks && { keep: marks }),
    ...(verb !== 'roll' && numbers.length > 0 && { numbers }),
  };
  let move: KitMove | undefined;
  refusalIn(() => (move = game.parseMove(shaped)));
  // A game may have another name for its throw.
  return move ?? (verb === 'roll' && !keep ? game.legalMoves(state).at(0) : undefined);
}

/** How many dice a move throws, or `null` if it is not legal. */
export function diceFor({ game }: Kit, state: GameState, move: KitMove): number | null {
  let dice: number | null = null;
  refusalIn(() => (dice = game.diceToRoll(state, move)));
  return dice;
}

/** The legal moves that fit, with one for each set of faces kept. The likeliest comes first. */
export function legalWays(
  kit: Kit,
  state: GameState,
  fits: (move: KitMove, dice: number) => boolean,
): KitMove[] {
  const { faces, kept } = kit.view(state);
  const worthOf = ({ keep }: KitMove): number =>
    keep ? (kit.notation.keepWorth?.(state, keep) ?? 0) : 0;
  // Of two moves that keep the same faces, the strict form means the one that moves fewest dice.
  const stays = ({ keep = [] }: KitMove): number => marked(kept, keep).filter(Boolean).length;
  const ways = new Map<string, KitMove>();
  const moves = kit.game
    .legalMoves(state)
    .filter((move) => fits(move, kit.game.diceToRoll(state, move)));
  for (const move of moves.sort((a, b) => worthOf(b) - worthOf(a) || stays(b) - stays(a))) {
    const key = JSON.stringify({ ...move, keep: marked(faces, move.keep ?? []).sort() });
    if (!ways.has(key)) ways.set(key, move);
  }
  return [...ways.values()];
}

/** The faces thrown, if `hand` is the whole hand after some dice were kept. */
export function thrownIn(
  hand: readonly number[],
  table: readonly number[],
  keep: Marks,
): number[] | undefined {
  if (hand.length !== table.length) return undefined;
  if (keep.every((stays, die) => !stays || hand[die] === table[die])) return unmarked(hand, keep);
  const thrown = [...hand];
  for (const face of marked(table, keep)) {
    if (!thrown.includes(face)) return undefined;
    thrown.splice(thrown.indexOf(face), 1);
  }
  return thrown;
}
