// Gathers the settings of a header.
import type { RoundLine } from '../../kits/notation.js';
import { refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import type { Statement } from './outline.js';
import type { Roster } from './roster.js';
import type { Setting } from './settings.js';
import { parseGiven } from './values.js';

/** The options that a header sets, where it sets each, and the round that it opens with. */
export interface Gathered {
  readonly options: Record<string, unknown>;
  readonly settings: Partial<Record<string, { line: number; text: string }>>;
  readonly opening: RoundLine | undefined;
}

/** An option that is set by name overrules a preset, wherever it stands. */
export function optionsIn(
  statements: readonly Statement[],
  roster: Roster,
  { kit }: Grammar,
): Gathered {
  const presets: Record<string, unknown> = {};
  const options: Record<string, unknown> = {};
  const settings: Gathered['settings'] = {};
  const keyed = new Set<string>();
  let opening: RoundLine | undefined;

  for (const { line, facts, form } of statements) {
    const { number, text } = line;
    for (const fact of facts) {
      if (fact.kind === 'game' && form !== 'title') {
        if (form === 'keyed' && keyed.has('game'))
          refuseLine(number, 'repeated-key', { text: line.label ?? text });
        if (form === 'keyed') keyed.add('game');
        settings.game = { line: number, text: fact.text };
      } else if (fact.kind === 'round') {
        opening = { kind: 'round', line: number, round: fact.round };
      } else if (fact.kind === 'preset') {
        Object.assign(presets, kit.presets[fact.name]);
        settings.rules = { line: number, text: fact.name };
      } else if (fact.kind === 'setting' && isMeant(fact, form, roster)) {
        const { name } = fact.option;
        const value = parseGiven(fact.given, fact.option, roster, number);
        // A title may well say again what a setting says.
        const clashes = name in options && JSON.stringify(value) !== JSON.stringify(options[name]);
        if (clashes || (form === 'keyed' && keyed.has(name)))
          refuseLine(number, 'repeated-key', { text: line.label ?? text });
        if (form === 'keyed') keyed.add(name);
        options[name] = value;
        settings[name] = { line: number, text };
      }
    }
  }
  const { roundOption } = kit.notation;
  if (roundOption && opening?.round && !(roundOption in options)) {
    options[roundOption] = opening.round;
    settings[roundOption] = { line: opening.line, text: `${opening.round}` };
  }
  return { options: { ...presets, ...options }, settings, opening };
}

/** "First attempt" has the shape of "first Ola", but is no setting. A slip for a name is one. */
function isMeant({ given }: Setting, form: Statement['form'], roster: Roster): boolean {
  const isKnown = (name: string): boolean =>
    (roster.find(name) ?? roster.nearest(name, 0.6)) !== undefined;
  // Strangers with numbers can be passed over only in a title. Below it, they may be throws.
  if (given.kind === 'by-name')
    return form !== 'title' || given.counts.some(({ name }) => isKnown(name));
  return form === 'keyed' || given.kind !== 'names' || given.names.every(isKnown);
}
