// Stage 2: names the language, the game and the players, and cuts the lines into sentences.
import type { Kit } from '../kits/kit.js';
import { Cursor, type Sentence } from './cursor.js';
import type { Grammar, Kind, Tongue } from './grammar.js';
import type { Games } from './name-game.js';
import { namePlayers, type Player } from './name-players.js';
import { nameToken, rosterOf, type Roster } from './roster.js';
import {
  isMark,
  isThrowLike,
  spanning,
  spelling,
  type Line,
  type Place,
  type Token,
} from './scan.js';

/** So many lines are enough to tell the language by. */
const MAX_SAMPLED = 50;

/** A line for a date or a place has no more tokens than this. */
const MAX_ASIDE = 16;

/** A title has no word for a setting, a move or a claim. */
// prettier-ignore
const NOT_IN_TITLES: Kind[] = [
  'means', 'keys', 'choices', 'presets', 'round', 'verbs', 'roll', 'reroll', 'keep', 'claims',
];

/** A text whose game and players are known. */
export interface NamedText {
  readonly grammar: Grammar;
  /** Whether a strict Game line names the game. */
  readonly isStrict: boolean;
  readonly roster: Roster | undefined;
  readonly sentences: readonly Sentence[];
  /** Those named anywhere but on a strict Players line, in order. */
  readonly players: readonly Player[];
  /** The name of the player who is "I", whether or not the text has one. */
  readonly writer: string;
  readonly hasWriter: boolean;
  /** The titles, and the lines for a date, a time or a place. They are harmless. */
  readonly asides: readonly Place[];
}

/** Names what a text is about. It gives nothing if there is no game. */
export function name(
  lines: readonly Line[],
  games: Games,
  given: Kit | undefined,
): NamedText | undefined {
  const strict = games.strictLineIn(lines);
  const kit = strict?.kit ?? games.namedIn(lines, given);
  if (!kit) return undefined;
  const grammar = games.grammarOf(kit);
  const sample = lines.slice(0, MAX_SAMPLED).flatMap(({ tokens }) => tokens);
  const tongue = grammar.tongueOf(sample, grammar.tongueOf(sample, undefined, true));
  const roster = rosterOf(lines, grammar, strict !== undefined);

  const asides: Line[] = [];
  const all: Sentence[] = [];
  for (const line of lines) {
    if (line === roster?.line || (line === strict?.line && !namesPreset(line, grammar))) continue;
    const whole = wholeLine(line, grammar, tongue, roster);
    if (!whole.sender && !line.isComment && isAside(whole, grammar)) asides.push(line);
    else if (!line.isComment || isHeading(whole, grammar)) all.push(...sentencesOf(whole, grammar));
  }

  const isAbove = ({ line }: Sentence): boolean => line.number < (strict?.line.number ?? 0);
  const listed = roster?.names ?? [];
  const me = writerIn(all, grammar);
  const isMe = (player: string): boolean =>
    grammar.meaningsOf(player).some(({ kind }) => kind === 'me');
  const below = namePlayers(
    all.filter((each) => !isAbove(each)),
    grammar,
    listed,
    roster ? 0 : kit.players.min - Number(me !== undefined),
  );
  const everyone = [...listed, ...below.players.map((player) => player.name)];
  const above = namePlayers(all.filter(isAbove), grammar, everyone, 0).sentences;
  const counting = new Set(
    above.filter((each) => !isTitle(each, everyone, grammar)).map(({ line }) => line),
  );
  asides.push(...new Set(above.map(({ line }) => line).filter((line) => !counting.has(line))));

  return {
    grammar,
    isStrict: strict !== undefined,
    roster,
    sentences: withSenders(
      [...above.filter(({ line }) => counting.has(line)), ...below.sentences],
      grammar,
    ),
    players: below.players,
    writer:
      listed.find(isMe) ?? ownName(below.sentences, grammar) ?? me ?? tongue.glossary.written('me'),
    hasWriter: me !== undefined,
    asides: asides.map(({ tokens }) => spanning(tokens[0], tokens[tokens.length - 1])),
  };
}

/** What the player on turn has typed, with that player as the sender of each line. */
export function nameTyped(
  lines: readonly Line[],
  grammar: Grammar,
  players: readonly string[],
): NamedText {
  const writer = grammar.tongues[0].glossary.written('me');
  const sentences = lines.flatMap((line) => {
    const { tokens, isComment } = line;
    const whole = { line, tokens, tongue: grammar.tongueOf(tokens), isStrict: false };
    return isComment
      ? []
      : sentencesOf({ ...whole, sender: nameToken(writer, tokens[0], tokens[0].start) }, grammar);
  });
  return {
    grammar,
    isStrict: false,
    roster: undefined,
    sentences: namePlayers(sentences, grammar, players, 0).sentences,
    players: [],
    writer,
    hasWriter: true,
    asides: [],
  };
}

/** Whether a strict Game line has a name such as "Poker dice", which says more than the game. */
function namesPreset({ tokens }: Line, grammar: Grammar): boolean {
  const isPreset = grammar.meaningsOf(tokens.slice(2)).some(({ kind }) => kind === 'presets');
  return isPreset && !grammar.kit.notation.possiblePresets;
}

/** A line without its margin, as if it were one sentence. */
function wholeLine(
  line: Line,
  grammar: Grammar,
  usual: Tongue,
  roster: Roster | undefined,
): Sentence {
  const { sender = null, rest = line.tokens } = roster?.senderOf(line) ?? {};
  const tokens = roster?.withNames(line, rest, sender === null) ?? rest;
  const whole = {
    line,
    tokens,
    tongue: grammar.tongueOf(tokens, usual),
    sender,
    isStrict: sender !== null,
  };
  return sender ? whole : { ...whole, tokens: tokens.slice(marginOf(new Cursor(whole, grammar))) };
}

/** How many tokens are bullets, a time stamp or the line's number. */
function marginOf(cursor: Cursor): number {
  const isTimed = cursor.tokens.slice(0, 4).some(({ kind }) => kind === 'stamp');
  const takeLineNumber = (): boolean =>
    cursor.takeToken('digits') !== undefined &&
    !endsOrdinal(cursor, cursor.at) &&
    cursor.takeMark('.)') &&
    cursor.token !== undefined;
  while (
    cursor.takeMark('-*•·>+[]()_,') ||
    cursor.takeToken('stamp') ||
    (isTimed && (cursor.take('clock') || cursor.takeMark('.'))) ||
    cursor.attempt(takeLineNumber)
  );
  return cursor.at;
}

/** Whether the token at `at` is the full stop of "2. kast" or "2. runde", and not that of "7. Runde 2". */
function endsOrdinal(cursor: Cursor, at: number): boolean {
  const { tokens } = cursor;
  const isRound = cursor.seesAt(at + 1, 'round') && tokens.at(at + 2)?.kind !== 'digits';
  const isCounted = Boolean(isRound ?? cursor.seesAt(at + 1, 'rolls'));
  return (
    isCounted &&
    tokens[at - 1]?.kind === 'digits' &&
    cursor.seesAt(at, 'ordinalEndings') !== undefined
  );
}

function isAside(whole: Sentence, grammar: Grammar): boolean {
  const cursor = new Cursor(whole, grammar);

  if (!cursor.take('asides') || cursor.hasThrowAhead() || whole.tokens.length > MAX_ASIDE)
    return false;
  return cursor.skip('*_').takeMark(':');
}

/** Whether a comment is a Markdown heading that only names the game or a round. */
function isHeading(whole: Sentence, grammar: Grammar): boolean {
  const cursor = new Cursor(whole, grammar);
  const term = cursor.take('round', 'nextRound', 'names');
  if (term?.meaning.kind === 'round') cursor.takeNumber();
  return term !== undefined && !cursor.token;
}

function isTitle(sentence: Sentence, players: readonly string[], grammar: Grammar): boolean {
  const cursor = new Cursor(sentence, grammar);
  const counts = (token: Token, at: number): boolean =>
    token.kind === 'word'
      ? cursor.seesAt(at, ...NOT_IN_TITLES) !== undefined
      : isThrowLike(token) || players.includes(token.text);
  return !sentence.sender && !sentence.tokens.some(counts);
}

/** Cuts a line after each full stop, but for those in "vs.", "2. kast" and "L C .". */
function sentencesOf(whole: Sentence, grammar: Grammar): Sentence[] {
  const { tokens } = whole;
  if (!tokens.some((token) => isMark(token, '.!?'))) return [whole];
  // Only the tokens round a full stop matter, and a cursor does not reach to the end of a long line.
  const near = (at: number): Cursor =>
    new Cursor({ ...whole, tokens: tokens.slice(Math.max(at - 1, 0), at + 3) }, grammar);
  const isWithin = (at: number): boolean => {
    const [cursor, stop] = [near(at), Math.min(at, 1)];
    const isDot =
      cursor.seesAt(stop, 'symbols') && (!tokens[at].isGlued || tokens.at(at + 1)?.isGlued);
    return Boolean(cursor.seesAt(stop - 1, 'versus') ?? isDot) || endsOrdinal(cursor, stop);
  };
  const sentences: Sentence[] = [];
  let from = 0;
  tokens.forEach((token, at) => {
    const ends = isMark(token, '.!?') && !isMark(tokens[at + 1], '.!?') && !isWithin(at);
    if (!ends && at + 1 < tokens.length) return;
    sentences.push({ ...whole, tokens: tokens.slice(from, at + 1) });
    from = at + 1;
  });
  return sentences;
}

/** The first word for "I", as it is spelt, outside a line with a sender. */
function writerIn(sentences: readonly Sentence[], grammar: Grammar): string | undefined {
  for (const { line, tokens, tongue, sender } of sentences) {
    if (sender) continue;
    const isMe = (token: Token): boolean =>
      token.kind === 'word' &&
      grammar.termsAt([token], 0, tongue).some(({ meaning }) => meaning.kind === 'me');
    const token = tokens.find(isMe);
    if (token) return spelling(line, token);
  }
  return undefined;
}

/** The name that the writer gives, as in "I'm Theo" or "me (Curt)". */
function ownName(sentences: readonly Sentence[], grammar: Grammar): string | undefined {
  for (const sentence of sentences.slice(0, MAX_SAMPLED).filter(({ sender }) => !sender)) {
    const cursor = new Cursor(sentence, grammar);
    for (let at = 0; at < cursor.tokens.length; at++) {
      const { who, length = 0 } = cursor.seesAt(at, 'called') ?? {};
      if (who?.kind === 'name' && !isMark(cursor.tokens[at + length], "'")) return who.text;
    }
  }
  return undefined;
}

/** In a chat, a name and a colon open a line, and all that follows on it is this player's. */
function withSenders(sentences: readonly Sentence[], grammar: Grammar): Sentence[] {
  let before: Sentence | undefined;
  return sentences.map((sentence) => {
    if (sentence.sender) return sentence;
    const cursor = new Cursor(sentence, grammar);
    const name = cursor.takeToken('name');
    const isLabel = (name ?? cursor.take('me')) && cursor.skip('*_"').takeMark(':');
    if (isLabel)
      before = name
        ? { ...sentence, sender: name, tokens: sentence.tokens.slice(cursor.at) }
        : sentence;
    else
      before = before?.line === sentence.line ? { ...sentence, sender: before.sender } : sentence;
    return before;
  });
}
