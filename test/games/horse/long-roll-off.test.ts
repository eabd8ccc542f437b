import { expect, test } from 'vitest';
import { horse } from '../../../src/index.js';
import { playHorse } from '../../support/table.js';

const ALL_TIE = '3 3 3, ';
const stateAfter = (script) => playHorse({ first: null }, script).state;
const facesIn = (passes) => passes.map((pass) => pass.map((die) => die.face).join(''));

test('the first 1,000 passes are all kept', () => {
  const { rollOff } = stateAfter(`${ALL_TIE.repeat(999)} 4 4 4, 5`);
  expect(facesIn(rollOff.slice(998))).toEqual(['333', '444', '5']);
});

test.each([
  ['4 4 4', ['444']],
  ['4 4 4, 5', ['5']],
  ['4 4 4, 5 5', ['55']],
  ['4 4 4, 5 5 1, 6', ['551', '6']],
  ['4 4 4, 5 5 1, 6 6, 2 2, 1 2', ['551', '12']],
])('past those, a pass in which all tied gives way to the next: %s', (script, kept) => {
  const state = stateAfter(ALL_TIE.repeat(1000) + script);
  expect(facesIn(state.rollOff.slice(1000))).toEqual(kept);
  expect(horse.parseState(state)).toEqual(state);
});
