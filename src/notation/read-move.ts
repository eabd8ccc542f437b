// What a player types on their turn, as to a chat bot. It goes through the same stages as a game.
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { KitMove } from '../kits/parts.js';
import { marked } from '../kits/phrases.js';
import type { Grammar } from './grammar.js';
import { Guesses } from './guesses.js';
import { diceFor, moveOf } from './moves.js';
import { nameTyped, type NamedText } from './name.js';
import { parse } from './parse.js';
import { choose } from './play-moves.js';
import { scan } from './scan.js';
import { ANY_DICE, type Statement, type Who } from './script.js';
import { entriesOf, openThread, storyOf } from './thread.js';

/** Longer than any move. */
const MAX_MOVE = 1000;

/** The move that the player on turn means, or why their dice cannot be kept, or nothing if it is no move. */
export function readMove(
  state: GameState,
  typed: string,
  grammar: Grammar,
): KitMove | Refusal | undefined {
  const { kit } = grammar;
  const { turn, players } = state;
  if (typed.length > MAX_MOVE || turn === null) return undefined;
  const text = nameTyped(scan(withVerb(state, typed, grammar)), grammar, players);
  const statements = statementsIn(text);
  const seatOf = ({ name }: Who): Seat => (name === text.writer ? turn : players.indexOf(name));
  if (!statements) return undefined;

  const claims = statements.flatMap((each) =>
    each.kind === 'claim' && !each.isDenied && seatOf(each.who) >= 0
      ? { ...each, seat: seatOf(each.who), other: null }
      : [],
  );
  if (claims.length === statements.length)
    return kit.notation.scorekeeping?.read(claims, storyOf(openThread(state)));
  if (statements.some((each) => each.kind === 'round' || seatOf(each.who) !== turn))
    return undefined;
  const scene = {
    kit,
    guesses: new Guesses(),
    statements,
    at: 0,
    marksRounds: false,
    isProse: false,
  };
  const last = statements[statements.length - 1];
  let thread = openThread(state);
  for (const statement of statements) {
    if (statement.kind !== 'keep' && statement.kind !== 'pickUp') {
      if (statement === last) break;
      return undefined;
    }
    const ways = choose(scene, thread, turn, statement);
    [thread] = ways;
    if (thread.fault) return thread.fault.refusal;
    if (ways.length > 1 || entriesOf(thread).some(({ kind }) => kind === 'unused'))
      return undefined;
  }

  const { faces } = kit.view(state);
  const keep = thread.kept?.marks.includes(true) ? thread.kept.marks : undefined;
  const made = (verb: string, numbers: readonly number[] = []): KitMove | undefined =>
    moveOf(kit, state, { verb, keep: marked(faces, keep), numbers }, keep);
  if (last.kind === 'move') return thread.pickUp ? undefined : made(last.type, last.numbers);
  const roll = made('roll');
  const dice = roll && diceFor(kit, state, roll);
  // In "roll 1 2", the faces may be the dice to pick up. They cannot be passed over.
  if (last.kind === 'throw') return dice === last.faces.length ? roll : undefined;
  if (last.kind === 'pickUp') {
    const isUntold =
      !thread.kept &&
      faces.length > 0 &&
      (last.dice.count ?? last.dice.shape ?? 'all') !== 'all' &&
      dice !== last.dice.count;
    const isMiscounted = typeof dice === 'number' && (thread.pickUp?.count ?? dice) !== dice;
    return isUntold || isMiscounted ? undefined : roll;
  }
  if (last.kind !== 'keep') return undefined;
  // To keep every die, where that leaves none to throw, is to end the turn.
  const { implied } = kit.notation;
  return implied && keep?.every(Boolean) && dice === null ? made(implied) : roll;
}

function statementsIn(text: NamedText): Statement[] | undefined {
  const { statements, passedOver, settings, guesses } = parse(text, true);
  const isWhole = passedOver.length + settings.length + guesses.length === 0;
  return isWhole && statements.length > 0 ? statements.map(withoutOutcome) : undefined;
}

/** The dice are not thrown yet, so "reroll 3 2 1" names those to pick up. */
function withoutOutcome(statement: Statement): Statement {
  if (statement.kind !== 'throw' || statement.cue !== 'reroll') return statement;
  const { place, who, isExact, faces } = statement;
  return { kind: 'pickUp', place, who, isExact, dice: { ...ANY_DICE, faces, isKnown: true } };
}

/** Bare numbers are those of the move that takes some, or else the dice to keep. */
function withVerb(state: GameState, typed: string, grammar: Grammar): string {
  const { kit, tongues } = grammar;
  const tokens = scan(typed).at(0)?.tokens ?? [];
  const isBare =
    /^\d/.test(tokens.at(0)?.text ?? '') ||
    grammar.meaningsOf(tokens.slice(0, 1)).some(({ kind }) => kind === 'faces');
  if (!isBare) return typed;
  const moves = kit.game.legalMoves(state);
  const type =
    moves.find(({ numbers }) => numbers)?.type ??
    (moves.some(({ keep }) => keep) ? 'keep' : undefined);
  return type ? `${tongues[0].glossary.verb(type)} ${typed}` : typed;
}
