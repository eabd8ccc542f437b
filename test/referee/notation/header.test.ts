// What stands above the play, in whole texts. A ` / ` is a line break.
import { describe, expect, test } from 'vitest';
import { referee } from '../../../src/index.js';
import { faultIn } from '../support.js';

const DUEL = 'Game: Horse / Players: Kari, Ola';
const FARKLE = 'Game: Farkle / Players: Kari, Ola';

const lined = (text: string) => text.replaceAll(' / ', '\n');
const verdictOn = (text: string) => referee.judge(lined(text));

describe('the game', () => {
  test.each([
    ['Game: Mafia Dice. / Players: 3', 'mafia'],
    ['Game: the old Horse / Players: 3', 'horse'],
    ['aces wild, Horse / Players: 3', 'horse'],
    ['Aces, Horse / Players: 3', 'horse'],
    ['Aces club / Horse club / Players: 3', 'horse'],
    ['Aces / Horse club / Players: 3', 'aces'],
    ['Farkle club / Horse / Players: 3', 'horse'],
    ['Farkle, good luck / Horse / Players: 3', 'farkle'],
    ['Aces, Mafia / Players: 3', 'aces'],
    ['Horse club / Kari 666, stands / Farkle 55123', 'horse'],
    ['Room 12 / Horse / Players: 3', 'horse'],
    ['Room 123 / Horse / Players: 3', 'horse'],
    ['Aces, Horse club / Players: 3', 'aces'],
    ['Aces club, Horse club / Players: 3', 'horse'],
    ['Farkle club, Horse club / Players: A, B', 'farkle'],
    ['Hello / Room 12 / Horse / Players: 3', 'horse'],
    ['Game: Horse, cheers / Players: 3', 'horse'],
    ['Game: LCR. / Players: 3', 'lcr'],
    ['Mafia, Farkle, LCR / Players: A, B', 'mafia'],
    ['# Horse / Players: 3', 'horse'],
  ])('of %s is %s', (text, game) => {
    const { state, text: said } = verdictOn(text);
    expect(state?.game, said).toBe(game);
  });

  test.each([
    'Hello / Kari 666, then 1 / Horse',
    'Hello / Kari 666 / Horse',
    `${'Hello / '.repeat(100)}Horse`,
    `Horse ${'x'.repeat(100_000)}`,
  ])('is not sought far down, or in a line that is too long %#', (text) => {
    expect(faultIn(lined(text))).toEqual([1, 'no-game']);
  });
});

describe('the players', () => {
  test.each([
    ['Players: Kari, Ola and Per / Kari 66621', 'Kari, Ola and Per'],
    ['Ola tonight / Players: Kari, Ola and Per / Kari 66621', 'Kari, Ola and Per'],
    ['Players: Kari, Ola and Per / Per 1', 'Kari, Ola, Per'],
    ['Players: Kari, Ola and Per / Per 66621', 'Kari, Ola, Per'],
    ['Players: Kari, Ola and Per / Ola and Per: 66621', 'Kari, Ola and Per'],
    ['Players: Ola, Ola and Per / Ola 66621', 'Ola, Ola and Per'],
    ['Players: "Ola", Ola and Per / Ola 66621', 'Ola, Ola and Per'],
    ['Players: Kari, Per Ole / Per Ole 66621', 'Kari, Per Ole'],
    ['Players: Kari, Ola. / Ola 66621', 'Kari, Ola'],
    ['Players: Kari, J.R. / J.R 66621', 'Kari, J.R'],
    ['Players: Kari, Ola. / Ola.: 66621', 'Kari, Ola.'],
    ['Players: Kari, Ola.', 'Kari, Ola.'],
    ['Players: Ola, Ola. / Ola: 66621', 'Ola, Ola.'],
    ['Players: Kari, Ola “O” B, «Per»', 'Kari, Ola “O” B, «Per»'],
    ['Players: Kari, Ola “O', 'Kari, Ola “O'],
    ['Players: Liv, ‘Ola, jr’, Kari', 'Liv, Ola, jr, Kari'],
    ['Players: Score, Ola / Score: 66621', 'Score, Ola'],
    ['Players: Ola, "Order" / "Order": 66621', 'Ola, Order'],
    ['Players: 12', Array.from({ length: 12 }, (_, at) => `Player ${at + 1}`).join(', ')],
    ['Players: R2, D2', 'R2, D2'],
    ['Players: 2b, 3b', '2b, 3b'],
    ['Players: 2 / Spiller 2: 66621', 'Player 1, Player 2'],
    ['3 players / Kari 66621', 'Kari, Player 2, Player 3'],
    ['2 players', 'Player 1, Player 2'],
    ['Kari, Ola', 'Kari, Ola'],
    ['Room mates, Old friends / Kari 66621 / Ola 55123', 'Kari, Ola'],
    ['players Liv, Odd, 7 / Liv 66621', 'Liv, Odd'],
    ['Kari, Ola, loser sings / Kari 66621', 'Kari, Ola'],
    ['Kari, Ola, cheers / Kari 66621', 'Kari, Ola'],
    ['kari, ola, good luck / kari 66621', 'kari, ola'],
    ['Kari, ola / Kari 66621 / ola 55123', 'Kari, ola'],
    ['kari, Ola, per / kari 66621', 'kari, Ola, per'],
    ['Kari, Joker / Joker: 66621', 'Kari, Joker'],
    ['Liv, Odd. Kari, Ola / Kari 66621', 'Kari, Ola'],
    ['Big match / Kari / Ola / Per / Kari 66621', 'Kari, Ola, Per'],
    ['Kari / Kari 66621 / Ola 55123', 'Kari, Ola'],
    ['Kari / Ola / good, luck / Kari 66621', 'Kari, Ola'],
    ['Score: Ola 1, Kari 0 / Kari 66621', 'Ola, Kari'],
    ['Kari, Ola, Horse Fans / Kari 66621', 'Kari, Ola'],
    ['Kari, Ola, Loser Sings / Kari 66621', 'Kari, Ola'],
    ['Friday Kari sings / Kari 66621 / Ola 55123', 'Kari, Ola'],
    ['Kari Li / Ola / Kari Li 66621', 'Kari Li, Ola'],
    ['Liv. Kari, Ola. Odd / Kari 66621', 'Kari, Ola'],
    ['Score: Ola 1 / Kari 66621 / Ola 55123', 'Kari, Ola'],
    ['players Liv Odd', 'Liv, Odd'],
    ['Kari, Ola, Joker / Kari 66621', 'Kari, Ola'],
    ['Kari, Ola again / Kari 66621', 'Kari, Ola'],
    ['Kari, Ola Be / Ola Be 66621', 'Kari, Ola Be'],
    ['Kari, A Li / Kari 66621', 'Kari, A Li'],
    ['Kari, Per Ole Now / Kari 66621', 'Kari, Per Ole'],
    ['Kari, Ola, Horse Club / Kari 66621', 'Kari, Ola'],
    ['Big match / Kari Ola / Kari 66621', 'Kari, Ola'],
    ['Kari / Ola / Per / Kari 66621 / Ola 55123', 'Kari, Ola, Per'],
    [', Kari, Ola', 'Kari, Ola'],
  ])('of %s are %s', (text, players) => {
    const { state, text: said } = verdictOn(`Horse / ${text}`);
    expect(state?.players.join(', '), said).toBe(players);
  });

  test.each([
    ['Liv, ‘Ola, jr’, Kari / Liv 66621', ['Liv', 'Ola, jr', 'Kari']],
    ['‘Ola, Per’ / Per’: 66621', ['‘Ola', 'Per’']],
    ['‘Ola’, Per’', ['‘Ola’', 'Per’']],
    ['‘Ola, ‘Per’', ['‘Ola', '‘Per’']],
    ['D’Arcy, Per’', ['D’Arcy', 'Per’']],
    ['‘Ola, D’Arcy', ['‘Ola', 'D’Arcy']],
    ['‘D’Arcy, jr’, Kari', ['D’Arcy, jr', 'Kari']],
  ])('curled quotes in %s give %j', (list, players) => {
    expect(verdictOn(`Game: Horse / Players: ${list}`).state.players).toEqual(players);
  });

  test('are split if there would be too few for whole tables', () => {
    const { state } = verdictOn('Game: Bunco / Players: A, B, C, D, E, F, G and H');
    expect(state.players).toHaveLength(8);
  });

  test.each([
    ['Kari, Ola #2', 'unsure'],
    ['Kari, Ola # and, Per', 'unsure'],
    ['Kari, Ola # x;Per , and so on', 'unsure'],
    ['Kari, Ola # friends', 'legal'],
    ['Kari, Ola # a, b c', 'legal'],
    ['Kari, Ola # from Oslo', 'legal'],
    ['Kari, Ola # well, from Oslo', 'legal'],
    ['Kari, Ola ## friends,', 'legal'],
  ])('with the comment in %s, the verdict is %s', (list, outcome) => {
    expect(verdictOn(`Game: Horse / Players: ${list}`).outcome).toBe(outcome);
  });
});

describe('the settings', () => {
  test.each([
    [`${DUEL} / Aces: wild.`, { aces: 'wild' }],
    [`${DUEL} / Ties: no horse;`, { ties: 'no-horse' }],
    [`${DUEL} / Aces: wild, no kickers`, { aces: 'wild', kickers: false }],
    [`${DUEL} / First: roll-off`, { first: null }],
    [`${DUEL} / First attempt`, { first: null }],
    ['Game: Horse / Players: Kari, Ola and Per / First: Ola and Per', { first: 1 }],
    ['Game: Horse / Players: Kari, Roll-off / First: Roll-off', { first: 1 }],
    [`${DUEL} / Kept dice are locked: yes`, { lockKept: true }],
    [`${DUEL} / Score: 1 0.`, { startingHorses: [1, 0] }],
    [`${DUEL} / Kari 0, Ola 1, Horse`, { startingHorses: [0, 1] }],
    [`${DUEL} / aces wild, Kari 0, Ola 1, no kickers`, { kickers: false }],
    ['Game: Bunco / Players: A, B, C, D / Ghosts: B and "D"', { ghosts: [1, 3] }],
    ['Game: Everest / Players: 2 / Crossing: one number', { crossing: 'one' }],
    [`${FARKLE} / 1000 for three ones`, { threeOnes: 1000 }],
    [`${FARKLE} / two triples 2000`, { twoTriples: 2000 }],
    ['Horse / Horse with Kari and Ola / Kari 66621', { first: 0 }],
    ['Horse, Kari and Ola / Players: Kari, Ola / Kari and Ola / Kari 66621', { first: 0 }],
    [`Horse / Horse, Kari vs Ola / ${DUEL}`, { first: null }],
    ['Game: Horse, Kari vs Ola 2 / Players: Kari, Ola', { first: null }],
    [`${DUEL} / Round 3`, { startingRound: 3 }],
    [`${DUEL} / Ola 1, Kari 0`, { startingHorses: [0, 1] }],
    [`${DUEL} / Score: Ola 1`, { startingHorses: [0, 1] }],
    [`${DUEL} / Ola leads 1-0`, { startingHorses: [0, 1] }],
    [`${DUEL} / first to 5 / the score is 2-3 to Kari`, { startingHorses: [3, 2] }],
    [`${DUEL} / Round 3 / Starting round: 3`, { startingRound: 3 }],
    [`Room 1, Floor 0 / ${DUEL} / Kari 66621`, { first: 0 }],
    [`${DUEL} / no kickers / Kickers: no / no kickers`, { kickers: false }],
    [`${FARKLE} / Score: 15,500 12,000 / Target: 20,000`, { startingScores: [15500, 12000] }],
    [`${DUEL} / # / ##`, { aces: 'low' }],
    [`${DUEL} / aces wild / Aces: wild`, { aces: 'wild' }],
    [`${DUEL} / Aces: wild / aces wild`, { aces: 'wild' }],
    [`Horse / ${DUEL} / Horse`, { aces: 'low' }],
    ['Horse / Game: Horse / Kari, Ola', { aces: 'low' }],
    ['Game: Horse, cheers / Players: Kari, Ola', { aces: 'low' }],
    ['Horse / Rules: who buys / Play until: winner / Kari, Ola', { playUntil: 'winner' }],
    [`${FARKLE} / Score: 1,500 2,000`, { startingScores: [1500, 2000] }],
    [`${FARKLE} / Score: 50 500`, { startingScores: [50, 500] }],
    [`${FARKLE} / Score: 500 500 / Three farkles: 1,000`, { threeFarkles: 1000 }],
    [`${FARKLE} / Score: -1,500 500 / Three farkles: 500`, { startingScores: [-1500, 500] }],
    ['Game: Bunco / Players: A, B, "C and D", E / Ghosts: "C and D"', { ghosts: [2] }],
    ['Game: Bunco / Players: A, B, C, D / Ghosts: B and D', { ghosts: [1, 3] }],
  ])('%s has %j', (text, rules) => {
    expect(verdictOn(text)).toMatchObject({ outcome: 'legal', state: { rules } });
  });

  test.each([
    [`${DUEL} / Aces: wild, sometimes`, [3, 'bad-value']],
    [`${DUEL} / Horses: 2 3`, [3, 'bad-options']],
    [`${DUEL} / Olla starts`, [3, 'unknown-player']],
    [`${DUEL} / Score: 1 0 0 / Aces: wild`, [3, 'bad-options']],
    [`${DUEL} / Round 2000000000000000000 / Aces: wild`, [3, 'bad-options']],
    [`${DUEL} / Horss: 3`, [3, 'unknown-key']],
    [`${DUEL} / Tise: playoff`, [3, 'unknown-key']],
    [`${DUEL} / Hoses 2 win: 3`, [3, 'unknown-key']],
    [`${DUEL} / Kari 66621 / Players: Kari`, [4, 'late-key']],
    [`${DUEL} / Game: tonight`, [3, 'bad-value']],
    [`${DUEL} / "Zoe" B: hello / Kari 66621`, [3, 'bad-line']],
    [`${DUEL} / Zoe 666, then 1 / Kari 66621`, [3, 'unknown-player']],
    [`${DUEL} / Kari 66621 / Kari: keep 6, roll${'s'.repeat(20)}`, [4, 'bad-move']],
    [
      'Game: Farkle / Players: A, B / Opening: 0 / Minimum: 1000 / Three farkles: 500',
      [4, 'bad-options'],
    ],
    [`${DUEL} / Frst: 7`, [3, 'unknown-key']],
    [`${DUEL} / First:`, [3, 'bad-value']],
    [`${DUEL} / Ola leads 1-0 / Kari 1, Ola 1`, [4, 'repeated-key']],
    ['Game: Horse / Players: Kari, Ola, Per / Ola leads 1-0', [3, 'bad-options']],
    [`${DUEL} / Ola has a horse / Kari 66621`, [3, 'bad-move']],
    [`${DUEL} / then Kari stopped short / Ola 55123`, [3, 'bad-line']],
    [`${DUEL} / quiz on Friday`, [3, 'bad-line']],
    ['Horse / Kari, Ola. What a game we had', [2, 'bad-move']],
    [`${DUEL} / Zoe 66621 / Kari 66621`, [3, 'unknown-player']],
    [`${DUEL} / Zoe 66621, stands / Kari 66621`, [3, 'unknown-player']],
    [`${DUEL} / "Zoe": hello / Kari 66621`, [3, 'bad-line']],
    [`${DUEL} / Kari 66621 / Kari 2: hello`, [4, 'bad-move']],
    [`${DUEL} / Ki2kers: no`, [3, 'unknown-key']],
    [`${DUEL} / Firsts: Ola`, [3, 'unknown-key']],
    [`${DUEL} / Tier: earliest`, [3, 'unknown-key']],
    ['Game: Horse / Players: 2 / Player 3: 66621', [3, 'unknown-player']],
    ['Horse / 2 players / Kari 66621 / Ola 55123 / Per 12345', [5, 'unknown-player']],
    ['Horse / Player 1: 66621 / Player 2: 55123', [1, 'no-players']],
    ['Horse / players Liv, Odd / Kari 66621 / Ola 55123', [3, 'unknown-player']],
    ['Horse / 2 players, Liv, Odd / Kari 66621 / Ola 55123', [3, 'unknown-player']],
    ['Game: Horse / Players: 2b', [2, 'no-players']],
    [`${DUEL} / Tys: earliest`, [3, 'unknown-key']],
    [`${DUEL} / Kari 66621 / aces wild, sometimes`, [4, 'bad-line']],
    [`${DUEL} / Kari 66621 / Zoe: hello`, [4, 'bad-line']],
    [`${DUEL} / Kari 66621 / Friday`, [4, 'bad-line']],
    [`${DUEL} / Kari 66621 / Round 2 stand`, [4, 'bad-line']],
    [`${DUEL} / Round 1 / stand`, [4, 'bad-line']],
    [`Kari: 66621 / ${DUEL}`, [1, 'no-game']],
    ['Game: Horse / Players: Kari, “Ola', [2, 'bad-name']],
    ['Hello / Horse / Players: 1000', [3, 'bad-options']],
  ])('%s is refused with %j', (text, fault) => {
    expect(faultIn(lined(text))?.slice(0, 2)).toEqual(fault);
  });
});

describe('what is passed over', () => {
  const notesOn = (text: string) =>
    verdictOn(text)
      .notes.filter(({ text }) => text.startsWith('“'))
      .map(({ line, text }) => `${line} ${text}`);
  const skipped = (line: number, text: string) =>
    `${line} “${text}” is passed over, and changes no rule.`;

  test.each([
    [`${DUEL} / Cabin 4 / Kari 66621`, [skipped(3, 'Cabin 4')]],
    [`${DUEL} / Hello. Goodbye! / Kari 66621`, [skipped(3, 'Hello. Goodbye!')]],
    [`${DUEL} / hello, Horse, bye / Kari 66621`, [skipped(3, 'hello, bye')]],
    [`${DUEL} / Horse club / Kari 66621`, []],
    [`${DUEL} / Horse club, hello / Kari 66621`, [skipped(3, 'club, hello')]],
    [`${DUEL} / Game 2: final / Kari 66621`, [skipped(3, 'Game 2: final')]],
    [`${DUEL} / Horse: friendly / Kari 66621`, [skipped(3, 'friendly')]],
    [`${DUEL} / Tips: none`, [skipped(3, 'Tips: none')]],
    [`${DUEL} / Weather: fine`, [skipped(3, 'Weather: fine')]],
    [`${DUEL} / Friday quiz`, [skipped(3, 'Friday quiz')]],
    [`${DUEL} / Kari Ola`, []],
    [`${DUEL} / ${'x'.repeat(500)} / Kari 66621`, [expect.stringMatching(/^3 “x+…” is passed/)]],
    ['Hello / Horse / Players: Kari, Ola', [skipped(1, 'Hello')]],
    ['Hello / Game: Horse / Kari, Ola', [skipped(1, 'Hello')]],
    [`Hello / ${DUEL}`, []],
    [`Horse: yes / ${DUEL}`, []],
    [`Kari: 6 wins / Kari: won 6 / Zoe: 66621 / Kari 66621 / ${DUEL}`, []],
    [`aces wild / ${'Hello / '.repeat(100)}${DUEL}`, []],
    [`${'x'.repeat(100_000)} / ${DUEL}`, []],
    [`${DUEL} / Aces: wild / maybe high / Kari 66621`, [skipped(4, 'maybe high')]],
    [
      'Game: Horse / Players: Kari, Ola and Per / Hello / Kari 66621',
      [
        '2 “Ola and Per” is read as one name. Put a comma between two players.',
        skipped(3, 'Hello'),
      ],
    ],
    ['Game: Horse / Players: Kari, Ola and Per / Ola and Per: 66621', []],
    [
      `${DUEL} / odd ties / Hello / Kari 66621`,
      ['3 “odd ties” is not understood, and may be a house rule.', skipped(4, 'Hello')],
    ],
  ])('is noted, unless it is a title %#', (text, notes) => {
    expect(verdictOn(text).outcome).toBe('legal');
    expect(notesOn(text)).toEqual(notes);
  });

  test.each([
    [`aces wild / ${'Hello / '.repeat(99)}${DUEL}`, 'wild'],
    [`aces wild / ${'Hello / '.repeat(100)}${DUEL}`, 'low'],
    [`${DUEL} # aces wild`, 'wild'],
    [`${DUEL} / #${'aces wild'.padStart(200)}`, 'wild'],
    [`${DUEL} / #${'aces wild'.padStart(201)}`, 'low'],
    [`${DUEL} / # aces wild, I think`, 'low'],
    [`${DUEL} / # Horse, aces wild`, 'low'],
    [`${DUEL} / Kari 66621 # aces wild`, 'low'],
    ['# Horse, aces wild / Kari, Ola', 'wild'],
    ['Horse / # aces wild, I think / Kari, Ola', 'low'],
    [`Horse / Kari, Ola / ${'# hello / '.repeat(98)}# Horse, aces wild`, 'low'],
  ])('a title or comment counts only if it is near, short and plain %#', (text, aces) => {
    expect(verdictOn(text)).toMatchObject({ outcome: 'legal', state: { rules: { aces } } });
  });
});
