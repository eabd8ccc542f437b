import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { seededDice } from '../../dist/index.js';
import { race } from './measure.js';

const BATCH = 1024;

export function diceFigures() {
  const dice = seededDice('dice');
  const generator = xoroshiro128plus(1);
  const pure = () => uniformInt(generator, 1, 6);
  const native = () => Math.floor(Math.random() * 6) + 1;

  // The throws are kept, so that no array can be optimised away.
  const throws = new Array(16);
  const ours = () => {
    for (let at = 0; at < BATCH; at++) throws[at & 15] = dice.roll(5);
    return BATCH;
  };
  const fromPure = () => {
    for (let at = 0; at < BATCH; at++) throws[at & 15] = [pure(), pure(), pure(), pure(), pure()];
    return BATCH;
  };
  const fromNative = () => {
    for (let at = 0; at < BATCH; at++) {
      throws[at & 15] = [native(), native(), native(), native(), native()];
    }
    return BATCH;
  };
  return race('seededDice().roll(5)', ours, [
    { name: 'pure-rand', work: fromPure, goal: 1 },
    { name: 'Math.random', work: fromNative, goal: 1 },
  ]);
}
