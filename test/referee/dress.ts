// Writes a game of Aces or Horse, given as turns, in the strict form and in random everyday ones.
import type { Random } from '../support/random.js';

const WORDS = {
  en: {
    game: {
      horse: ['Horse', 'Game: Horse', 'Friday night horse', 'a game of HORSE'],
      aces: ['Aces', 'Game of Aces', 'Aces to the middle'],
    },
    players: ['Players: ', 'players are ', 'Order: ', ''],
    and: [' and ', ' & ', ', ', ' vs '],
    roll: ['', 'rolled ', 'got ', 'throws ', 'rolls '],
    keep: ['keep', 'kept', 'holds', 'set aside', 'saves'],
    again: [', roll ', ' and got ', ', rerolled ', ' then threw '],
    faces: ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'],
    stand: ['stand', 'stops', 'stayed'],
    then: [' then ', ' > ', ' → ', ', '],
    round: ['Round N', '## Round N', '**Round N**', 'next round', 'Round N:'],
    settings: {
      'Aces: wild': ['aces wild', 'ones are wild', 'Aces: wild'],
      'Aces: high': ['aces high', 'the ace is highest'],
      'Aces: low': ['aces are not wild', 'no jokers'],
      'Kickers: no': ['no kickers', 'kickers do not count'],
      'Lock kept: yes': ['kept dice are locked'],
      'Ties: no horse': ['no horse on ties', 'ties: void'],
      'Horses to win: 1': ['first to 1', 'Horses = 1', 'first to one'],
      'Dice: 2': ['2 dice each', 'two dice'],
      'Keep rolling: yes': ['keep rolling'],
      'Ending: last ace loses': ['reversed', 'last ace loses'],
    },
  },
  nb: {
    game: {
      horse: ['Hest', 'Spill: Hest', 'Hest i kveld'],
      aces: ['Ess til midten', 'vi spiller ess til midten'],
    },
    players: ['Spillere: ', 'Spillere ', ''],
    and: [' og ', ' / ', ', ', ' mot '],
    roll: ['', 'slo ', 'fikk ', 'kaster '],
    keep: ['behold', 'sparte', 'beholder', 'la til side'],
    again: [', kast ', ' og fikk ', ', slo '],
    faces: ['enerne', 'toerne', 'treerne', 'firerne', 'femmerne', 'sekserne'],
    stand: ['stå', 'står', 'stoppet'],
    then: [', så ', ' -> ', ', '],
    round: ['Runde N', 'N. runde', 'Ny runde'],
    settings: {
      'Aces: wild': ['enere er joker', 'ess som joker'],
      'Aces: high': ['esset er høyest'],
      'Aces: low': ['ess er ikke joker'],
      'Kickers: no': ['uten sideterninger', 'sideterninger teller ikke'],
      'Lock kept: yes': ['låste terninger'],
      'Ties: no horse': ['ingen hest ved uavgjort'],
      'Horses to win: 1': ['først til 1', 'førstemann til én'],
      'Dice: 2': ['to terninger hver'],
      'Keep rolling: yes': ['kast videre'],
      'Ending: last ace loses': ['omvendt', 'siste ess taper'],
    },
  },
};

const MARGINS = [
  () => '',
  () => '- ',
  () => '• ',
  (line) => `${line}. `,
  (line) => `[20:${10 + (line % 50)}] `,
];

export function strictForm({ game, names, settings, turns }) {
  const lines = turns.flatMap(({ name, round, rolls, stands }) => [
    ...(round ? [`Round ${round}`] : []),
    ...rolls.map(
      ({ kept, thrown }) =>
        `${name}: ${kept.length > 0 ? `keep ${kept.join(' ')}, roll ` : ''}${thrown.join(' ')}`,
    ),
    ...(stands ? [`${name}: stand`] : []),
  ]);
  return [`Game: ${game}`, `Players: ${names.join(', ')}`, ...settings, ...lines].join('\n');
}

export function everydayForm({ game, names, settings, turns }, { pick, below }: Random) {
  const words = pick(Object.values(WORDS));
  const between = pick([' ', '', ',', '-', ', ']);
  const dice = (faces) => faces.join(between);
  const afterName = pick([': ', ' ', ' - ']);
  const onOneLine = below(3) === 0;
  // With two players, rounds that are not marked can be told apart by nobody.
  const marksRounds = names.length === 2 || below(2) === 0;

  const keeping = ({ kept, lying }) => {
    const isEvery =
      new Set(kept).size === 1 && lying.filter((face) => face === kept[0]).length === kept.length;
    return `${pick(words.keep)} ${isEvery && below(2) ? words.faces[kept[0] - 1] : dice(kept)}`;
  };
  const movesOf = (roll) => {
    const { kept, thrown } = roll;
    if (kept.length === 0) return [pick(words.roll) + dice(thrown)];
    const shown = dice(
      kept.length + thrown.length === 5 && below(3) === 0 ? [...kept, ...thrown] : thrown,
    );
    return below(4) === 0 && !onOneLine
      ? [keeping(roll), pick(words.roll) + shown]
      : [keeping(roll) + pick(words.again) + shown];
  };
  const play = turns.flatMap(({ name, round, rolls, stands }, at) => {
    // Only another player's line implies a stand.
    const says = stands && ((turns[at + 1]?.name ?? name) === name || below(2) === 0);
    const moves = [...rolls.flatMap(movesOf), ...(says ? [pick(words.stand)] : [])];
    const joint = pick(
      words.then.filter((word) => word !== ', ' || (between === '' && game === 'horse')),
    );
    const heading =
      round && marksRounds && (round > 1 || below(2))
        ? [pick(words.round).replace(/\bN\b/, round)]
        : [];
    return [
      ...heading,
      ...(onOneLine ? [moves.join(joint)] : moves).map((move) => name + afterName + move),
    ];
  });

  const key = pick(words.players);
  // A Players line of the strict form takes "Ola and Per" for one name until one of them plays.
  const last = key.includes(':') && names.length > 2 ? ', ' : pick(words.and);
  const header = [
    pick(words.game[game]),
    `${key}${names.slice(0, -1).join(', ')}${last}${names.at(-1)}`,
    ...settings.map((setting) => pick(words.settings[setting])),
  ];
  const margin = pick(MARGINS);
  const stop = pick(['', '', '.']);
  const dressed = play.map((line, at) =>
    /^(#|\d)/.test(line) ? line : margin(at + 1) + line + stop,
  );
  return [...header, ...dressed].join(pick(['\n', '\r\n', '\n\n']));
}
