// A strict Players line. Any text at all can be a name there, so names are matched as they are spelt.
import { nameKey } from '../core/players.js';
import type { Grammar, Kind } from './grammar.js';
import { isMark, type Line, type Token } from './scan.js';

/** A name as a JSON string, in which each character can take twelve. */
const STRING = /"(?:[^"\\]|\\.){0,720}"/y;
const LABEL = /^\s*("(?:[^"\\]|\\.)*"|[^:"]*)\s*:/;
const ENTRY = /(?:"(?:[^"\\]|\\.)*"|[^,;])+/g;

/** The players on a strict Players line. */
export class Roster {
  readonly line: Line;
  readonly names: readonly string[];
  private readonly grammar: Grammar;
  private readonly byKey: ReadonlyMap<string, string>;
  /** The keys of the names that the line has in quotes. */
  private readonly quoted: ReadonlySet<string>;
  private readonly byLabel = new Map<string, string | undefined>();

  constructor(line: Line, grammar: Grammar) {
    const entries = entriesIn(line);
    this.line = line;
    this.grammar = grammar;
    this.names = entries.map(unquoted);
    this.byKey = new Map(this.names.map((name) => [nameKey(name), name]));
    this.quoted = new Set(entries.filter(isQuoted).map((entry) => nameKey(unquoted(entry))));
  }

  /** The player whose name and a colon open a line, and the tokens after the colon. */
  senderOf(line: Line): { sender: Token; rest: Token[] } | undefined {
    const [whole, label] = LABEL.exec(line.text) ?? [];
    if (whole === undefined || line === this.line) return undefined;
    if (!this.byLabel.has(label)) this.byLabel.set(label, this.playerLabelled(tidy(label)));
    const name = this.byLabel.get(label);
    if (name === undefined) return undefined;
    const end = line.start + whole.length;
    const from = line.tokens.findIndex(({ start }) => start >= end);
    const rest = from < 0 ? [] : line.tokens.slice(from);
    return { sender: nameToken(name, line.tokens[0], end - 1), rest };
  }

  /** The tokens of any other line, with each player that it spells out in full as one token. */
  withNames(line: Line, tokens: readonly Token[], mayBeSetting: boolean): readonly Token[] {
    const colon = mayBeSetting ? tokens.findIndex((token) => isMark(token, ':')) : -1;
    const seated = colon > 0 && this.isSeatKey(tokens.slice(0, colon)) && this.valuesOf(line);
    if (seated && colon + 1 < tokens.length) {
      const end = line.start + line.text.length;
      const names = seated.map((name) => nameToken(name, tokens[colon + 1], end));
      return [...tokens.slice(0, colon + 1), ...names];
    }
    return line.text.includes('"') ? this.withQuotedNames(line, tokens) : tokens;
  }

  /** The players after a line's colon, if there is nothing else. */
  valuesOf(line: Line): string[] | undefined {
    const names = entriesIn(line).map((entry) => this.byKey.get(nameKey(unquoted(entry))));
    return names.every((name) => name !== undefined) ? names : undefined;
  }

  private withQuotedNames(line: Line, tokens: readonly Token[]): Token[] {
    const named: Token[] = [];
    for (const token of tokens) {
      if (token.start < (named.at(-1)?.end ?? 0)) continue;
      STRING.lastIndex = token.start - line.start;
      const [string] = STRING.exec(line.text) ?? [];
      const name = string && this.byKey.get(nameKey(unquoted(string)));
      named.push(name ? nameToken(name, token, token.start + string.length) : token);
    }
    return named;
  }

  /** A name that is in quotes on the Players line leaves its bare form to the key that it spells. */
  private playerLabelled(label: string): string | undefined {
    const key = nameKey(unquoted(label));
    const isKey =
      !isQuoted(label) &&
      this.quoted.has(key) &&
      means(this.grammar, label, 'keys', 'game', 'rules', 'round');
    return isKey ? undefined : this.byKey.get(key);
  }

  private isSeatKey(key: readonly Token[]): boolean {
    const { options } = this.grammar.kit;
    return this.grammar
      .meaningsOf(key)
      .some(({ kind, name }) => kind === 'keys' && ['seat', 'seats'].includes(options[name].kind));
  }
}

/**
 * The roster of a text, unless its Players line is better read as everyday words. "Ola and Per" is
 * one name only if a line is theirs, or if the whole text is in the strict form.
 */
export function rosterOf(
  lines: readonly Line[],
  grammar: Grammar,
  isStrict: boolean,
): Roster | undefined {
  const line = lines.find(
    ({ tokens, isComment }) =>
      !isComment &&
      isMark(tokens[1], ':') &&
      grammar
        .meaningsOf([tokens[0]])
        .some(({ kind, isWritten }) => kind === 'players' && isWritten),
  );
  const roster = line && new Roster(line, grammar);
  if (!roster || roster.names.length === 0) return undefined;
  const entries = entriesIn(roster.line);
  if (entries.length === 1 && /^\d+$/.test(entries[0])) return undefined;

  const open = entries.filter((entry) => !isQuoted(entry) && !/^\p{L}+$/u.test(entry));
  if (open.length === 0) return roster;
  const spelt = new Set<string>();
  let isWritten = isStrict && entries.length >= grammar.kit.players.min;
  for (const each of lines.filter((other) => other !== line && !other.isComment)) {
    const sender = roster.senderOf(each)?.sender;
    if (sender) spelt.add(sender.text);
    else isWritten &&= isHeaderLine(each, grammar);
  }
  return isWritten || open.every((entry) => spelt.has(entry)) ? roster : undefined;
}

/** Whether a line is one that the strict form could have: a key and a colon, or a Round line. */
function isHeaderLine({ tokens }: Line, grammar: Grammar): boolean {
  const colon = tokens.findIndex((token) => isMark(token, ':'));
  const kinds: Kind[] = colon > 0 ? ['game', 'keys', 'rules'] : ['round'];
  return grammar
    .meaningsOf(tokens.slice(0, colon > 0 ? colon : 1))
    .some(({ kind }) => kinds.includes(kind));
}

/** A name as the strict form writes it, so that it is read back as itself. */
export function writeName(name: string, grammar: Grammar): string {
  const needsQuotes =
    /[,;:#"]|^['‘’‚“”„«»‹›]/.test(name) ||
    name !== tidy(name) ||
    !Number.isNaN(Number(name)) ||
    means(grammar, name, 'game', 'players', 'round');
  return needsQuotes ? JSON.stringify(name) : name;
}

/** One token for a player's name, from where another token starts. */
export function nameToken(name: string, { line, start }: Token, end: number): Token {
  return { kind: 'name', text: name, line, start, end, isGlued: false, isCapital: false };
}

function means(grammar: Grammar, text: string, ...kinds: Kind[]): boolean {
  return grammar.meaningsOf(text).some(({ kind }) => kinds.includes(kind));
}

function entriesIn({ text }: Line): string[] {
  const value = text.slice(text.indexOf(':') + 1);
  return Array.from(value.matchAll(ENTRY), ([entry]) => tidy(entry)).filter(Boolean);
}

function isQuoted(entry: string): boolean {
  return unquoted(entry) !== entry;
}

function unquoted(entry: string): string {
  try {
    // Whatever JSON starts with a quote is a string.
    return entry.startsWith('"') ? (JSON.parse(entry) as string) : entry;
  } catch {
    return entry;
  }
}

/** Text with one plain space for each run of spaces, or of the invisible marks that phones add. */
function tidy(text: string): string {
  const trimmed = text.replace(/^[\s\u200b\u200e\u200f]+/, '').trimEnd();
  return isQuoted(trimmed) ? trimmed : trimmed.replace(/[\s\u200b\u200e\u200f]+/g, ' ').trim();
}
