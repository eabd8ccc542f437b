import type { Game as BoardGame } from 'boardgame.io';
import { Origins, Server, type SocketIO } from 'boardgame.io/server';

const HOST = '127.0.0.1';

/** A running server. */
export interface Hosting {
  readonly url: string;
  /** Disconnects every client and stops listening. */
  close(): Promise<void>;
}

/** Serves the games and their lobby on loopback. Port 0 takes any free port. */
export async function serve(games: BoardGame[], port = 0): Promise<Hosting> {
  const server = Server({ games, origins: [Origins.LOCALHOST] });
  const app: Parameters<SocketIO['init']>[0] = server.app;
  const sockets = app._io;
  if (!sockets) throw new Error('boardgame.io has made no socket.io server.');

  // boardgame.io applies any action from the player on turn, disabled or not. Let only moves in.
  for (const { name = 'default' } of games) {
    sockets.of(name).on('connection', (socket) => {
      socket.use(([event, action]: readonly unknown[], next) => {
        if (event !== 'update' || isPlay(action)) next();
      });
    });
  }

  // `run` takes no host, and would listen on every interface.
  const listen = app.listen.bind(app);
  Object.assign(app, { listen: (at: number, ready: () => void) => listen(at, HOST, ready) });
  const address = (await server.run(port)).appServer.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port.');

  return {
    url: `http://${address.address}:${address.port}`,
    close: () =>
      new Promise((resolve) => {
        void sockets.close(() => {
          resolve();
        });
      }),
  };
}

function isPlay(action: unknown): boolean {
  return hasType(action, 'MAKE_MOVE') && 'payload' in action && hasType(action.payload, 'play');
}

function hasType(value: unknown, type: string): value is object {
  return typeof value === 'object' && value !== null && 'type' in value && value.type === type;
}
