// What a kit declares about its events, held against its words and its games.
import { describe, expect, test } from 'vitest';
import { kits, playGame, recordOf, referee, replay, seededDice } from '../../src/index.js';
import { refusalOf } from '../support/values.js';

/** Tables at which a few short games have every type of event. */
const TABLES = {
  aces: [{ players: 3, startingDice: 2 }],
  horse: [{ players: 3 }, { players: 4, playUntil: 'buyer', horsesToWin: 1, kickers: false }],
  farkle: [{ players: 4, target: 3000, minimum: 500, threeFarkles: 50 }],
  mafia: [{ players: 3, startingDice: 2 }],
  lcr: [{ players: 3 }],
  everest: [{ players: 2 }],
  bunco: [{ players: 8, wipeOut: true }],
};

/** Actions that the easy bot never takes, each with the options that allow it. */
const BY_HAND = {
  farkle: [
    { players: 2, opening: 0, piggyback: true },
    { type: 'roll', faces: [1, 1, 1, 5, 5, 2] },
    { type: 'bank' },
    { type: 'piggyback', faces: [1] },
  ],
  bunco: [
    { players: 4, totals: true },
    { type: 'result', table: 0, winners: 0 },
  ],
};

/** One event of each type. */
function eventsOf({ game, bot, events }) {
  const found = new Map();
  if (game.id in BY_HAND) {
    const [options, ...actions] = BY_HAND[game.id];
    const [event] = replay(game, recordOf(game, options, actions)).steps.at(-1).events;
    found.set(event.type, event);
  }
  const wanted = Math.max(1, Object.keys(events).length);
  for (let seed = 0; seed < 30 && found.size < wanted; seed++) {
    for (const options of TABLES[game.id]) {
      const { record } = playGame(game, options, { dice: seededDice(seed), bot: bot('easy') });
      for (const step of replay(game, record).steps)
        for (const event of step.events) found.set(event.type, event);
    }
  }
  return found;
}

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (_, kit) => {
  test('every type of event is worded, unless it lacks its player or its round', () => {
    const events = eventsOf(kit);
    expect([...events.keys()].sort()).toEqual(Object.keys(kit.events).sort());
    for (const event of events.values()) {
      expect(referee.explain(event)).toMatch(/[.!]$/);
      const field = ['seat', 'seats', 'winners', 'round'].find((name) => name in event);
      if (!field) continue;
      const refusal = refusalOf(() => referee.explain({ ...event, [field]: undefined }));
      expect(refusal.details.field, event.type).toBe('item');
    }
  });
});
