import { refuseValue } from '../core/bad-input.js';
import { parseInteger, isFields, parseList } from '../core/checks.js';
import type { DiceSource } from '../core/faces.js';
import { refuse } from '../core/rule-error.js';
import { ensure, readStored } from '../core/stored.js';
import { facesFromWords } from './draw.js';
import { nextWord, stateFromSeed, type GeneratorState } from './xoshiro.js';

/** How saved dice begin as JSON, even if they were turned into JSON twice. */
const SAVED_AS_JSON = /^[\s"\\]*\{[\s\\]*"(?:format\W+\d\W+)?words\\*"/;

/** All that is left of saved dice that were stored as text without `JSON.stringify`. */
const LOST_OBJECT = '[object Object]';

/**
 * Seeded dice at some point in their stream. It is JSON: store it as it is, and do not look inside.
 *
 * @group Dice
 */
export interface SavedDice {
  /** The version of the stored format. */
  readonly format: 1;
  /** The generator's state. */
  readonly words: readonly number[];
}

/**
 * Dice that follow from a seed, and can be saved.
 *
 * @group Dice
 */
export interface SeededDice extends DiceSource {
  /** A snapshot from which {@link seededDice} goes on with the same faces. */
  save(this: void): SavedDice;
}

/**
 * Dice that give the same faces for the same seed: on every platform, in every release, and however
 * the draws are split into calls. They can be predicted, so use {@link cryptoDice} for stakes.
 *
 * @param seed - Any text, a number (`42` is `'42'`), or what `save` returned, as it is or as JSON.
 * @throws {@link RuleError} `bad-state` for damaged saved dice, `bad-options` for any other value.
 * @group Dice
 */
export function seededDice(seed: string | number | SavedDice): SeededDice {
  const words = parseSeed(seed);
  const next = (): number => nextWord(words);
  return {
    roll: (count) => facesFromWords(count, next),
    save: () => ({ format: 1, words: [...words] }),
  };
}

function parseSeed(seed: unknown): GeneratorState {
  if (typeof seed === 'string' && SAVED_AS_JSON.test(seed)) return parseSeed(parseJson(seed));
  const isPlain = typeof seed === 'string' ? seed !== LOST_OBJECT : Number.isFinite(seed);
  if (isPlain) return stateFromSeed(String(seed));
  if (!isFields(seed)) refuseValue('bad-options', 'seed', seed, 'text, a number or saved dice');
  return readStored('bad-state', 'saved dice', seed, (saved) => {
    const words = Int32Array.from(parseList('words', saved.words, 4, 4), (word) =>
      parseInteger('words', word, -(2 ** 31), 2 ** 31 - 1),
    );
    ensure('words', words.some(Boolean));
    return words;
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    refuse('bad-state', { field: 'JSON' }, 'Bad saved dice: they are not valid JSON.');
  }
}
