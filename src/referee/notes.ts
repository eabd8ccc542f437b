import type { AcesState } from '../games/aces/types.js';
import { horse } from '../games/horse/horse.js';
import { bestHolders } from '../games/horse/rounds.js';
import type { HorseState } from '../games/horse/types.js';
import { explainEvent } from './explain.js';
import type { Language, Namer } from './languages/language.js';
import type { Line } from './notation/lines.js';
import { readNotation, type AnySheet } from './notation/read.js';
import { LANGUAGES } from './wording.js';

interface Note {
  readonly line: number;
  readonly text: string;
}

/** The events that say how a round came out. */
const OUTCOMES = ['tied', 'horse-won', 'game-over'];

/** What a table may still want to argue about, in the order of the lines. */
export function notesOn(text: string, sheet: AnySheet, language: Language, name: Namer): Note[] {
  const { state, steps, header, doubts } = sheet;
  const words = language.judge;
  const notes = [
    ...header.titles
      .filter(soundsLikeRule)
      .map(({ number }) => ({ line: number, text: words.title })),
    ...joinedNames(sheet).map((who) => ({ line: header.playersLine, text: words.onePlayer(who) })),
    ...doubts.map(({ line, seat, readAs }) => ({ line, text: words.doubts[readAs](name(seat)) })),
  ];
  const line = steps.at(-1)?.line;
  if (line === undefined) return notes;
  return notes.concat(
    state.game === 'aces'
      ? otherReading(text, state, line, language, name)
      : ifStanding(state, line, language, name),
  );
}

function soundsLikeRule({ text }: Line): boolean {
  return Object.values(LANGUAGES).some(({ judge }) => judge.houseRule.test(text));
}

/** Names such as "Ola and Per" may be a team, so they are in doubt until a line has used them. */
function joinedNames({ state, steps }: AnySheet): string[] {
  const joiners = ['&', ...Object.values(LANGUAGES).map(({ notation }) => notation.and)];
  const isJoined = (name: string): boolean =>
    joiners.some((word) => ` ${name.toLowerCase()}`.includes(` ${word} `));
  return state.players.filter(
    (name, seat) => isJoined(name) && !steps.some(({ action }) => action.seat === seat),
  );
}

/** The end of a text implies no stand, so say what one would lead to. */
function ifStanding(state: HorseState, line: number, language: Language, name: Namer): Note[] {
  const step = horse.step(state, { type: 'stand' });
  if (!step.ok || state.turn === null) return [];
  const outcome =
    step.events
      .filter((event) => OUTCOMES.includes(event.type))
      .map((event) => explainEvent(event.type, event, language, name))
      .join(' ') || language.judge.bestSoFar(bestHolders(step.state).map(name));
  return [{ line, text: language.judge.ifStands(name(state.turn), outcome) }];
}

/** Reversed Aces can be read two ways, so play the same text the other way too. */
function otherReading(
  text: string,
  { rules, result }: AcesState,
  lastLine: number,
  language: Language,
  name: Namer,
): Note[] {
  if (rules.ending === 'last-ace-wins') return [];
  const ending = rules.ending === 'last-ace-loses' ? 'last-die-loses' : 'last-ace-loses';
  const { sheet } = readNotation(text, { ending });
  if (!sheet || !(result ?? sheet.state.result)) return [];
  const loser = sheet.state.result && name(sheet.state.result.losers[0]);
  const line = sheet.steps.at(-1)?.line ?? lastLine;
  return [{ line, text: language.judge.otherReading(language.notation.values[ending], loser) }];
}
