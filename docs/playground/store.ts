import type { Refusal } from 'dicecup';
import type { Analysis } from './play/worker.js';
import { draftOf, type Draft } from './play/draft.js';
import type { Match } from './play/match.js';
import { NO_HANDS, type Hands } from './settle/dispute.js';
import type { Text } from './text/en.js';

/** What a visitor prefers, whatever the game. */
export interface Settings {
  readonly language: Text['language'];
  readonly odds: boolean;
  readonly realDice: boolean;
  readonly quick: boolean;
}

/** Something that went wrong outside a game, with the library's reason if it gave one. */
export interface Notice {
  readonly kind: keyof Text['notices'];
  readonly refusal?: Refusal;
}

/** Everything that the page shows. */
export interface App {
  /** The address within the page, such as `play` or `rules/horse.ties`. */
  readonly page: string;
  readonly settings: Settings;
  readonly notices: readonly Notice[];
  /** Why the latest move or new game was refused. */
  readonly refusal: Refusal | null;

  readonly draft: Draft;
  readonly match: Match | null;
  /** The worker's latest answer. It is for an earlier position while `thinking`. */
  readonly analysis: Analysis | null;
  readonly thinking: boolean;
  /** The move being put together: the dice tapped to keep, and the real dice entered. */
  readonly keep: readonly boolean[];
  readonly entered: readonly number[];
  readonly hinted: boolean;
  readonly undone: boolean;

  readonly hands: Hands;
  readonly notation: string;
  /** The latest link that a copy was tried of, and whether that worked. */
  readonly copied: { readonly link: string; readonly ok: boolean } | null;
}

const norwegian = /^(nb|nn|no)\b/i.test(navigator.language);

/** The page as it is now. Only `update` changes it. */
export let app: App = {
  page: 'play',
  settings: { language: norwegian ? 'nb' : 'en', odds: true, realDice: false, quick: false },
  notices: [],
  refusal: null,
  draft: draftOf(null),
  match: null,
  analysis: null,
  thinking: false,
  keep: [],
  entered: [],
  hinted: false,
  undone: false,
  hands: NO_HANDS,
  notation: '',
  copied: null,
};

const listeners: (() => void)[] = [];

/** Calls `listener` after each change. */
export function subscribe(listener: () => void): void {
  listeners.push(listener);
}

/** Changes some fields, and tells the listeners. */
export function update(changes: Partial<App>): void {
  app = { ...app, ...changes };
  for (const listener of listeners) listener();
}

/** Shows a notice, in place of any other of its kind. */
export function notify(notice: Notice): void {
  update({ notices: [...app.notices.filter(({ kind }) => kind !== notice.kind), notice] });
}

/** The changes that show a new position, with no move begun. */
export function atTable(match: Match): Partial<App> {
  const keep = match.state.game === 'horse' ? match.state.kept : [];
  return { match, keep, entered: [], hinted: false, undone: false, refusal: null, thinking: true };
}
