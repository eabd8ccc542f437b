// Seeded play under every option, written out as text. It runs unchanged on every runtime.
import { aces, formatNotation, horse, horseBot, judge, playGame, seededDice } from 'dicecup';

const NAMES = ['Åse', 'Bjørn', 'İpek', 'Straße', 'a, b', '3', '🎲', 'Ola'];

/** Makes each choice with the seeded dice themselves. */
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

function retell({ record }) {
  return ['en', 'nb'].map((language) => {
    const notation = formatNotation(record, { language });
    return { notation, verdict: judge(notation, { language }) };
  });
}

/** The text of each part, by name. */
export function transcripts() {
  const acesGames = play(500, aces, acesOptions);
  const horseGames = play(500, horse, horseOptions);
  return {
    aces: JSON.stringify(acesGames),
    horse: JSON.stringify(horseGames),
    horseBot: JSON.stringify(play(100, horse, horseOptions, horseBot)),
    referee: JSON.stringify([...acesGames.slice(0, 50), ...horseGames.slice(0, 50)].map(retell)),
  };
}
