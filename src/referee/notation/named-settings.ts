// The settings that name players, and the score. Who the players are is not known yet, so any name will do.
import type { Clause } from './clauses.js';
import { Cursor } from './cursor.js';
import type { Grammar, OptionTerms } from './grammar.js';
import type { Setting } from './settings.js';
import { isLikeName } from './speakers.js';
import { takeFigures } from './values.js';
import { stretchOf, type Word } from './words.js';

/** "Ola starts", "first Ola", or "Liv is a ghost". */
export function starterIn(
  words: readonly Word[],
  text: string,
  grammar: Grammar,
): Setting | undefined {
  for (const option of grammar.options.filter(
    ({ spec }) => spec.kind === 'seat' || spec.kind === 'seats',
  )) {
    const cursor = new Cursor(words);
    const name: Word[] = [];
    let isNamed = false;
    while (!cursor.done) {
      if (cursor.take(option.subjects)) isNamed = true;
      else if (!cursor.take(grammar.lists.settingFillers)) name.push(words[cursor.at++]);
    }
    if (isNamed && isLikeName(name))
      return { kind: 'setting', option, given: { kind: 'names', names: [stretchOf(text, name)] } };
  }
  return undefined;
}

/** "Kari 1, Ola 0": a score, unless the name of another option for each seat stands before it. */
export function scoreIn(
  clauses: readonly Clause[],
  from: number,
  text: string,
  grammar: Grammar,
): { fact: Setting; length: number } | undefined {
  const bySeat = grammar.options.filter(({ spec }) => spec.kind === 'per-seat');
  const head = new Cursor(clauses[from].words);
  const named = bySeat.find(({ subjects }) => head.take(subjects));
  const option = named ?? scoreOption(grammar);
  if (!option) return undefined;
  head.skip('', grammar.lists.settingFillers);

  const counts: { name: string; count: number }[] = [];
  let at = head.done ? from + 1 : from;
  for (; at < clauses.length; at++) {
    const next = clauses.at(at + 1);
    const hasColon = next?.joint === 'colon' && next.words.length === 1;
    const words = [
      ...(at === from ? head.rest : clauses[at].words),
      ...(hasColon ? next.words : []),
    ];
    const count = countIn(words, text, grammar);
    if (!count) break;
    counts.push(count);
    if (hasColon) at++;
  }
  if (counts.length < (named ? 1 : 2)) return undefined;
  return {
    fact: { kind: 'setting', option, given: { kind: 'by-name', counts } },
    length: at - from,
  };
}

/** "Kari 1", "Kari has 2,500" or "Kari -500". */
function countIn(
  words: readonly Word[],
  text: string,
  grammar: Grammar,
): { name: string; count: number } | undefined {
  const { settingFillers, occasions, round, then } = grammar.lists;
  const end = words.findIndex(
    (word, at) =>
      at > 0 &&
      (word.kind === 'digits' ||
        (word.key === '-' && words[at - 1].end < word.start) ||
        settingFillers.match(words, at) ||
        grammar.numbers.match(words, at)),
  );
  const name = words.slice(0, Math.max(end, 0));
  const isTaken = [occasions, grammar.keys, grammar.verbs, round, then].some((list) =>
    list.occursIn(name),
  );
  if (
    !isLikeName(name) ||
    isTaken ||
    grammar.options.some(({ subjects }) => subjects.occursIn(name))
  )
    return undefined;
  const cursor = new Cursor(words, end);
  cursor.skip('', settingFillers);
  const figure = stretchOf(text, cursor.rest);
  const count = /^-?\d+(?:[ ,.]\d{3})*$/.test(figure)
    ? Number(figure.replace(/[ ,.]/g, ''))
    : grammar.numbers.get(figure);
  return count === undefined ? undefined : { name: stretchOf(text, name), count };
}

/** `1-1` or `2-0-1`, with no word before it. */
export function takeBareScore(cursor: Cursor, grammar: Grammar): Setting | undefined {
  const option = scoreOption(grammar);
  const figures =
    option && cursor.words.at(cursor.at + 1)?.key === '-'
      ? takeFigures(cursor, option, grammar)
      : undefined;
  const isScore =
    figures && figures.length > 1 && figures.every(({ digits }) => digits.length === 1);
  return option && isScore
    ? { kind: 'setting', option, given: { kind: 'figures', figures } }
    : undefined;
}

function scoreOption({ options }: Grammar): OptionTerms | undefined {
  return options.find(({ spec }) => spec.kind === 'per-seat' && spec.resumes);
}

/** "Ola leads 2-1", or "1-0 to Ola". */
export function leadIn(
  words: readonly Word[],
  text: string,
  grammar: Grammar,
): Setting | undefined {
  const option = scoreOption(grammar);
  if (!option) return undefined;
  const { leads, settingFillers } = grammar.lists;
  const cursor = new Cursor(words);
  const name: Word[] = [];
  let counts: number[] = [];
  let isLead = false;
  while (!cursor.done) {
    if (counts.length === 0 && cursor.word?.kind === 'digits')
      counts = (takeFigures(cursor, option, grammar) ?? []).map(({ digits }) => Number(digits));
    else if (cursor.take(leads)) isLead = true;
    else if (!(cursor.take(option.subjects) ?? cursor.take(settingFillers)))
      name.push(words[cursor.at++]);
  }
  if (!isLead || counts.length !== 2 || !isLikeName(name)) return undefined;
  const leader = { name: stretchOf(text, name), count: Math.max(...counts) };
  return {
    kind: 'setting',
    option,
    given: { kind: 'by-name', counts: [leader], other: Math.min(...counts) },
  };
}
