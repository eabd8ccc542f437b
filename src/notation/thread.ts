// One way of playing a text, as far as it has come. Each step gives a new thread, and changes none.
import type { ActionOf } from '../core/define-game.js';
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { Claim, Finding, Phrase, PlayedStep, Story } from '../kits/notation.js';
import type { KitEvent, KitMove } from '../kits/parts.js';
import { marked } from '../kits/phrases.js';
import type { Guesses } from './guesses.js';
import type { Place } from './scan.js';
import type { Statement, Who } from './script.js';

/** How far back a claim can look. It spans a round at the largest table. */
const MAX_LOOKED_BACK = 500;

/** An action of a reading. */
export interface Step extends PlayedStep<GameState, KitMove, KitEvent> {
  readonly kind: 'step';
  /** Where it is written. A move that is implied has the place of the one before. */
  readonly place: Place;
  readonly line: number;
  /** Which throw of its turn it is, or 0 if it throws no dice. */
  readonly nth: number;
  /** Whether it stands in for a throw whose faces the text does not give. */
  readonly isStandIn: boolean;
  /** Whether the dice that it keeps are not in the text. */
  readonly isFilledIn: boolean;
}

/** A claim that has been checked. The finding is about the claim as it is without its "not". */
export interface CheckedClaim {
  readonly kind: 'claim';
  readonly place: Place;
  readonly claim: Claim;
  readonly isDenied: boolean;
  readonly finding: Finding;
  readonly holds: boolean;
  readonly state: GameState;
  /** Whose turn had to be ended to check it, though the text does not end it. */
  readonly stopping: Seat | null;
}

/** Dice that are set aside for the next move. */
export interface Kept {
  readonly kind: 'keep';
  readonly place: Place;
  readonly seat: Seat;
  readonly faces: readonly number[];
  /** For each die on the table, whether it is kept. */
  readonly marks: readonly boolean[];
  /** Whether the text names the dice that are kept, rather than those that are picked up. */
  readonly isNamed: boolean;
  readonly isExact: boolean;
}

/** What has happened in a thread. Words that play had no use for are `unused`. */
export type Entry = Step | CheckedClaim | Kept | { readonly kind: 'unused'; readonly place: Place };

/** The first thing in a text that the rules refuse. */
export interface Fault {
  readonly line: number;
  readonly refusal: Refusal;
  /** The move as the strict form writes it, or with no seat, a Round line. */
  readonly seat: Seat | null;
  readonly phrase: Phrase;
  /** Whether the text says that every die is thrown, which bare faces would leave open. */
  readonly isKeptNone?: boolean;
  /** For a scorekeeper's line, what is written in place of the move. */
  readonly claims?: readonly Claim[];
}

/** The latest throw, until its player makes another kind of move. */
export interface Turn {
  readonly step: Step;
  readonly who: Who;
  /** Whether the text gives it as the turn's last. */
  readonly isFinal: boolean;
}

interface Trail {
  readonly entry: Entry;
  readonly before: Trail | null;
}

/** One way of playing a text. */
export interface Thread {
  readonly state: GameState;
  readonly trail: Trail | null;
  readonly turn: Turn | null;
  readonly kept: Kept | null;
  /** Words that say that dice are picked up, and how many, until the throw follows. */
  readonly pickUp: {
    readonly place: Place;
    readonly seat: Seat;
    readonly count: number | null;
    readonly isAgain: boolean;
    /** The type of move, if it is no plain roll. */
    readonly verb?: string | undefined;
  } | null;
  readonly falseClaims: number;
  readonly fault: Fault | null;
}

/** What all the threads of one reading share. */
export interface Scene {
  readonly kit: Kit;
  readonly guesses: Guesses;
  readonly statements: readonly Statement[];
  /** The index of the statement that is being played. */
  at: number;
  /** Whether the text has any Round line. */
  readonly marksRounds: boolean;
  /** Whether some words were not understood, so that those round them may have been misread. */
  readonly isProse: boolean;
}

/** A thread in which nothing has happened. */
export function openThread(state: GameState): Thread {
  return { state, trail: null, turn: null, kept: null, pickUp: null, falseClaims: 0, fault: null };
}

/** A thread with one more entry. */
export function noting(thread: Thread, entry: Entry): Thread {
  const falseClaims = thread.falseClaims + Number(entry.kind === 'claim' && !entry.holds);
  const { state, trail, turn, kept, pickUp, fault } = thread;
  return { state, trail: { entry, before: trail }, turn, kept, pickUp, falseClaims, fault };
}

/** A thread that passes over some words. */
export function passing(thread: Thread, place: Place): Thread {
  return noting(thread, { kind: 'unused', place });
}

/** What a step is played with, besides its action. */
export interface Playing {
  readonly place: Place;
  readonly who?: Who;
  readonly isFinal?: boolean;
  readonly isStandIn?: boolean;
  readonly isFilledIn?: boolean;
}

/** Plays an action. If it is refused, the thread ends with that fault. */
export function playing(
  kit: Kit,
  thread: Thread,
  seat: Seat,
  action: ActionOf<KitMove>,
  how: Playing,
): Thread {
  const { state: before, turn, kept, falseClaims } = thread;
  const { place, who, isFinal = false, isStandIn = false, isFilledIn = false } = how;
  const { line } = place;
  const result = kit.game.step(before, action);
  if (!result.ok) {
    const keep = kept?.faces ?? (action.keep ? marked(kit.view(before).faces, action.keep) : []);
    const numbers = action.faces ?? action.numbers ?? [];
    const phrase = { verb: action.type, keep, numbers };
    const isKeptNone = kept?.faces.length === 0;
    return { ...thread, fault: { line, refusal: result.refusal, seat, phrase, isKeptNone } };
  }
  const { state, events } = result;
  const goesOn = turn?.step.seat === seat && (kit.notation.roundOpened?.(before) ?? null) === null;
  const nth = action.faces ? (goesOn ? turn.step.nth + 1 : 1) : 0;
  const step: Step = {
    kind: 'step',
    place,
    line,
    seat,
    action,
    events,
    before,
    after: state,
    nth,
    isStandIn,
    isFilledIn,
  };
  const trail = { entry: step, before: thread.trail };
  return {
    state,
    trail,
    turn: who ? { step, who, isFinal } : null,
    kept: null,
    pickUp: null,
    falseClaims,
    fault: null,
  };
}

/** The entries of a thread, in order. */
export function entriesOf({ trail }: Thread): Entry[] {
  const entries: Entry[] = [];
  for (let link = trail; link; link = link.before) entries.push(link.entry);
  return entries.reverse();
}

/** The latest step of a thread that fits. */
export function latestStep({ trail }: Thread, fits: (step: Step) => boolean): Step | undefined {
  for (let link = trail, left = MAX_LOOKED_BACK; link && left > 0; link = link.before, left--)
    if (link.entry.kind === 'step' && fits(link.entry)) return link.entry;
  return undefined;
}

/** A player's latest throw. */
export function lastThrowBy(thread: Thread, seat: Seat | undefined): Step | undefined {
  return latestStep(thread, (step) => step.seat === seat && step.nth > 0);
}

/** A thread as a kit's checks see it. */
export function storyOf(thread: Thread): Story<GameState, KitMove, KitEvent> {
  const { state, kept } = thread;
  return { state, keep: kept?.marks ?? null, latest: (fits) => latestStep(thread, fits) };
}
