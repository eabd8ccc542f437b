import { aces, bunco, everest, farkle, horse, lcr } from 'pubdice';
import { isStateOf } from '../games.js';
import { acesBoard } from './aces.js';
import type { Board, Scene } from './board.js';
import { buncoBoard } from './bunco.js';
import { everestBoard } from './everest.js';
import { farkleBoard } from './farkle.js';
import { horseBoard } from './horse.js';
import { lcrBoard } from './lcr.js';
import { plainBoard } from './plain.js';

/** A game's own board if it has one, and else the plain one, which fits any kit. */
export function boardOf(scene: Scene): Board {
  const { state } = scene.match;
  if (isStateOf(aces, state)) return acesBoard(scene, state);
  if (isStateOf(horse, state)) return horseBoard(scene, state);
  if (isStateOf(farkle, state)) return farkleBoard(scene, state);
  if (isStateOf(everest, state)) return everestBoard(scene, state);
  if (isStateOf(bunco, state)) return buncoBoard(scene, state);
  if (isStateOf(lcr, state)) return lcrBoard(scene);
  return plainBoard(scene);
}
