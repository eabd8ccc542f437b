import { deepStrictEqual } from 'node:assert';
import phe from 'phe';
import { evaluateHand, horse, seededDice } from '../../dist/index.js';
import { race } from './measure.js';

const BATCH = 4096;

/** Every throw's hand, by its faces read as a base-6 number. */
const TABLE = Array.from({ length: 6 ** 5 }, (_, index) =>
  evaluateHand(Array.from(index.toString(6).padStart(5, 0), (digit) => +digit + 1)),
);

/** The least that a safe evaluator must do. It knows one set of rules. */
function bareHand(faces) {
  if (!Array.isArray(faces) || faces.length !== 5) throw new Error('Not five faces.');
  let index = 0;
  for (let die = 0; die < 5; die++) {
    const face = faces[die];
    if (!Number.isInteger(face) || face < 1 || face > 6) throw new Error('Not a face.');
    index = index * 6 + face - 1;
  }
  return TABLE[index];
}

/** Five different cards, as phe's codes. */
function deal(dice) {
  const cards = new Set();
  while (cards.size < 5) cards.add(dice.roll(5).reduce((code, face) => code * 6 + face) % 52);
  return [...cards];
}

export function handFigures() {
  const dice = seededDice('hands');
  const throws = Array.from({ length: BATCH }, () => dice.roll(5));
  const deals = Array.from({ length: BATCH }, () => deal(dice));
  const rules = { aces: 'wild', kickers: false };
  deepStrictEqual(
    throws.map(bareHand),
    throws.map((faces) => evaluateHand(faces)),
  );

  // Each loop is written out, so that each call site sees one function. The ranks are kept, so that
  // no call can be optimised away.
  const ranks = new Int32Array(BATCH);
  const plain = () => {
    for (let at = 0; at < BATCH; at++) ranks[at] = evaluateHand(throws[at]).rank;
    return BATCH;
  };
  const ruled = () => {
    for (let at = 0; at < BATCH; at++) ranks[at] = evaluateHand(throws[at], rules).rank;
    return BATCH;
  };
  const stateRules = horse.start({ players: 2, ...rules }).rules;
  const stated = () => {
    for (let at = 0; at < BATCH; at++) ranks[at] = evaluateHand(throws[at], stateRules).rank;
    return BATCH;
  };
  const bare = () => {
    for (let at = 0; at < BATCH; at++) ranks[at] = bareHand(throws[at]).rank;
    return BATCH;
  };
  const cards = () => {
    for (let at = 0; at < BATCH; at++) ranks[at] = phe.evaluateCardCodes(deals[at]);
    return BATCH;
  };
  const peers = [
    { name: 'a bare checked table', work: bare, goal: 1.5 },
    { name: 'phe', work: cards, goal: 1 / 3 },
  ];
  return [
    ...race('evaluateHand', plain, peers),
    ...race('evaluateHand with rules', ruled, peers),
    ...race("evaluateHand with a state's rules", stated, peers),
  ];
}
