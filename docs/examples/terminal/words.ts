import type { Wording } from 'dicecup';

/** The languages that the library speaks. */
export type Language = NonNullable<Wording['language']>;

const en = {
  chooseGame: 'Which game?  1 Aces  2 Horse',
  yourName: 'Your name?',
  throwPrompt: 'Press Enter to throw.',
  keepPrompt: 'Type the faces to keep (such as 6 6), or: roll, stand, hint.',
  roll: 'roll',
  stand: 'stand',
  keep: 'keep',
  hint: 'hint',
  again: 'That is not one of the answers. Try again, or press Ctrl+C to quit.',
  dice: 'Dice',
  centre: 'centre',
  horses: 'Horses',
  demoNames: ['Ada', 'Ben', 'Cleo'],
  games: { aces: 'Aces', horse: 'Horse' },
  turn: (used: number, limit: number, hand: string) => `Roll ${used} of ${limit}: ${hand}.`,
  toBeat: (hand: string) => `To beat: ${hand}.`,
  advice: (move: string, percent: number) =>
    `Best: ${move}. You then take this horse ${percent} % of the time.`,
  note: (line: number, text: string) => `Note on line ${line}: ${text}`,
  badAction: (number: number, text: string) => `Action ${number}: ${text}`,
  cite: (title: string, id: string) => `See the rule “${title}” (${id}).`,
  legal: 'Every action is by the rules.',
  notJson: 'The file looks like a JSON record, but is not valid JSON.',
  tooBig: 'The file is too large to be a game.',
  unreadable: (file: string, cause: string) => `Cannot read ${file}: ${cause}.`,
  causes: new Map([
    ['ENOENT', 'there is no such file'],
    ['EISDIR', 'it is a folder'],
    ['EACCES', 'you lack permission'],
  ]),
};

const nb: typeof en = {
  chooseGame: 'Hva vil du spille?  1 Ess til midten  2 Hest',
  yourName: 'Hva heter du?',
  throwPrompt: 'Trykk Enter for å kaste.',
  keepPrompt: 'Skriv terningene du vil beholde (for eksempel 6 6), eller: kast, stå, tips.',
  roll: 'kast',
  stand: 'stå',
  keep: 'behold',
  hint: 'tips',
  again: 'Det skjønte jeg ikke. Prøv igjen, eller avslutt med Ctrl+C.',
  dice: 'Terninger',
  centre: 'i midten',
  horses: 'Hester',
  demoNames: ['Åse', 'Bjørn', 'Siri'],
  games: { aces: 'Ess til midten', horse: 'Hest' },
  turn: (used, limit, hand) => `Kast ${used} av ${limit}: ${hand}.`,
  toBeat: (hand) => `Å slå: ${hand}.`,
  advice: (move, percent) => `Best: ${move}. Da har du ${percent} % sjanse til å ta denne hesten.`,
  note: (line, text) => `Merknad til linje ${line}: ${text}`,
  badAction: (number, text) => `Trekk ${number}: ${text}`,
  cite: (title, id) => `Se regelen «${title}» (${id}).`,
  legal: 'Alle trekkene er lovlige.',
  notJson: 'Fila ser ut som JSON, men er ikke gyldig JSON.',
  tooBig: 'Fila er for stor til å være et spill.',
  unreadable: (file, cause) => `Kan ikke lese ${file}: ${cause}.`,
  causes: new Map([
    ['ENOENT', 'Fila finnes ikke'],
    ['EISDIR', 'Det er en mappe'],
    ['EACCES', 'Du har ikke tilgang'],
  ]),
};

/** What the terminal game says itself. The rest comes from `explain`. */
export const WORDS: Readonly<Record<Language, typeof en>> = { en, nb };
