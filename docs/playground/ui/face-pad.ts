import type { Text } from '../text/en.js';
import { button, spoken } from './controls.js';
import { die, icon } from './dice.js';
import { h, type Tag } from './dom.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Real dice on their way in. */
export interface Typing {
  readonly faces: readonly number[];
  /** How many faces are wanted. */
  readonly size: number;
  readonly change: (faces: readonly number[]) => void;
}

/** The faces entered so far, and a key for each face. Faces past those wanted are shown too. */
export function facePad(label: string, { faces, size, change }: Typing, t: Text): Tag {
  const add = (face: number): void => {
    change([...faces, face]);
  };
  const erase = (): void => {
    change(faces.slice(0, -1));
  };
  const length = Math.max(size, faces.length);
  const eraser = { class: 'key', 'aria-label': t.erase, 'data-key': 'Backspace' };
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': label },
    h(
      'div',
      { class: 'dice entered', role: 'status', 'data-many': length > FACES.length },
      spoken(size > 0 ? t.entered(faces, size) : ''),
      ...Array.from({ length }, (_, at) => die(faces.at(at) ?? 0, { 'data-spare': at >= size })),
    ),
    h(
      'div',
      { class: 'keys' },
      ...faceKeys(faces.length < size && add, t),
      button(eraser, faces.length > 0 && erase, icon('erase')),
    ),
    h('p', { class: 'aside keyboard' }, t.typeDigits),
  );
}

/** A key for each face. */
export function faceKeys(press: ((face: number) => void) | false, t: Text): Tag[] {
  return FACES.map((face) => {
    const props = { class: 'key', 'aria-label': t.addFace(face), 'data-key': face };
    return button(props, press && press.bind(null, face), die(face));
  });
}
