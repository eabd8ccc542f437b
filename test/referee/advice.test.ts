import { describe, expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { unfold } from './support.js';

const { judge, rulebook } = referee;

const DUEL = 'Game: Horse⏎Players: Kari, Ola';
const TRIO = 'Game: Horse⏎Players: Kari, Ola, Per';
const MOVES = 'Write the faces thrown, or a move such as “keep 3 3, roll 1 4 6” or “stand”.';
const LIST =
  'List all the players above the play, in the order they sit, as in “Players: Kari, Ola, Per”.';
const UNREAD =
  'is not understood. Write who threw what, as in “Kari: 3 3 5 1 2”, or put # before a comment.';

const verdictOn = (text: string, language = 'en') => referee.judge(unfold(text), { language });

describe('an unreadable text gets the advice that mends it', () => {
  test.each([
    [
      '⏎Kari 66621⏎Ola 55123',
      'Line 2: Name the game on the first line: “Aces”, “Horse”, “Farkle”, “Mafia Dice”, “LCR”, “Everest” or “Bunco”.',
    ],
    ['Kari 66621⏎Kari kept the aces⏎Horse', expect.stringMatching(/^Line 1: /)],
    [
      'Game: Yatzy',
      expect.stringMatching(/^Line 1: “Game” must be “Aces”, .* or “Bunco”, not “Yatzy”.$/),
    ],
    ['Horse', `Line 1: ${LIST}`],
    ['Aces⏎Kari 12346⏎Ola 123456', `Line 1: ${LIST}`],
    ['Game: Horse⏎Players: Kari', `Line 2: ${LIST}`],
    ['Horse, 3 players, Kari and Ola⏎Kari 66621', `Line 1: ${LIST}`],
    ['We played Horse, and then Ola threw four times, which is unfair', `Line 1: ${LIST}`],
    [`${DUEL}⏎Players: Per, Liv`, 'Line 3: “Players” is set twice. Keep one of them.'],
    [`${DUEL}⏎Spill: Hest`, 'Line 3: “Spill” is set twice. Keep one of them.'],
    [`${DUEL}⏎Aces: wild⏎Aces: wild`, 'Line 4: “Aces” is set twice. Keep one of them.'],
    [`${DUEL}⏎aces wild⏎aces high`, 'Line 4: “aces high” is set twice. Keep one of them.'],
    [`${DUEL}⏎Score: Kari 1, Kari 0`, 'Line 3: “Kari” is set twice. Keep one of them.'],
    [`${DUEL}⏎Kari 1, Zoe 0`, 'Line 3: “Zoe” is not one of the players.'],
    [`${DUEL}⏎Score: 2 0`, 'Line 3: “Score” must be a whole number from 0 to 1, not 2.'],
    [
      `${DUEL}⏎Horses: 0⏎Aces: wild`,
      'Line 3: “Horses to win” must be a whole number from 1 to 100, not 0.',
    ],
    [`${DUEL}⏎Kickers:`, 'Line 3: “Kickers” must be “yes” or “no”, not “”.'],
    [
      `${DUEL}⏎Rules: children`,
      'Line 3: “Rules” must be “who buys”, “bar dice” or “poker dice”, not “children”.',
    ],
    [
      `${DUEL}⏎Hestr: 3`,
      'Line 3: “Hestr” is not a setting. Did you mean “Horses to win: …”? Write “Horses to win: 3”.',
    ],
    [`${DUEL}⏎Kikers: maybe`, 'Line 3: “Kikers” is not a setting. Did you mean “Kickers: …”?'],
    [
      'Game: Horse⏎Plyers: Kari, Ola',
      'Line 2: “Plyers” is not a setting. Did you mean “Players: …”? Write “Players: Kari, Ola”.',
    ],
    [
      `${DUEL}⏎Pips: wild`,
      'Line 3: “Pips” is not a setting. Did you mean “Aces: …”? Write “Aces: wild”.',
    ],
    [
      `Flushes: no⏎${DUEL}`,
      expect.stringMatching(
        /^Line 1: “Flushes” is not a setting. The settings are Horses to win, /,
      ),
    ],
    [`${DUEL}⏎Dice: 3`, 'Line 3: “Dice” is a setting for another game.'],
    [
      `${DUEL}⏎Kari 66621⏎aces wild`,
      'Line 4: “aces wild” must be set before play begins. Move the line above the first throw.',
    ],
    [
      `${DUEL}⏎Kari 66621⏎Aces: maybe`,
      'Line 4: “Aces” must be set before play begins. Move the line above the first throw.',
    ],
    [`${DUEL}⏎Kari 66621⏎Kikers: no`, expect.stringMatching(/^Line 4: “Kikers” is not a setting/)],
    [
      `${DUEL}⏎Kair rolled 66621`,
      'Line 3: “Kair” is not one of the players. Did you mean Kari? Write “Kari rolled 66621”.',
    ],
    [
      `${DUEL}⏎Kari 2: 66621`,
      'Line 3: “Kari 2” is not one of the players. Did you mean Kari? Write “Kari: 66621”.',
    ],
    [
      `${DUEL}⏎Kari: rolld a 66621`,
      `Line 3: “rolld a 66621” is not a move. ${MOVES} Write “Kari: rolled a 66621”.`,
    ],
    [`${DUEL}⏎Kari rolld 66621 badly`, `Line 3: “rolld 66621 badly” is not a move. ${MOVES}`],
    [`${DUEL}⏎Kari:`, `Line 3: The move is missing. ${MOVES}`],
    [`${DUEL}⏎66621`, `Line 3: “66621” ${UNREAD}`],
    [`${DUEL}⏎and so it went on`, `Line 3: “and so it went on” ${UNREAD}`],
    [`${DUEL}⏎Kari 66621⏎rolled 55123`, `Line 4: “rolled 55123” ${UNREAD}`],
    [
      'Game: Aces⏎Players: A, B, C⏎A: stop',
      'Line 3: “stop” is not a move. Write the faces thrown.',
    ],
    [`${DUEL}⏎Kari: 66721`, 'Line 3: A die shows 1 to 6, not 7. See the rule “Your turn”.'],
    [
      `${DUEL}⏎Kari: ${'6 '.repeat(60_000)}`,
      'Line 3: That is too much: the limit is 100000 characters.',
    ],
    [
      `${DUEL}⏎Kari: 4⏎Ola: ${'6 '.repeat(60_000)}`,
      'Line 4: That is too much: the limit is 100000 characters.',
    ],
  ])('%#', (text, advice) => {
    expect(verdictOn(text)).toMatchObject({ outcome: 'unreadable', text: advice });
    expect(verdictOn(text, 'nb').text).not.toMatch(/\b(is not|must|Write)\b|undefined/);
  });

  test.each([
    'Kari did not roll 66621',
    'Kari rolled three sixes',
    'Kari: 66621 (2)',
    'Kari: 66621 or 66622',
    'Kari: 66621 in 0 rolls',
    'Kari: 66621 in 12 rolls',
    'Kari: 66621 in 2 rolls in 3',
    'Kari: in 2 rolls',
    'Kari: stands on 66621',
    'Kari: a full house',
    'Kari got two pair',
    'Kari: 66123⏎Kari: *66124',
    'Kari: 66123⏎Kari: 66124*',
    'Kari had a full house',
    'Kari: 66621, rerolled 2 1',
    'Kari: 66621, kept the pair, rolled 1 2 3',
    'Kari: 66621, keep',
    'Kari: 66621, keep 6, keep 6',
    'Kari: 66621, all',
    'Kari: 66621, kept twelve sixes',
    'Kari: 66621⏎Kari: keep 666, roll 12 in 3 rolls',
    'Kari: Ola: Kari: 66621',
    `Kari: ${'6'.repeat(5000)}`,
    `${'blah '.repeat(101)}⏎Kari: 66621`,
  ])('words that could matter are never passed over: %#', (play) => {
    expect(verdictOn(`${DUEL}⏎${play}`).outcome).toBe('unreadable');
  });

  test.each([
    'LCR⏎Rae, Stu⏎Rae: L C splat⏎Stu: C C L',
    'Aces⏎Ann, Bob, Cy⏎Ann: no aces⏎Cy: 33446',
    'Aces⏎Ann, Bob, Cy⏎Friday Ann: 12356⏎Bob 334446',
    'Aces⏎Ann, Bob, Cy⏎Holdings: Ann 1, Bob 0, Cy 1⏎Ann 1',
    'Horse⏎Ann 44452 stands⏎Bob 12366⏎han slo 66612',
    'Horse⏎Ann, Bob⏎Bob has a horse⏎Round 2⏎Bob 66652',
    'Horse⏎Ann, Bob, Cy⏎Bob leads 1-0⏎Bob 66652',
    'Aces⏎Cy waves at Ann⏎Ann, Bob, Cy⏎Ann 33446',
    'Aces⏎Ann: lots⏎Bob 33446⏎Cy 33446⏎Dee 33446',
    'Horse 66621, Kari vs Ola⏎Ola 55123',
  ])('a line above the first throw that may be a throw is never passed over: %s', (text) => {
    expect(verdictOn(text).outcome).toBe('unreadable');
  });

  test('a throw of 400 dice is not read in part', () => {
    expect(verdictOn(`${DUEL}⏎Kari: ${'6 '.repeat(400)}`).outcome).toBe('unreadable');
  });

  test('a rule that is broken above an unreadable line comes first', () => {
    expect(verdictOn(`${DUEL}⏎Kari 6662⏎eh?`)).toMatchObject({
      outcome: 'broken',
      refused: { line: 3 },
    });
  });
});

describe('after a broken rule the verdict says what happens now', () => {
  const after = (text) => verdictOn(text).text.replace(/^.*\(\w+\.[\w-]+\)\. /, '');
  const VOID = 'The move does not count.';
  test.each([
    [
      `${DUEL}⏎Kari 66621⏎Kari keeps 666, rolls 1 2 3`,
      'The throw does not count, and is thrown again. Kari is to play. Kari has 6 6 6 2 1, three of a kind (sixes), after 1 of 3 rolls. Horses: Kari 0, Ola 0.',
    ],
    [
      `${DUEL}⏎Kari 66621⏎Kari keeps the fives`,
      `${VOID} Kari is to play. Kari has 6 6 6 2 1, three of a kind (sixes), after 1 of 3 rolls. Horses: Kari 0, Ola 0.`,
    ],
    [
      `${TRIO}⏎Kari 66621⏎Per 12345`,
      `${VOID} Kari’s hand stands as 6 6 6 2 1, three of a kind (sixes). Ola is to play. The hand to beat is 6 6 6 2 1, three of a kind (sixes). Horses: Kari 0, Ola 0, Per 0.`,
    ],
    [
      `${DUEL}⏎Kari 66621⏎Ola 66621, 66666`,
      `${VOID} Ola’s hand stands as 6 6 6 2 1, three of a kind (sixes). Kari is to play. Kari and Ola tie. They play off for the horse. Horses: Kari 0, Ola 0.`,
    ],
    [
      `${DUEL}⏎Ties: no horse⏎Kari 66621⏎Ola 66621, 66666`,
      `${VOID} Ola’s hand stands as 6 6 6 2 1, three of a kind (sixes). Kari and Ola tie. Nobody takes the horse. Ola is to play. Horses: Kari 0, Ola 0.`,
    ],
    [
      `${DUEL}⏎first to 1⏎Kari 12345⏎Ola 66621, 66666`,
      `${VOID} Ola’s hand stands as 6 6 6 2 1, three of a kind (sixes). Ola takes the horse with three of a kind (sixes), and now has 1 horse. Ola wins the game. Horses: Kari 0, Ola 1.`,
    ],
    [
      `${DUEL}⏎Kari 12345 in 2⏎Ola 66621 in 3`,
      `${VOID} The hand stands as it was after the last roll allowed. Write that hand to see how the game goes on.`,
    ],
    [`${DUEL}⏎Kari: 4⏎Round 1`, 'Ola is to play. Horses: Kari 0, Ola 0.'],
    ['Aces⏎A, B, C⏎A 12346⏎C 33333', `${VOID} B is to play. Dice: A 3, B 6, C 5.`],
    [
      'Game: Aces⏎Players: Kari, Ola',
      'Line 2: The game takes 3 to 8 players. See the rule “Players and dice”.',
    ],
  ])('%s', (text, position) => {
    expect([verdictOn(text).outcome, after(text)]).toEqual(['broken', position]);
  });

  test.each([
    [`${TRIO}⏎Kari 66621⏎Per keeps 6`, 'horse.direction'],
    [`${DUEL}⏎Kari 66621⏎Ola 12345⏎Ola rolled again and got 55555`, 'horse.roll-limit'],
    [`${DUEL}⏎Kari keeps 6`, 'horse.rolls'],
    [`${DUEL}⏎Kari 66621⏎Kari keep 6 6, roll 1 2 3 4 5`, 'horse.rolls'],
    [`${DUEL}⏎Kari 66621⏎Kari keep 5, stand`, 'horse.rolls'],
    [`${DUEL}⏎Kari 66621 in 4 rolls`, 'horse.rolls'],
    [`${DUEL}⏎Kari 66621 in 2 rolls⏎Kari 66621 in 2 rolls`, 'horse.direction'],
    [`${DUEL}⏎Kari 66621⏎Ola 12345⏎Ola keeps 5⏎Ola rolls 5555`, 'horse.roll-limit'],
    ['Farkle⏎Kari, Ola⏎Kari 122346⏎Kari keeps 2 2', 'farkle.keep'],
    ['Farkle⏎Kari, Ola⏎Kari 122346⏎Ola 111222', expect.stringMatching(/^farkle/)],
    ['Farkle⏎Kari, Ola, Per⏎Kari 111222⏎Per 111222', expect.stringMatching(/^farkle/)],
  ])('%s', (text, rule) => {
    expect(verdictOn(text)).toMatchObject({ outcome: 'broken', refused: { refusal: { rule } } });
  });

  test('a rule that is quoted fits the options in force', () => {
    const text = 'Aces⏎A, B, C⏎keep rolling⏎A 12346⏎B 333333';
    expect(verdictOn(text).text).toContain('you go on throwing');
    const textOf = (id, rules, language = 'en') =>
      rulebook(id.split('.')[0], { rules, language }).find((rule) => rule.id === id).text;
    expect(textOf('horse.ace-rank', { aces: 'low' })).toContain('is lowest');
    expect(textOf('horse.ace-rank', { aces: 'high' })).toMatch(/^(?!.*lowest).*is highest/);
    for (const [id, rules] of [
      ['horse.ace-rank', { aces: 'wild' }],
      ['horse.kickers', { kickers: false }],
      ['horse.pick-up', { lockKept: true }],
      ['horse.ties', { ties: 'earliest' }],
      ['horse.ties', { ties: 'no-horse' }],
      ['horse.win', { playUntil: 'buyer' }],
      ['aces.throw', { keepRolling: true }],
      ['aces.last-ace', { ending: 'last-die-loses' }],
    ]) {
      for (const language of ['en', 'nb'])
        expect(textOf(id, rules, language)).not.toBe(textOf(id, {}, language));
    }
  });

  test('the rules for any table are rulings, which the shorthands leave out', () => {
    const forAnyTable = referee.rulebook('horse').slice(rulebook('horse').length);
    expect(forAnyTable.map(({ id, basis }) => [id, basis])).toEqual(
      ['cocked', 'wrong-count', 'void', 'leaving'].map((id) => [`table.${id}`, 'ruling']),
    );
    expect(
      JSON.stringify(judge(unfold(`${DUEL}⏎Kari 66621⏎Ola 12345, 12345`)).lines),
    ).not.toContain('table.');
  });
});
