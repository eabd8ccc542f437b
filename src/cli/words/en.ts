import type { Bounds } from 'pubdice';
import { excerpt, type Row } from '../text.js';

/** The help for one command. */
interface Page {
  readonly usage: string;
  readonly summary: string;
  readonly more: string;
  readonly flags: readonly Row[];
  readonly examples: readonly string[];
}

const quote = (typed: string): string => `“${excerpt(typed)}”`;
const allOf = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
const oneOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const range = ({ min, max, step = 1 }: Bounds): string =>
  `${min} to ${max}${step > 1 ? ` in steps of ${step}` : ''}`;
const forPlayers = ({ min, max, step = 1 }: Bounds): string =>
  `for ${min} to ${max} players${step > 1 ? `, in groups of ${step}` : ''}`;

const commands: Readonly<
  Record<'play' | 'judge' | 'settle' | 'score' | 'rules' | 'odds' | 'verify', Page>
> = {
  play: {
    usage: 'play [GAME]',
    summary: 'Play with friends or against the computer',
    more: 'With no terminal, computers play each other, and --json prints the record of such a game. For the house rules of a game, name it before --help.',
    flags: [
      { term: '--players NAME,NAME…', text: 'The people who play, or the number of seats' },
      { term: '--computers N', text: 'How many computers join them' },
      { term: '--level X', text: 'How well they play: easy, normal (the default) or hard' },
      { term: '--seed TEXT', text: 'Throw the same dice every time' },
    ],
    examples: [
      'play horse',
      'play horse --players Kari,Ola --aces wild',
      'play aces --computers 3 --preset children',
    ],
  },
  judge: {
    usage: 'judge FILE',
    summary: 'Say whether a game was played by the rules',
    more: 'The file holds a game as you would jot it down, with lines such as “Horse” and “Kari: 6 6 6 2 1”, or a JSON record. Give - to read standard input. The exit code is 0 only if no rule is broken.',
    flags: [],
    examples: ['judge game.txt', 'judge game.json --json'],
  },
  settle: {
    usage: 'settle HAND HAND',
    summary: 'Say which of two hands wins in Horse, and why',
    more: 'A hand is five faces.',
    flags: [{ term: '--players NAME,NAME', text: 'Who holds the hands' }],
    examples: ['settle 23456 11346', 'settle 11335 44423 --aces wild --players Kari,Ola'],
  },
  score: {
    usage: 'score FACES',
    summary: 'Say what a throw is worth in Farkle, and why',
    more: 'It also says what the other scoring tables would give.',
    flags: [],
    examples: ['score 1 1 1 5 5 5', 'score 222266 --preset doubling'],
  },
  rules: {
    usage: 'rules [GAME] [RULE]',
    summary: 'List the games, or show the rules of one',
    more: 'Name a rule by its id or by a word in its title.',
    flags: [],
    examples: ['rules horse', 'rules horse ties', 'rules horse --aces high'],
  },
  odds: {
    usage: 'odds FILE',
    summary: 'Give the chances of winning, and the best move',
    more: 'The file holds the game so far, as for judge. Give - to read standard input.',
    flags: [],
    examples: ['odds game.txt'],
  },
  verify: {
    usage: 'verify FILE',
    summary: 'Check that the dice of an online game were fixed in advance',
    more: 'The file holds the record of the game. The exit code is 0 only if every die is right and no rule is broken.',
    flags: [
      { term: '--commitment HEX', text: 'What the host published before the game' },
      { term: '--secret HEX', text: 'What the host revealed after it' },
      { term: '--seed TEXT', text: 'A player’s seed. Give one for each, in the host’s order' },
    ],
    examples: ['verify game.json --commitment 9f86… --secret 2c26… --seed kari --seed ola'],
  },
};

/** The command's words in English. */
export const en = {
  // Help
  general: {
    usage: 'pubdice COMMAND',
    about: 'Plays dice games, and settles quarrels about them. Each command has its own --help.',
  },
  commands,
  commonFlags: [
    { term: '--language X', text: 'en for English or nb for Norwegian; by default, your system’s' },
    { term: '--json', text: 'Print JSON, for another program to read' },
    { term: '-h, --help', text: 'Show this help' },
    { term: '-v, --version', text: 'Show the version' },
  ],
  titles: {
    commands: 'Commands',
    flags: 'Flags',
    houseRules: (game: string) => `House rules for ${game}`,
    presets: 'Presets',
    examples: 'Examples',
  },
  oneOf,
  defaults: 'the defaults',
  give: (values: string) => `Give ${values}.`,
  byDefault: (value: string) => `The default is ${value}.`,
  takes: {
    integer: (bounds: Bounds) => `a number from ${range(bounds)}`,
    seat: 'a player’s name, or their place at the table, from 1',
    seats: 'players’ names or places, with commas between',
    perSeat: (all: Bounds, each: Bounds) =>
      `a number from ${range(all)} for all, or one ${range(each) === range(all) ? '' : `from ${range(each)} `}for each player, with commas between`,
    sheets: (length: number, bounds: Bounds) =>
      `${length} numbers from ${range(bounds)} for each player, with commas between numbers and / between players`,
    hex: '64 hex digits',
  },

  // Bad use
  unknownCommand: (typed: string, meant: string) =>
    `There is no command ${quote(typed)}. Try: ${excerpt(meant)}`,
  unknownGame: (typed: string, games: readonly string[]) =>
    `There is no game ${quote(typed)}. Choose ${oneOf(games)}.`,
  unknownRule: (typed: string, list: string) => `No rule is called ${quote(typed)}. See: ${list}`,
  unknownLanguage: (typed: string) =>
    `There is no language ${quote(typed)}. Choose en for English or nb for Norwegian.`,
  unknownFlag: (flag: string, help: string) => `There is no flag ${quote(flag)} here. See: ${help}`,
  needsValue: (flag: string, help: string) => `${flag} needs a value. See: ${help}`,
  needsNoValue: (flag: string) => `${flag} takes no value.`,
  badValue: (flag: string, values: string, typed: string) =>
    `${flag} cannot be ${quote(typed)}. Give ${values}.`,
  wrongSize: (players: Bounds, size: number) => `This game is ${forPlayers(players)}, not ${size}.`,
  countedTwice: 'Give a number to --players or to --computers, not to both.',
  needsHands: 'Give two hands of five faces from 1 to 6, as in: pubdice settle 23456 11346',
  needsTwoNames: 'Give two names, as in: --players Kari,Ola',
  needsThrow: 'Give one to six faces from 1 to 6, as in: pubdice score 1 1 1 5 5 5',
  needsProof: 'Give both --commitment and --secret. See: pubdice verify --help',
  needsFile: (example: string) => `Name a file, or - for standard input, as in: ${example}`,
  oneFile: 'Give one file at a time.',

  // Files
  typeGame: 'Type or paste the game. End with Ctrl+D on a line of its own (Ctrl+Z on Windows).',
  notText: 'The file is not plain text. Save it as text in UTF-8.',
  tooBig: 'The file is too large to be a game.',
  unreadable: (file: string, cause: string) => `Cannot read ${quote(file)}: ${cause}.`,
  causes: new Map([
    ['ENOENT', 'there is no such file'],
    ['EISDIR', 'it is a folder'],
    ['EACCES', 'you lack permission'],
  ]),
  note: (line: number, text: string) => `Note on line ${line}: ${text}`,

  // Rules, odds and fair dice
  forPlayers,
  seeRules: (example: string) => `For the rules of a game: ${example}`,
  ruling: (why: string) => `This is a ruling. ${why}`,
  changedBy: (flags: readonly string[]) => `House rules: ${flags.join(', ')}`,
  solving: 'Solving the game',
  chances: 'The chance of winning:',
  simulated: (margin: string) =>
    `The chance of winning, from simulated games, give or take ${margin} percentage points:`,
  fair: (throws: number) =>
    `${throws === 1 ? '1 throw was' : `${throws} throws were`} checked. Every die is the one that was fixed before the game, and no rule is broken. The host could still have known the dice in advance.`,
  compare:
    'The proof covers only the dice, so see that this is the game that you played. Rules that are not listed are the defaults.',
  unfinished: 'The game is unfinished.',
  noThrows: 'The record has no throw, so there is nothing to check.',
  notSecret: 'The secret does not match the commitment, so the dice cannot be trusted.',
  forged: (action: number) =>
    `The dice of action ${action} are not those that the secret and the seeds give. Either they were changed, or a seed is wrong, missing or out of order.`,

  // Play
  player: 'Player',
  sampleNames: ['Ada', 'Ben', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus', 'Hana'],
  requests: {
    hint: ['hint'],
    status: ['status', 'score'],
    rules: ['rules'],
    help: ['help', '?'],
    quit: ['quit', 'q', 'exit'],
  },
  chooseGame: 'Which game? Type its number or name:',
  yourName: (usual: string) => `Your name? (Enter for ${usual})`,
  welcome: (players: readonly string[]) =>
    `${allOf(players)} are playing. On your turn you can also type hint, status, rules or quit.`,
  pressToThrow: (name: string) => `${name}, press Enter to throw.`,
  pressFor: (name: string, move: string) => `${name}, press Enter for your only move: ${move}.`,
  chooseMove: (examples: readonly string[]) =>
    `Type a move, such as ${oneOf(examples.map(quote))}. Or type hint, rules or quit.`,
  notAMove: (typed: string) => `${quote(typed)} is not a move.`,
  noChoice: 'There is nothing to choose, so press Enter. Or type status, rules or quit.',
  again: 'That is not one of the answers. Try again, or type quit.',
};
