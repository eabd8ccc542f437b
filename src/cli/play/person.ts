// The questions that a person is asked in the course of a game.
import { RuleError, type GameState, type Kit, type KitMove, type Seat, type Table } from 'pubdice';
import type { Invocation } from '../command.js';
import type { Context } from '../context.js';
import type { Words } from '../phrasebook.js';
import { excerpt, facesIn } from '../text.js';
import { ASK_AGAIN, isRequest, listRequests, prompt, wordFor } from './prompt.js';
import { CHANGED, serveRequest, type CurrentGame } from './requests.js';

type Handled = typeof CHANGED | typeof ASK_AGAIN;

/** Asks the person in a seat until they have moved, or have changed the game by a request. */
export async function askForMove(
  game: CurrentGame,
  seat: Seat,
  invocation: Invocation,
): Promise<void> {
  const { screen, words, referee, language } = invocation;
  const { kit, table, solve } = game;
  const { state, real } = table.get();
  const moves = kit.game.legalMoves(state);
  const only = moves.length === 1 ? moves[0] : undefined;
  /** How many real dice a move has the person throw. */
  const diceFor = (move: KitMove): number => {
    const count = kit.game.diceToRoll(state, { seat, ...move });
    return real[seat] ? count : 0;
  };
  const { question, guide } = describeTurn(game, seat, moves, only ? diceFor(only) : 0, invocation);
  const orRequest = words.say('play.orRequest', { requests: listRequests(words) });
  const help = [guide, describeTotals(kit, state, words), orRequest].filter(Boolean).join(' ');

  async function makeMove(move: KitMove): Promise<Handled> {
    const count = diceFor(move);
    return count > 0 ? askForFaces(game, seat, move, count, invocation) : play(table, move);
  }

  async function understand(answer: string): Promise<Handled> {
    const faces = facesIn(answer, kit.notation.symbols);
    if (only && diceFor(only) > 0 && faces.length > 0) return play(table, only, faces);
    if (only && diceFor(only) === 0 && answer === '') return play(table, only);

    // A move goes before a request, since a language may have one word for "keep" and "save".
    const move = readMove(state, answer, invocation);
    if (move) return makeMove(move);
    const served = await serveRequest(answer, game, invocation);
    if (served) return served;

    const wantsHint = isRequest(answer, 'hint', words);
    if (wantsHint && !only) {
      screen.paragraph(
        referee.explainHint(state, kit.hint(state, await solve(state)), { language }),
      );
    } else if (wantsHint || answer === '' || isRequest(answer, 'help', words)) {
      screen.paragraph(help);
    } else {
      screen.paragraph(`${words.say('play.notAMove', { typed: excerpt(answer) })} ${help}`);
    }
    return ASK_AGAIN;
  }

  if (!only) screen.paragraph(`${referee.status(state, { language })}\n${guide}`);
  await prompt(invocation, question, understand, state);
}

/** Offers to review a finished game, write it out or take back its last move. It gives whether to leave. */
export async function askAtEnd(game: CurrentGame, invocation: Invocation): Promise<boolean> {
  const { screen, words } = invocation;
  const values = { review: wordFor('review', words), save: wordFor('save', words) };
  const requests = listRequests(words, ['review', 'save', 'undo']);
  screen.paragraph(`\n${words.say('play.afterGame', values)}`);
  const answer = await prompt(invocation, words.say('play.over', { requests }), async (typed) =>
    typed === '' ? 'leave' : serveRequest(typed, game, invocation),
  );
  return answer === 'leave';
}

/** Asks what the real dice of a chosen move showed. Here, to undo is to choose again. */
async function askForFaces(
  game: CurrentGame,
  seat: Seat,
  move: KitMove,
  count: number,
  invocation: Invocation,
): Promise<typeof CHANGED> {
  const { screen, words } = invocation;
  const { state } = game.table.get();
  const { question, guide } = describeTurn(game, seat, [move], count, invocation);
  async function understand(answer: string): Promise<Handled> {
    if (isRequest(answer, 'undo', words)) return CHANGED;
    const faces = facesIn(answer, game.kit.notation.symbols);
    if (faces.length > 0) return play(game.table, move, faces);
    const served = await serveRequest(answer, game, invocation);
    if (!served) screen.paragraph(guide);
    return served ?? ASK_AGAIN;
  }
  return prompt(invocation, question, understand, state);
}

/** What to ask someone with some moves to choose from, or with real dice to throw, and how to answer. */
function describeTurn(
  { kit, table }: CurrentGame,
  seat: Seat,
  moves: readonly KitMove[],
  realDice: number,
  { words, referee, language }: Context,
): { question: string; guide: string } {
  const { say, list, quoted } = words;
  const { state } = table.get();
  const name = words.player(seat, state.players[seat]);
  const phrase = (move: KitMove): string => referee.explainMove(state, move, { language });
  if (moves.length > 1) {
    const examples = list(examplesOf(moves).map(phrase).map(quoted), 'or');
    return { question: `${name}>`, guide: say('play.chooseMove', { examples }) };
  }
  if (realDice > 0) {
    const marks = [...Object.keys(kit.notation.symbols ?? {}), '6', '5', '2'];
    const example = Array.from({ length: realDice }, (_, die) => marks[die % 3]).join(' ');
    return {
      question: say('play.typeFaces', { name, dice: words.dice(realDice) }),
      guide: say('play.giveFaces', { example: quoted(example) }),
    };
  }
  const [only] = moves;
  const key = only.type === 'roll' && !only.keep ? 'play.pressToThrow' : 'play.pressFor';
  return { question: say(key, { name, move: phrase(only) }), guide: say('play.noChoice') };
}

/** How to give a score in place of dice, at a table that keeps only `totals`. Elsewhere it is empty. */
export function describeTotals(kit: Kit, state: GameState, { has, say, list }: Words): string {
  const key = `play.totals.${state.game}`;
  if (!keepsTotals(state) || !has(key)) return '';
  // Partners sit opposite each other.
  const team =
    kit
      .view(state)
      .groups.at(0)
      ?.seats.filter((_, chair) => chair % 2 === 0) ?? [];
  return say(key, { names: list(team.map((seat) => state.players[seat])) });
}

function keepsTotals({ rules }: GameState): boolean {
  return 'totals' in rules && rules.totals === true;
}

/** One move of each form, such as a roll that keeps dice and one that keeps none. */
function examplesOf(moves: readonly KitMove[]): KitMove[] {
  const formOf = ({ type, keep }: KitMove): string => `${type} ${String(keep?.includes(true))}`;
  const forms = moves.map(formOf);
  return moves.filter((_, at) => forms.indexOf(forms[at]) === at);
}

/** Plays a move. A refusal is thrown, for `prompt` to explain. */
function play(table: Table, move: KitMove, faces?: readonly number[]): typeof CHANGED {
  const refusal = table.play(move, faces);
  if (refusal) throw new RuleError(refusal);
  // Real throws that were undone still wait. Here they were typed wrongly, and have been replaced.
  while (table.get().waiting.length > 0) table.skip();
  return CHANGED;
}

/** The move that a person means, or `null` if the words are no move at all. */
function readMove(state: GameState, answer: string, { referee }: Context): KitMove | null {
  try {
    return referee.readMove(state, answer);
  } catch (error) {
    // The referee's advice on unknown words is for a jotted game, and so is left unsaid.
    const refusal = error instanceof RuleError ? error.refusal : null;
    if (refusal?.code === 'bad-notation' && refusal.details.reason === 'bad-move') return null;
    throw error;
  }
}
