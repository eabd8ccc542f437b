/** What the rules pages say around the kits' own words. */
export interface Frame {
  /** The title of the list of games. */
  readonly index: string;
  /** What a page in another language calls its link to this one. */
  readonly inThisLanguage: string;
  readonly allGames: string;
  readonly play: string;
  readonly key: string;
  readonly ruling: string;
  readonly howToPlay: string;
  readonly anyTable: string;
  readonly variants: string;
  readonly notAtFirst: string;
  readonly otherWays: string;
  readonly presets: string;
  readonly usualRules: string;
  readonly background: string;
  readonly houseRules: string;
  readonly reasons: string;
  readonly ids: string;
  readonly allOptions: string;
  title(game: string): string;
  players(min: number, max: number): string;
  inGroupsOf(step: number): string;
  otherNames(names: string): string;
}

const en: Frame = {
  index: 'The rules in English',
  inThisLanguage: 'In English',
  allGames: 'All games',
  play: 'Play',
  key: 'Where the written rules are silent or disagree, pubdice has made a choice, marked _ruling_. The reasons are at the end.',
  ruling: 'ruling',
  howToPlay: 'How to play',
  anyTable: 'At any table',
  variants: 'Variants',
  notAtFirst: 'A first game needs none of these.',
  otherWays: 'Other ways to play',
  presets: 'Sets of rules with a name',
  usualRules: 'The rules above',
  background: 'Background',
  houseRules: 'What you can agree on first',
  reasons: 'The reasons for the rulings',
  ids: 'For programmers: ids and options',
  allOptions: 'The values of each option',
  title: (game) => `The rules of ${game}`,
  players: (min, max) => `For ${min} to ${max} players`,
  inGroupsOf: (step) => `in groups of ${step}`,
  otherNames: (names) => `Also called ${names}.`,
};

const nb: Frame = {
  index: 'Reglene på norsk',
  inThisLanguage: 'På norsk',
  allGames: 'Alle spill',
  play: 'Spill',
  key: 'Der de skrevne reglene tier eller spriker, har pubdice tatt et valg, merket _tolkning_. Grunnene står til slutt.',
  ruling: 'tolkning',
  howToPlay: 'Slik spiller dere',
  anyTable: 'Ved alle bord',
  variants: 'Varianter',
  notAtFirst: 'Dere trenger ingen av disse første gang dere spiller.',
  otherWays: 'Andre måter å spille på',
  presets: 'Regelsett med navn',
  usualRules: 'Reglene over',
  background: 'Bakgrunn',
  houseRules: 'Dette kan dere avtale først',
  reasons: 'Grunnene til tolkningene',
  ids: 'For utviklere: id-er og innstillinger',
  allOptions: 'Verdiene til hver innstilling (på engelsk)',
  title: (game) => `Reglene for ${game}`,
  players: (min, max) => `For ${min} til ${max} spillere`,
  inGroupsOf: (step) => `i grupper på ${step}`,
  otherNames: (names) => `Kalles også ${names}.`,
};

/** The frame for each language. */
export const FRAMES = { en, nb };

/** A language that the pages are written in. */
export type PageLanguage = keyof typeof FRAMES;

/** Every such language. */
export const LANGUAGES: readonly PageLanguage[] = ['en', 'nb'];
