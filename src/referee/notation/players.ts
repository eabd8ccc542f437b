// Who plays, in a text with no Players line.
import { sayings } from './sayings.js';
import { likeness } from '../../core/nearest.js';
import { defaultName, nameKey } from '../../core/players.js';
import type { Fact, Unknown } from './facts.js';
import type { Grammar } from './grammar.js';
import type { Line } from './lines.js';
import { writeName } from './names.js';
import type { Outline, Statement } from './outline.js';
import type { Usage } from './players-line.js';
import { rewriting, type Reader } from './reader.js';
import { soundsLikeRule } from './skipped.js';
import { isLikeName, spokenIn } from './speakers.js';
import { keyOf } from './words.js';

/** Some names, and the line that has them. */
export interface Named {
  readonly names: readonly string[];
  readonly line: number;
}

/** The players as a header names them: in a list, one on each line, or in the score. */
export function namedIn(
  { statements, play }: Outline,
  isUsed: Usage,
  grammar: Grammar,
): Named | undefined {
  const runs = statements.flatMap((statement) => runsIn(statement, isUsed, grammar));
  const isList = ({ names, isAnnounced }: Run): boolean =>
    names.length > 1 && (isAnnounced || play.length === 0 || names.some(isUsed));
  const list = runs.find(isList);
  if (list) return list;

  const singles = runs.filter(({ isWholeLine }) => isWholeLine);
  const column = singles.slice(singles.findIndex(({ names }) => names.some(isUsed)));
  if (column.length > 1)
    return { names: column.flatMap(({ names }) => names), line: column[0].line };

  for (const { facts, line } of statements) {
    for (const fact of facts) {
      const counts =
        fact.kind === 'setting' && fact.given.kind === 'by-name' ? fact.given.counts : [];
      if (counts.length > 1) return { names: counts.map(({ name }) => name), line: line.number };
    }
  }
  return undefined;
}

/** The players in the order of their first lines. Any that `count` has more are unnamed. */
export function playersIn(
  play: readonly Line[],
  count: number | undefined,
  reader: Reader,
): Named | undefined {
  const { grammar, glossary, notes } = reader;
  const lines = new Map<string, { name: string; first: Line; times: number }>();
  for (const line of play) {
    const name = spokenIn(line, grammar)?.name;
    if (name === undefined) continue;
    const seen = lines.get(keyOf(name));
    if (seen) seen.times++;
    else if (lines.size < (count ?? grammar.kit.players.max))
      lines.set(keyOf(name), { name, first: line, times: 1 });
  }
  const seen = [...lines.values()];
  const length = Math.min(count ?? seen.length, grammar.kit.players.max + 1);
  const names = Array.from({ length }, (_, seat) => seen.at(seat)?.name ?? defaultName(seat));
  if (seen.length === 0 || length < grammar.kit.players.min) return undefined;

  const line = seen[0].first.number;
  notes.push({ line, text: sayings(glossary).playersAssumed(names) });
  for (const { name, first } of seen.filter(({ times }) => times === 1)) {
    const like = names
      .slice(0, names.indexOf(name))
      .find((other) => likeness(nameKey(name), nameKey(other)) > 0.7);
    if (like) doubtName({ name, like, line: first }, names, seen[0].first, reader);
  }
  return { names, line };
}

/** With no list to check it against, a misspelt name would seat one more player. */
function doubtName(
  { name, like, line }: { name: string; like: string; line: Line },
  names: readonly string[],
  opening: Line,
  reader: Reader,
): void {
  const { glossary, grammar, doubts } = reader;
  const say = sayings(glossary);
  const listing = `${glossary.key('players')}: ${names.map((each) => writeName(each, grammar)).join(', ')}`;
  const mended = line.text.replace(name, () => like);
  doubts.push({
    line: line.number,
    text: say.nameDoubt(name, like),
    taken: rewriting(
      say.playersAre(names),
      say.settleBy('header', listing),
      opening.number,
      listing,
      opening.text,
    ),
    others: [rewriting(say.means(mended), say.settleBy('replace', mended), line.number, mended)],
  });
}

interface Run extends Named {
  /** Whether a word for "players" stands in its line. */
  readonly isAnnounced: boolean;
  readonly isWholeLine: boolean;
}

/** The stretches of a line in which clauses that could be names are joined as a list. */
function runsIn({ facts, line }: Statement, isUsed: Usage, grammar: Grammar): Run[] {
  const isAnnounced = facts.some(({ kind }) => kind === 'players' || kind === 'count');
  const runs: Unknown[][] = [];
  facts.forEach((fact: Fact, at) => {
    if (fact.kind !== 'unknown') return;
    if (fact.isListed && facts[at - 1]?.kind === 'unknown') runs[runs.length - 1].push(fact);
    else runs.push([fact]);
  });
  return runs.map((run) => {
    const candidates = run.filter(
      ({ text, words, isLeftOver, isNext }) =>
        isUsed(text) ||
        ((isAnnounced || !isLeftOver || (isNext && run.length > 1)) &&
          !soundsLikeRule(words, grammar)),
    );
    const spaced =
      candidates.length === 1 ? spacedNames(candidates[0], isAnnounced, isUsed) : undefined;
    const texts = candidates
      .filter(({ words }) => isLikeName(words))
      .map((item) => nameIn(item, isUsed, grammar));
    return {
      names: spaced ?? alike(texts, isUsed),
      line: line.number,
      isAnnounced,
      isWholeLine: facts.length === 1,
    };
  });
}

/** The names in "Kari Ola Per", if that is all it holds. */
function spacedNames(
  { text, words }: Unknown,
  isAnnounced: boolean,
  isUsed: Usage,
): string[] | undefined {
  const names = text.split(' ');
  const isList =
    !isUsed(text) &&
    words.every(({ kind }) => kind === 'letters') &&
    (isAnnounced || names.some(isUsed));
  return isList && alike(names, isUsed).length === names.length ? names : undefined;
}

/** A name without the fillers after it, as in "Kari and Ola again". */
function nameIn({ text, words }: Unknown, isUsed: Usage, { lists }: Grammar): string {
  const end = words.findIndex((_, at) => at > 0 && lists.settingFillers.match(words, at));
  return end < 0 || isUsed(text) ? text : text.slice(0, words[end - 1].end - words[0].start);
}

/** Leaves out what is not written as the names in use are: "good luck" in "Kari, Ola, good luck". */
function alike(texts: readonly string[], isUsed: Usage): string[] {
  const isCapital = (text: string): boolean => !/^\p{Ll}/u.test(text);
  const usesCapitals = texts.some((text) => isUsed(text) && isCapital(text));
  return texts.filter(
    (text) => isUsed(text) || isCapital(text) || (!usesCapitals && !text.includes(' ')),
  );
}
