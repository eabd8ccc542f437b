import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { RuleError } from 'pubdice';
import type { Game, GameMove, GameState, KitOptions, Refusal } from 'pubdice';
import { toBoardGame, type Match } from './adapter.js';

/** A seat at a match. */
export interface Player<State, Move> {
  /** boardgame.io's client: `subscribe` to it to draw `G.state`, and `stop` it to leave. */
  readonly client: ReturnType<typeof Client<Match<State>>>;
  /** Sends a move, or says why the server would refuse it. Call it once the client has a state. */
  play(move: Move): Refusal | null;
}

/**
 * Takes the seat that bears the player's name, and connects to the match. If the match was made
 * with a count of players and no names, it takes the first free seat.
 */
export async function join<State extends GameState, Move extends GameMove, Action>(
  game: Game<unknown, State, Move, Action, unknown>,
  server: string,
  matchID: string,
  playerName: string,
): Promise<Player<State, Move>> {
  const lobby = new LobbyClient({ server });
  // The server has checked the options that the match was made with.
  const { setupData } = (await lobby.getMatch(game.id, matchID)) as { setupData: KitOptions };
  const seat =
    typeof setupData.players === 'number' ? {} : seatOf(playerName, game.start(setupData));
  const { playerID, playerCredentials } = await lobby.joinMatch(game.id, matchID, {
    playerName,
    ...seat,
  });
  const client = Client({
    game: toBoardGame(game),
    multiplayer: SocketIO({ server }),
    matchID,
    playerID,
    credentials: playerCredentials,
    debug: false,
  });
  client.start();

  function play(move: Move): Refusal | null {
    const match = client.getState();
    if (!match) throw new Error('The match has not arrived yet.');
    try {
      // The server refuses without a reason, so ask the rules first. This throws no dice.
      game.diceToRoll(match.G.state, { ...move, seat: Number(playerID) });
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return error.refusal;
    }
    client.moves.play(move);
    return null;
  }

  return { client, play };
}

function seatOf(name: string, { players }: GameState): { playerID: string } {
  const seat = players.indexOf(name);
  if (seat >= 0) return { playerID: String(seat) };
  throw new Error(`${name} has no seat at this match. Its players are ${players.join(', ')}.`);
}
