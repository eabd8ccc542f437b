// Stage 3: parses each sentence into settings, moves and claims. A token is used only if a reader
// moves past it, and the loop in `parseSentence` passes over every token that none of them takes.
import type { Clause, Reader } from './clause.js';
import { Cursor, LINKS } from './cursor.js';
import type { Kind, Term } from './grammar.js';
import type { NamedText } from './name.js';
import { readClaim, readCount, readQuestion, readSpeech } from './parse-claims.js';
import {
  readDice,
  readKeep,
  readMove,
  readRoll,
  readRound,
  readUnlistedMove,
} from './parse-moves.js';
import {
  readNames,
  readOpponent,
  readOwnName,
  readQuote,
  readPlayersKey,
  readPronoun,
  readRelative,
} from './parse-names.js';
import { readLead, readNumber } from './parse-position.js';
import { readChoice, readGame, readKey, readMeans, readPreset } from './parse-settings.js';
import { checkLooseEnds, isMark, spanning, type Token } from './scan.js';
import { emptyScript, type Script } from './script.js';
import { readSide } from './sides.js';
import { Subjects, THROWER } from './subjects.js';

/** Marks that end a clause, and are otherwise harmless. */
const CLAUSE_MARKS = ',;.!>→⇒➡|/&+…';

/** Emoji end a clause and are harmless, but for those that can say "no". */
const EMOJI = /^(?![❌❎🚫⛔👎✖])(?:\p{Extended_Pictographic}|\p{Emoji_Modifier})$/u;

/** The reader for each kind of phrase that can begin something. */
const READERS: Partial<Record<Kind, Reader>> = {
  means: readMeans,
  keys: readKey,
  choices: readChoice,
  presets: readPreset,
  names: readGame,
  leads: readLead,
  players: readPlayersKey,
  versus: readOpponent,
  sides: readSide,
  me: readPronoun,
  my: readPronoun,
  he: readPronoun,
  she: readPronoun,
  others: readPronoun,
  who: readRelative,
  called: readOwnName,
  roll: readRoll,
  reroll: readRoll,
  pickUp: readRoll,
  got: readRoll,
  endsWith: readRoll,
  has: readRollIfAny,
  with: readRollIfAny,
  keep: readKeep,
  verbs: readMove,
  round: readRound,
  nextRound: readRound,
  ordinals: readCount,
  within: readCount,
  took: readCount,
  claims: readClaim,
  claim: readSpeech,
  says: readSpeech,
  should: readSpeech,
  supposes: readSpeech,
  asks: readQuestion,
  not: readDenial,
  and: readAnd,
  then: endClause,
  ordinary: passOverPhrase,
  fillers: () => true,
  the: () => true,
  occasions: () => true,
  rules: isAbovePlay,
  game: isAbovePlay,
  settingFillers: isAbovePlay,
};

/** Parses a text. One that `isUnderWay` has no header. */
export function parse(
  { grammar, sentences, roster, players, writer, isStrict }: NamedText,
  isUnderWay = false,
): Script {
  const script = emptyScript();
  const subjects = new Subjects(script, [
    ...(roster?.names ?? []),
    ...players.map(({ name }) => name),
  ]);
  const text = {
    hasPlay: isUnderWay,
    knowsMoves: grammar.knowsMoves,
    hasGame: isStrict || isUnderWay,
    firstThrow: -1,
    lastThrow: -1,
    hasRollOff: false,
    isInRollOff: false,
    awaitsPlayers: false,
    sharing: null,
  };
  let lastSender: Token | null = null;
  for (const sentence of sentences) {
    const { sender, tokens } = sentence;
    // "Carl: 66123. Carl says he wins" is no chat, and Carl is not its "I".
    const isChat =
      sender && !tokens.some(({ kind, text }) => kind === 'name' && text === sender.text);
    subjects.me = subjects.narrator = isChat ? sender.text : writer;
    if (sender && sender !== lastSender) {
      subjects.name(sender.text, sender);
      subjects.source = 'sender';
      if (tokens.length > 0) subjects.use(true);
    }
    lastSender = sender;
    parseSentence({
      cursor: new Cursor(sentence, grammar),
      kit: grammar.kit,
      script,
      subjects,
      text,
      before: script.statements.length,
      setBefore: countSet(script),
      mood: 'told',
      isClear: true,
      hasSubject: false,
      hasSpeech: false,
      outer: null,
      denial: null,
      count: null,
      foretold: null,
    });
  }
  return withThrower(script);
}

/** Gives the first to throw what was said to be nobody's in particular. */
function withThrower(script: Script): Script {
  const name = script.statements.find((each) => each.kind === 'throw')?.who.name ?? null;
  const shares = script.shares.map((share) =>
    share.name === THROWER ? { ...share, name } : share,
  );
  return { ...script, shares };
}

function parseSentence(clause: Clause): void {
  const { cursor, script, subjects, text } = clause;
  const shares = script.shares.length;
  for (let token = cursor.token; token; token = cursor.token) {
    if (readOne(clause, token)) continue;
    // Half a phrase would be misread: "three of a kind" has no 3 in it.
    const from = cursor.at;
    // In "with no pairs nobody wins", it is the pairs that are denied.
    if (cursor.seesAt(from - 1, 'no')) dropDenial(clause);
    cursor.at += cursor.terms().find(isPlain)?.length ?? 1;
    cursor.passedOver.push(cursor.since(from));
    clause.isClear = subjects.isFresh = false;
  }
  endClause(clause);
  subjects.close();
  // After "I have 2 dice and Cal has 3", a story with no subject is not Cal's.
  const isAnother = subjects.opener !== null && subjects.opener !== subjects.current?.name;
  if (!text.hasPlay && isAnother && cursor.tokens.length > 1) subjects.forget();
  if (script.shares.length === shares && !isMark(cursor.previous, ':')) text.sharing = null;
  if (clause.count) script.passedOver.push(clause.count.place);
  const unread = cursor.sentence.tokens.slice(cursor.at);
  if (unread.length > 0) script.passedOver.push(spanning(unread[0], unread[unread.length - 1]));
  checkLooseEnds(script.passedOver.push(...cursor.passedOver));
}

/** Tries a key with a colon, then the phrases of several words that begin here, then names and numbers, then single words. */
function readOne(clause: Clause, token: Token): boolean {
  const { cursor } = clause;
  if (token.kind === 'run') return readBare(clause);
  const from = cursor.at;
  const terms = cursor.terms();
  const read = (term: Term): boolean =>
    cursor.attempt(() => cursor.pass(term) && READERS[term.meaning.kind]?.(clause, term, from)) ??
    false;
  const isKey = ({ meaning, length }: Term): boolean =>
    from === 0 && meaning.kind === 'keys' && isMark(cursor.tokens[length], ':');
  const mayBeNumber =
    token.kind === 'digits' ||
    cursor.sees('numbers', 'symbols', 'face', clause.text.hasGame ? 'names' : 'face') !== undefined;
  return (
    (clause.mood === 'told' && readUnlistedMove(clause, token)) ||
    terms.some((term) => isKey(term) && read(term)) ||
    terms.some((term) => term.length > 1 && read(term)) ||
    (token.kind === 'name' && readNames(clause)) ||
    ((mayBeNumber || (token.kind === 'word' && terms.length === 0)) && readBare(clause)) ||
    terms.some((term) => term.length === 1 && read(term)) ||
    readMark(clause, token)
  );
}

/** Reads numbers that no word brings in. */
function readBare(clause: Clause): boolean {
  const { cursor } = clause;
  const from = cursor.at;
  return (
    cursor.attempt(() => readNumber(clause, from)) ??
    cursor.attempt(() => readCount(clause, null, from)) ??
    cursor.attempt(() => readDice(clause, from)) ??
    false
  );
}

function readMark(clause: Clause, token: Token): boolean {
  const { cursor, script, subjects, before } = clause;
  // A throw or a house rule with a question mark after it is no plain fact.
  const isQuestion =
    isMark(token, '?') &&
    countSet(script) === clause.setBefore &&
    script.statements.slice(before).every(({ kind }) => kind === 'claim');
  const isTime = token.kind === 'stamp' && isMark(cursor.previous, '([');
  if (isMark(token, CLAUSE_MARKS) || isQuestion || EMOJI.test(token.text)) endClause(clause);
  else if (!isMark(token, LINKS) && !isTime) return false;
  clause.isClear ||= token.text === ':';
  if (token.text === '"') readQuote(clause);
  if (token.text === '(') clause.outer = subjects.source && subjects.current;
  if (token.text === ')' && clause.outer) subjects.resume(clause.outer);
  cursor.at++;
  return true;
}

function countSet({ settings, presets, shares }: Script): number {
  return settings.length + presets.length + shares.length;
}

/** "Has" and "with" are harmless if no dice follow. */
function readRollIfAny(clause: Clause, term: Term, from: number): boolean {
  return clause.cursor.attempt(() => readRoll(clause, term, from)) ?? true;
}

function readDenial(clause: Clause, _: Term, from: number): boolean {
  // "Didn't Tom win?" denies nothing.
  if (clause.denial || (from === 0 && isMark(clause.cursor.tokens.at(-1), '?'))) return false;
  clause.denial = clause.cursor.since(from);
  return true;
}

/** In "called it a full house and stood", the story goes on after the "and". */
function readAnd(clause: Clause): boolean {
  const { cursor, subjects } = clause;
  const isActor = (subjects.speaker ?? subjects.current?.name) === subjects.actor?.name;
  const goesOn =
    cursor.seesSoon('', 'roll', 'reroll') ||
    (clause.mood !== 'supposed' && isActor && cursor.seesSoon('', 'verbs', 'keep'));
  if (goesOn && !cursor.seesClaim()) return endClause(clause);
  dropDenial(clause);
  clause.isClear = true;
  clause.hasSubject = false;
  return true;
}

function endClause(clause: Clause): boolean {
  dropDenial(clause);
  clause.isClear = true;
  clause.hasSubject = false;
  clause.subjects.speaker = null;
  if (clause.mood !== 'claimed') clause.mood = 'told';
  return true;
}

function dropDenial(clause: Clause): void {
  if (clause.denial) clause.script.passedOver.push(clause.denial);
  clause.denial = null;
}

/** An everyday phrase hides the words in it: "wants to bank" tells of a move, though "wants" would not. */
function passOverPhrase({ cursor }: Clause, { length }: Term, from: number): boolean {
  return length > 1 && cursor.passedOver.push(cursor.since(from)) > 0;
}

function isAbovePlay({ text }: Clause): boolean {
  return !text.hasPlay;
}

/** Whether a phrase was found as it stands, with nothing in any slot. */
function isPlain({ numbers, faces, gaps, who, whom }: Term): boolean {
  return numbers.length + faces.length + gaps.length === 0 && !who && !whom;
}
