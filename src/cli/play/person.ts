import { referee, type GameState, type Kit, type KitMove } from 'dicecup';
import { printRules } from '../commands/rules.js';
import type { Screen } from '../screen.js';
import { solverFor } from '../solutions.js';
import { ask, ASK_AGAIN, isRequest } from './ask.js';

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
        screen.say(referee.status(state, { language }));
      } else if (isRequest(answer, 'hint') && !only) {
        screen.say(referee.explainHint(state, kit.hint(state, await solve(state)), { language }));
      } else if (answer === '' && only) {
        return only;
      } else if (answer === '' || isRequest(answer, 'help') || isRequest(answer, 'hint')) {
        screen.say(guide);
      } else {
        return parseMove(kit, state, answer);
      }
      return ASK_AGAIN;
    }

    if (only) {
      const isThrow = only.type === 'roll' && !only.keep;
      const question = isThrow ? words.pressToThrow(name) : words.pressFor(name, phrase(only));
      return ask(screen, question, understand, state);
    }
    screen.say(referee.status(state, { language }));
    screen.say(guide);
    return ask(screen, `${name}>`, understand, state);
  };
}

/** One move of each form, such as a roll that keeps dice and one that keeps none. */
function examplesOf(moves: readonly KitMove[]): KitMove[] {
  const formOf = ({ type, keep }: KitMove): string => `${type} ${String(keep?.includes(true))}`;
  const forms = moves.map(formOf);
  return moves.filter((_, at) => forms.indexOf(forms[at]) === at);
}

/** The legal move that a person means. */
function parseMove({ game, notation }: Kit, state: GameState, answer: string): KitMove {
  const typed = referee.readMove(state, answer);
  // To keep every die is to stop, in a game where stopping goes without saying.
  const stops = typed.type === 'roll' && typed.keep?.every(Boolean);
  const move = stops && notation.implied ? { type: notation.implied } : typed;
  // This refuses an illegal move, and throws no die.
  game.diceToRoll(state, move);
  return move;
}
