import type { Text } from '../text/en.js';
import { button, spoken } from './controls.js';
import { die, icon } from './dice.js';
import { h, type Tag } from './dom.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Real dice on their way in. */
export interface Entry {
  readonly faces: readonly number[];
  /** How many faces are wanted. */
  readonly size: number;
  readonly change: (faces: readonly number[]) => void;
}

/** The faces entered so far, and a key for each face. */
export function facePad(label: string, { faces, size, change }: Entry, t: Text): Tag {
  const keys = FACES.map((face) => {
    const add = (): void => {
      change([...faces, face]);
    };
    return button(
      { class: 'key', 'aria-label': t.addFace(face) },
      faces.length < size && add,
      die(face),
    );
  });
  const erase = (): void => {
    change(faces.slice(0, -1));
  };
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': label },
    h(
      'div',
      { class: 'dice entered', role: 'status' },
      spoken(size > 0 ? t.entered(faces, size) : ''),
      ...Array.from({ length: size }, (_, at) => die(faces.at(at) ?? 0)),
    ),
    h(
      'div',
      { class: 'keys' },
      ...keys,
      button({ class: 'key', 'aria-label': t.erase }, faces.length > 0 && erase, icon('erase')),
    ),
  );
}

/** A listener for what holds a pad, so that the keys 1 to 6 and Backspace work anywhere in it. */
export function typeFaces({ faces, size, change }: Entry): (event: Event) => void {
  return (event) => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    const face = Number(event.key);
    if (event.key === 'Backspace') change(faces.slice(0, -1));
    else if (faces.length < size && FACES.includes(face)) change([...faces, face]);
  };
}
