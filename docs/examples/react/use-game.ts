import { RuleError, type DiceSource, type Game, type GameState, type Refusal } from 'pubdice';
import { useReducer } from 'react';

/** What a component draws: the state, what the latest action led to, and why a move failed. */
export interface Table<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly refusal: Refusal | null;
}

type Message<Action> =
  { readonly action: Action; readonly actionCount: number } | { readonly refusal: Refusal };

/** Holds one game, and gives the table and a function that plays a move. */
export function useGame<Options, State extends GameState, Move, Action, Event>(
  game: Game<Options, State, Move, Action, Event>,
  options: NoInfer<Options>,
  dice: DiceSource,
): readonly [Table<State, Event>, (move: Move) => void] {
  // StrictMode runs a reducer twice, so this one rolls nothing.
  function reducer(table: Table<State, Event>, message: Message<Action>): Table<State, Event> {
    if ('refusal' in message) return { ...table, refusal: message.refusal };
    // Two calls between renders both roll for the same state. Only the first counts.
    if (message.actionCount !== table.state.actionCount) return table;
    const step = game.step(table.state, message.action);
    return step.ok
      ? { state: step.state, events: step.events, refusal: null }
      : { ...table, refusal: step.refusal };
  }

  const [table, dispatch] = useReducer(reducer, options, (given) => ({
    state: game.start(given),
    events: [],
    refusal: null,
  }));

  function play(move: Move): void {
    const { state } = table;
    try {
      dispatch({ action: game.act(state, move, dice), actionCount: state.actionCount });
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      dispatch({ refusal: error.refusal });
    }
  }

  return [table, play];
}
