// What a line above the play says. It is divided into clauses, and each is matched against the lists.
import { clausesIn, type Clause } from './clauses.js';
import { clean } from './clean.js';
import { takeNumber, takeRound } from './counting.js';
import { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';
import type { Line } from './lines.js';
import { leadIn, scoreIn, starterIn, takeBareScore } from './named-settings.js';
import { takeSetting, type Setting } from './settings.js';
import { split, stretchOf, type Word } from './words.js';

/** One thing that a header says. */
export type Fact =
  | { readonly kind: 'game'; readonly text: string }
  | { readonly kind: 'preset'; readonly name: string }
  | Setting
  | { readonly kind: 'round'; readonly round: number | null }
  | { readonly kind: 'count'; readonly count: number }
  | { readonly kind: 'players' }
  | Unknown;

/** Words that are not understood. They may yet turn out to be a name. */
export interface Unknown {
  readonly kind: 'unknown';
  readonly text: string;
  readonly words: readonly Word[];
  /** Whether a comma, an "and" or the like joins it to the clause before. */
  readonly isListed: boolean;
  /** Whether something else in its clause was understood. */
  readonly isLeftOver: boolean;
  /** Whether it is one word straight after what was understood, as Ann is in "Horse Ann, Bob". */
  readonly isNext: boolean;
}

/** The facts in a line, in order. */
export function factsIn(line: Line, grammar: Grammar): Fact[] {
  const { text, marker } = clean(line.text);
  const cursor = new Cursor(split(text));
  const round = takeRound(cursor, grammar, marker);
  const clauses = clausesIn(cursor.rest, grammar);
  const facts: Fact[] = round === undefined ? [] : [{ kind: 'round', round }];
  for (let at = 0; at < clauses.length; at++) {
    const score = scoreIn(clauses, at, text, grammar);
    const next = clauses.at(at + 1);
    // In "Ones: wild", neither side means anything without the other.
    const pair =
      next?.joint === 'colon' &&
      factsInClause(
        { ...clauses[at], words: [...clauses[at].words, ...next.words] },
        text,
        grammar,
      );
    if (score) {
      facts.push(score.fact);
      at += score.length - 1;
    } else if (pair && pair.length === 1 && pair[0].kind !== 'unknown') {
      facts.push(...pair);
      at++;
    } else {
      facts.push(...factsInClause(clauses[at], text, grammar, next?.joint === 'colon'));
    }
  }
  return facts;
}

function factsInClause(
  { words, joint }: Clause,
  text: string,
  grammar: Grammar,
  isLabel = false,
): Fact[] {
  const { settingFillers, occasions, rules } = grammar.lists;
  const cursor = new Cursor(words);
  const facts: Fact[] = [];
  let understood = 0;
  let stray: { from: number; to: number } | undefined;
  while (!cursor.done) {
    const fact = takeFact(cursor, text, grammar);
    if (fact) {
      facts.push(fact);
      understood = cursor.at;
    } else if (!(cursor.take(occasions) ?? cursor.take(rules) ?? cursor.take(settingFillers))) {
      stray = { from: stray?.from ?? cursor.at, to: ++cursor.at };
    }
  }
  // A filler that stands by itself may be a name, as in "A, B, C".
  if (facts.length === 0 && words.length === 1 && !isLabel && settingFillers.occursIn(words))
    stray = { from: 0, to: 1 };
  // "In order" is about a rule, though "order" could bring in the players.
  const isOnlyKey = facts.length === 1 && facts[0].kind === 'players' && words.length > 1;
  if (isOnlyKey && !isLabel && !stray && grammar.lists.ruleWords.occursIn(words))
    stray = { from: 0, to: words.length };
  if (!stray) return facts;
  // A word that is not understood could turn the meaning of a setting beside it, as "sometimes" would.
  const safe = facts.filter(({ kind }) => kind === 'game' || kind === 'players');
  const unread =
    safe.length > 0 && safe.length === facts.length ? words.slice(stray.from, stray.to) : words;
  const starter =
    leadIn(words, text, grammar) ??
    (facts.length === 0 ? starterIn(words, text, grammar) : undefined);
  const isLeftOver = safe.length > 0;
  return [
    ...safe,
    starter ?? {
      kind: 'unknown',
      text: stretchOf(text, unread),
      words: unread,
      isListed: joint === 'list',
      isLeftOver,
      isNext: stray.from === understood && unread.length === 1,
    },
  ];
}

/** The fact that takes in the most words. */
function takeFact(cursor: Cursor, text: string, grammar: Grammar): Fact | undefined {
  const { lists, names, presets, options } = grammar;
  const from = cursor.at;
  const readers: (() => Fact | undefined)[] = [
    () =>
      cursor.take(names) && {
        kind: 'game',
        text: stretchOf(text, cursor.words.slice(from, cursor.at)),
      },
    () => cursor.take(lists.players) && { kind: 'players' },
    () => {
      const round = takeRound(cursor, grammar);
      return round === undefined ? undefined : { kind: 'round', round };
    },
    () => {
      const count = takeNumber(cursor, grammar);
      return count && cursor.take(lists.players) ? { kind: 'count', count } : undefined;
    },
    () => {
      cursor.skip('', lists.rules);
      const name = cursor.take(presets);
      if (name) cursor.take(lists.yes);
      return name ? { kind: 'preset', name } : undefined;
    },
    () => takeBareScore(cursor, grammar),
    ...options.map((option) => (): Fact | undefined => {
      const given = takeSetting(cursor, option, grammar);
      return given && { kind: 'setting', option, given };
    }),
  ];
  let best: { fact?: Fact; end: number } = { end: from };
  for (const read of readers) {
    cursor.at = from;
    const fact = read();
    if (fact && cursor.at > best.end) best = { fact, end: cursor.at };
  }
  cursor.at = best.end;
  return best.fact;
}
