import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bunco, referee, replay } from '../../../src/index.js';
import { refusalOf } from '../../support/values.js';
import { play, playOn, playRound, playRounds, throwOf } from './support.js';

const stored = (file) =>
  readFileSync(new URL(`../../fixtures/bunco/${file}`, import.meta.url), 'utf8');

const NAMES = ['Kari', 'Ola', 'Per', 'Liv', 'Eva', 'Tor', 'Siv', 'Jon'];
const textOf = (size, lines) =>
  `Game: Bunco\nPlayers: ${NAMES.slice(0, size).join(', ')}\n${lines.replaceAll(' / ', '\n')}`;

// Kari keeps chair 0, and wins each round with a bunco.
const SET = [1, 2, 3, 4, 5, 6].map((round) => `Round ${round} / Kari: ${111 * round}`).join(' / ');

test('a stored state, record and text open as the same game', () => {
  const state = JSON.parse(stored('state.json'));
  expect(bunco.parseState(state)).toMatchObject(state);
  expect(replay(bunco, JSON.parse(stored('record.json'))).state).toMatchObject(state);
  expect(referee.judge(stored('game.txt')).state).toMatchObject(state);
});

test.each(['123, 444, 234', '123 444 234', '1 2 3 4 4 4 2 3 4', '123, 444, 234 miss'])(
  '%j is three throws, at any table',
  (line) => {
    const { actions } = referee.parseNotation(textOf(8, `Eva: ${line} / Kari: 223`));
    expect(actions).toEqual(['4:123', '4:444', '4:234', '0:223'].map(throwOf));
  },
);

test.each([
  'Ghosts: Liv, Ola / Sets: 2 / Movement: ladder / Winner: buncos / Wipe-out: yes / Triple ends turn: yes',
  'Spøkelser: Ola og Liv / 2 sett / taperne rykker ned / flest buncoer / nullstilling / stopp på tre like',
])('the options are read from %j', (lines) => {
  expect(referee.judge(textOf(4, lines)).state.rules).toEqual({
    ghosts: [1, 3],
    sets: 2,
    movement: 'ladder',
    winner: 'buncos',
    tripleEndsTurn: true,
    wipeOut: true,
    totals: false,
  });
});

test('each round is written under its own line', () => {
  const text = referee.formatNotation(
    referee.parseNotation(textOf(4, 'Kari: 123, 111 / Kari: 123')),
  );
  expect(text).toContain('Round 1\nKari: 1 2 3\nKari: 1 1 1\n\nRound 2\nKari: 1 2 3\n');
});

test.each([
  'Kari: 111 / Round 2 / Kari: 222',
  'Kari: 111 / Round / Kari: 222',
  `Sets: 2 / ${SET} / Round 1`,
  `${SET} / Round 1`,
])('the Round lines of %j are right', (lines) => {
  expect(referee.judge(textOf(4, lines)).outcome).toBe('legal');
});

test.each([
  [4, 'Kari: 111 / Round 3', 4, null, 'I passed over “Round 3”.'],
  [4, 'Kari: 123 / Round 2', 4, 'bunco.bell', 'No new round starts here: Kari is to play.'],
  [8, 'Kari: 111 / Round 2', 4, 'bunco.finish', 'No new round starts here: Eva is to play.'],
  [4, 'Round 1 / Kari: 111 / Kari: 223', 5, null, 'or open the next round'],
  [4, 'Kari: 111, 223', 3, null, 'or open the next round'],
  [4, `${SET} / Kari: 123`, 15, 'bunco.win', 'already over'],
  [4, 'Kari: 1 2 3 4', 3, 'bunco.scoring', '3 dice, not 4'],
  [4, 'Kari: 234, 123', 3, 'bunco.turn', 'Kari must wait: Ola is to play.'],
])('with %i players, %j is refused', (size, lines, line, rule, cause) => {
  expect(referee.judge(textOf(size, lines))).toMatchObject({
    refused: { line, refusal: { rule } },
    text: expect.stringContaining(cause),
  });
});

const moved = playRound(play({}).state, [1, 4]);
const wiped = playOn(playRounds({ wipeOut: true }, '0').state, '111');
const secondSet = playRounds({ sets: 2 }, '0 0 0 0 0 0');
const won = playRounds({}, '0! 0 0 0 0 0');
const shared = playRounds({ ghosts: [0] }, '0! 0 0 0 0 0');

const inBoth = (word) => ['en', 'nb'].map((language) => word({ language, players: NAMES }));

test.each([
  [play({}, '123').events[0], 'Kari throws 1 2 3.', 'Kari slår 1 2 3.'],
  [
    play({}, '123').events[1],
    'Kari scores 1 point, and the team has 1.',
    'Kari får 1 poeng, og laget har 1.',
  ],
  [
    play({}, '0:123 0:222').events[1],
    'Three alike. Kari scores 5 points, and the team has 6.',
    'Tre like. Kari får 5 poeng, og laget har 6.',
  ],
  [
    play({}, '111').events[1],
    'Bunco! Kari scores 21 points, and the team has 21.',
    'Bunco! Kari får 21 poeng, og laget har 21.',
  ],
  [play({}, '111').events[2], 'The head table rings the bell.', 'Hovedbordet ringer med bjella.'],
  [
    play({}, '111').events[3],
    'Kari and Per win 21–0 at the head table.',
    'Kari og Per vinner 21–0 ved hovedbordet.',
  ],
  [
    play({}, '111').events[4],
    'The teams at table 2 are level. All four get one more turn, starting with Eva.',
    'Lagene ved bord 2 står likt. Alle fire får én tur til, og Eva begynner.',
  ],
  [
    wiped.events[1],
    'Wipe-out! Kari takes the team back to 0.',
    'Tre enere! Kari sender laget tilbake til 0.',
  ],
  [
    moved.events.at(-9),
    'Ola stays at the head table, with Eva as partner.',
    'Ola blir ved hovedbordet, med Eva som makker.',
  ],
  [
    moved.events.at(-5),
    'Kari moves to table 2, with Tor as partner.',
    'Kari flytter til bord 2, med Tor som makker.',
  ],
  [
    moved.events.at(-1),
    'Round 2 begins: throw for twos.',
    'Runde 2 begynner: Nå gjelder det toere.',
  ],
  [
    secondSet.events.at(-1),
    'Round 1 of set 2 begins: throw for ones.',
    'Runde 1 i sett 2 begynner: Nå gjelder det enere.',
  ],
  [won.events.at(-1), 'Kari wins the game.', 'Kari vinner spillet.'],
  [shared.events.at(-1), 'Ola and Per share the win.', 'Ola og Per deler seieren.'],
])('an event is told: %#', (event, ...texts) => {
  expect(inBoth((wording) => referee.explain(event, wording))).toEqual(texts);
});

const containing = (texts) => texts.map((text) => expect.stringContaining(text));

test.each([
  [
    play({}),
    'Eva may throw too. It is round 1. At the head table',
    'Eva kan også kaste. Dere er i runde 1. Ved hovedbordet',
  ],
  [
    play({}, '111'),
    'Eva is to play. It is round 1. The bell has rung.',
    'runde 1. Bjella har ringt.',
  ],
  [
    play({}, '4:113'),
    'At table 2, Eva and Siv have 2; Tor and Jon have 0.',
    'Ved bord 2 har Eva og Siv 2, Tor og Jon 0.',
  ],
  [secondSet, 'It is round 1 of set 2.', 'Dere er i runde 1 i sett 2.'],
  [
    won,
    'Most wins: Kari. Most buncos: Kari. Most losses: Liv.',
    'Flest seire: Kari. Flest buncoer: Kari. Flest tap: Liv.',
  ],
  [shared, 'Most wins: Ola and Per. Most losses: Liv.', 'Flest seire: Ola og Per. Flest tap: Liv.'],
])('the standing is told: %#', ({ state }, ...texts) => {
  const named = { ...state, players: NAMES.slice(0, state.players.length) };
  expect(inBoth(({ language }) => referee.status(named, { language }))).toEqual(containing(texts));
});

test.each([
  [() => play({ players: 7 }), 'Add 1 ghost to', 'Legg til 1 spøkelse for'],
  [() => play({ players: 6 }), 'Add 2 ghosts', 'Legg til 2 spøkelser'],
  [() => play({ players: 25 }), '24', '24'],
  [
    () => play({ players: 4, ghosts: [0, 1, 2, 3] }),
    'must not be a ghost',
    'noe annet enn et spøkelse',
  ],
  [
    () => bunco.reduce(play({}, '111').state, throwOf('1:123')),
    'Ola must wait for the next round',
    'Ola må vente til neste runde',
  ],
  [() => bunco.reduce(play({}).state, throwOf('5:123')), 'Eva', 'Eva'],
])('a refusal is told: %#', (attempt, ...texts) => {
  expect(inBoth((wording) => referee.explain(refusalOf(attempt), wording))).toEqual(
    containing(texts),
  );
});

test.each([
  [{ wipeOut: true }, 'bunco.scoring', 'back to 0', 'tilbake til 0'],
  [{ tripleEndsTurn: true }, 'bunco.turn', 'even three alike', 'også tre like'],
  [{ movement: 'ladder' }, 'bunco.move', 'losers move down', 'taperne ned'],
  [{ winner: 'buncos' }, 'bunco.win', 'most buncos wins', 'flest buncoer, vinner'],
])('%j changes the text of %s alone', (rules, id, ...texts) => {
  const changed = ({ language }) => {
    const usual = referee.rulebook('bunco', { language });
    return referee
      .rulebook('bunco', { language, rules })
      .filter(({ text }, at) => text !== usual[at].text);
  };
  expect(inBoth(changed)).toMatchObject(containing(texts).map((text) => [{ id, text }]));
});

describe('a score sheet', () => {
  const opening = bunco.start({ players: NAMES, totals: true });
  const result = { type: 'result', table: 1, winners: 1 };
  const reported = bunco.reduce(opening, result);
  const both = (say) => ['en', 'nb'].map((language) => say({ language, players: NAMES }));

  test.each([
    [{}, 'Tor and Jon win at table 2.', 'Tor og Jon vinner ved bord 2.'],
    [
      { points: [23, 50], buncos: [5, 4, 5] },
      'Tor and Jon win 50–23 at table 2. Tor had 2 buncos. Eva had a bunco.',
      'Tor og Jon vinner 50–23 ved bord 2. Tor fikk 2 buncoer. Eva fikk bunco.',
    ],
  ])('a result with %j is retold', (more, ...texts) => {
    const [event] = bunco.step(opening, { ...result, ...more }).events;
    expect(both((wording) => referee.explain(event, wording))).toEqual(texts);
  });

  test.each([
    [play({}).state, result, 'throw by throw', 'kast for kast'],
    [opening, { ...result, table: 2 }, 'There is no table 3.', 'Det finnes ikke noe bord 3.'],
    [reported, result, 'already over at table 2', 'allerede over ved bord 2'],
    [opening, { ...result, buncos: [1] }, 'Ola does not sit at', 'Ola sitter ikke ved'],
    [opening, { ...result, points: [2, 1] }, 'must have more points', 'må ha flere poeng'],
    [reported, throwOf('4:123'), 'has reported its result', 'har meldt resultatet'],
  ])('a refusal is worded: %#', (state, action, ...texts) => {
    const { refusal } = bunco.step(state, action);
    expect(both((wording) => referee.explain(refusal, wording))).toEqual(
      texts.map((text) => expect.stringContaining(text)),
    );
  });

  test('the standing says who has won at a table that has reported', () => {
    expect(both((wording) => referee.status(reported, wording))).toEqual([
      expect.stringContaining('At table 2, Tor and Jon have won.'),
      expect.stringContaining('Ved bord 2 har Tor og Jon vunnet.'),
    ]);
  });
});

test('the further prizes are told at the end', () => {
  const { state } = playRounds({ players: NAMES.slice(0, 4) }, '0 0 0 0 0 0!');
  expect(referee.status(state)).toContain(
    'Most triples: Kari. Most points: Kari. Kari has the travelling die.',
  );
});

test.each([
  [{ startingSet: 2 }, 'cannot be picked up in set 2'],
  [{ ghosts: [1], travellingDie: 1 }, 'A ghost cannot hold'],
])('an evening that cannot be picked up with %j is told why', (options, text) => {
  expect(referee.explain(refusalOf(() => play(options)))).toContain(text);
});
