// checkKit plays only legal moves, and a score sheet's are never listed. Here they are.
import { buncoKit, createReferee, farkleKit } from 'pubdice';
import { describe, expect, test } from 'vitest';
import { BAD_INPUT } from '../../src/testing/checks/bad-input.js';
import { FRONTEND } from '../../src/testing/checks/frontend.js';
import { MOVES } from '../../src/testing/checks/moves.js';
import { PLAY } from '../../src/testing/checks/play.js';
import { STORAGE } from '../../src/testing/checks/storage.js';
import { randomOf } from '../../src/testing/random.js';
import { sampleOf } from '../../src/testing/sample.js';
import { settingsFor } from './support.js';

const totalsIn = ({ faces }) =>
  faces.length > 0 ? [] : [0, 2000].map((points) => ({ type: 'total', numbers: [points] }));

const resultsIn = ({ tables, actionCount }) =>
  tables.flatMap(({ turn, seats }, table) => {
    if (turn === null || actionCount % 5 > 0) return [];
    const more = actionCount % 2 ? { buncos: [seats[1]], points: [4, 25] } : {};
    return [{ type: 'result', table, winners: actionCount % 2, ...more }];
  });

/** A kit that always has `totals`, and whose random play also takes some unlisted moves. */
function withMoves(kit, movesIn) {
  const { game } = kit;
  const start = (options) => game.start({ ...options, totals: true });
  const legalMoves = (state) => [...game.legalMoves(state), ...movesIn(state)];
  return { ...kit, game: { ...game, start, legalMoves } };
}

const CHECKS = { ...PLAY, ...MOVES, ...BAD_INPUT, ...STORAGE, ...FRONTEND };

describe.each([
  ['farkle', farkleKit, totalsIn, 'total'],
  ['bunco', buncoKit, resultsIn, 'result'],
])('a score sheet of %s', (_, kit, movesIn, type) => {
  const referee = createReferee({ kits: [kit] });
  const subject = { ...settingsFor(kit), kit, game: kit.game, referee };
  const samples = [0, 1, 2, 3, 4].map((seed) => {
    const { options, record, ...sample } = sampleOf(withMoves(kit, movesIn), seed);
    return {
      ...sample,
      options: { ...options, totals: true },
      record: { ...record, options: { ...record.options, totals: true } },
    };
  });

  test('is among the moments that are checked', () => {
    const actions = samples.flatMap(({ moments }) => moments.map(({ action }) => action.type));
    expect(actions).toContain(type);
  });

  test.each(Object.entries(CHECKS))('%s', (demand, check) => {
    for (const sample of samples) {
      // Anyone may report a result, so none is out of turn.
      const moments = sample.moments.filter(
        ({ action }) => action.type !== 'result' || !demand.includes('out of turn'),
      );
      check({ ...subject, ...sample, moments, random: randomOf(sample.seed) });
    }
  });
});
