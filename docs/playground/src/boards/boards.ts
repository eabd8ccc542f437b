import { aces, bunco, everest, farkle, horse, lcr } from 'pubdice';
import { isStateOf } from '../kits.js';
import { acesBoard } from './aces.js';
import type { Board, Scene } from './board.js';
import { buncoBoard } from './bunco.js';
import { everestBoard } from './everest.js';
import { farkleBoard } from './farkle.js';
import { horseBoard } from './horse.js';
import { plainBoard } from './plain.js';

/** The faces that stand for the letters of LCR's dice. The other three are dots. */
const LCR_KEYS = [
  { face: 4, letter: 'L' },
  { face: 5, letter: 'C' },
  { face: 6, letter: 'R' },
  { face: 1, letter: '•' },
];

/** A game's own board if it has one, and else the plain one, which fits any kit. */
export function boardOf(scene: Scene): Board {
  const { state } = scene;
  if (isStateOf(aces, state)) return acesBoard(scene, state);
  if (isStateOf(horse, state)) return horseBoard(scene, state);
  if (isStateOf(farkle, state)) return farkleBoard(scene, state);
  if (isStateOf(everest, state)) return everestBoard(scene, state);
  if (isStateOf(bunco, state)) return buncoBoard(scene, state);
  return plainBoard(scene, isStateOf(lcr, state) ? LCR_KEYS : undefined);
}
