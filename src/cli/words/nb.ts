import type { Bounds } from 'pubdice';
import { excerpt } from '../text.js';
import type { en } from './en.js';

const quote = (typed: string): string => `«${excerpt(typed)}»`;
const allOf = (items: readonly string[]): string => new Intl.ListFormat('nb').format(items);
const oneOf = (items: readonly string[]): string =>
  new Intl.ListFormat('nb', { type: 'disjunction' }).format(items);
const range = ({ min, max, step = 1 }: Bounds): string =>
  `${min} til ${max}${step > 1 ? ` i trinn på ${step}` : ''}`;
const forPlayers = ({ min, max, step = 1 }: Bounds): string =>
  `for ${min} til ${max} spillere${step > 1 ? `, i grupper på ${step}` : ''}`;

const commands: typeof en.commands = {
  play: {
    usage: 'play [SPILL]',
    summary: 'Spill med venner eller mot datamaskinen',
    more: 'Uten terminal spiller datamaskinene mot hverandre, og --json skriver ut et slikt spill. Skriv navnet på et spill foran --help for å se husreglene.',
    flags: [
      { term: '--players NAVN,NAVN…', text: 'De som spiller, eller antall plasser' },
      { term: '--computers N', text: 'Hvor mange datamaskiner som er med' },
      { term: '--level X', text: 'Hvor godt de spiller: easy, normal (standard) eller hard' },
      { term: '--seed TEKST', text: 'Få de samme kastene hver gang' },
    ],
    examples: [
      'play hest',
      'play hest --players Kari,Ola --aces wild',
      'play ess til midten --computers 3 --preset children',
    ],
  },
  judge: {
    usage: 'judge FIL',
    summary: 'Avgjør om et spill har fulgt reglene',
    more: 'Fila inneholder et spill slik du ville notert det, med linjer som «Hest» og «Kari: 6 6 6 2 1», eller et spill lagret som JSON. Skriv - for å lese fra standard inndata. Returkoden er 0 bare hvis ingen regel er brutt.',
    flags: [],
    examples: ['judge spill.txt', 'judge spill.json --json'],
  },
  settle: {
    usage: 'settle HÅND HÅND',
    summary: 'Avgjør hvilken av to hender som vinner i Hest, og hvorfor',
    more: 'En hånd er fem terninger.',
    flags: [{ term: '--players NAVN,NAVN', text: 'Hvem som har hendene' }],
    examples: ['settle 23456 11346', 'settle 11335 44423 --aces wild --players Kari,Ola'],
  },
  score: {
    usage: 'score TERNINGER',
    summary: 'Se hva et kast er verdt i 10 000 (Farkle), og hvorfor',
    more: 'Du får også vite hva de andre poengtabellene ville gitt.',
    flags: [],
    examples: ['score 1 1 1 5 5 5', 'score 222266 --preset doubling'],
  },
  rules: {
    usage: 'rules [SPILL] [REGEL]',
    summary: 'Vis spillene, eller reglene for ett av dem',
    more: 'Velg en regel med id-en eller et ord fra overskriften.',
    flags: [],
    examples: ['rules hest', 'rules hest ties', 'rules hest --aces high'],
  },
  odds: {
    usage: 'odds FIL',
    summary: 'Vis vinnersjansene og det beste trekket',
    more: 'Fila inneholder spillet så langt, som for judge. Skriv - for å lese fra standard inndata.',
    flags: [],
    examples: ['odds spill.txt'],
  },
  verify: {
    usage: 'verify FIL',
    summary: 'Sjekk at kastene i et nettspill var bestemt på forhånd',
    more: 'Fila inneholder det lagrede spillet. Returkoden er 0 bare hvis alle terningene stemmer og ingen regel er brutt.',
    flags: [
      { term: '--commitment HEX', text: 'Fingeravtrykket som verten viste før spillet' },
      { term: '--secret HEX', text: 'Hemmeligheten som verten viste etterpå' },
      { term: '--seed TEKST', text: 'Frøet til en spiller. Oppgi alle, i vertens rekkefølge' },
    ],
    examples: ['verify spill.json --commitment 9f86… --secret 2c26… --seed kari --seed ola'],
  },
};

/** The command's words in Norwegian Bokmål. */
export const nb: typeof en = {
  // Help
  general: {
    usage: 'pubdice KOMMANDO',
    about: 'Spiller terningspill, og avgjør krangler om dem. Hver kommando har sin egen --help.',
  },
  commands,
  commonFlags: [
    { term: '--language X', text: 'nb for norsk eller en for engelsk; ellers systemets språk' },
    { term: '--json', text: 'Skriv JSON, som et annet program kan lese' },
    { term: '-h, --help', text: 'Vis denne hjelpen' },
    { term: '-v, --version', text: 'Vis versjonen' },
  ],
  titles: {
    commands: 'Kommandoer',
    flags: 'Flagg',
    houseRules: (game) => `Husregler for ${game}`,
    presets: 'Ferdige regelsett',
    examples: 'Eksempler',
  },
  oneOf,
  defaults: 'standardreglene',
  give: (values) => `Oppgi ${values}.`,
  byDefault: (value) => `Standard er ${value}.`,
  takes: {
    integer: (bounds) => `et tall fra ${range(bounds)}`,
    seat: 'navnet på en spiller, eller plassen ved bordet, fra 1',
    seats: 'navn eller plasser, med komma mellom',
    perSeat: (all, each) =>
      `et tall fra ${range(all)} for alle, eller ett ${range(each) === range(all) ? '' : `fra ${range(each)} `}for hver spiller, med komma mellom`,
    sheets: (length, bounds) =>
      `${length} tall fra ${range(bounds)} for hver spiller, med komma mellom tallene og / mellom spillerne`,
    hex: '64 heksadesimale sifre',
  },

  // Bad use
  unknownCommand: (typed, meant) =>
    `Kommandoen ${quote(typed)} finnes ikke. Prøv: ${excerpt(meant)}`,
  unknownGame: (typed, games) => `Spillet ${quote(typed)} finnes ikke. Velg ${oneOf(games)}.`,
  unknownRule: (typed, list) => `Ingen regel heter ${quote(typed)}. Se: ${list}`,
  unknownLanguage: (typed) =>
    `Språket ${quote(typed)} finnes ikke. Velg nb for norsk eller en for engelsk.`,
  unknownFlag: (flag, help) => `Flagget ${quote(flag)} finnes ikke her. Se: ${help}`,
  needsValue: (flag, help) => `${flag} må ha en verdi. Se: ${help}`,
  needsNoValue: (flag) => `${flag} skal ikke ha noen verdi.`,
  badValue: (flag, values, typed) => `${flag} kan ikke være ${quote(typed)}. Oppgi ${values}.`,
  wrongSize: (players, size) => `Dette spillet er ${forPlayers(players)}, ikke ${size}.`,
  countedTwice: 'Oppgi et tall for --players eller for --computers, ikke for begge.',
  needsHands: 'Oppgi to hender med fem terninger fra 1 til 6, slik: pubdice settle 23456 11346',
  needsTwoNames: 'Oppgi to navn, slik: --players Kari,Ola',
  needsThrow: 'Oppgi én til seks terninger fra 1 til 6, slik: pubdice score 1 1 1 5 5 5',
  needsProof: 'Oppgi både --commitment og --secret. Se: pubdice verify --help',
  needsFile: (example) => `Oppgi en fil, eller - for standard inndata, slik: ${example}`,
  oneFile: 'Oppgi én fil om gangen.',

  // Files
  typeGame: 'Skriv eller lim inn spillet. Avslutt med Ctrl+D på en egen linje (Ctrl+Z i Windows).',
  notText: 'Fila er ikke ren tekst. Lagre den som tekst i UTF-8.',
  tooBig: 'Fila er for stor til å være et spill.',
  unreadable: (file, cause) => `Kan ikke lese ${quote(file)}: ${cause}.`,
  causes: new Map([
    ['ENOENT', 'Fila finnes ikke'],
    ['EISDIR', 'Det er en mappe'],
    ['EACCES', 'Du har ikke tilgang'],
  ]),
  note: (line, text) => `Merknad til linje ${line}: ${text}`,

  // Rules, odds and fair dice
  forPlayers,
  seeRules: (example) => `Slik ser du reglene for et spill: ${example}`,
  ruling: (why) => `Dette er en tolkning. ${why}`,
  changedBy: (flags) => `Husregler: ${flags.join(', ')}`,
  solving: 'Løser spillet',
  chances: 'Sjansen for å vinne:',
  simulated: (margin) =>
    `Sjansen for å vinne, fra simulerte spill, pluss minus ${margin} prosentpoeng:`,
  fair: (throws) =>
    `${throws} kast er sjekket. Alle terningene er de som ble bestemt før spillet, og ingen regel er brutt. Verten kan likevel ha kjent kastene på forhånd.`,
  compare:
    'Beviset gjelder bare terningene, så se etter at dette er spillet du var med på. Regler som ikke er nevnt, er standardreglene.',
  unfinished: 'Spillet er ikke ferdig.',
  noThrows: 'Spillet har ingen kast, så det er ingenting å sjekke.',
  notSecret: 'Hemmeligheten stemmer ikke med fingeravtrykket, så kastene er ikke til å stole på.',
  forged: (action) =>
    `Terningene i trekk ${action} er ikke de som hemmeligheten og frøene gir. Enten er de endret, eller så er et frø feil, utelatt eller på feil plass.`,

  // Play
  player: 'Spiller',
  sampleNames: ['Åse', 'Bjørn', 'Siri', 'Dag', 'Eli', 'Finn', 'Gro', 'Hans'],
  requests: {
    hint: ['tips'],
    status: ['stilling'],
    rules: ['regler'],
    help: ['hjelp'],
    quit: ['avslutt'],
  },
  chooseGame: 'Hva vil du spille? Skriv nummeret eller navnet:',
  yourName: (usual) => `Hva heter du? (Enter for ${usual})`,
  welcome: (players) =>
    `${allOf(players)} spiller. Når det er din tur, kan du også skrive tips, stilling, regler eller avslutt.`,
  pressToThrow: (name) => `${name}, trykk Enter for å kaste.`,
  pressFor: (name, move) => `${name}, trykk Enter for det eneste trekket du har: ${move}.`,
  chooseMove: (examples) =>
    `Skriv et trekk, for eksempel ${oneOf(examples.map(quote))}. Eller skriv tips, regler eller avslutt.`,
  notAMove: (typed) => `${quote(typed)} er ikke et trekk.`,
  noChoice: 'Det er ingenting å velge, så trykk Enter. Eller skriv stilling, regler eller avslutt.',
  again: 'Det skjønte jeg ikke. Prøv igjen, eller skriv avslutt.',
};
