import { aces, explain, horse, horseBot, RuleError, seededDice } from 'dicecup';
import type { AcesMove, DiceSource } from 'dicecup';
import { askHorseMove } from './horse-turn.js';
import { ask, type Screen, type Terminal } from './screen.js';
import { playAloud } from './table.js';
import { WORDS } from './words.js';

const THROW: AcesMove = { type: 'roll' };
const COMPUTERS = ['Robo', 'Chip'];

/** Lets a person, in seat 0, choose a game and play it against two computer players. */
export async function playWithPerson(terminal: Terminal, dice: DiceSource): Promise<void> {
  const words = WORDS[terminal.language];
  const game = await ask(terminal, words.chooseGame, (answer) =>
    (['aces', 'horse'] as const).find((id, at) =>
      [`${at + 1}`, words.games[id].toLowerCase()].includes(answer.toLowerCase()),
    ),
  );
  const options = { players: await askPlayers(terminal) };
  if (game === 'aces') {
    const askThrow = (): Promise<AcesMove> => ask(terminal, words.throwPrompt, () => THROW);
    await playAloud(aces, options, dice, ({ turn }) => (turn === 0 ? askThrow() : THROW), terminal);
  } else {
    await playAloud(
      horse,
      options,
      dice,
      (state) => (state.turn === 0 ? askHorseMove(state, terminal) : horseBot(state)),
      terminal,
    );
  }
}

/** Shows one game of each kind between computer players. */
export async function showGames(screen: Screen, seed: string): Promise<void> {
  const { games, demoNames: players } = WORDS[screen.language];
  screen.print(`== ${games.aces} ==`);
  await playAloud(aces, { players, startingDice: 3 }, seededDice(seed), () => THROW, screen);
  screen.print(`\n== ${games.horse} ==\n`);
  await playAloud(horse, { players }, seededDice(seed), horseBot, screen);
}

/** The library knows which names will do, so ask it. */
async function askPlayers(terminal: Terminal): Promise<readonly string[]> {
  const { language } = terminal;
  for (;;) {
    const name = await ask(terminal, WORDS[language].yourName, (answer) => answer);
    try {
      return horse.start({ players: [name, ...COMPUTERS] }).players;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      terminal.print(explain(error.refusal, { language }));
    }
  }
}
