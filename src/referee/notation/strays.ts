// Lines that were set aside as headings before the players were known, and are no such thing.
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import type { Unknown } from './facts.js';
import type { Grammar } from './grammar.js';
import { hasGame, type Outline, type Statement } from './outline.js';
import type { Roster } from './roster.js';
import type { Seating } from './seating.js';
import { hasDice } from './skipped.js';
import { split } from './words.js';

/** The first statement that belongs to the play. It must then be read, or be refused. */
export function firstStray(
  { statements, play }: Outline,
  seating: Seating,
  roster: Roster,
  grammar: Grammar,
): Statement | undefined {
  const naming = statements.find(hasGame);
  return statements.find((statement) => {
    const { line, form } = statement;
    const unknowns = unknownsIn(statement, roster, grammar);
    // "Ola has a horse" holds only a name and the game's, but is no second title.
    const isSecondNaming =
      form === 'loose' &&
      hasGame(statement) &&
      statement !== naming &&
      line.number !== seating.line;
    if (
      isSecondNaming &&
      unknowns.length < statement.facts.filter(({ kind }) => kind === 'unknown').length
    )
      return true;
    if (form === 'keyed' || unknowns.length === 0) return false;
    // The strict form passes over any title but a player's throw.
    if (form === 'title')
      return (
        line.label !== null &&
        roster.findExactly(line.label) !== undefined &&
        /^[\d ,-]+$/.test(line.value)
      );

    const words = split(clean(line.text).text);
    const unread = unknowns.flatMap((unknown) => unknown.words);
    const isNameAt = (at: number): boolean => roster.take(new Cursor(words, at)) !== undefined;
    const hasName = words.some((_, at) => isNameAt(at));
    if (hasName && unread.some(({ kind }) => kind === 'digits')) return true;
    if (statement === naming) return hasDice(unread);
    if (isNameAt(0) || (hasName && grammar.verbs.occursIn(unread))) return true;
    if (grammar.lists.occasions.occursIn(words.slice(0, 1))) return false;
    // With no list, a word before a colon may be a player. With no play, a sentence is the story.
    const mayBePlay =
      line.label === null
        ? play.length === 0 && line.number >= seating.line
        : seating.isAssumed === true;
    return mayBePlay || hasDice(unread);
  });
}

/** What a line has that is neither understood nor the players' names. */
export function unknownsIn({ facts }: Statement, roster: Roster, { lists }: Grammar): Unknown[] {
  const isNames = ({ words }: Unknown): boolean => {
    const cursor = new Cursor(words);
    while (roster.take(cursor) !== undefined) cursor.skip('', lists.settingFillers);
    return cursor.done;
  };
  return facts.filter((fact) => fact.kind === 'unknown').filter((unknown) => !isNames(unknown));
}
