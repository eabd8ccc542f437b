// Plays the lines of a jotted game of Horse, filling in the stands and the rolls that people leave out.
import type { ActionOf } from '../../core/define-game.js';
import type { Seat } from '../../core/seating.js';
import type { Phrase, PlayLine, RoundLine, Sheet } from '../../kits/notation.js';
import { marked, unmarked } from '../../kits/phrases.js';
import { HAND_SIZE } from './hands/hand.js';
import { horse } from './horse.js';
import { checkExtraRoll } from './moves.js';
import { RoundLines } from './round-lines.js';
import { opensRound } from './rounds.js';
import type { HorseMove, HorseState } from './types.js';

/** The latest roll that is written, unless a stand or a Round line has followed it. */
interface LastRoll {
  readonly seat: Seat;
  readonly line: number;
  /** Which roll of its turn it was. */
  readonly nth: number;
  /** Whether the text gives it as the hand that the turn ended with. */
  readonly final: boolean;
}

/** Keeps the score of one text. */
export class Scorer {
  private readonly sheet: Sheet<HorseState, HorseMove>;
  private readonly entries: readonly (PlayLine | RoundLine)[];
  private readonly rounds: RoundLines;
  /** The line from which one player has all the rest, so that nobody else shows how they took them. */
  private readonly aloneFrom: number;
  private last: LastRoll | null = null;

  constructor(sheet: Sheet<HorseState, HorseMove>, entries: readonly (PlayLine | RoundLine)[]) {
    this.sheet = sheet;
    this.entries = entries;
    this.rounds = new RoundLines(entries);
    const plays = entries.filter((entry) => entry.kind === 'play');
    this.aloneFrom = plays.filter(({ seat }) => seat !== plays.at(-1)?.seat).at(-1)?.line ?? 0;
  }

  play(): void {
    for (const entry of this.entries) {
      if (entry.kind === 'play') {
        for (const phrase of entry.phrases) this.playPhrase(entry, phrase);
      } else {
        this.implyStand(entry.line);
        this.rounds.mark(this.sheet, entry);
        this.last = null;
      }
    }
    if (this.last?.final) this.implyStand(this.last.line);
  }

  private playPhrase(entry: PlayLine, phrase: Phrase): void {
    const { sheet } = this;
    const { line, seat } = entry;
    const isOneDie = phrase.numbers.length === 1 && phrase.keep.length === 0;
    if (!isOneDie) sheet.offerStart(entry);
    const isSpent = this.last?.seat === seat && sheet.state.rollsUsed === 0;
    if (seat !== sheet.state.turn) this.implyStand(line, seat);

    if (phrase.verb === 'roll') {
      this.roll(entry, phrase);
    } else if (phrase.verb === 'keep') {
      // The roll that follows has these dice too. Here they need only be on the table.
      sheet.actionOf(entry, { ...phrase, verb: 'stand' });
      if (!isSpent) sheet.check(line, () => horse.diceToRoll(sheet.state, { type: 'stand', seat }));
    } else {
      const stand = sheet.actionOf(entry, phrase);
      // A stand does no harm after the last allowed roll.
      if (!isSpent) sheet.play(line, stand);
      this.last = null;
    }
  }

  private roll(entry: PlayLine, phrase: Phrase): void {
    const { sheet } = this;
    const { line, seat } = entry;
    const before = this.last?.seat === seat ? this.last : null;
    const goesOn = before !== null && this.goesOn(before, entry, phrase);
    if (before && !goesOn) this.implyStand(line);
    if (goesOn && sheet.state.rollsUsed === 0) this.refuseExtraRoll(entry);

    const { state } = sheet;
    const action = withoutKeptFaces(state, sheet.actionOf(entry, phrase));
    if (!('keep' in action) && seat === state.turn) this.checkOpening(entry, phrase, before);

    // For a hand that is given with its number of rolls, its faces stand in for the rolls before.
    const unwritten =
      seat === state.turn && state.phase !== 'roll-off'
        ? (phrase.nth ?? 0) - state.rollsUsed - 1
        : 0;
    if (unwritten > 0 && 'keep' in action)
      sheet.refuse(line, 'bad-move', { text: entry.text, hint: horse.id });
    for (let roll = 0; roll < unwritten; roll++) {
      sheet.play(line, action, true);
      if (sheet.state.rollsUsed === 0) this.refuseExtraRoll(entry);
    }
    const nth = sheet.state.rollsUsed + 1;
    sheet.play(line, action);
    this.last = state.phase === 'roll-off' ? null : { seat, line, nth, final: phrase.final };
  }

  /** Whether a roll is in the same turn as its player's last. If not, it opens the next round. */
  private goesOn(
    before: LastRoll,
    { line }: PlayLine,
    { nth, final, again, keep, keepEvery }: Phrase,
  ): boolean {
    const { state } = this.sheet;
    if (before.line === line || again || keep.length + keepEvery.length > 0) return true;
    if (nth !== null && nth <= before.nth) return false;
    if (nth !== null && !final) return true;
    if (state.rollsUsed > 0 && !before.final) return true;
    const next = state.rollsUsed > 0 ? horse.reduce(state, { type: 'stand' }) : state;
    const leads = next.turn === before.seat && opensRound(next);
    // A count that does not follow on is a new turn, even if that one's Round line is missing.
    return !leads || (!this.rounds.allow(next.round) && (nth ?? before.nth + 1) === before.nth + 1);
  }

  /** Checks five bare faces against the Round lines. With none, they can be in doubt. */
  private checkOpening(entry: PlayLine, { nth }: Phrase, before: LastRoll | null): void {
    const { sheet, rounds } = this;
    const { state } = sheet;
    const { line, text } = entry;
    if (opensRound(state) && !rounds.allow(state.round))
      sheet.refuse(line, 'round-missing', { text, hint: `${state.round}` });
    if (rounds.exist || !before || before.line === line) return;

    const doubt = { entry, nth: before.nth + 1 };
    if (opensRound(state) && (nth ?? doubt.nth) === doubt.nth && line > this.aloneFrom) {
      sheet.doubt({ ...doubt, round: state.round, taken: 'new-round' });
    } else if (nth === null && wouldWinAndLead(state)) {
      sheet.doubt({ ...doubt, round: state.round + 1, taken: 'same-turn' });
    }
  }

  private refuseExtraRoll({ line, seat }: PlayLine): void {
    this.sheet.check(line, () => {
      checkExtraRoll(this.sheet.state, seat);
    });
  }

  /** Ends the turn under way, at the line of its last roll. A player who is not `next` ends nothing. */
  private implyStand(line: number, next?: Seat): void {
    const { sheet } = this;
    const { state } = sheet;
    if (state.turn === null || state.rollsUsed === 0) return;
    const stand = { type: 'stand', seat: state.turn } as const;
    const after = horse.reduce(state, stand);
    if (after.turn !== null)
      sheet.check(line, () => horse.diceToRoll(after, { type: 'roll', seat: next }));
    sheet.play(sheet.lastLine ?? line, stand);
  }
}

/** People often write all five faces after a keep. Those that were thrown are then the others. */
function withoutKeptFaces(state: HorseState, action: ActionOf<HorseMove>): ActionOf<HorseMove> {
  if (action.type !== 'roll' || !action.keep || action.faces?.length !== HAND_SIZE) return action;
  const { keep, faces } = action;
  const isInPlace = keep.every((stays, die) => !stays || faces[die] === state.faces[die]);
  if (isInPlace) return { ...action, faces: unmarked(faces, keep) };
  const thrown = [...faces];
  for (const face of marked(state.faces, keep)) {
    if (!thrown.includes(face)) return action;
    thrown.splice(thrown.indexOf(face), 1);
  }
  return { ...action, faces: thrown };
}

/** Whether a stand would give the player on turn the horse, and the lead of the next round. */
function wouldWinAndLead(state: HorseState): boolean {
  if (state.rollsUsed === 0) return false;
  const { turn, lastRound } = horse.reduce(state, { type: 'stand' });
  return turn === state.turn && lastRound?.winner === turn;
}
