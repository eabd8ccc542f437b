import type { Text } from '../text/en.js';
import { button, spoken } from './controls.js';
import { die, icon } from './dice.js';
import { h, type Tag } from './dom.js';

const FACES = [1, 2, 3, 4, 5, 6];

interface Entry {
  readonly label: string;
  readonly faces: readonly number[];
  /** How many faces are wanted. */
  readonly size: number;
  readonly change: (faces: readonly number[]) => void;
}

/** Takes the faces of real dice, by taps or by the keys 1 to 6 and Backspace. */
export function facePad({ label, faces, size, change }: Entry, t: Text): Tag {
  const hasRoom = faces.length < size;
  const adding = (face: number) => (): void => {
    change([...faces, face]);
  };
  const erase = (): void => {
    change(faces.slice(0, -1));
  };
  const onkeydown = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Backspace') erase();
    else if (hasRoom && FACES.includes(Number(event.key))) adding(Number(event.key))();
  };
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': label, onkeydown },
    h(
      'div',
      { class: 'dice entered', role: 'status' },
      spoken(size > 0 ? t.entered(faces, size) : ''),
      ...Array.from({ length: size }, (_, at) => die(faces.at(at) ?? 0)),
    ),
    h(
      'div',
      { class: 'keys' },
      ...FACES.map((face) =>
        button({ class: 'key', 'aria-label': t.addFace(face) }, hasRoom && adding(face), die(face)),
      ),
      button({ class: 'key', 'aria-label': t.erase }, faces.length > 0 && erase, icon('erase')),
    ),
  );
}
