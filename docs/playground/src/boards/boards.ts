import { aces, bunco, everest, farkle, horse, lcr } from 'pubdice';
import { acesBoard } from './aces.js';
import { isSceneOf, type Board, type Scene } from './board.js';
import { buncoBoard } from './bunco.js';
import { everestBoard } from './everest.js';
import { farkleBoard } from './farkle.js';
import { horseBoard } from './horse.js';
import { plainBoard } from './plain.js';

/** The faces that stand for the letters of LCR's dice. The other three are dots. */
const LCR_LETTERS = [
  { face: 4, letter: 'L' },
  { face: 5, letter: 'C' },
  { face: 6, letter: 'R' },
  { face: 1, letter: '•' },
];

/** A game's own board if it has one, and else the plain one, which fits any kit. */
export function boardOf(scene: Scene): Board {
  if (isSceneOf(aces, scene)) return acesBoard(scene);
  if (isSceneOf(horse, scene)) return horseBoard(scene);
  if (isSceneOf(farkle, scene)) return farkleBoard(scene);
  if (isSceneOf(everest, scene)) return everestBoard(scene);
  if (isSceneOf(bunco, scene)) return buncoBoard(scene);
  return plainBoard(scene, isSceneOf(lcr, scene) ? LCR_LETTERS : undefined);
}
