// Opens a stored game piece by piece, so that damage to one piece costs no other.
import { replay, type BotLevel } from 'pubdice';
import { attempt } from '../attempt.js';
import { kitOf } from '../games.js';
import { LEVELS, matchOf } from '../play/match.js';
import type { Action, Entry, Match, Mending, StoredMatch } from '../play/match.js';
import { either, facesUpTo, isCount, isFields, isFlag, isText } from '../shapes.js';
import { listOf, mapOf, oneOf, shaped } from '../shapes.js';
import type { Notice } from '../store.js';

const isFaces = facesUpTo(Infinity);
const isLevel = oneOf(LEVELS);
const isMending = shaped<Mending>({ index: isCount, faces: isFaces, at: isCount });

/** As much of an action as the log shows. The game checks the rest when it is played. */
const isAction = shaped<Pick<Action, 'type' | 'seat' | 'faces' | 'numbers'>>({
  type: isText,
  seat: either(isCount, oneOf([undefined])),
  faces: either(isFaces, oneOf([undefined])),
  numbers: either(listOf(isCount), oneOf([undefined])),
});

const isEntry = shaped<Entry>({
  faces: isFaces,
  keep: listOf(isFlag),
  numbers: listOf(isCount),
  seat: either(isCount, oneOf([null])),
});

/** As much of a stored game as a list of games shows. */
export const isStoredMatch = shaped<StoredMatch>({
  record: shaped<StoredMatch['record']>({
    game: isText,
    options: shaped({ players: listOf(isText) }),
    actions: listOf(isFields),
  }),
});

/** A stored game as far as it is legal, and what was wrong with it. */
export function openStored(value: unknown): { match?: Match; faults: Notice[] } {
  const { record, computers, waiting, entry, mending, names } = isFields(value) ? value : {};
  const { game } = kitOf(isFields(record) && record.game);
  const { value: played, refusal } = attempt(() => replay(game, record));
  if (refusal) return { faults: [{ kind: 'gameLost', refusal }] };

  const { state, steps, refused } = played;
  const listed: readonly unknown[] = Array.isArray(computers) ? computers : [];
  const seats = state.players.map((_, seat) => levelOf(listed[seat]));
  const faults: Notice[] = refused ? [{ kind: 'gameCut', refusal: refused.refusal }] : [];
  if (seats.includes(undefined)) faults.push({ kind: 'seatsLost' });

  const levels = seats.map((level) => level ?? false);
  const isThrow = ({ index, faces }: Mending): boolean =>
    steps.at(index)?.action.faces?.length === faces.length;
  const match = {
    ...matchOf(state, levels),
    steps,
    ...(listOf(isAction)(waiting) && { waiting }),
    ...(!refused && isEntry(entry) && (entry.seat ?? 0) < seats.length && { entry }),
    ...(isMending(mending) && isThrow(mending) && { mending }),
    ...(mapOf(isText)(names) && { names }),
  };
  return { match, faults };
}

/** Games stored before there were levels have `true` for a computer, which played its best. */
function levelOf(stored: unknown): BotLevel | false | undefined {
  if (isFlag(stored)) return stored && 'hard';
  return isLevel(stored) ? stored : undefined;
}
