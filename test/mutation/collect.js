// As much of Vitest as the tests use. The assertions and mocks are Vitest's own.
import { expect, vi } from 'vitest';

let tests = [];
let suites = [];
let scope = { titles: [], cleanUps: [] };

function withEach(declare) {
  declare.each = (rows) => (title, body) => {
    const spread = rows.every(Array.isArray);
    rows.forEach((row, at) =>
      declare(`${title} [${at}]`, () => (spread ? body(...row) : body(row))),
    );
  };
  return declare;
}

/** A suite's body may be async, so it runs once the one around it is done. */
const describe = withEach((title, body) => suites.push({ title, body, outer: scope }));

const test = withEach((title, body) => {
  const { titles, cleanUps } = scope;
  const run = async () => {
    try {
      await body();
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
      vi.restoreAllMocks();
    }
  };
  tests.push({ name: [...titles, title].join(' > '), run });
});

const afterEach = (cleanUp) => scope.cleanUps.push(cleanUp);

/** What the tests get when they import `vitest`. */
export const vitest = { afterEach, describe, expect, test, vi };

/** The tests that a file declares while `load` runs. */
export async function collect(file, load) {
  tests = [];
  suites = [];
  scope = { titles: [file], cleanUps: [] };
  await load();
  for (const { title, body, outer } of suites) {
    scope = { titles: [...outer.titles, title], cleanUps: [...outer.cleanUps] };
    await body();
  }
  return tests;
}
