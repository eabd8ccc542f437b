// Where the visitor is, and has been.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { KINDS, type Dispute, type Kind } from '../settle/disputes.js';
import { storedSignal } from '../storage/local.js';

/** What the address shows. */
export interface Route {
  /** Such as `play` or `rules/horse.ties`. */
  readonly page: string;
  /** A dispute from a link. It lives in the address, and leaves the visitor's own alone. */
  readonly linked?: Dispute | undefined;
  /** Set for a damaged link, with what could be read of it. */
  readonly cut?: { readonly arrived: Dispute | null } | undefined;
}

/** Where the visitor is. */
export const route = signal<Route>({ page: 'play' });

/** The latest address that was not the rules, and the latest kind of dispute, to go back to. */
export const visited = storedSignal(
  'visited',
  v.object({ page: v.string(), dispute: v.picklist(KINDS) }),
  { page: 'play', dispute: 'game' },
);

/** The kind of dispute that a page is for, if it is for one. */
export function kindOf(page: string): Kind | undefined {
  return KINDS.find((kind) => page === `settle/${kind}`);
}
