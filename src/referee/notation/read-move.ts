// What a player types on their turn, as to a chat bot. The dice are yet to be thrown.
import type { GameState } from '../../core/game.js';
import { refuseGameOver } from '../../core/moves.js';
import { show } from '../../core/show.js';
import type { Phrase } from '../../kits/notation.js';
import type { KitMove } from '../../kits/parts.js';
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import { NO_LINE, passes, refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import { parsePhrase } from './moves.js';
import { keeps, phrasesOf } from './phrases.js';
import { split } from './words.js';

/** Longer than any move. */
const MAX_MOVE = 1000;

/** The move that the player on turn means. */
export function readMove(state: GameState, text: unknown, grammar: Grammar): KitMove {
  const { kit } = grammar;
  const { game, notation } = kit;
  if (typeof text !== 'string') refuseLine(NO_LINE, 'not-text', { text: show(text) });
  if (state.turn === null) refuseGameOver();
  const place = { line: NO_LINE, text: text.trim(), seat: state.turn };
  const fail = (): never => refuseLine(NO_LINE, 'bad-move', { text: place.text, hint: game.id });

  const words = text.length > MAX_MOVE ? fail() : split(clean(text).text);
  const isBare = words.at(0)?.kind === 'digits' || new Cursor(words).sees(grammar.faces);
  const phrases = phrasesOf(
    isBare ? [...split(verbForNumbers(state, grammar) ?? fail()), ...words] : words,
    grammar,
  );
  const [phrase, ...more] = phrases ?? fail();
  if (more.length > 0) fail();

  const moveOf = (change: Partial<Phrase>): KitMove => {
    const { move, faces = [] } = parsePhrase(kit, state, { ...phrase, ...change }, place);
    // In "roll 1 2", the faces may be the dice to pick up. They cannot be passed over.
    return faces.length > 0 && faces.length !== game.diceToRoll(state, move) ? fail() : move;
  };
  if (phrase.verb !== 'keep') return moveOf({});
  const roll = moveOf({ verb: 'roll' });
  const keepsAll =
    keeps(phrase) && roll.keep?.every(Boolean) && !passes(() => game.diceToRoll(state, roll));
  // To keep every die, where that leaves none to throw, is to end the turn.
  return keepsAll && notation.implied ? moveOf({ verb: notation.implied }) : roll;
}

/** Bare numbers are those of the move that takes some, or else the dice to keep. */
function verbForNumbers(state: GameState, { kit }: Grammar): string | undefined {
  const moves = kit.game.legalMoves(state);
  return (
    moves.find(({ numbers }) => numbers)?.type ??
    (moves.some(({ keep }) => keep) ? 'keep' : undefined)
  );
}
