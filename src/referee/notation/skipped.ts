// Words above the play that are not understood. They are passed over only if they cannot matter.
import { sayings } from './sayings.js';
import { excerpt } from '../../core/show.js';
import { clean, CUT } from './clean.js';
import type { Unknown } from './facts.js';
import type { Grammar, OptionTerms } from './grammar.js';
import type { Statement } from './outline.js';
import { rewriting, type Alternative, type Reader } from './reader.js';
import type { Word } from './words.js';

/** Whether some words could be about a house rule. */
export function soundsLikeRule(words: readonly Word[], grammar: Grammar): boolean {
  return (
    hasRuleWord(words, grammar) ||
    grammar.options.some((option) => mentions(words, option, grammar))
  );
}

/** Whether some words hold what could be a throw: three faces or more in a row. */
export function hasDice(words: readonly Word[]): boolean {
  const digits = words.map(({ kind, key }) =>
    kind === 'digits' ? key : /^[,-]$/.test(key) ? '' : ' ',
  );
  return /(?:^| )[1-6]{3,}(?: |$)/.test(digits.join(''));
}

/**
 * Notes what a line has that is not understood, or raises a doubt if it may be a house rule.
 *
 * @param settled - The options that the text sets elsewhere.
 */
export function passOver(
  { line, facts, form }: Statement,
  unknowns: readonly Unknown[],
  settled: readonly string[],
  reader: Reader,
): void {
  const { grammar, glossary, notes, doubts } = reader;
  const say = sayings(glossary);
  const { text: whole } = clean(line.text);
  const text = unknowns.map((unknown) => unknown.text).join(', ');
  const shown = excerpt(unknowns.length === facts.length ? whole : text);
  const rest = unknowns.reduceRight(
    (left, { words }) => left.slice(0, words[0].start) + left.slice(words[words.length - 1].end),
    whole,
  );
  for (const { words, isLeftOver } of unknowns) {
    const options = grammar.options.filter(
      (option) => !settled.includes(option.name) && mentions(words, option, grammar),
    );
    // In "aces wild (not tonight)", the words may take back the setting beside them.
    const isBesideSetting =
      !isLeftOver && facts.some(({ kind }) => kind === 'setting' || kind === 'preset');
    const isOpenEnded =
      isBesideSetting ||
      hasRuleWord(words, grammar) ||
      options.some(({ spec }) => spec.kind !== 'choice');
    if (options.length === 0 && !isOpenEnded) continue;
    doubts.push({
      line: line.number,
      text: say.ruleDoubt(shown),
      taken: rewriting(say.changesNothing, say.settleBy('remove', shown), line.number, rest),
      others: options.flatMap((option) => settingsOf(option, line.number, rest, reader)),
      isOpenEnded,
    });
    return;
  }
  const isAside = unknowns.some(({ isLeftOver }) => !isLeftOver);
  if (form !== 'title' && isAside) notes.push({ line: line.number, text: say.skipped(shown) });
}

function hasRuleWord(words: readonly Word[], { lists, verbs, faces, options }: Grammar): boolean {
  const hasNumber = words.some(({ kind }) => kind === 'digits');
  // What is said about a face that an option governs can be tried out, choice by choice.
  const isGoverned = (at: number): boolean =>
    options.some(({ subjects }) => subjects.match(words, at));
  const isAboutDice =
    words.length > 1 && words.some((_, at) => faces.match(words, at) && !isGoverned(at));
  const hasScore = /(?:^|[^\d-] )\d - \d(?: |$)/.test(words.map(({ key }) => key).join(' '));
  const isCut = words.at(-1)?.key === CUT;
  return (
    isCut ||
    hasScore ||
    lists.ruleWords.occursIn(words) ||
    lists.rolls.occursIn(words) ||
    isAboutDice ||
    (hasNumber && verbs.occursIn(words))
  );
}

/** "Dice" says nothing about how many, so an option that takes a number needs one beside it. */
function mentions(
  words: readonly Word[],
  { spec, subjects, choices }: OptionTerms,
  grammar: Grammar,
): boolean {
  if (spec.kind === 'choice') return subjects.occursIn(words) || choices.occursIn(words);
  if (spec.kind === 'seat') return false;
  const isNumber = (word: Word, at: number): boolean =>
    word.kind === 'digits' ||
    (!subjects.match(words, at) && Boolean(grammar.numbers.match(words, at)));
  return subjects.occursIn(words) && (spec.kind === 'seats' || words.some(isNumber));
}

/** Each setting of an option but its default, as a reading. */
function settingsOf(
  { name, spec }: OptionTerms,
  line: number,
  rest: string,
  { glossary }: Reader,
): Alternative[] {
  const say = sayings(glossary);
  const choices =
    spec.kind === 'choice' ? spec.choices.filter((choice) => choice !== spec.default) : [];
  return choices.map((choice) => {
    const row = `${glossary.key(name)}: ${glossary.choice(name, choice)}`;
    return rewriting(say.means(row), say.settleBy('replace', row), line, rest, row);
  });
}
