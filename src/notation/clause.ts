// What the readers of stage 3 share.
import type { Kit } from '../kits/kit.js';
import type { Cursor } from './cursor.js';
import type { Term } from './grammar.js';
import { isMark, type Place } from './scan.js';
import type { Count, Script, Who } from './script.js';
import type { Subjects } from './subjects.js';

/** The sentence that is being parsed, and what is known of the clause that the cursor is in. */
export interface Clause {
  readonly cursor: Cursor;
  readonly kit: Kit;
  readonly script: Script;
  readonly subjects: Subjects;
  readonly text: TextSoFar;
  /** How many statements there were before this sentence. */
  readonly before: number;
  /** How many house rules and parts of a position there were. */
  readonly setBefore: number;
  /** Whether the clause is told as fact, is what someone says, is a strict claim, or is only supposed. */
  mood: 'told' | 'reported' | 'claimed' | 'supposed';
  /** Whether every word of the clause has been understood so far. */
  isClear: boolean;
  /** Whether the clause has its subject, so that another name in it may be an object. */
  hasSubject: boolean;
  /** Whether anyone is said to speak in the sentence. */
  hasSpeech: boolean;
  /** The subject outside the brackets that the cursor is in. */
  outer: Who | null;
  /** A "not" that nothing has used yet. */
  denial: Place | null;
  /** A count of rolls that waits for its throw. */
  count: Count | null;
  /** Where among the statements the next throw belongs, if a claim about it has come first. */
  foretold: number | null;
}

/** What holds from one sentence to the next. */
export interface TextSoFar {
  /** Whether the game's types of move are known. */
  readonly knowsMoves: boolean;
  /** Whether play has begun. */
  hasPlay: boolean;
  /** Whether the game has been named, so that "farkle" is no longer its name. */
  hasGame: boolean;
  /** The indexes of the first and the latest throw among the statements, or -1. */
  firstThrow: number;
  lastThrow: number;
  /** Whether a roll-off has been announced, so that "Kari 2, Ola 6" is no score. */
  hasRollOff: boolean;
  /** Whether no throw of several dice has followed that roll-off. */
  isInRollOff: boolean;
  /** Whether the last line was a key for the players, whose names follow on lines of their own. */
  awaitsPlayers: boolean;
  /** The option that is being given for each player, as in "Score: Kari 2, Ola 1". */
  sharing: string | null;
}

/**
 * Reads on from a phrase that began at `from`, and that the cursor has just moved past. If it gives
 * `false`, the cursor goes back, so it must add nothing to the script until it is sure.
 */
export type Reader = (clause: Clause, term: Term, from: number) => boolean;

/** Sets an option. Below the first throw, it is a guess that it held from the start, unless it is someone's argument. */
export function set(
  { cursor, script, text, mood, hasSpeech, before }: Clause,
  option: string,
  value: unknown,
  from: number,
): boolean {
  if (
    value === undefined ||
    (text.hasPlay &&
      (mood !== 'told' ||
        hasSpeech ||
        script.statements.slice(before).some(({ kind }) => kind === 'claim')))
  )
    return false;
  const place = cursor.since(from);
  const isKeyed = cursor.tokens.slice(from, cursor.at).some((token) => isMark(token, ':'));
  script.settings.push({ option, value, place, isKeyed });
  if (text.hasPlay) script.guesses.push({ kind: 'late', place, ways: 1 });
  return true;
}

/** Moves past a name or a word for "I", and gives the player. */
export function takePlayer({ cursor, subjects }: Clause): string | undefined {
  return cursor.takeToken('name')?.text ?? (cursor.take('me') && subjects.me);
}
