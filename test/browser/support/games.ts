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

/** Kari stood on three fours after all three rolls, and Ola has a pair of fives after one. */
export const FOR_THE_ROUND = `Game: Horse
Players: Kari, Ola
Horses to win: 1
Play until: buyer
Kari: 4 4 2 6 1
Kari: keep 4 4, roll 3 2 5
Kari: keep 4 4, roll 4 2 5
Ola: 5 5 1 3 6
`;

/** Line 7 is one roll too many, or opens round 2. */
export const IN_DOUBT = `Game: Horse
Players: Kari, Ola
Kari: 44261
Kari: 44425
Ola: 55136
Ola: 55236
Ola: 55551`;

export const FARKLE = 'Game: Farkle\nPlayers: Kari, Ola\nKari: 1 4 4 4 5 2\n';

export const EVEREST = 'Game: Everest\nPlayers: Kari, Ola\nKari: 6 4 2\n';

/** Kari has thrown a bunco, which rings the bell while Nils is in a scoring turn at table 2. */
export const BUNCO = `Game: Bunco
Players: Kari, Ola, Per, Siri, Nils, Åse, Bjørn, Liv
Nils: 1 2 3
Kari: 1 1 1
`;

/** The header of a game for so many players, each with the longest name allowed. */
export function crowded(game: 'Aces' | 'Horse', size: number) {
  const names = Array.from({ length: size }, (_, seat) => `W${seat}`.padEnd(60, 'W'));
  return { names, header: `Game: ${game}\nPlayers: ${names.join(', ')}\n` };
}

/** Two words of this mean nothing to the referee, and Owen's four fives beat Tilda's three fours. */
export const QUARREL =
  'We played horse at the Anchor. Tilda went first, rolled 4 4 4 2 6 and stopped. Owen got 5 5 5 5 3 grumbling';

export const FALSE_CLAIM =
  'Game: Horse\nPlayers: Ann, Bo\nHorses to win: 1\nAnn: 4 4 4 2 6, stand\nBo: 5 5 1 2 3\nBo wins';

/** A link that spells a text out. */
export const asking = (text: string) => `#settle/game?text=${encodeURIComponent(text)}`;

const NAMES = ['Kari', 'Ola', 'Per', 'Siri', 'Nils', 'Åse', 'Bjørn', 'Liv'];

/** A stored game of so many people that has yet to begin, and is scored by totals. */
export function scored(game: string, size: number, options: object = {}) {
  const players = Array.from({ length: size }, (_, seat) => NAMES[seat] ?? `Guest ${seat + 1}`);
  const totals = ['farkle', 'bunco'].includes(game) || undefined;
  const record = { game, format: 1, options: { players, totals, ...options }, actions: [] };
  return { record, computers: players.map(() => false) };
}
