// Lines of the form `Key: value`, and those that only look like one.
import { likeness, nearest } from '../../core/nearest.js';
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import { factsIn, type Fact } from './facts.js';
import { refuseLine } from './faults.js';
import type { Grammar, OptionTerms } from './grammar.js';
import { lineOf, type Line } from './lines.js';
import { isUndressed } from './names.js';
import { itemsIn, partsOf } from './players-line.js';
import type { Reader } from './reader.js';
import { takeSetting } from './settings.js';
import { keyOf, split } from './words.js';

/** Longer than any key. It bounds the work of looking for one. */
const MAX_LABEL = 200;

/** A line that begins with a key. */
export interface KeyedLine extends Line {
  readonly key: string;
}

/** The key of a line in the strict form: one that no player's name can be, with nothing on it. */
export function strictKeyOf({ label }: Line, { reserved }: Grammar): string | undefined {
  return label !== null && label.length < MAX_LABEL && isUndressed(label)
    ? reserved.get(label)
    : undefined;
}

/** The line with its key, if it has one, perhaps behind a bullet or a time stamp. */
export function keyed(written: Line, grammar: Grammar): KeyedLine | undefined {
  const strictKey = strictKeyOf(written, grammar);
  if (strictKey) return { ...written, key: strictKey };
  const line = { ...lineOf(written.number, clean(written.text).text), comment: written.comment };
  const key = line.label === null ? undefined : grammar.keys.get(line.label);
  return key === undefined ? undefined : { ...line, key };
}

/** What a keyed line says. Unlike other lines it cannot be skipped, so it must be understood whole. */
export function parseKeyed(line: KeyedLine, grammar: Grammar): Fact[] {
  const { number, key, value } = line;
  const option = grammar.options.find(({ name }) => name === key);
  const own = option && value ? valueFor(option, line, grammar) : undefined;
  if (own) return [own];
  const facts = factsIn(line, grammar);
  const isUnderstood =
    key === 'game'
      ? facts.some(({ kind }) => kind === 'game')
      : value !== '' && !facts.some(({ kind }) => kind === 'unknown');
  return isUnderstood ? facts : refuseLine(number, 'bad-value', { text: value, hint: key });
}

function valueFor(option: OptionTerms, { text, value }: Line, grammar: Grammar): Fact | undefined {
  const { kind } = option.spec;
  if (kind === 'seat' || kind === 'seats') {
    const names =
      kind === 'seat'
        ? [value]
        : itemsIn(value).flatMap((item) => (item.startsWith('"') ? item : partsOf(item, grammar)));
    return { kind: 'setting', option, given: { kind: 'names', names } };
  }
  const cursor = new Cursor(split(clean(text).text));
  const given = takeSetting(cursor, option, grammar);
  cursor.skip('.,;');
  return given && cursor.done ? { kind: 'setting', option, given } : undefined;
}

/** Refuses a line whose label is very like a key, or fairly like one that its value would fit. */
export function checkIsNoSlip(line: Line, { grammar, glossary }: Reader): void {
  const { number, label, value } = line;
  // "Game 2" is a title, and "Player 4" a name.
  if (label === null || label.length > MAX_LABEL || /\d$/.test(label)) return;
  const typed = keyOf(label);
  const spelling = nearest(typed, grammar.reserved.keys);
  const closeness = likeness(typed, spelling);
  const key = grammar.reserved.get(spelling) ?? '';
  const mend = `${glossary.key(key)}: ${value}`;
  if (closeness < 0.7 || closeness === 1) return;
  const fits = factsIn(lineOf(number, mend), grammar).every(({ kind }) => kind !== 'unknown');
  if (closeness >= 0.8 || (fits && key !== 'first'))
    refuseLine(number, 'unknown-key', {
      text: label,
      hint: key,
      mend: fits || key === 'players' ? mend : undefined,
    });
}

/** Refuses a line whose value is a choice or a yes or no, though its label is no key of this game. */
export function checkIsNoSetting(
  { number, label, value }: Line,
  { grammar, glossary }: Reader,
): void {
  if (label === null) return;
  const { yes, no } = grammar.lists;
  const meant = grammar.options.find(({ choices }) => choices.get(value))?.name;
  const mend = meant && `${glossary.key(meant)}: ${value}`;
  if (meant ?? yes.get(value) ?? no.get(value))
    refuseLine(number, 'unknown-key', { text: label, hint: meant, mend });
}

/** Refuses a line whose label is a key of another game. */
export function checkIsNoOthers(line: Line, { registry, grammar }: Reader): void {
  const isOthers =
    line.label !== null &&
    registry.kits.some((kit) => kit !== grammar.kit && strictKeyOf(line, registry.grammarOf(kit)));
  if (isOthers) refuseLine(line.number, 'other-game', { text: line.label });
}
