import { die } from '../ui/dice.js';
import { h } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { plainBoard } from './plain.js';

/** The face that stands for each letter of the dice that the game is sold with. */
const FACES = { L: 4, C: 5, R: 6, '•': 1 };

/** The plain board, with a key for entering lettered dice. */
export function lcrBoard(scene: Scene): Board {
  const pairs = Object.entries(FACES).map(([letter, face]) => h('span', {}, letter, die(face)));
  const props = { class: 'letters', role: 'img', 'aria-label': scene.t.lcr.letters };
  return plainBoard(scene, h('p', props, ...pairs));
}
