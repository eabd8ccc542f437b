// Settings in the strict form.
import { isFields, isList } from '../../core/checks.js';
import type { Glossary } from '../../kits/glossary.js';
import type { Fact } from './facts.js';
import type { Given } from './values.js';

/** A Round line. */
export function writeRound(round: number | null, glossary: Glossary): string {
  return `${glossary.written('round')} ${round ?? ''}`.trimEnd();
}

/** The line that gives an option its value. `names` are the players', as they are written. */
export function writeOption(
  name: string,
  value: unknown,
  names: readonly string[],
  glossary: Glossary,
): string {
  const spec = glossary.kit.options[name];
  const writeEntry = (entry: unknown): string => {
    if (typeof entry === 'string' || typeof entry === 'boolean')
      return glossary.choice(name, entry);
    if (typeof entry === 'number')
      return spec.kind === 'seat' || spec.kind === 'seats' ? names[entry] : `${entry}`;
    return isFields(entry) ? Object.values(entry).flat().join('') : '';
  };
  const entries = isList(value) ? value : [value];
  return `${glossary.key(name)}: ${entries.map(writeEntry).join(spec.kind === 'seats' ? ', ' : ' ')}`;
}

/** The line that says what a title or a comment does. */
export function writeFact(fact: Fact, glossary: Glossary): string {
  if (fact.kind === 'round') return writeRound(fact.round, glossary);
  if (fact.kind === 'preset') return `${glossary.key('rules')}: ${glossary.preset(fact.name)}`;
  if (fact.kind !== 'setting') return '';
  const { name } = fact.option;
  return `${glossary.key(name)}: ${writeGiven(fact.given, name, glossary)}`;
}

function writeGiven(given: Given, option: string, glossary: Glossary): string {
  switch (given.kind) {
    case 'choice':
      return glossary.choice(option, given.value);
    case 'figures':
      return given.figures.map(({ digits }) => digits).join(' ');
    case 'names':
      return given.names.join(', ');
    case 'by-name': {
      const named = given.counts.map(({ name, count }) => `${name} ${count}`).join(', ');
      const [{ name, count }] = given.counts;
      return given.other === undefined
        ? named
        : `${count}-${given.other} ${glossary.written('leads')} ${name}`;
    }
  }
}
