/** Kari has thrown 1 2 2 5 6. That leaves her one die, Ola seven, Per six and one in the centre. */
export const ACES = 'Game: Aces\nPlayers: Kari, Ola, Per\nKari: 1 2 2 5 6\n';

/** Kari stood on three fours after two rolls, and Ola has a pair of fives after one. */
export const HORSE = `Game: Horse
Players: Kari, Ola

Round 1
Kari: 4 4 2 6 1
Kari: keep 4 4, roll 4 2 5
Kari: stand
Ola: 5 5 1 3 6
`;

/** Ola goes on to take a third roll, on line 10. */
export const ONE_ROLL_TOO_MANY = `${HORSE}Ola: keep 5 5, roll 2 3 6\nOla: keep 5 5, roll 5 5 1\n`;

/** The header of a game for so many players, each with the longest name allowed. */
export function crowded(game: 'Aces' | 'Horse', size: number) {
  const names = Array.from({ length: size }, (_, seat) => `W${seat}`.padEnd(60, 'W'));
  return { names, header: `Game: ${game}\nPlayers: ${names.join(', ')}\n` };
}
