// The three laws, over every kit: each word is accounted for, a firm verdict needs a whole reading,
// and each claim is checked.
import { describe, expect, test } from 'vitest';
import { kits, playGame, referee, seededDice } from '../../src/index.js';
import { randomOptions } from '../../src/testing/random-options.js';
import { damageText } from '../support/damage-text.js';
import { loosen, PLAIN_NAMES } from '../support/loose-text.js';
import { randomOf } from '../support/random.js';
import { LANGUAGES } from './support.js';

const { judge } = referee;
const FIRM = ['legal', 'broken', 'mistaken'];
const GAMES = 5;

/** The opening of a random game, in the strict form and as it might be typed. */
function jotted(kit, seed: number) {
  const random = randomOf(seed);
  const language = LANGUAGES[seed % 2];
  const options = randomOptions(kit, random);
  const size = kit.game.start(options).players.length;
  const bot = (state) => random.pick(kit.game.legalMoves(state));
  const played = playGame(
    kit.game,
    { ...options, players: PLAIN_NAMES.slice(0, size) },
    { dice: seededDice(seed), bot, maxActions: 2 + random.below(12) },
  );
  const strict = referee.formatNotation(played.record, { language });
  return { random, language, strict, loose: loosen(strict, language, random), state: played.state };
}

/** Each way to spell a phrase of a vocabulary with its first words, with its slots filled. */
function spelt(phrase: string, slots: Record<string, () => unknown>) {
  return phrase
    .split(' ')
    .filter((part) => !part.endsWith('?') && !/^<\d>$/.test(part))
    .map((part) => part.split('|')[0].replace(/^<(\w+)>$/, (_, slot) => `${slots[slot]()}`))
    .join(' ');
}

describe.each(Object.values(kits).map((kit) => [kit.game.id, kit]))('%s', (id, kit) => {
  const games = Array.from({ length: GAMES }, (_, seed) => jotted(kit, seed + 1));

  test('a word that is not known, anywhere but in a name or a comment, takes away a firm verdict', () => {
    for (const { strict, loose, random } of games) {
      for (const text of [strict, loose]) {
        expect(judge(text).outcome, text).toBe('legal');
        // Above the Game line it would be a title, and on the Players line a part of a name.
        const gaps = [...text.matchAll(/^(?!Players|Spillere|#).+$/gm)].flatMap(
          ({ 0: line, index }) =>
            [...line.matchAll(/^|(?<=\S)(?= |$)/g)].map((gap) => index + gap.index),
        );
        for (let round = 0; round < 12; round++) {
          const at = random.pick(gaps);
          const changed = `${text.slice(0, at)} xyzzy ${text.slice(at)}`;
          expect(FIRM, changed).not.toContain(judge(changed).outcome);
        }
      }
    }
  });

  test('of a claim and its denial, one is never legal, and each is kept when it is read back', () => {
    let checked = 0;
    for (const { strict, language, state, random } of games) {
      const { vocabulary } = referee.words(language);
      const [claim, not] = ['claim', 'not'].map((list) => vocabulary.referee[list].split(',')[0]);
      const player = () => random.pick(state.players);
      const slots = {
        n: () => random.pick([0, 1, 2, 3, 21, 500]),
        face: () => 1 + random.below(6),
        who: player,
        whom: player,
      };
      const lists = Object.values({ ...vocabulary.referee.claims, ...vocabulary.games[id].claims });
      for (const list of lists) {
        const [name, phrase] = [player(), spelt(random.pick(list.split(', ')), slots)];
        const texts = [claim, `${claim} ${not}`].map(
          (opening) => `${strict}${name}: ${opening} ${phrase}\n`,
        );
        const outcomes = texts.map((text) => judge(text).outcome);
        if (outcomes.includes('unsure')) {
          expect(outcomes, texts[0]).not.toContain('legal');
          continue;
        }
        expect([...outcomes].sort(), texts[0]).toEqual(['legal', 'mistaken']);
        const [reading] = judge(`${texts[0]}xyzzy!`, { language }).doubt.readings;
        expect(
          [judge(reading.notation).outcome, judge(reading.notation).claims.length],
          reading.notation,
        ).toEqual([outcomes[0], 1]);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(3 * GAMES);
  });

  test('each reading that is offered gets the firm verdict that was promised for it', () => {
    let offered = 0;
    for (const { loose, language, random } of games) {
      for (let round = 0; round < 25; round++) {
        const text = damageText(loose, random);
        for (const { notation, outcome } of judge(text, { language }).doubt?.readings ?? []) {
          expect(judge(notation).outcome, `${text}\n----\n${notation}`).toBe(outcome);
          expect(FIRM).toContain(outcome);
          offered++;
        }
      }
    }
    expect(offered).toBeGreaterThan(3 * GAMES);
  });
});
