import { collect } from './collect.js';

/** A copy of the library and its tests, and the probe that it is run with. */
export class Copy {
  mutant;
  stepsLeft = 0;
  #looped = false;
  #loadedWith;
  #loaders;
  #tests = {};

  /** `loadedWith` is the mutant that is on while modules load. */
  constructor(evaluate, loadedWith = -1) {
    this.#loadedWith = loadedWith;
    this.#loaders = evaluate(this);
  }

  /** Is called once a test is out of steps. */
  reach() {
    this.#looped = true;
    throw new Error('Out of steps');
  }

  /** The first of `tests` that fails or loops with a mutant on. */
  async firstFailure(tests, mutant = -1) {
    for (const test of tests) {
      const { file, at, stepLimit } = test;
      this.stepsLeft = stepLimit;
      this.#looped = false;
      try {
        this.mutant = this.#loadedWith;
        this.#tests[file] ??= await collect(file, this.#loaders[file]);
        this.mutant = mutant;
        await this.#tests[file][at]?.run();
      } catch (error) {
        return { test, looped: this.#looped, message: String(error).slice(0, 200) };
      }
      if (this.#looped) return { test, looped: true };
    }
  }
}
