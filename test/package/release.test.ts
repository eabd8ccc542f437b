import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run, runTool } from './support/run.js';
import { Scratch } from './support/scratch.js';

const MANUAL = /^docs\/([^/]+\.md$|images\/|rules\/|examples\/)/;

const scratch = new Scratch();
afterAll(() => scratch.remove());

let copy;
beforeAll(() => {
  copy = scratch.copyProject();
  // Running the Colyseus recipe leaves these behind, and its Redis files hold secrets.
  for (const folder of ['node_modules', 'data']) {
    mkdirSync(join(copy, 'docs/examples/colyseus', folder));
    writeFileSync(join(copy, 'docs/examples/colyseus', folder, 'left-behind'), '');
  }
});

const read = (file) => readFileSync(join(copy, file), 'utf8');
const currentVersion = () => JSON.parse(read('package.json')).version;
const changesets = () =>
  readdirSync(join(copy, '.changeset')).filter((file) => /(?<!^README)\.md$/.test(file));

/** The version that the waiting changesets call for. */
function nextVersion() {
  const [major, minor, patch] = currentVersion().split('.').map(Number);
  const bumps = changesets().map(
    (file) => read(`.changeset/${file}`).match(/pubdice.?: *(\w+)/)[1],
  );
  if (bumps.includes('major')) return `${major + 1}.0.0`;
  return bumps.includes('minor') ? `${major}.${minor + 1}.0` : `${major}.${minor}.${patch + 1}`;
}

// A release uses up the changesets, so each rehearsal writes one of its own.
test.each(['the next release', 'the release after that'])(
  '%s holds only the build, the manifest, the README and the manual, the changelog and the licence',
  (name) => {
    const summary = `Rehearse ${name}.`;
    writeFileSync(
      join(copy, '.changeset/rehearsal.md'),
      `---\n'pubdice': patch\n---\n\n${summary}\n`,
    );
    const version = nextVersion();

    runTool(copy, 'changeset', 'version');
    const output = JSON.parse(run(copy, 'npm', 'publish', '--dry-run', '--offline', '--json'));
    // From version 11, npm files its answer under the package's name.
    const release = output.pubdice ?? output;

    expect(release.id).toBe(`pubdice@${version}`);
    expect(changesets()).toEqual([]);
    expect(read('CHANGELOG.md').split('\n## ')[1]).toMatch(RegExp(`^${version}\n[^]*${summary}`));
    const paths = release.files.map(({ path }) => path);
    expect(paths.filter((path) => path.endsWith('left-behind'))).toEqual([]);
    expect(paths).toEqual(expect.arrayContaining(['docs/saving.md', 'docs/examples/pig/pig.ts']));
    expect(paths.filter((path) => !MANUAL.test(path)).sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist/cli-chunk.js',
      'dist/cli-decode.js',
      'dist/cli.js',
      'dist/index.cjs',
      'dist/index.d.cts',
      'dist/index.d.ts',
      'dist/index.js',
      'dist/testing.cjs',
      'dist/testing.d.cts',
      'dist/testing.d.ts',
      'dist/testing.js',
      'docs/playground/README.md',
      'package.json',
      // The manual links to these.
      'src/index.ts',
      'test/package/pubdice.api.md',
    ]);
  },
);

test('the first release is at least 0.1.0', () => {
  const fresh = scratch.copyProject();
  runTool(fresh, 'changeset', 'version');
  const { version } = JSON.parse(readFileSync(join(fresh, 'package.json'), 'utf8'));
  expect(version).not.toMatch(/^0\.0\./);
});
