/**
 * The words that notation is read by, in any game. Each entry is a list, with commas between its
 * words or phrases. Where notation writes a word, it writes the first. Case, spaces and hyphens do
 * not matter, and the languages of a referee can be mixed in one text.
 *
 * @group Languages
 */
export interface Vocabulary {
  /** The key that names the game. */
  readonly game: string;
  /** The key that lists the players. */
  readonly players: string;
  /** The key that names a preset. */
  readonly rules: string;
  /** An option that is on: "kickers count". */
  readonly yes: string;
  /** An option that is off, or a denial: "aces are not wild". */
  readonly no: string;
  /** A round. */
  readonly round: string;
  /** What may stand before a round in place of its number: "next round". */
  readonly next: string;
  /** Lines that only head what follows, and are passed over: "play-off". */
  readonly headings: string;
  /** To set dice aside. */
  readonly keep: string;
  /** To throw, before the faces that came up. */
  readonly roll: string;
  /** To throw again. With too few faces it is not understood, as they may be the dice picked up. */
  readonly reroll: string;
  /** A throw, as in "second roll" and "in 2 rolls". */
  readonly rolls: string;
  /** What stands before a number of rolls. */
  readonly within: string;
  /** What stands between two throws. */
  readonly then: string;
  /** What joins faces, moves or names. */
  readonly and: string;
  /** What stands between two players. */
  readonly versus: string;
  /** What brings in the players or the house rules after the game's name. */
  readonly with: string;
  /** What gives a score to the player who is ahead, as in "1-0 to Ola". */
  readonly leads: string;
  /** What stands for the player of the line before. */
  readonly pronouns: string;
  /** Every die. */
  readonly all: string;
  /** Words that change nothing in a player's line. */
  readonly moveFillers: string;
  /** Words that change nothing in a setting. */
  readonly settingFillers: string;
  /** Words that tell when or where a game was played. They are never a player's name. */
  readonly occasions: string;
  /** Words that suggest a house rule. A line with one is never just skipped. */
  readonly ruleWords: string;
  /** The numbers from 0 up. */
  readonly numbers: readonly string[];
  /** "First", "second", and so on. There must be at least four. */
  readonly ordinals: readonly string[];
  /** What makes an ordinal of a digit: "2nd". */
  readonly ordinalEndings: string;
  /** One die of each face, from 1 to 6. */
  readonly face: readonly string[];
  /** Several dice of each face, from 1 to 6. */
  readonly faces: readonly string[];
  /** What makes a plural of a digit: "4s". */
  readonly pluralEndings: string;
}

/** The entries of a vocabulary that are one list each. */
export type ListName = {
  [Name in keyof Vocabulary]: Vocabulary[Name] extends string ? Name : never;
}[keyof Vocabulary];

/** The phrases of a list. */
export function phrasesIn(list: string): string[] {
  return list
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** The phrase of a list that notation writes. */
export function written(list: string): string {
  return phrasesIn(list)[0];
}

/** A vocabulary with more words in its lists. None is taken away, as stored games may use it. */
export function joined(base: Vocabulary, more: Partial<Vocabulary> = {}): Vocabulary {
  const added: Readonly<Record<string, string | readonly string[] | undefined>> = more;
  const lists = Object.entries<string | readonly string[]>({ ...base }).map(([name, list]) => [
    name,
    typeof list === 'string'
      ? [list, added[name]].join()
      : list.map((entry, at) => [entry, added[name]?.[at]].join()),
  ]);
  // Each entry has the name and the shape that it had in `base`.
  return Object.fromEntries(lists) as Vocabulary;
}
