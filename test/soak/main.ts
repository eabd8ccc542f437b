// Plays seeded random games of each kit in turn, checks every state, and feeds the library's readers
// damaged input.
// Usage: npm run test:soak -- [games] [first seed]
import { deepStrictEqual, ok } from 'node:assert';
import { kits, recordOf, replay, RuleError } from '../../src/index.js';
import { playKit } from '../../src/testing/sample.js';
import { randomOf } from '../support/random.js';
import { throughJson } from '../support/values.js';
import { checkState, READERS } from './readers.js';

/** Replaying doubles the cost of a game, so only one game in this many is replayed. */
const REPLAY_EVERY = 15;

/** One game in this many may have a large table, and options far from their defaults. */
const EXTREME_EVERY = 50;

const tally = {
  actions: 0,
  readers: new Map(READERS.map((each) => [each, { fed: 0, refused: 0 }])),
};

function playSeed(seed: number) {
  const random = randomOf(~seed);
  const kit = kits[seed % kits.length];
  const { game } = kit;
  const played = playKit(kit, seed, random.below(EXTREME_EVERY) === 0);
  const { options, actions, states } = played;
  const state = states.at(-1);
  tally.actions += actions.length;

  ok(state.result, 'The game did not end.');
  states.forEach(checkState);
  const stored = random.pick(states);
  deepStrictEqual(game.parseState(throughJson(stored)), stored);
  if (random.below(REPLAY_EVERY) === 0) {
    deepStrictEqual(replay(game, throughJson(recordOf(game, options, actions))).state, state);
  }
  feed(random.pick(READERS), { ...played, game, state }, random);
}

function feed(reader, played, random) {
  let refusal;
  try {
    refusal = reader.feed(played, random);
  } catch (error) {
    if (reader.neverThrows || !(error instanceof RuleError)) throw error;
    refusal = error.refusal;
  }
  const counts = tally.readers.get(reader);
  counts.fed++;
  if (!refusal) return;
  counts.refused++;
  ok(reader.codes.includes(refusal.code), `${reader.name} refused with ${refusal.code}.`);
  // That message is the fallback for a caught `TypeError`, so it shows that a check is missing.
  ok(!/(action|state|record|dice) cannot be read/.test(refusal.message), refusal.message);
}

const [games = 50_000, firstSeed = 0] = process.argv.slice(2).map(Number);
if (![games - 1, firstSeed].every((value) => Number.isSafeInteger(value) && value >= 0)) {
  console.error('Usage: npm run test:soak -- [games] [first seed], both whole numbers.');
  process.exit(2);
}

for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  try {
    playSeed(seed);
  } catch (error) {
    console.error(error);
    console.error(`Fault at seed ${seed}. To repeat it: npm run test:soak -- 1 ${seed}`);
    process.exit(1);
  }
}

const count = (value: number) => Math.round(value).toLocaleString('en-GB');
console.log(
  `No fault in ${count(games)} games of ${count(tally.actions)} actions in all, over ${kits.length} kits.`,
);
for (const [{ name }, { fed, refused }] of tally.readers) {
  console.log(`  ${name}: ${count(fed)} damaged inputs, ${count(refused)} refused`);
}
const peak = process.resourceUsage().maxRSS / 1024;
console.log(`${count(process.uptime())} s, with a peak of ${count(peak)} MB resident.`);
