import { LobbyClient } from 'boardgame.io/client';
import { aces, horse, mafia, playGame, replay, seededDice } from 'pubdice';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { toBoardGame } from '../../docs/examples/online/adapter.js';
import { join } from '../../docs/examples/online/client.js';
import { serve } from '../../docs/examples/online/server.js';

const ROLL = { type: 'roll' };
const SEED = 'online';
const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 2 });

let hosting;
let lobby;
let serverDice;

beforeAll(async () => {
  // boardgame.io logs every move that it refuses.
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const dice = { roll: (count) => serverDice.roll(count) };
  hosting = await serve([aces, horse, mafia].map((game) => toBoardGame(game, dice)));
  lobby = new LobbyClient({ server: hosting.url });
});

afterAll(() => hosting.close());

/** Makes a match, and seats a socket client for each player. */
async function sitDown(game, options) {
  serverDice = seededDice(SEED);
  const names = options.players;
  const { matchID } = await lobby.createMatch(game.id, {
    numPlayers: names.length,
    setupData: options,
  });
  const players = [];
  for (const name of names) {
    const player = await join(game, hosting.url, matchID, name);
    onTestFinished(() => player.client.stop());
    players.push(player);
  }
  const views = () => players.map(({ client }) => client.getState());
  const reach = async (count) => {
    await until(() => views().every((view) => view?.G.state.actionCount >= count));
    return views()[0].G;
  };
  await reach(0);
  return { players, views, reach };
}

/** Waits until the server has read all that a client has sent. A socket keeps its order. */
async function flush({ client }) {
  const ping = crypto.randomUUID();
  client.sendChatMessage(ping);
  await until(() => client.chatMessages.some(({ payload }) => payload === ping));
}

const lastMove = (game) => (state) => game.legalMoves(state).at(-1);

describe('whole games over sockets', () => {
  it.each([
    [aces, { players: ['Åse', 'Bjørn', 'Siri'], startingDice: 3, first: 2 }],
    [horse, { players: ['Kari', 'Ola', 'Per'], aces: 'wild' }],
    [mafia, { players: ['Kari', 'Ola'] }],
  ])('finishes $id as it would be played at one table', async (game, options) => {
    const { players, views, reach } = await sitDown(game, options);
    const bot = lastMove(game);
    let { state } = await reach(0);
    while (state.turn !== null) {
      expect(views().map((view) => view.isActive)).toEqual(
        players.map((_, seat) => seat === state.turn),
      );
      expect(players[state.turn].play(bot(state))).toBeNull();
      ({ state } = await reach(state.actionCount + 1));
    }

    const local = playGame(game, options, { dice: seededDice(SEED), bot });
    for (const { G, ctx } of views()) {
      expect(G).toEqual(local);
      expect(ctx.gameover).toEqual(local.state.result);
      expect(replay(game, G.record).state).toEqual(G.state);
    }
  });
});

describe('a client gains nothing', () => {
  const options = { players: ['Kari', 'Ola'], first: 0 };
  const faces = seededDice(SEED).roll(5);
  const firstRoll = { type: 'roll', seat: 0, faces };

  /** Kari rolls, `misbehave` runs, and Kari stands. The match must hold just those two actions. */
  async function expectNoEffect(misbehave) {
    const { players, reach } = await sitDown(horse, options);
    players[0].play(ROLL);
    await reach(1);
    misbehave(...players.map(({ client }) => client));
    for (const player of players) await flush(player);
    expect(players[0].play({ type: 'stand' })).toBeNull();
    const { state, record } = await reach(2);
    expect(record.actions).toEqual([firstRoll, { type: 'stand', seat: 0 }]);
    expect(state).toEqual(replay(horse, record).state);
    expect(serverDice.roll(5)).toEqual(seededDice(SEED).roll(10).slice(5));
  }

  /** Sends an action for which the client has no method. */
  function send(client, type, payload, rest = {}) {
    const { playerID, credentials } = client;
    const action = { type, payload: { ...payload, playerID, credentials }, ...rest };
    client.transport.sendAction(client.getState(), action);
  }

  it('by sending faces, or another seat', async () => {
    const { players, reach } = await sitDown(horse, options);
    players[0].client.moves.play({ type: 'roll', seat: 1, faces: [6, 6, 6, 6, 6] });
    expect(faces).not.toEqual([6, 6, 6, 6, 6]);
    expect((await reach(1)).record.actions).toEqual([firstRoll]);
  });

  it('by sending a move twice', async () => {
    const { players, reach } = await sitDown(horse, options);
    players[0].play(ROLL);
    players[0].play(ROLL);
    await reach(1);
    await flush(players[0]);
    players[0].play({ type: 'stand' });
    expect((await reach(2)).record.actions).toEqual([firstRoll, { type: 'stand', seat: 0 }]);
  });

  it('by moving out of turn', () =>
    expectNoEffect((_kari, ola) => {
      ola.moves.play(ROLL);
      ola.moves.play({ type: 'roll', seat: 0 });
    }));

  it('by an illegal or malformed move', () =>
    expectNoEffect((kari) => {
      kari.moves.play({ type: 'roll', keep: [true, true, true, true, true] });
      kari.moves.play({ type: 'roll', keep: 'all' });
      kari.moves.play();
    }));

  it('by undoing a roll', () => expectNoEffect((kari) => kari.undo()));

  it('by an event', () =>
    expectNoEffect((kari) => {
      expect(kari.events).toEqual({});
      send(kari, 'GAME_EVENT', { type: 'endGame', args: [{ winners: [0], losers: [1] }] });
    }));

  it('by sending a state', () =>
    expectNoEffect((kari) => {
      const state = structuredClone(kari.store.getState());
      state.G.state.faces = [6, 6, 6, 6, 6];
      send(kari, 'UPDATE', {}, { state });
    }));

  it('by a move that the game does not have', () =>
    expectNoEffect((kari) => send(kari, 'MAKE_MOVE', { type: 'toString', args: [] })));
});

describe('the adapter', () => {
  const start = (game, options) => game.setup({}, options);
  const move = (game, G) => game.moves.play.move({ G, playerID: '0' }, ROLL);

  it("rolls its own dice, not boardgame.io's", () => {
    const game = toBoardGame(aces);
    const throwOf = () => move(game, start(game, { players: 3, startingDice: [70, 5, 5] })).state;
    expect(throwOf().lastThrow.faces).not.toEqual(throwOf().lastThrow.faces);
  });

  it('refuses a move in a match of another game', () => {
    const G = start(toBoardGame(horse), { players: 3 });
    expect(move(toBoardGame(aces), G)).toBe('INVALID_MOVE');
  });
});

describe('the server', () => {
  it('listens on loopback only', () => {
    expect(new URL(hosting.url).hostname).toBe('127.0.0.1');
  });

  it.each([
    [{ numPlayers: 3 }, /options must be an object/],
    [{ numPlayers: 2, setupData: { players: 2 } }, /players must be/],
    [{ numPlayers: 4, setupData: { players: 3 } }, /numPlayers must be 3/],
  ])('says why it cannot make the match %j', async (body, reason) => {
    await expect(lobby.createMatch('aces', body)).rejects.toMatchObject({
      message: 'HTTP status 400',
      details: expect.stringMatching(reason),
    });
  });

  it('drops its clients when it is closed', async () => {
    const other = await serve([toBoardGame(horse)]);
    const body = { numPlayers: 2, setupData: { players: 2 } };
    const { matchID } = await new LobbyClient({ server: other.url }).createMatch('horse', body);
    const { client } = await join(horse, other.url, matchID, 'Kari');
    onTestFinished(() => client.stop());
    await until(() => client.getState()?.isConnected);
    await other.close();
    await until(() => !client.getState().isConnected);
    expect(client.getState().isConnected).toBe(false);
  });
});

it('tells a player why a move would be refused', async () => {
  const { players } = await sitDown(horse, { players: ['Kari', 'Ola'], first: 0 });
  expect(players[0].play({ type: 'stand' })).toMatchObject({ rule: 'horse.rolls' });
  expect(players[1].play(ROLL)).toMatchObject({ code: 'out-of-turn' });
});

describe('join', () => {
  async function matchOf(players) {
    const { matchID } = await lobby.createMatch('horse', { numPlayers: 2, setupData: { players } });
    return async (name) => {
      const player = await join(horse, hosting.url, matchID, name);
      onTestFinished(() => player.client.stop());
      await until(() => player.client.getState());
      return player;
    };
  }

  it('seats each player under their own name, whoever comes first', async () => {
    const enter = await matchOf(['Kari', 'Ola']);
    expect((await enter('Ola')).client.playerID).toBe('1');
    await expect(enter('Ola')).rejects.toMatchObject({ message: 'HTTP status 409' });
    await expect(enter('Per')).rejects.toThrow(
      'Per has no seat at this match. Its players are Kari, Ola.',
    );
    expect((await enter('Kari')).client.playerID).toBe('0');
  });

  it('fills seats that have no names in the order of arrival', async () => {
    const enter = await matchOf(2);
    expect((await enter('Ola')).client.playerID).toBe('0');
    expect((await enter('Kari')).client.playerID).toBe('1');
  });

  it('needs no Web Crypto', async () => {
    const enter = await matchOf(['Kari', 'Ola']);
    serverDice = seededDice(SEED);
    vi.stubGlobal('crypto', undefined);
    onTestFinished(() => vi.unstubAllGlobals());
    const player = await enter('Kari');
    expect(player.play(ROLL)).toBeNull();
    await until(() => player.client.getState().G.state.actionCount === 1);
  });
});
