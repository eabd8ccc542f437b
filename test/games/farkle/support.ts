import { RuleError } from '../../../src/core/rule-error.js';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { FARKLE_PRESETS } from '../../../src/games/farkle/presets.js';
import { facesOf, refusalOf } from '../../support/values.js';

export const PRESETS = FARKLE_PRESETS;

/** A throw of six dice in which nothing scores. */
export const FARKLE = '223466';

/** Marks the first dice of a state's throw that show some faces. */
export function keepOf({ faces }, digits: string) {
  const wanted = facesOf(digits);
  return faces.map((face) => wanted.includes(face) && !!wanted.splice(wanted.indexOf(face), 1));
}

/**
 * An action in short. `155236` throws those faces, `15>2346` keeps a 1 and a 5 and throws the
 * rest, `444!` keeps those and banks, and `!` banks with no keep. `^15` piggybacks and throws
 * those faces, and `=350` is a total.
 */
export function actionOf(state, text: string) {
  if (text[0] === '^') return { type: 'piggyback', faces: facesOf(text.slice(1)) };
  if (text[0] === '=') return { type: 'total', numbers: [Number(text.slice(1))] };
  const [, kept, sign, thrown] = /^(?:(\d*)([>!]))?(\d*)$/.exec(text);
  const keep = kept ? { keep: keepOf(state, kept) } : {};
  return sign === '!'
    ? { type: 'bank', ...keep }
    : { type: 'roll', ...keep, faces: facesOf(thrown) };
}

/** Plays a script, for two unless the options say otherwise. The events are the last action's. */
export function play(options, script = '') {
  let last = { state: farkle.start({ players: 2, ...options }), events: [] };
  for (const text of script.match(/[^\s,]+/g) ?? []) {
    const step = farkle.step(last.state, actionOf(last.state, text));
    if (!step.ok) throw new RuleError(step.refusal);
    last = step;
  }
  return last;
}

export const stateAfter = (options, script = '') => play(options, script).state;

/** The refusal of one more action after a legal script. */
export function refusalAfter(options, script: string, last: string) {
  const state = stateAfter(options, script);
  return refusalOf(() => farkle.reduce(state, actionOf(state, last)));
}

/** A move in the short form, with no faces. */
export function shortOf({ faces }, { type, keep = [] }) {
  return (
    faces.filter((_, die) => keep[die]).join('') + { bank: '!', roll: '>', piggyback: '^' }[type]
  );
}

/** What dice score as one single group, straight from the rules, or 0. */
function groupScore(group: number[], rules) {
  const [face] = group;
  const counts = [...new Set(group)].map((each) => group.filter((die) => die === each).length);
  const shape = counts.sort().join('');
  const triple = face === 1 ? rules.threeOnes : 100 * face;
  const more = {
    flat: [1000, 2000, 3000],
    double: [2 * triple, 4 * triple, 8 * triple],
    add: [2 * triple, 3 * triple, 4 * triple],
    none: [0, 0, 0],
  }[rules.moreAlike];
  const scores = {
    ...{ 1: { 1: 100, 5: 50 }[face], 3: triple, 23: rules.fullHouse },
    4: rules.fourAlike || more[0],
    5: rules.fiveAlike || more[1],
    6: Math.max(rules.sixAlike || more[2], (face === 1 && rules.sixOnes) || 0),
    11111: { 12345: rules.lowStraight, 23456: rules.highStraight }[group.toSorted().join('')],
    111111: rules.straight,
    ...{ 222: rules.threePairs, 24: rules.fourAndPair, 33: rules.twoTriples },
  };
  return scores[shape] ?? 0;
}

/** Every way to take some of the dice, with those that are left. */
function splits(dice: number[]) {
  return Array.from({ length: 2 ** dice.length }, (_, subset) => ({
    some: dice.filter((_, die) => (subset >> die) & 1),
    rest: dice.filter((_, die) => !((subset >> die) & 1)),
  }));
}

/** A slow scorer: what dice that are set aside come to, by trying every partition, or 0 if illegal. */
export function slowScorer(rules) {
  const known = new Map([['', 0]]);
  function best(dice: number[]) {
    const key = dice.toSorted().join('');
    if (!known.has(key)) {
      const groups = splits(dice).filter(
        ({ some }) => some.length > 0 && groupScore(some, rules) > 0,
      );
      known.set(
        key,
        Math.max(...groups.map(({ some, rest }) => groupScore(some, rules) + best(rest))),
      );
    }
    return known.get(key);
  }
  const isNothing = (dice) =>
    dice.length === 6 && splits(dice).every(({ some }) => best(some) <= 0);
  return (dice: number[]) => (best(dice) > 0 ? best(dice) : isNothing(dice) ? rules.nothing : 0);
}

/** The most that any of the dice score, by a slow scorer. */
export function slowBest(scorer, faces: number[]) {
  return Math.max(...splits(faces).map(({ some }) => scorer(some)));
}

/** A table at which the odd readings win: parts beat the whole, and combinations are cheap. */
export const ODD_TABLE = {
  ...{ threeOnes: 2000, moreAlike: 'flat', straight: 100, threePairs: 0 },
  ...{ fourAndPair: 1100, twoTriples: 700, nothing: 50 },
};

/** A table with every further score, some of them lower than what they replace. */
export const FULL_TABLE = {
  ...{ ...PRESETS.basic, opening: 500, ending: 'last-turn', twoTriples: 750, straight: 700 },
  ...{ fourAlike: 600, fiveAlike: 0, sixAlike: 1500, sixOnes: 2500 },
  ...{ lowStraight: 100, highStraight: 650, fullHouse: 700 },
};
