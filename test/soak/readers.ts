import { deepStrictEqual, ok } from 'node:assert';
import { recordOf, referee, replay, seededDice } from '../../src/index.js';
import { damage } from '../../src/testing/values.js';
import { damageText } from '../support/damage-text.js';
import { brokenInvariants } from '../support/invariants.js';
import { loosen, PLAIN_NAMES } from '../support/loose-text.js';
import { throughJson } from '../support/values.js';

/** Throws unless a state keeps every invariant. */
export function checkState(state) {
  const broken = brokenInvariants(state);
  if (broken.length > 0) throw new Error(`Broken invariant: ${broken.join('; ')}.`);
}

const ACTION_CODES = ['bad-action', 'game-over', 'out-of-turn', 'illegal-move', 'bad-faces'];
const NOTATION_CODES = ['unsure', 'false-claim', 'bad-notation', 'bad-options', ...ACTION_CODES];

const { formatNotation, judge, parseNotation } = referee;
const LANGUAGES = ['en', 'nb'] as const;

function shortRecordOf({ game, options, actions }) {
  return recordOf(game, options, actions.slice(0, 20));
}

function damagedNotation(played, random) {
  return damageText(
    formatNotation(shortRecordOf(played), { language: random.pick(LANGUAGES) }),
    random,
  );
}

/** Judges a text, checks that the parts of the verdict agree, and gives its refusal, if any. */
function judgeAndCheck(text: string, random) {
  const { outcome, state, refused, doubt } = judge(text, { language: random.pick(LANGUAGES) });
  if (state) checkState(state);
  deepStrictEqual([refused !== null, doubt !== null], [outcome !== 'legal', outcome === 'unsure']);
  ok(state || outcome !== 'legal', 'An all-clear has no game.');
  return refused?.refusal;
}

/**
 * Everything that reads outside input. `feed` takes a played game, gives the reader a damaged part
 * of it, and checks whatever is accepted. A refusal must have one of `codes`: `feed` returns it if
 * the reader `neverThrows`, and may otherwise let its `RuleError` through. Any other error is a fault.
 */
export const READERS = [
  {
    name: 'start',
    codes: ['bad-options'],
    feed: ({ game, options }, random) => checkState(game.start(damage(options, random))),
  },
  {
    name: 'parseState',
    codes: ['bad-state'],
    feed({ game, states }, random) {
      const state = game.parseState(damage(random.pick(states), random));
      checkState(state);
      deepStrictEqual(game.parseState(throughJson(state)), state);
    },
  },
  {
    name: 'parseMove',
    codes: ['bad-action'],
    feed({ game, actions }, random) {
      const move = game.parseMove(damage(random.pick(actions), random));
      deepStrictEqual(throughJson(move), move);
    },
  },
  {
    name: 'step',
    codes: ACTION_CODES,
    neverThrows: true,
    feed({ game, states, actions }, random) {
      const at = random.below(actions.length);
      const action = damage(actions[at], random);
      // Half the time the action is also stale: it is given to the state after its own.
      const step = game.step(states[at + random.below(2)], action);
      return step.ok ? checkState(step.state) : step.refusal;
    },
  },
  {
    name: 'replay',
    codes: ['bad-record', 'bad-options', ...ACTION_CODES],
    feed(played, random) {
      const { state, refused } = replay(played.game, damage(shortRecordOf(played), random));
      checkState(state);
      return refused?.refusal;
    },
  },
  {
    name: 'parseNotation',
    codes: NOTATION_CODES,
    feed(played, random) {
      const record = parseNotation(damagedNotation(played, random));
      deepStrictEqual(parseNotation(formatNotation(record)), record);
    },
  },
  {
    name: 'judge',
    codes: NOTATION_CODES,
    neverThrows: true,
    feed: (played, random) => judgeAndCheck(damagedNotation(played, random), random),
  },
  {
    name: 'judge, loosely written',
    codes: NOTATION_CODES,
    neverThrows: true,
    feed(played, random) {
      const language = random.pick(LANGUAGES);
      const players = PLAIN_NAMES.slice(0, played.state.players.length);
      const strict = formatNotation(shortRecordOf(played), { language, players });
      const loose = loosen(strict, language, random);
      const { outcome, state } = judge(loose);
      deepStrictEqual([outcome, state], ['legal', judge(strict).state], loose);
      return judgeAndCheck(damageText(loose, random), random);
    },
  },
  {
    name: 'readMove',
    codes: ['bad-notation'],
    feed({ game, states, actions }, random) {
      const at = random.below(actions.length);
      const text = referee.explainMove(states[at], game.parseMove(actions[at]));
      game.parseMove(referee.readMove(states[at], damageText(text, random)));
    },
  },
  {
    name: 'seededDice',
    codes: ['bad-state', 'bad-options'],
    feed(_, random) {
      const faces = seededDice(damage(seededDice(random.below(2 ** 32)).save(), random)).roll(5);
      deepStrictEqual(
        faces.map((face) => [1, 2, 3, 4, 5, 6].includes(face)),
        Array(5).fill(true),
      );
    },
  },
];
