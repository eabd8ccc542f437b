// Seeded play under every option, written out as text. It runs unchanged on every runtime.
import { aces, horse, horseBot, kits, playGame, referee, seededDice } from 'pubdice';

const NAMES = ['Åse', 'Bjørn', 'İpek', 'Straße', 'a, b', '3', '🎲', 'Ola'];

/** Gives a function that picks from a list by seeded dice, so that every runtime picks alike. */
function chooser(seed) {
  const dice = seededDice(`choices ${seed}`);
  return (list) => list[dice.roll(4).reduce((sum, face) => sum * 6 + face - 1, 0) % list.length];
}

const acesOptions = (choose) => ({
  players: NAMES.slice(0, choose([3, 4, 5, 8])),
  startingDice: choose([1, 3, 5, 10]),
  first: choose([0, 1, 2]),
  ending: choose(['last-ace-wins', 'last-ace-loses', 'last-die-loses']),
  keepRolling: choose([false, true]),
});

const horseOptions = (choose) => ({
  players: NAMES.slice(0, choose([2, 3, 4])),
  horsesToWin: choose([1, 2, 3]),
  first: choose([null, 0, 1]),
  aces: choose(['low', 'high', 'wild']),
  kickers: choose([true, false]),
  lockKept: choose([false, true]),
  ties: choose(['playoff', 'earliest', 'no-horse']),
  playUntil: choose(['winner', 'buyer']),
});

/** A small table with one of a kit's presets, and any of its choices that go together. */
const kitOptions = (kit) => (choose) => {
  let options = {
    players: NAMES.slice(0, kit.players.min + choose([0, kit.players.step])),
    ...choose([{}, ...Object.values(kit.presets)]),
  };
  for (const [name, { choices }] of Object.entries(kit.options)) {
    const changed = choices && { ...options, [name]: choose(choices) };
    if (changed && canStart(kit.game, changed)) options = changed;
  }
  return options;
};

function canStart(game, options) {
  try {
    return Boolean(game.start(options));
  } catch {
    return false;
  }
}

/** Plays `count` games, from seeds of every kind. With no bot, the moves are chosen by chance. */
function play(count, game, optionsOf, bot) {
  return Array.from({ length: count }, (_, index) => {
    const seed = [index, index / 7, `game ${index}`, `blåbær 🎲 ${index}`][index % 4];
    const choose = chooser(seed);
    const dice = seededDice(seed);
    const settings = { dice, bot: bot ?? ((state) => choose(game.legalMoves(state))) };
    return { ...playGame(game, optionsOf(choose), settings), dice: dice.save() };
  });
}

/** The opening of a game, written and judged in each language. */
function writeAndJudge({ record }) {
  return ['en', 'nb'].map((language) => {
    const opening = { ...record, actions: record.actions.slice(0, 100) };
    const notation = referee.formatNotation(opening, { language });
    return { notation, verdict: referee.judge(notation, { language }) };
  });
}

/** Games between each level of a kit's bots, and its odds at the start of one. */
function playKit(kit) {
  const games = ['easy', 'normal', 'hard'].flatMap((level) =>
    play(2, kit.game, kitOptions(kit), kit.bot(level)),
  );
  return { games, odds: kit.odds(kit.game.start(games[0].record.options)) };
}

/** A text for each part of the library. Only `referee` holds wording, so new words change no other. */
export function transcripts() {
  const acesGames = play(500, aces, acesOptions);
  const horseGames = play(500, horse, horseOptions);
  const byKit = kits.map((kit) => [`${kit.game.id}Kit`, playKit(kit)]);
  const judged = [acesGames, horseGames, ...byKit.map(([, { games }]) => games)].flatMap((games) =>
    games.slice(0, 30).map(writeAndJudge),
  );
  const parts = [
    ['aces', acesGames],
    ['horse', horseGames],
    ['horseBot', play(100, horse, horseOptions, horseBot)],
    ...byKit,
    ['referee', judged],
  ];
  return Object.fromEntries(parts.map(([name, part]) => [name, JSON.stringify(part)]));
}
