import { referee, RuleError, type GameState, type Kit, type KitMove } from 'pubdice';
import { printRules } from '../commands/rules.js';
import type { Screen } from '../screen.js';
import { solverFor } from '../solutions.js';
import { prompt, ASK_AGAIN, isRequest } from './prompt.js';

/** Lets a person choose each move, with hints and the rules for as long as they ask for them. */
export function personAt(kit: Kit, screen: Screen): (state: GameState) => Promise<KitMove> {
  const { words, language } = screen;
  const solve = solverFor(kit, screen);

  return (state) => {
    const moves = kit.game.legalMoves(state);
    const only = moves.length === 1 ? moves[0] : undefined;
    const phrase = (move: KitMove): string => referee.explainMove(state, move, { language });
    const name = state.players[state.turn ?? 0];
    const guide = only ? words.noChoice : words.chooseMove(examplesOf(moves).map(phrase));

    async function understand(answer: string): Promise<KitMove | typeof ASK_AGAIN> {
      if (isRequest(answer, 'rules')) {
        printRules(referee.rulebook(state.game, { language, rules: state.rules }), screen);
      } else if (isRequest(answer, 'status')) {
        screen.paragraph(referee.status(state, { language }));
      } else if (isRequest(answer, 'hint') && !only) {
        screen.paragraph(
          referee.explainHint(state, kit.hint(state, await solve(state)), { language }),
        );
      } else if (answer === '' && only) {
        return only;
      } else if (answer === '' || isRequest(answer, 'help') || isRequest(answer, 'hint')) {
        screen.paragraph(guide);
      } else {
        const move = parseMove(kit, state, answer);
        if (move) return move;
        screen.paragraph(`${words.notAMove(answer)} ${guide}`);
      }
      return ASK_AGAIN;
    }

    if (only) {
      const isThrow = only.type === 'roll' && !only.keep;
      const question = isThrow ? words.pressToThrow(name) : words.pressFor(name, phrase(only));
      return prompt(screen, question, understand, state);
    }
    screen.paragraph(referee.status(state, { language }));
    screen.paragraph(guide);
    return prompt(screen, `${name}>`, understand, state);
  };
}

/** One move of each form, such as a roll that keeps dice and one that keeps none. */
function examplesOf(moves: readonly KitMove[]): KitMove[] {
  const formOf = ({ type, keep }: KitMove): string => `${type} ${String(keep?.includes(true))}`;
  const forms = moves.map(formOf);
  return moves.filter((_, at) => forms.indexOf(forms[at]) === at);
}

/** The legal move that a person means, or `null` if the words are no move at all. */
function parseMove({ game, notation }: Kit, state: GameState, answer: string): KitMove | null {
  const typed = readMove(state, answer);
  if (!typed) return null;
  // To keep every die is to stop, in a game where stopping goes without saying.
  const stops = typed.type === 'roll' && typed.keep?.every(Boolean);
  const move = stops && notation.implied ? { type: notation.implied } : typed;
  // This refuses an illegal move, and throws no die.
  game.diceToRoll(state, move);
  return move;
}

/** The referee's advice on unknown words is for a jotted game, and so is left unsaid. */
function readMove(state: GameState, answer: string): KitMove | null {
  try {
    return referee.readMove(state, answer);
  } catch (error) {
    const refusal = error instanceof RuleError ? error.refusal : null;
    if (refusal?.code === 'bad-notation' && refusal.details.reason === 'bad-move') return null;
    throw error;
  }
}
