// Between a phrase and a move, for any game.
import { FACES } from '../../core/faces.js';
import type { GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { Kit } from '../../kits/kit.js';
import type { Phrase } from '../../kits/notation.js';
import type { KitMove } from '../../kits/parts.js';
import { marked, spaced } from '../../kits/phrases.js';
import type { Glossary } from '../../kits/glossary.js';
import { faultIn, passes, refuseLine } from './faults.js';
import { keeps } from './phrases.js';

/** Where a phrase stands. */
export interface Place {
  readonly line: number;
  readonly text: string;
  readonly seat: Seat;
}

/** The move that a phrase spells, and the faces that it throws. */
export function parsePhrase(
  kit: Kit,
  state: GameState,
  phrase: Phrase,
  place: Place,
): { move: KitMove; faces: readonly number[] | undefined } {
  const { game, notation } = kit;
  const own = notation.read?.(state, phrase);
  if (own) return { move: own, faces: phrase.verb === 'roll' ? phrase.numbers : undefined };

  const refuse = (): never =>
    refuseLine(place.line, 'bad-move', { text: place.text, hint: game.id });
  const { verb, numbers } = phrase;
  const isRoll = verb === 'roll';
  // A game may have another name for its throw.
  const type =
    isRoll && !passes(() => game.parseMove({ type: verb }))
      ? game.legalMoves(state).at(0)?.type
      : verb;
  const shaped = (keep?: readonly boolean[]): KitMove => {
    const move = { type, ...(keep && { keep }), ...(!isRoll && numbers.length > 0 && { numbers }) };
    const details = faultIn(() => game.parseMove(move))?.details;
    if (!details) return game.parseMove(move);
    if (!('known' in details) || details.reason !== 'stray-list') return refuse();
    const fields = Object.entries(move).filter(([key]) => details.known.includes(key));
    return game.parseMove(Object.fromEntries(fields));
  };

  // What `parseMove` drops, the game has no use for. Only a turn's end may name its dice in vain.
  if (keeps(phrase) && !shaped(claimed(kit, phrase)).keep && verb !== notation.implied) refuse();
  const move = shaped(keeps(phrase) ? parsePlaces(kit, state, phrase, place) : undefined);
  const isLeftOver = numbers.length > 0 && !move.numbers;
  if (
    isLeftOver &&
    !isRoll &&
    !(passes(() => game.diceToRoll(state, move)) && game.diceToRoll(state, move) > 0)
  )
    refuse();
  return { move, faces: isRoll || isLeftOver ? numbers : undefined };
}

/** Finds the dice that show the kept faces: those already kept first, then the leftmost. */
function parsePlaces(kit: Kit, state: GameState, phrase: Phrase, { line, seat }: Place): boolean[] {
  const { faces, kept } = kit.view(state);
  // With no dice of this player's on the table, the game refuses the move wherever they are said to lie.
  if (seat !== state.turn || faces.length === 0) return claimed(kit, phrase);

  const { keep: some, keepEvery } = phrase;
  const keep = faces.map((face) => keepEvery.includes(face));
  const order = [...faces.keys()].sort((a, b) => Number(kept[b]) - Number(kept[a]));
  const refuse = (): never =>
    refuseLine(line, 'not-on-table', {
      text: spaced([...keepEvery, ...some]),
      hint: spaced(faces),
      rule: kit.notation.keepRule,
    });
  if (
    keepEvery.length < FACES.length &&
    !keepEvery.every((face) => faces.some((lying) => lying === face))
  )
    refuse();
  for (const face of some)
    keep[order.find((die) => !keep[die] && faces[die] === face) ?? refuse()] = true;
  return keep;
}

/** A `keep` with as many dice as a phrase says it keeps, for when there are none to match. */
function claimed({ notation }: Kit, { keep, keepEvery }: Phrase): boolean[] {
  const count = keep.length + keepEvery.length;
  return Array.from({ length: notation.throwSize ?? count }, (_, die) => die < count);
}

/** A move as notation writes it. A plain throw is only its faces, if it has them. */
export function writeMove(
  state: GameState,
  move: KitMove,
  glossary: Glossary,
  faces: readonly number[] = [],
): string {
  const { view, notation } = glossary.kit;
  const kept = move.keep ? marked(view(state).faces, move.keep) : [];
  const numbers = [...(notation.write?.(state, move) ?? move.numbers ?? []), ...faces];
  return writePhrase({ verb: move.type, keep: kept, numbers }, glossary);
}

/** A phrase in the strict form. */
export function writePhrase(
  { verb, keep, numbers }: Pick<Phrase, 'verb' | 'keep' | 'numbers'>,
  glossary: Glossary,
): string {
  const keeping = keep.length > 0 ? `${glossary.verb('keep')} ${spaced(keep)}, ` : '';
  const isBare = verb === 'roll' && keep.length === 0 && numbers.length > 0;
  return keeping + [...(isBare ? [] : [glossary.verb(verb)]), ...numbers].join(' ');
}
