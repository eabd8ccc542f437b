// Plays the same seeded games with the packed build on each runtime, and compares with pinned digests.
//
//   npm run test:runtimes                        those of node, deno, bun and chromium on PATH
//   npm run test:runtimes -- node /opt/bin/bun   only these; a missing one fails
//   npm run test:runtimes -- --pin               after an intended change: pin the first one's output
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findEngine, type Engine } from './support/engines.js';
import { Scratch } from './support/scratch.js';

const PINS = join(import.meta.dirname, 'digests.json');

const { values, positionals: named } = parseArgs({
  options: { pin: { type: 'boolean' } },
  allowPositionals: true,
});

function report(name: string, verdict: string, failed: boolean) {
  console.log(`${name.padEnd(26)} ${verdict}`);
  if (failed) process.exitCode = 1;
}

async function digestsOn(engine: Engine, consumer: string) {
  const parts = Object.entries(await engine.transcripts(consumer));
  return Object.fromEntries(
    parts.map(([part, text]) => [part, createHash('sha256').update(text).digest('hex')]),
  );
}

const engines = (named.length > 0 ? named : ['node', 'deno', 'bun', 'chromium']).flatMap((name) => {
  const engine = findEngine(name);
  if (engine) return [engine];
  if (named.length > 0) report(name, 'MISSING, or not Node, Deno, Bun or Chromium', true);
  else report(name, 'not on PATH, so not tried', false);
  return [];
});

const scratch = new Scratch();
try {
  const consumer = scratch.install(scratch.pack());
  for (const engine of engines) {
    const digests = await digestsOn(engine, consumer);
    if (values.pin && engine === engines[0]) {
      writeFileSync(PINS, `${JSON.stringify(digests, null, 2)}\n`);
    }
    const pinned = JSON.parse(readFileSync(PINS, 'utf8'));
    const parts = Object.keys({ ...pinned, ...digests });
    const differing = parts.filter((part) => digests[part] !== pinned[part]);
    if (differing.length > 0) report(engine.name, `DIFFERS in ${differing.join(', ')}`, true);
    else report(engine.name, `matches in ${parts.join(', ')}`, false);
  }
} finally {
  scratch.remove();
}
