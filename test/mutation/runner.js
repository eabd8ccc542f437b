// A test runner for Stryker. It tries a mutant on the tests that reach it, until one of them fails.
import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import fc from 'fast-check';
import { bundle } from './bundle.js';
import { vitest } from './collect.js';
import { Copy } from './copy.js';
import { Plan } from './plan.js';
import { FILES, LIBRARY, SETUP } from './scope.js';
import { survey } from './survey.js';

/** In Stryker's sandbox, where one worker writes it and all read it. */
const SURVEYS = 'surveys.json';

const idOf = ({ file, at }) => `${file}#${at}`;

class Runner {
  #compile;
  #evaluate;
  #used;
  #plan;
  #passAlone = new Set();

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.#compile = await bundle([SETUP, LIBRARY, ...FILES], { vitest });
    this.#evaluate = this.#compile();
    await this.#evaluate({ stepsLeft: Infinity })[SETUP]();
    fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
  }

  async dryRun() {
    const surveys = [];
    try {
      for (const file of FILES) surveys.push(await survey(file, this.#evaluate));
    } catch (error) {
      return { status: 'error', errorMessage: error.message };
    }
    writeFileSync(SURVEYS, JSON.stringify(surveys));
    const tests = surveys
      .flatMap(({ tests }) => tests)
      .map((test) => ({ id: idOf(test), name: test.name, status: 0, timeSpentMs: test.ms }));
    return { status: 'complete', tests };
  }

  async mutantRun({ activeMutant, sandboxFileName }) {
    const mutant = Number(activeMutant.id);
    this.#plan ??= new Plan(JSON.parse(readFileSync(SURVEYS, 'utf8')));
    const { used, fresh } = this.#plan.testsFor(mutant, relative('.', sandboxFileName));
    const failure = (await this.#tryUsed(used, mutant)) ?? (await this.#tryFresh(fresh, mutant));
    const nrOfTests = new Set([...used, ...fresh]).size;
    if (!failure) return { status: 'survived', nrOfTests };

    const { test, message, looped, isSpurious } = failure;
    if (isSpurious) return { status: 'error', errorMessage: `${test.name} fails by itself` };
    this.#plan.credit(test);
    return looped
      ? { status: 'timeout', reason: `${test.name} ran out of steps` }
      : { status: 'killed', killedBy: [idOf(test)], failureMessage: message, nrOfTests };
  }

  /** A failure counts only if the test passes once the mutant is off. If not, the copy is spoilt. */
  async #tryUsed(tests, mutant) {
    // Compiled apart, so that the engine can optimise it for one copy of each class.
    this.#used ??= new Copy(this.#compile());
    const failure = await this.#used.firstFailure(tests, mutant);
    if (!failure || !(await this.#used.firstFailure([failure.test]))) return failure;
    this.#used = undefined;
    return this.#tryFresh(tests, mutant);
  }

  async #tryFresh(tests, mutant) {
    if (tests.length === 0) return undefined;
    const failure = await new Copy(this.#evaluate, mutant).firstFailure(tests, mutant);
    if (!failure || this.#passAlone.has(failure.test)) return failure;
    if (await new Copy(this.#evaluate).firstFailure([failure.test]))
      return { ...failure, isSpurious: true };
    this.#passAlone.add(failure.test);
    return failure;
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundled', injectableClass: Runner }];
