// What the page tells or asks, over and above the view.
import { signal } from '@preact/signals';
import type en from './words/en.json';

/** Something that happened outside a game. */
export type Notice = keyof typeof en.notices;

/** What the page asks before it does something that may not be meant. */
export interface Question {
  readonly text: string;
  /** What follows from a yes. */
  readonly effect?: string;
  readonly answers: readonly { readonly label: string; readonly act: () => void }[];
}

/** The notices on show. */
export const notices = signal<readonly Notice[]>([]);

/** The question that awaits an answer. */
export const question = signal<Question | null>(null);

/** Shows a notice, unless it is there. */
export function notify(notice: Notice): void {
  notices.value = [...new Set([...notices.peek(), notice])];
}

/** Takes a notice away. */
export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
