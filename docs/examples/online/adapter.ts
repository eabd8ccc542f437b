import type { Game as BoardGame } from 'boardgame.io';
import { cryptoDice, recordOf, RuleError } from 'pubdice';
import type { DiceSource, Game, GameMove, GameRecord, GameState } from 'pubdice';

/** The `G` of a match. boardgame.io's log has no faces, so the record is kept here. */
export interface Match<State> {
  readonly state: State;
  readonly record: GameRecord;
}

/**
 * Makes any game a boardgame.io game with one move, `play`. A match takes the game's options as its
 * `setupData`. The dice are not boardgame.io's `random`, whose seed it sends to every client.
 */
export function toBoardGame<State extends GameState, Move extends GameMove, Action>(
  game: Game<unknown, State, Move, Action, unknown>,
  dice?: DiceSource,
): BoardGame<Match<State>> {
  const seatOnTurn = ({ G }: { G: Match<State> }): number => G.state.turn ?? 0;

  function play(match: Match<State>, seat: number, message: unknown): Match<State> {
    // This also refuses a match of another game, which boardgame.io lets through.
    const state = game.parseState(match.state);
    // Made at the first move, which only the server plays: a client may have no Web Crypto.
    dice ??= cryptoDice();
    const action = game.act(state, { ...game.parseMove(message), seat }, dice);
    const record = { ...match.record, actions: [...match.record.actions, action] };
    return { state: game.reduce(state, action), record };
  }

  return {
    name: game.id,
    validateSetupData(options: unknown, numPlayers) {
      try {
        const { length } = game.start(options).players;
        return length === numPlayers ? undefined : `numPlayers must be ${length}.`;
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        return error.message;
      }
    },
    setup: (_context, options: unknown) => ({
      state: game.start(options),
      record: recordOf(game, options, []),
    }),
    moves: {
      play: {
        client: false,
        move({ G, playerID }, message: unknown) {
          try {
            return play(G, Number(playerID), message);
          } catch (error) {
            if (!(error instanceof RuleError)) throw error;
            return 'INVALID_MOVE';
          }
        },
      },
    },
    turn: {
      order: { first: seatOnTurn, next: seatOnTurn },
      endIf: ({ G, ctx }) => G.state.turn !== Number(ctx.currentPlayer),
    },
    endIf: ({ G }) => G.state.result,
    // Or a player could take back a bad roll.
    disableUndo: true,
    events: {
      endGame: false,
      endPhase: false,
      endStage: false,
      endTurn: false,
      pass: false,
      setActivePlayers: false,
      setPhase: false,
      setStage: false,
    },
  };
}
