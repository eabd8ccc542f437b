import type { BotLevel, GameState, Hint, Odds, Refusal } from 'pubdice';
import type { Match, StoredMatch } from './play/match.js';
import { NO_DISPUTES, type Dispute, type Disputes } from './settle/disputes.js';
import { FIRST_DRAFT, type Draft } from './setup/draft.js';
import type { Text } from './text/en.js';

/** What a visitor prefers, whatever the game. */
export interface Settings {
  readonly language: Text['language'];
  readonly odds: boolean;
  readonly realDice: boolean;
  readonly quick: boolean;
}

/** Something that happened outside a game, with the library's reason if it gave one. */
export interface Notice {
  readonly kind: keyof Text['notices'];
  readonly refusal?: Refusal;
}

/** What the page asks before it does something that could not be meant. */
export interface Question {
  readonly text: string;
  /** What follows from a yes. */
  readonly effect?: string;
  readonly answers: readonly { readonly label: string; readonly act: () => void }[];
}

/** Everything that the page shows. `storage/slots.ts` says which parts outlive a reload. */
export interface App {
  /** The address within the page, such as `play` or `rules/horse.ties`. */
  readonly page: string;
  /** The latest page that was not the rules, and the latest dispute, for the tabs to go back to. */
  readonly visited: { readonly page: string; readonly dispute: Dispute['kind'] };
  readonly settings: Settings;
  readonly notices: readonly Notice[];
  readonly question: Question | null;
  /** Why the latest move, change of players or new game was refused. */
  readonly refused: {
    readonly by: 'move' | 'players' | 'setup';
    readonly refusal: Refusal;
  } | null;

  readonly draft: Draft;
  readonly match: Match | null;
  /** The games that others have taken the place of, latest first. */
  readonly earlierGames: readonly StoredMatch[];

  /** The workers' latest answers. Each names its position, which may be an earlier one. */
  readonly odds: (Odds & { readonly state: GameState; readonly solved: boolean }) | null;
  readonly advice: (Hint & { readonly state: GameState; readonly level: BotLevel | false }) | null;
  /** The position in which a hint was last asked for. */
  readonly hinted: GameState | null;
  /** A slow solve: the share that is done, and at the end its solution. */
  readonly solve: {
    readonly key: string;
    readonly done: number;
    readonly solution?: object;
  } | null;
  readonly undone: boolean;

  readonly disputes: Disputes;
  /** The disputes that others have taken the place of, latest first. */
  readonly earlierDisputes: readonly Dispute[];
  /** The hand of a round that has been picked for the pad. */
  readonly tappedHand: number | null;
  /** Set while the address is that of a damaged dispute, with what could be read of it. */
  readonly cutLink: { readonly arrived: Dispute | null } | null;
  /** The latest link that a copy was tried of, and whether that worked. */
  readonly copied: { readonly link: string; readonly ok: boolean } | null;
}

const norwegian = /^(nb|nn|no)\b/i.test(navigator.language);

/** The page as it is now. Only `update` changes it. */
export let app: App = {
  page: 'play',
  visited: { page: 'play', dispute: 'hands' },
  settings: { language: norwegian ? 'nb' : 'en', odds: true, realDice: false, quick: false },
  notices: [],
  question: null,
  refused: null,
  draft: FIRST_DRAFT,
  match: null,
  earlierGames: [],
  odds: null,
  advice: null,
  hinted: null,
  solve: null,
  undone: false,
  disputes: NO_DISPUTES,
  earlierDisputes: [],
  tappedHand: null,
  cutLink: null,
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
