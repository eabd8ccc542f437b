// Writes the strict form: of a record, of a reading, or of one move.
import { isFields, isList } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import type { OptionSpec } from '../core/option-spec.js';
import type { Glossary } from '../kits/glossary.js';
import type { Claim, Phrase, PlayedStep } from '../kits/notation.js';
import type { KitEvent, KitMove } from '../kits/parts.js';
import { marked, spaced } from '../kits/phrases.js';
import type { Grammar } from './grammar.js';
import type { Reading } from './read.js';
import { writeName } from './roster.js';
import type { Entry, Fault } from './thread.js';

type AnyStep = Pick<PlayedStep<GameState, KitMove, KitEvent>, 'seat' | 'action' | 'before'>;

/** The actions of a record, each with its events. */
type Replayed = readonly Pick<PlayedStep<GameState, KitMove, KitEvent>, 'action' | 'events'>[];

/** A whole game, with every Round line and every move. */
export function writeGame(
  start: GameState,
  steps: Replayed,
  grammar: Grammar,
  glossary: Glossary,
): string {
  return new Writer(grammar, glossary).game(start, steps);
}

/** A reading, with its claims and its fault, so that it can only be read that way. */
export function writeReading(reading: Reading, grammar: Grammar, glossary: Glossary): string {
  return new Writer(grammar, glossary).reading(reading);
}

/** A move. A plain throw is only its faces, if it has them. */
export function writeMove(
  state: GameState,
  move: KitMove,
  glossary: Glossary,
  faces: readonly number[] = [],
): string {
  const { view, notation } = glossary.kit;
  const keep = move.keep ? marked(view(state).faces, move.keep) : [];
  const numbers = [...(notation.write?.(state, move) ?? move.numbers ?? []), ...faces];
  return writePhrase({ verb: move.type, keep, numbers }, glossary);
}

function writePhrase({ verb, keep, numbers }: Phrase, glossary: Glossary): string {
  if (verb === 'keep')
    return `${glossary.verb(verb)} ${spaced(keep) || glossary.written('numbers.0')}`;
  const keeping = keep.length > 0 ? `${glossary.verb('keep')} ${spaced(keep)}, ` : '';
  const isBare = verb === 'roll' && keep.length === 0 && numbers.length > 0;
  const word = verb === 'reroll' ? glossary.written(verb) : glossary.verb(verb);
  return keeping + [...(isBare ? [] : [word]), ...numbers].join(' ');
}

/** Writes one game in one language. */
class Writer {
  private readonly grammar: Grammar;
  private readonly glossary: Glossary;

  constructor(grammar: Grammar, glossary: Glossary) {
    this.grammar = grammar;
    this.glossary = glossary;
  }

  game(start: GameState, steps: Replayed): string {
    const { kit, words } = this.glossary;
    const { names, lines } = this.header(start);
    let before = start;
    for (const { action, events } of steps) {
      lines.push(this.step({ seat: action.seat ?? before.turn ?? 0, action, before }, names));
      for (const event of events) {
        const comment = kit.narrator.comment?.(event, words);
        if (comment) lines.push(`# ${comment}`);
      }
      before = kit.game.reduce(before, action);
      lines.push(...this.heading(before));
    }
    return finished(lines);
  }

  reading({ table, entries, fault, state }: Reading): string {
    const { names, lines } = this.header(table.state);
    const heading = (before: GameState): string[] =>
      before === table.state ? [] : this.heading(before);
    const isSaidLater = (next: Entry | undefined): boolean =>
      next ? next.kind !== 'claim' : fault !== null && fault.phrase.keep.length > 0;
    entries
      .filter(({ kind }) => kind !== 'unused')
      .forEach((entry, at, all) => {
        if (entry.kind === 'step') lines.push(...heading(entry.before), this.step(entry, names));
        if (entry.kind === 'keep' && entry.faces.length > 0 && !isSaidLater(all.at(at + 1)))
          lines.push(
            `${names[entry.seat]}: ${this.phrase({ verb: 'keep', keep: entry.faces, numbers: [] })}`,
          );
        if (entry.kind === 'claim') {
          const words = [
            this.word('claim'),
            ...(entry.isDenied ? [this.word('not')] : []),
            this.claim(entry.claim, names),
          ];
          lines.push(`${names[entry.claim.seat]}: ${words.join(' ')}`);
        }
      });
    if (fault) {
      const opens = fault.seat !== null && fault.phrase.verb !== 'reroll';
      lines.push(...(opens ? heading(state) : []), this.fault(fault, names));
    }
    return finished(lines);
  }

  private word(list: string): string {
    return this.glossary.written(list);
  }

  private phrase(phrase: Phrase): string {
    return writePhrase(phrase, this.glossary);
  }

  private step({ seat, action, before }: AnyStep, names: readonly string[]): string {
    const claims = this.grammar.kit.notation.scorekeeping?.write(before, action);
    return claims
      ? this.scoreLine(claims, names)
      : `${names[seat]}: ${writeMove(before, action, this.glossary, action.faces)}`;
  }

  /** Claims in a row: `Ann: 350`, or `Table 2: Ann and Cy won, 21 to 14, Cy bunco`. */
  private scoreLine([first, ...rest]: readonly Claim[], names: readonly string[]): string {
    if (rest.length === 0) return `${names[first.seat]}: ${this.claim(first, names)}`;
    const said = rest.map((claim, at) => {
      const name = this.mention(names[claim.seat]);
      const next = rest.at(at + 1);
      if (next?.type === claim.type && at === 0) return `${name} ${this.word('and')} `;
      return `${claim.numbers.length > 0 ? '' : `${name} `}${this.claim(claim, names)}${next ? ', ' : ''}`;
    });
    return `${this.claim(first, names)}: ${said.join('')}`;
  }

  private fault({ seat, phrase, claims, isKeptNone }: Fault, names: readonly string[]): string {
    if (claims) return this.scoreLine(claims, names);
    if (seat === null) return this.round(phrase.numbers.at(0));
    const none = isKeptNone
      ? `${this.phrase({ verb: 'keep', keep: [], numbers: [] })}, ${this.glossary.verb(phrase.verb)} ${spaced(phrase.numbers)}`
      : undefined;
    return `${names[seat]}: ${none ?? this.phrase(phrase)}`;
  }

  private claim({ type, numbers, faces, other }: Claim, names: readonly string[]): string {
    if (type === 'shows') return `${this.word('got')} ${spaced(faces)}`;
    if (type === 'rolls') return `${numbers[0]} ${this.word('rolls')}`;
    const { words, shared } = this.glossary;
    const slots = {
      '<n>': [...numbers],
      '<face>': [...faces],
      '<whom>': other === null ? [] : [this.mention(names[other])],
    };
    const fits = (phrase: string): boolean =>
      Object.entries(slots).every(
        ([slot, values]) => phrase.split(slot).length - 1 === values.length,
      );
    const phrases = [...words.phrases(`claims.${type}`), ...shared.phrases(`claims.${type}`)];
    const phrase = phrases.flatMap((each) => plainForms(each)).find(fits) ?? type;
    return phrase.replace(/<n>|<face>|<whom>/g, (slot) =>
      String(slots[slot as keyof typeof slots].shift()),
    );
  }

  /** A name in the middle of a line. Only quotes set it apart from a word. */
  private mention(name: string): string {
    const meanings = this.grammar.meaningsOf(name);
    const isPlain =
      /^\p{Lu}\p{Ll}+$/u.test(name) &&
      (meanings.length > 0
        ? meanings.every(({ kind }) => kind === 'givenNames' || kind === 'wordEndings')
        : !this.grammar.knows(name.toLowerCase()));
    return isPlain || name.startsWith('"') ? name : JSON.stringify(name);
  }

  private round(round: number | undefined): string {
    return `${this.word('round')} ${round ?? ''}`.trimEnd();
  }

  private heading(state: GameState): string[] {
    const round = this.grammar.kit.notation.roundOpened?.(state) ?? null;
    return round === null ? [] : ['', this.round(round)];
  }

  /** Options at their defaults are left out, but who starts is always said. */
  private header(state: GameState): { names: string[]; lines: string[] } {
    const { grammar, glossary } = this;
    const { options, notation } = grammar.kit;
    const rules = Object.entries<unknown>({ ...state.rules });
    const given = rules.filter(([name]) => name in options && name !== notation.roundOption);
    const isSeat = (name: string): boolean => options[name].kind === 'seat';
    const set = [
      ...given.filter(([name, value]) => isSeat(name) && value !== null),
      ...given.filter(([name, value]) => !isSeat(name) && !isLeftOut(value, options[name])),
    ];
    // A player called Score can go without quotes, unless the header has a line with that key.
    const isKey = (player: string): boolean =>
      grammar
        .meaningsOf(player)
        .some(({ kind, name }) => kind === 'keys' && set.some(([option]) => option === name));
    const names = state.players.map((name) =>
      isKey(name) ? JSON.stringify(name) : writeName(name, grammar),
    );
    // A game that begins with a roll-off has no round open yet, but must say which it will be.
    const later = rules.find(([name]) => name === notation.roundOption)?.[1];
    const opening = typeof later === 'number' ? ['', this.round(later)] : this.heading(state);
    const lines = [
      `${this.glossary.key('game')}: ${glossary.title}`,
      `${this.glossary.key('players')}: ${names.join(', ')}`,
      ...set.map(([name, value]) => this.option(name, value, names)),
      ...(opening.length > 0 ? opening : ['']),
    ];
    return { names, lines };
  }

  private option(name: string, value: unknown, names: readonly string[]): string {
    const { kind } = this.grammar.kit.options[name];
    const entryOf = (entry: unknown): string => {
      if (typeof entry === 'string' || typeof entry === 'boolean')
        return this.glossary.choice(name, entry);
      if (typeof entry === 'number')
        return kind === 'seat' || kind === 'seats' ? names[entry] : `${entry}`;
      return isFields(entry) ? Object.values(entry).flat().join('') : '';
    };
    const entries = isList(value) ? value : [value];
    return `${this.glossary.key(name)}: ${entries.map(entryOf).join(kind === 'seats' ? ', ' : ' ')}`;
  }
}

/** A phrase of a vocabulary with the first of each choice of words: without its optional parts, and with them. */
function plainForms(phrase: string): string[] {
  const parts = phrase.split(' ');
  return [parts.filter((part) => !part.endsWith('?')), parts].map((some) =>
    some.map((part) => part.replace(/\|.*|\?$/, '')).join(' '),
  );
}

/** A list of defaults is written, so that it is read back as the list it was. */
function isLeftOut(value: unknown, spec: OptionSpec): boolean {
  return isList(value) ? value.length === 0 : value === spec.default;
}

function finished(lines: readonly string[]): string {
  return `${lines.join('\n').trimEnd()}\n`;
}
