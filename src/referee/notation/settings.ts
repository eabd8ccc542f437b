// The grammar of a setting: an option's name, a value and perhaps a denial, in any order.
import type { Cursor } from './cursor.js';
import type { Choice, Grammar, OptionTerms } from './grammar.js';
import { isMinusBefore, takeFigures, type Figure, type Given } from './values.js';

/** No setting has more fillers in a row. It bounds the work of looking for one. */
const MAX_FILLERS = 6;

/** An option, and what a text gives to it. */
export interface Setting {
  readonly kind: 'setting';
  readonly option: OptionTerms;
  readonly given: Given;
}

/** The parts of a setting that have been met. */
interface Parts {
  isNamed?: true;
  choice?: { readonly value: Choice; readonly alone: boolean };
  figures?: Figure[];
  isDenied?: true;
  isAffirmed?: true;
}

/** Takes the words that give a value to one option, such as "ones are not wild" or "3 dice each". */
export function takeSetting(
  cursor: Cursor,
  option: OptionTerms,
  grammar: Grammar,
): Given | undefined {
  return cursor.attempt(() => {
    const parts: Parts = {};
    let settled: { given: Given; end: number } | undefined;
    for (
      let part, fillers = 0;
      fillers < MAX_FILLERS && (part = takePart(cursor, parts, option, grammar));
    ) {
      Object.assign(parts, part);
      const given = givenBy(parts, option);
      // In "aces wild no kickers", the denial belongs to what follows.
      const isFiller = Object.keys(part).length === 0;
      fillers = isFiller ? fillers + 1 : 0;
      const dangles = part.isDenied ?? (parts.isDenied && isFiller);
      if (dangles && !cursor.done) continue;
      settled = given && { given, end: cursor.at };
    }
    if (settled) cursor.at = settled.end;
    return settled?.given;
  });
}

/** A filler gives no parts, and a word that does not belong gives `undefined`. */
function takePart(
  cursor: Cursor,
  met: Parts,
  option: OptionTerms,
  grammar: Grammar,
): Parts | undefined {
  const { yes, no, settingFillers } = grammar.lists;
  const { kind } = option.spec;
  const choice = met.choice ? undefined : cursor.take(option.choices);
  if (choice) return { choice };
  // In "three ones: 1000", the first number is a part of the name.
  const isInName = (option.subjects.match(cursor.words, cursor.at)?.end ?? 0) > cursor.at + 1;
  const takesFigures = kind === 'integer' || kind === 'per-seat' || kind === 'sheets';
  const figures =
    takesFigures && !met.figures && !isInName ? takeFigures(cursor, option, grammar) : undefined;
  if (figures) return { figures };
  if (cursor.take(option.subjects)) return { isNamed: true };
  if (kind === 'choice' && !met.isDenied && cursor.take(no)) return { isDenied: true };
  if (kind === 'choice' && cursor.take(yes)) return { isAffirmed: true };
  if (isMinusBefore(cursor, cursor.at + 1)) return undefined;
  return cursor.takeMark(':=-') || cursor.take(settingFillers) ? {} : undefined;
}

function givenBy(
  { isNamed, choice, figures, isDenied, isAffirmed }: Parts,
  { spec }: OptionTerms,
): Given | undefined {
  if (figures) return isNamed && { kind: 'figures', figures };
  const chosen = (value: Choice): Given => ({ kind: 'choice', value });
  if (typeof spec.default === 'boolean') {
    if (!isNamed && !choice?.alone) return undefined;
    return chosen((choice?.value !== false) !== Boolean(isDenied));
  }
  if (!choice || !(isNamed ?? isDenied ?? isAffirmed ?? choice.alone)) return undefined;
  if (!isDenied) return chosen(choice.value);
  // To deny a variant is to play as usual. To deny the usual way does not say what to do instead.
  return spec.kind === 'choice' && choice.value !== spec.default ? chosen(spec.default) : undefined;
}
