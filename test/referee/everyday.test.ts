// Model-written texts in everyday words, each beside the same game in the strict form.
import { describe, expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { decided, unfold } from './support.js';

const DUEL = 'Game: Horse⏎Players: Kari, Ola';
const TRIO = 'Game: Horse⏎Players: Kari, Ola, Per';
const ACES = 'Game: Aces⏎Players: Kari, Ola, Per';
const FARKLE = 'Game: Farkle⏎Players: Kari, Ola';
const THROW = 'Kari: 6 6 6 2 1';

/** Each text must be sure of its verdict, and get that of the strict one. */
function readsAs(strict: string, texts: string[]) {
  test.each(texts)('%s', (text) => {
    const expected = referee.judge(unfold(strict));
    expect(expected.outcome).toMatch(/legal|broken/);
    expect(decided(referee.judge(unfold(text)))).toEqual(decided(expected));
  });
}

const above = (play: string, headers: string[]) => headers.map((header) => `${header}⏎${play}`);
const below = (header: string, plays: string[]) => plays.map((play) => `${header}⏎${play}`);

describe('the game and its players', () => {
  readsAs(
    `${TRIO}⏎${THROW}`,
    above(THROW, [
      'Horse⏎Players: Kari, Ola, Per',
      'Hest i kveld⏎Kari, Ola og Per',
      'Horse with Kari, Ola and Per',
      'Horse with Kari, Ola, and Per.',
      'A game of horse between Kari & Ola & Per',
      'Friday night Horse (Kari / Ola / Per)',
      'Horse: Kari vs. Ola vs. Per',
      'Hest - Kari mot Ola mot Per',
      'Horse Kari v Ola v Per',
      'Kari + Ola + Per⏎Horse',
      'Horse, 3 players, Kari; Ola; Per',
      'Et slag hest⏎Kari, Ola og Per spiller',
      'Horse⏎Players:⏎- Kari⏎- Ola⏎- Per',
      'game is horse⏎players are Kari and Ola and Per',
      'Game = Horse⏎Players = Kari, Ola, Per',
      'Game: horse dice⏎Order: Kari, Ola, Per',
      'Game: Horse⏎Players: Kari and Ola and Per',
      'Game: Horse⏎Players: Kari / Ola / Per.',
      '**Game:** Horse⏎**Players:** Kari, Ola, Per',
      '# Horse⏎Kari, Ola, Per',
      'Horse⏎Kari⏎Ola⏎Per',
      'Game: Horse⏎Date: 2026-12-25⏎Time: 21:15⏎Players: Kari, Ola, Per⏎Standard rules',
      'Horse⏎Score: Kari 0, Ola 0, Per 0',
      '[20:14] Ola: Hest. Kari, Ola, Per',
    ]),
  );
  const round = 'Kari 66621⏎Ola 55123⏎Per 44123';
  readsAs(
    `${TRIO}⏎Kari: 66621⏎Ola: 55123⏎Per: 44123`,
    above(round, [
      'Horse',
      'Horse⏎Players: 3',
      'Game: Horse⏎Players: Kari, Ola and Per',
      'Game: Horse⏎Players: Kari, Ola, og Per',
      'Game: Horse⏎Players: Kari, Ola, Per.',
      'horse⏎Kari, Ola, Per',
    ]),
  );
  readsAs('Game: Horse⏎Players: kari, ola, per⏎kari: 66621', ['horse, kari, ola, per⏎kari 66621']);
  readsAs('Game: Horse⏎Players: Kari, Player 2, Player 3⏎Kari: 66621', [
    'Horse, 3 players⏎Kari 66621',
  ]);
  readsAs('Game: Horse⏎Players: 2⏎Player 1: 66621', ['Horse⏎Players: 2⏎Spiller 1 66621']);
  readsAs('Game: Horse⏎Players: Åse Marie, Jan-Erik⏎Åse Marie: 4⏎Jan-Erik: 5', [
    'Hest⏎Åse Marie 4⏎Jan-Erik 5',
  ]);
  readsAs(ACES, [
    'Aces with Kari, Ola and Per',
    'Aces: Kari, Ola, Per',
    'Ess til midten⏎Players: Kari, Ola and Per',
  ]);
  readsAs('Game: Bunco⏎Players: A, B, C, D, E, F, G, H⏎Ghosts: G, H', [
    'Bunko⏎Players: A, B, C, D, E, F, G, H⏎Ghosts: G and H',
  ]);
});

describe('settings', () => {
  const table = (settings: string[]) =>
    settings.map((setting) => `Horse⏎Kari, Ola⏎${setting}⏎${THROW}`);
  const cases = {
    'Aces: wild': [
      'aces wild',
      'Wild aces!',
      'Note: ones are wild',
      'House rule: ones are wild',
      'ones are wild',
      'Ones: wild',
      '1s count as anything',
      'enere er joker',
      'Aces = wild',
      'Rules: aces wild',
      'Wild aces: yes',
      'aces wild⏎Aces: wild',
    ],
    'Aces: high': ['ace is highest', 'esset er høyt'],
    'Aces: low': [
      'aces are not wild',
      'no wild aces',
      'no jokers',
      "aces aren't wild",
      'Wild aces: no',
      'enere er ikke joker',
      'uten joker',
    ],
    'Horses to win: 3': [
      'first to 3',
      'First to three',
      'Horses = 3',
      'Horses - 3',
      '3 horses to win',
      'we play to 3 horses',
      'først til tre',
      'tre hester',
    ],
    'Horses to win: 2': ['to hester', 'først til to'],
    'Kickers: no': [
      'no kickers',
      "kickers don't count",
      'kickers off',
      'sideterninger teller ikke',
    ],
    'Lock kept: yes': ['kept dice are locked', 'lock kept', 'låste terninger'],
    'Ties: no horse': ['no horse on ties', 'ingen hest ved uavgjort', 'Draw: void'],
    'Play until: buyer': ['loser buys', 'Rules: who buys', 'Rules: buyer', 'taperen spanderer'],
    'Aces: wild⏎Kickers: no⏎Horses: 3': [
      'aces wild no kickers first to 3',
      'aces wild, no kickers, and first to 3',
    ],
    'Score: 1 0': [
      'Score 1-0',
      'Kari leads 1-0',
      'Det står 0-1 til Kari',
      'Score: 1-0 to Kari',
      'stillingen er 1 – 0',
      'Kari 1, Ola 0',
      'Ola: 0, Kari: 1',
      'Kari has one and Ola has none',
      'Score: Kari 1',
      'Horses: Kari 1, Ola 0',
    ],
    'Score: 1': ['one horse each', 'en hest hver'],
    'Horses: 3⏎Score: 2 1': ['Score: 2-1⏎first to 3'],
    'First: Ola': ['Ola starts', 'Ola goes first', 'Ola begynner'],
  };
  for (const [strict, texts] of Object.entries(cases))
    readsAs(`${DUEL}⏎${strict}⏎${THROW}`, table(texts));
  readsAs(
    `${DUEL}⏎Aces: wild⏎${THROW}`,
    above(THROW, [
      'aces wild⏎horse, Kari vs Ola',
      'Horse with wild aces, Kari and Ola',
      `Wild aces⏎${DUEL}`,
      'Game: Horse, aces wild⏎Players: Kari, Ola',
    ]),
  );
  readsAs(
    `${ACES}⏎Dice: 3`,
    below(ACES, [
      '3 dice each',
      'tre terninger hver',
      'alle starter med tre terninger',
      'Rules: children',
      'Regler: barn',
      'for kids',
    ]),
  );
  readsAs(
    `${ACES}⏎Dice: 2⏎Ending: last ace loses`,
    below(ACES, [
      'Dice: 2⏎Rules: children, reversed',
      'Omvendt: ja⏎2 dice',
      'last ace loses, 2 dice each',
    ]),
  );
  readsAs(
    `${ACES}⏎Dice: 2 1 1`,
    below(ACES, [
      'Dice: 2–1–1',
      'Dice: 2 -1 -1',
      'dice 2/1/1',
      'Dice: 2, 1 and 1',
      'Dice: Kari 2, Ola 1, Per 1',
      'Terninger igjen: Kari 2, Ola 1, Per 1',
    ]),
  );
  readsAs(`${ACES}⏎Keep rolling: yes`, below(ACES, ['keep rolling', 'vi kaster videre']));
  readsAs(
    `${FARKLE}⏎Target: 5000⏎Score: 1500 -500`,
    below(FARKLE, [
      'Target: 5,000⏎Score: 1,500 -500',
      'Target: 5 000⏎Kari 1,500, Ola -500',
      'target 5.000⏎Score: 1500, -500',
    ]),
  );
  readsAs(`${FARKLE}⏎Score: 500 200`, below(FARKLE, ['Score: 500,200', 'Score: 500-200']));
});

describe('a throw', () => {
  readsAs(
    `${DUEL}⏎${THROW}`,
    below(DUEL, [
      'Kari 66621',
      'Kari - 6 6 6 2 1',
      'Kari rolled 6, 6, 6, 2 and 1',
      'Kari got 6-6-6-2-1.',
      'kari slo 6,6,6,2 og 1!',
      'Kari: I threw a 6, a 6, a 6, a 2 and a 1',
      'Kari = 6.6.6.2.1',
      'Kari (66621)',
      'Then Kari had 666 21 (three of a kind)',
      '- Kari: 66621',
      '• Kari: 66621',
      '* Kari 66621',
      '*Kari 66621',
      '* **Kari** 66621',
      '> Kari: 66621',
      '1. Kari: 66621',
      '12) Kari 66621',
      '(3) Kari 66621',
      '[9:05 PM] Kari: 66621',
      '[25/12/2026, 20:14:03] Kari: 66621',
      '20:14 Kari: 66621',
      '25.12.2026, 20:14 - Kari: 66621',
      '9:05 pm Kari 66621',
      '[20.14] Kari: 66621',
      'Kari (20:14): 66621',
      'kl. 20.14 Kari: 66621',
      '**Kari**: **6 6 6 2 1**',
      '_Kari_: `66621`',
      '“Kari”: «66621»',
      'Kari — 6—6—6—2—1',
      '\u2068Kari\u2069: 666\u200b2\u00ad1',
      'Kari：６６６２１',
      'Kari: 6️⃣6️⃣6️⃣2️⃣1️⃣',
      'Kari 🎲 ⚅⚅⚅⚁⚀',
      'Ola: Kari rolled 66621',
      'Round 1: Kari 66621',
      '--- Round one ---⏎Kari first roll: 66621',
      'Kari roll 1: 66621',
      'Kari 1. kast 66621',
      '---⏎Kari 66621⏎[20:15]',
    ]),
  );
  readsAs("Game: Horse⏎Players: D'Arcy, Ola⏎D'Arcy: 66231", [
    "Game: Horse⏎Players: D'Arcy, Ola⏎D’Arcy: 66231",
    "Horse⏎D'Arcy and Ola⏎D’Arcy 66231",
  ]);
  readsAs(
    'Game: LCR⏎Players: Kari, Ola⏎Kari: 4 5 1',
    below('LCR⏎Kari, Ola', [
      'Kari: L C .',
      'Kari: 4 5 1.',
      'Kari rolled L, C, •',
      'Kari: left centre dot',
    ]),
  );
  readsAs('Game: LCR⏎Players: Kari, Ola⏎Kari: 4 5 6', below('LCR⏎Kari, Ola', ['Kari: L C R.']));
});

describe('one die', () => {
  readsAs(
    `${ACES}⏎Dice: 1⏎Kari: 1`,
    below(`${ACES}⏎Dice: 1`, ['Kari throws an ace.', 'Kari slår en ener']),
  );
});

describe('a turn', () => {
  readsAs(
    `${DUEL}⏎Kari: 6 6 4 2 1⏎Kari: keep 6 6, roll 6 3 3⏎Kari: stand`,
    below(DUEL, [
      'Kari 66421⏎Kari kept the sixes and got 6 3 3⏎Kari stopped',
      'Kari 66421⏎Kari keeps the 6s, rerolls 6 3 3, sticks',
      'Kari 66421⏎Kari held both 6’s then threw 633 and stood',
      'Kari 66421⏎Kari kept two sixes, rolled the rest and got 633, done',
      'Kari 66421⏎Kari keeps all the sixes: rolls 633, stays',
      'Kari 66421⏎Kari keeps a six and a 6, rolls 633, stays',
      'Kari 66421⏎Kari beholdt sekserne og fikk 6 3 3, så sto hun',
      'Kari 66421⏎Kari: keep 6 6⏎Kari: roll 6 3 3⏎Kari: stand',
      'Kari 66421⏎kept 6 6⏎6 3 3⏎stands',
      'Kari 66421⏎hun holdt på sekserne og fikk 633⏎she stood',
      'Kari 66421⏎Kari: keep 6 6, roll 6 6 6 3 3, stand',
      'Kari 66421⏎Kari: keep 6 6, roll 6 3 3 6 6, stand',
      'Kari: 66421, keep 66, 633, stop',
      'Kari: 66421 keep 66 633 stop',
      'Kari: 66421, keep 6 6, 6 6 6 3 3, stop',
      'Kari: 66421, keep the sixes, 6 3 3, stop',
      'Kari: 66421 > keep 66 > 633 > stand',
      'Kari: 66421⏎Kari: keep 66, roll 633⏎Kari: keep 6 6 6, stand',
    ]),
  );
  readsAs(
    `${DUEL}⏎Kari: 66621⏎Kari: 66641⏎Kari: 66665`,
    below(DUEL, [
      'Kari: 66621, 66641, 66665',
      'Kari 66621 66641 66665',
      'Kari: 6 6 6 2 1; 6 6 6 4 1; 6 6 6 6 5',
      'Kari: 6,6,6,2,1 6,6,6,4,1 6,6,6,6,5',
      'Kari: 66621 -> 66641 => 66665',
      'Kari: 66621 → 66641 → 66665',
      'Kari 66621 / 66641 | 66665',
      'Kari 6 6 6 2 1 then 6 6 6 4 1, and finally 6 6 6 6 5',
      'Kari slo 66621, så 66641, så 66665',
      'Kari first roll 66621, second roll 66641, third roll 66665',
      'Kari 66621 1st roll, 66641 2nd roll, 66665 3rd roll',
      'Kari 66621⏎Kari rerolls all 66641⏎Kari keeps none, rolls 66665',
      'Kari 66621 (1 roll)⏎Kari 66641 (2 rolls)⏎Kari 66665 (3 rolls)',
    ]),
  );
  readsAs(
    `${DUEL}⏎Kari: 44425⏎Kari: 44425⏎Kari: stand`,
    below(DUEL, [
      'Kari 4 4 4 2 5 in 2 rolls',
      'Kari 44425 in two',
      'Kari: 4,4,4,2,5, 2 rolls',
      'Kari 44425 (2 throws)',
      'Kari in 2 rolls: 44425',
      'Kari 44425, stands after 2 rolls',
      'Kari 44425 etter to kast, står',
    ]),
  );
  readsAs(
    `${DUEL}⏎Kari: 44425⏎Kari: 44425`,
    below(DUEL, ['Kari 44425 on her second roll', 'Kari 44425 på andre kast']),
  );
  readsAs(
    `${FARKLE}⏎Kari: 1 1 1 5 5 5⏎Kari: keep 1 1 1 5 5 5, bank`,
    below(FARKLE, [
      'Kari 111555, keeps all and banks',
      'Kari 111555⏎Kari keeps the ones and fives⏎Kari banks',
    ]),
  );
  readsAs(
    `${FARKLE}⏎Kari: 1 5 5 5 2 3⏎Kari: keep 5 5 5, bank⏎Ola: 1 2 2 3 3 4`,
    below(FARKLE, ['Kari 155523⏎Kari keeps 555⏎Ola 122334']),
  );
  readsAs(
    `${FARKLE}⏎Kari: 1 5 5 5 2 3⏎Kari: bank⏎Ola: 1 2 2 3 3 4`,
    below(FARKLE, ['Kari 155523⏎Ola 122334']),
  );
  readsAs('Game: Everest⏎Players: Kari, Ola⏎Kari: 6 4 2⏎Kari: cross 2 10', [
    'Everest⏎Kari and Ola⏎Kari rolled 642 and crossed 10 and 2',
    'Everest⏎Kari and Ola⏎Kari 642, cross 6+4, 2',
  ]);
});

describe('rounds', () => {
  const first = 'Kari: 66621⏎Ola: 55123';
  readsAs(
    `${DUEL}⏎Round 1⏎${first}⏎Round 2⏎Ola: 44123`,
    [
      'Round 2',
      '## Round 2',
      '**Round 2**',
      'next round',
      'Ny runde:',
      '2. runde',
      '2nd round',
      'Second round',
      'Round two',
      'R2',
      'Ola: round 2',
    ].map((heading) => `${DUEL}⏎${first}⏎${heading}⏎Ola: 44123`),
  );
  readsAs(`${DUEL}⏎Round 1⏎${first}⏎Ola: 44123`, [
    `${DUEL}⏎${first}, 44123`,
    `${DUEL}⏎${first}⏎Ola second roll 44123`,
    `${DUEL}⏎${first}⏎Ola: 44123⏎Round 2`,
  ]);
  readsAs(`${DUEL}⏎Kari: 66621⏎Ola: 66621⏎Kari: 12345`, [
    `${DUEL}⏎Kari 66621⏎Ola 66621⏎Play-off:⏎Kari 12345`,
    `${DUEL}⏎Kari 66621⏎Ola 66621⏎Omspill: Kari 12345`,
  ]);
  readsAs(
    `${DUEL}⏎Round 1⏎Kari: 66621⏎Kari: 66621⏎Kari: 66621⏎Ola: 55123⏎Ola: 55123⏎Round 2⏎Ola: 44123⏎Ola: stand`,
    [`${DUEL}⏎Kari 66621 in 3⏎Ola 55123 in 2⏎Ola 44123 in 1`],
  );
  readsAs(`${DUEL}⏎Score: 1 1⏎Round 3⏎Ola: 66621`, [
    'Horse⏎Round 3, Kari 1, Ola 1⏎Ola 66621',
    'Hest med Kari og Ola⏎3. runde⏎Stilling: 1-1⏎Ola 66621',
    `Round 3⏎${DUEL}⏎Score: 1 1⏎Ola: 66621`,
  ]);

  test('a late start is stored, and can be played on', () => {
    const record = referee.parseNotation(
      unfold('Horse, Kari vs Ola⏎Round 3, one horse each⏎Ola 66621 in 1⏎Kari 55123'),
    );
    expect(record.options).toMatchObject({ startingHorses: 1, startingRound: 3, first: 1 });
    expect(referee.formatNotation(record)).toBe(
      unfold(`${DUEL}⏎First: Ola⏎Score: 1⏎⏎Round 3⏎Ola: 6 6 6 2 1⏎Ola: stand⏎Kari: 5 5 1 2 3⏎`),
    );
    expect(referee.judge(record).state).toMatchObject({
      horses: [1, 2],
      round: 3,
      result: { winners: [1] },
    });
  });

  test('final hands judge a round of any size, and each is retold once', () => {
    const names = Array.from({ length: 12 }, (_, seat) => 'P'.repeat(1 + seat * 4));
    const hands = names.map(
      (name, seat) => `${name} ${seat === 7 ? 66661 : 22345} in ${seat % 2 ? 1 : 2}`,
    );
    const { state, lines } = referee.judge(['Horse', names.join(', '), ...hands].join('\n'));
    expect(state.lastRound).toMatchObject({ winner: 7 });
    expect(lines.filter(({ rule }) => rule === 'horse.rolls')).toHaveLength(12);
  });
});

describe('what the strict form reads means the same', () => {
  const playersOf = (list: string, play = '') =>
    referee.judge(unfold(`Game: Horse⏎Players: ${list}⏎${play}`)).state.players;

  test.each([
    ['Kari, Ola and Per', '', ['Kari', 'Ola and Per']],
    ['Kari, Ola and Per', 'Ola and Per: 66621', ['Kari', 'Ola and Per']],
    ['Ola, Ola and Per', 'Ola: 66621', ['Ola', 'Ola and Per']],
    ['Kari, Ola Nordmann', 'Kari: 66621', ['Kari', 'Ola Nordmann']],
    ['Kari, Ola jr.', 'Ola jr.: 66621', ['Kari', 'Ola jr.']],
    ['Ola, Ola.', 'Ola: 66621', ['Ola', 'Ola.']],
    ["'Tis, James'", "James': 66621", ["'Tis", "James'"]],
    ['“Ola”, **Kari**', '**Kari**: 66621', ['“Ola”', '**Kari**']],
    ['Next round, *Aces*', 'Next round: 66621⏎*Aces*: 55123', ['Next round', '*Aces*']],
    ['Ann-Marie, Annmarie', 'Annmarie: 66621', ['Ann-Marie', 'Annmarie']],
  ])('the players %s', (list, play, players) => {
    expect(playersOf(list, play)).toEqual(players);
  });

  test('a player called Score keeps the name, and is quoted only beside a score', () => {
    const { options, actions } = referee.parseNotation(
      unfold('Game: Horse⏎Players: Score, Ola⏎Score: 1'),
    );
    expect([options.startingHorses, actions.length]).toEqual([undefined, 1]);
    const resumed = {
      game: 'horse',
      format: 1,
      options: { ...options, startingHorses: [1, 0], startingRound: 2 },
      actions,
    };
    const text = referee.formatNotation(resumed);
    expect(text).toBe(unfold('Game: Horse⏎Players: "Score", Ola⏎Score: 1 0⏎⏎Round 2⏎"Score": 1⏎'));
    expect(referee.parseNotation(text)).toEqual(resumed);
  });

  readsAs(`${DUEL}⏎${THROW}`, [
    `Granny's birthday⏎Friday 13⏎Game 2: the rematch⏎${DUEL}⏎${THROW} # Round 2`,
    `${DUEL} # who else is in?⏎# Kari: 12345⏎# a good round⏎${THROW}`,
    `${DUEL}⏎${THROW} # ${'x'.repeat(100_001)}`,
  ]);
});
