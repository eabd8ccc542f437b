import type { Notation, Phrase, PlayLine, RoundLine, Sheet } from '../../kits/notation.js';
import { roundsPlayed } from './rounds.js';
import { DICE } from './scoring.js';
import { bellHasRung, isUntouched } from './table.js';
import type { BuncoMove, BuncoState } from './types.js';

type BuncoSheet = Sheet<BuncoState, BuncoMove>;

/** A round's number decides what scores, so Round lines are checked and are not just headings. */
export const notation: Notation<BuncoState, BuncoMove> = {
  calls: { bunco: (events) => events.some((event) => 'kind' in event && event.kind === 'bunco') },
  throwSize: DICE,
  roundOpened: ({ tables, round }) => (isUntouched(tables) ? round : null),
  play(sheet, entries) {
    let playedAtMark: number | undefined;
    for (const entry of entries) {
      const played = roundsPlayed(sheet.state);
      if (entry.kind === 'round') {
        checkRoundLine(sheet, entry);
        playedAtMark = played;
      } else {
        playLine(sheet, entry, playedAtMark ?? played);
      }
    }
  },
};

function checkRoundLine(sheet: BuncoSheet, { line, round: written }: RoundLine): void {
  const { state } = sheet;
  const { players, turn, tables, round } = state;
  if (turn === null) return;
  if (!isUntouched(tables)) {
    const rule = bellHasRung(tables) ? 'bunco.finish' : 'bunco.bell';
    sheet.refuse(line, 'round-early', { hint: players[turn], rule });
  }
  // Some count on through the sets, so that the second opens with round 7.
  if (written === null || written === round || written === roundsPlayed(state) + 1) return;
  sheet.refuse(line, 'round-number', { text: `${written}`, hint: `${round}` });
}

/** Plays throws that all belong to the round after the `played` ones. */
function playLine(sheet: BuncoSheet, entry: PlayLine, played: number): void {
  const { line, text, phrases } = entry;
  for (const phrase of phrases.flatMap(throwsIn)) {
    const { state } = sheet;
    if (state.turn !== null && roundsPlayed(state) > played) {
      sheet.refuse(line, 'round-missing', { text, hint: `${state.round}` });
    }
    sheet.play(line, sheet.actionOf(entry, phrase));
  }
}

/** A table has only three dice, so six faces in a row are two throws. */
function throwsIn(phrase: Phrase): Phrase[] {
  const { numbers } = phrase;
  if (numbers.length <= DICE || numbers.length % DICE !== 0) return [phrase];
  return Array.from({ length: numbers.length / DICE }, (_, at) => ({
    ...phrase,
    numbers: numbers.slice(at * DICE, (at + 1) * DICE),
  }));
}
