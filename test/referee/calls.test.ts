import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { unfold } from './support.js';

const BUNCO = 'Bunco Ann, Bob, Cy, Di';
const FARKLE = 'Farkle Mum vs Tom';
const verdictOn = (text) => referee.judge(unfold(text));

test.each([
  [`${BUNCO}⏎Ann 111 bunco`, 'legal'],
  [`${BUNCO}⏎Ann 222 mini bunco`, 'legal'],
  [`${BUNCO}⏎Round 1⏎Ann 123⏎Ann 111, bunco!`, 'legal'],
  [`${BUNCO}⏎Ann 222 bunco`, 'unsure'],
  [`${FARKLE}⏎Mum 223346 farkle⏎Tom 123456 straight`, 'legal'],
  [`${FARKLE}⏎Mum 223346⏎Tom 223344 farkle⏎Mum 223346`, 'unsure'],
  [`${FARKLE}⏎Mum 123456 farkle⏎Tom 223346`, 'unsure'],
])('the call in %s is %s', (text, outcome) => {
  expect(verdictOn(text).outcome).toBe(outcome);
});

test('a false call leads the verdict, and can be taken out', () => {
  const { text, doubt } = verdictOn(`${BUNCO}⏎Ann 112 bunco`);
  expect(text).toMatch(/^Line 2: The dice do not make “bunco”.* delete “bunco”/);
  expect(doubt.readings.map(({ notation }) => notation)).toEqual([`${BUNCO}\nAnn: 112 `]);
});

test.each([
  ['Horse Ann, Bob, Cy⏎Bob 66621', ['Ann', 'Bob', 'Cy']],
  ['Horse at Oslo, Bob, Cy⏎Bob 66621', ['Bob', 'Cy']],
  ['Game: Horse⏎Players: *Per*, Per.⏎*Per*: 66621', ['*Per*', 'Per.']],
  ['Game: Horse⏎Players: Per., Ola and Per⏎Per.: 66621', ['Per.', 'Ola and Per']],
])('nobody is lost or added in %s', (text, players) => {
  expect(verdictOn(text).state.players).toEqual(players);
});

test.each([
  ['Bunco⏎Ann and Cy vs Bob and Di⏎Ann 123', 'unreadable'],
  ['Game: Bunco⏎Players: Ann & Cy vs Bob & Di⏎Ann 123', 'unreadable'],
  ['Horse⏎Players: Kari, Ola⏎Zoe 66621, Ted 55123⏎Kari 12345', 'unreadable'],
  [`${FARKLE}⏎Mum has 3200⏎Tom 123456`, 'unreadable'],
  ['Everest Ann, Bob⏎in order⏎Ann 246 cross 12', 'unsure'],
])('%s gets no sure verdict', (text, outcome) => {
  expect(verdictOn(text).outcome).toBe(outcome);
});
