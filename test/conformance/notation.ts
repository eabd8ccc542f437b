import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.js';
import { gistOf } from '../support/gist.js';
import { loosen, PLAIN_NAMES } from '../support/loose-text.js';
import { randomOf } from '../support/random.js';
import { spread } from './sample.js';
import type { Subject } from './subject.js';

/** Games and moves, written down and read again. */
export function testNotation({ kit, game, referee, languages, sample, thorough }: Subject) {
  /** A move without where its dice lie. */
  function meaningOf(state, { type, keep = [], numbers = [] }) {
    const kept = kit.view(state).faces.filter((_, die) => keep[die]);
    return { type, kept: kept.sort(), numbers };
  }

  describe.each(languages)('in %s', (language) => {
    test('a game that is written is judged legal, and read as the same game', () => {
      for (const { record, state } of spread(sample().records, thorough ? 30 : 8)) {
        const text = referee.formatNotation(record, { language });
        const verdict = referee.judge(text, { language });
        expect(verdict.outcome, `${verdict.text}\n${text.slice(0, 600)}`).toBe('legal');
        deepStrictEqual(gistOf(kit, verdict.state), gistOf(kit, state));
        const read = referee.parseNotation(text);
        deepStrictEqual(replay(game, read).state, verdict.state);
        deepStrictEqual(referee.parseNotation(referee.formatNotation(read)), read);
      }
    });

    test('a game that is written loosely is the same game', () => {
      const random = randomOf(5);
      for (const { record, state } of spread(sample().records, thorough ? 30 : 8)) {
        const players = PLAIN_NAMES.slice(0, state.players.length);
        const opening = { ...record, actions: record.actions.slice(0, 40) };
        const strict = referee.formatNotation(opening, { language, players });
        const text = loosen(strict, language, random);
        const verdict = referee.judge(text);
        expect(verdict.outcome, `${verdict.text}\n${text}`).toBe('legal');
        deepStrictEqual(verdict.state, referee.judge(strict).state);
      }
    });

    test('a move that is explained is read as the same move', () => {
      for (const state of spread(sample().underWay, 60)) {
        for (const move of spread(game.legalMoves(state), 6)) {
          const text = referee.explainMove(state, move, { language });
          const read = referee.readMove(state, text);
          deepStrictEqual(
            [text, meaningOf(state, read), game.diceToRoll(state, read)],
            [text, meaningOf(state, move), game.diceToRoll(state, move)],
          );
        }
      }
    });
  });

  test('a record is judged, as an object or as JSON, up to its first fault', () => {
    for (const { record, state } of spread(sample().records, 4)) {
      const verdict = referee.judge(record);
      deepStrictEqual([verdict.outcome, verdict.state], ['legal', state]);
      deepStrictEqual(referee.judge(JSON.stringify(record)), verdict);
      const stray = { ...game.legalMoves(game.start(record.options))[0], faces: Array(99).fill(1) };
      const broken = referee.judge({ ...record, actions: [...record.actions, stray] });
      deepStrictEqual(
        [broken.outcome, broken.refused.line, broken.state],
        ['broken', record.actions.length + 1, state],
      );
    }
  });
}
