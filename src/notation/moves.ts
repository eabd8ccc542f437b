// Between the words for a move and the move itself: which dice are meant, and what fits the game.
import { countOf, FACES, isAmong } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import { refusalIn } from '../core/rule-error.js';
import type { Kit } from '../kits/kit.js';
import type { Phrase } from '../kits/notation.js';
import type { KitMove, View } from '../kits/parts.js';
import { marked, spaced, unmarked } from '../kits/phrases.js';
import type { Dice } from './script.js';

type Marks = readonly boolean[];

/**
 * The ways to find some dice on the table: none if they are not there, and `null` if the words do
 * not say which dice they are. Of dice that `areKept`, those kept before are taken first, and then the leftmost.
 */
export function findDice(view: View, dice: Dice, areKept: boolean): Marks[] | null {
  const { faces, kept } = view;
  if (dice.shape === 'allBut') {
    const left = findDice(view, { ...dice, shape: null }, !areKept);
    return left && left.map((marks) => marks.map((isMarked) => !isMarked));
  }
  const isNamed = dice.faces.length + dice.every.length > 0;
  const starts = dice.shape || !isNamed ? findShape(view, dice.shape, areKept) : [[]];
  if (!starts || !isNamed) return starts;

  const ways: Marks[] = [];
  for (const start of starts) {
    const marks = faces.map((face, die) => start.at(die) === true || dice.every.includes(face));
    const mark = (face: number): boolean => {
      const first = faces.findIndex(
        (each, die) => each === face && !marks[die] && kept[die] === areKept,
      );
      const die = first < 0 ? faces.findIndex((each, at) => each === face && !marks[at]) : first;
      return die >= 0 && (marks[die] = true);
    };
    if (dice.faces.every(mark) && isAmong(dice.every, faces)) ways.push(marks);
  }
  return ways;
}

function findShape({ faces, kept }: View, shape: Dice['shape'], areKept: boolean): Marks[] | null {
  const thrown = kept.map((stays) => !stays);
  if (shape === 'all' || shape === 'none') return [faces.map(() => shape === 'all')];
  // "Kept them" is the dice that were kept before, or those just thrown.
  if (shape === 'them') return areKept && kept.includes(true) ? [kept, thrown] : null;
  if (shape === 'rest') return !areKept && kept.includes(true) ? [thrown] : null;
  const alike = FACES.filter(
    (face) => countOf(faces, face) === (shape === 'triple' ? 3 : 2),
  ).reverse();
  if (shape === null || alike.length < (shape === 'pairs' ? 2 : 1)) return null;
  const groups = shape === 'pairs' ? [alike] : alike.map((face) => [face]);
  return groups.map((group) => faces.map((face) => group.includes(face)));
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
  const ranked = moves.map((move) => ({ move, worth: worthOf(move), stays: stays(move) }));
  for (const { move } of ranked.sort((a, b) => b.worth - a.worth || b.stays - a.stays)) {
    const key = move.keep
      ? `${move.type} ${spaced(marked(faces, move.keep).sort())}`
      : JSON.stringify(move);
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
  return isAmong(marked(table, keep), hand) ? without(hand, marked(table, keep)) : undefined;
}

/** Some faces, less one die for each of some that are among them. */
export function without(faces: readonly number[], gone: readonly number[]): number[] {
  const left = [...faces];
  for (const face of gone) left.splice(left.indexOf(face), 1);
  return left;
}
