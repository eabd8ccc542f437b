import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runTool } from './support/run.js';
import { Scratch } from './support/scratch.js';

const scratch = new Scratch();
afterAll(() => scratch.remove());

let tarball;
beforeAll(() => {
  tarball = scratch.pack();
});

test('publint finds nothing wrong with the tarball, warnings included', () => {
  const report = runTool(
    dirname(tarball),
    'publint',
    'run',
    tarball,
    '--strict',
    '--level=warning',
  );
  expect(report).toContain('All good!');
});

test('arethetypeswrong finds nothing wrong with the tarball', () => {
  const report = runTool(dirname(tarball), 'attw', tarball, '--no-definitely-typed');
  expect(report).toContain('No problems found');
});
