import { execFileSync } from 'node:child_process';

const ROUNDS = 21;
const ROUND_MS = 40;

/** The milliseconds of processor time used so far. Unlike the clock, it does not count other programs' work. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What some work gives, and the seconds of processor time that it takes. */
export async function timed(work) {
  const start = processorTime();
  const value = await work();
  return { value, seconds: (processorTime() - start) / 1000 };
}

/** Calls an export of a module in a process of its own, with empty caches and a cold compiler. */
export function inFreshProcess(url, name, ...values) {
  const call = `(await import(${JSON.stringify(url)})).${name}(...${JSON.stringify(values)})`;
  const script = `console.log(JSON.stringify(await ${call}))`;
  const command = ['--expose-gc', '--input-type=module', '--eval', script];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

/** A goal, marked if it is not met. */
export function goalOf(text, met) {
  return met ? text : `${text}: missed`;
}

/** The middle value. */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Nanoseconds for each operation. `work` does a batch, and says how many operations that was. */
function timeOf(work, duration) {
  const start = processorTime();
  let operations = 0;
  do operations += work();
  while (processorTime() - start < duration);
  return ((processorTime() - start) * 1e6) / operations;
}

/**
 * Times `ours` beside each peer. They take turns, so that a busy moment slows all alike, and each
 * ratio is the median of those within a round. A peer's `goal` is the most time that ours may take
 * as a multiple of the peer's.
 */
export function race(name, ours, peers) {
  const works = [ours, ...peers.map(({ work }) => work)];
  for (const work of works) timeOf(work, 5 * ROUND_MS);
  const rounds = Array.from({ length: ROUNDS }, () => works.map((work) => timeOf(work, ROUND_MS)));
  const nanoseconds = (at) => `${round(median(rounds.map((times) => times[at])))} ns`;
  return peers.map((peer, at) => {
    const ratio = median(rounds.map((times) => times[0] / times[at + 1]));
    return {
      work: `${name} against ${peer.name}`,
      figure: `${inWords(ratio)} (${nanoseconds(0)}, ${nanoseconds(at + 1)})`,
      goal: `${inWords(peer.goal)}${ratio > peer.goal ? ': missed' : ''}`,
    };
  });
}

function inWords(ratio) {
  return ratio >= 1 ? `${round(ratio)}× the time` : `${round(1 / ratio)}× as fast`;
}

/** To three digits, as no run agrees with another on more. */
export function round(value) {
  return Number(value.toPrecision(3)).toLocaleString('en');
}
