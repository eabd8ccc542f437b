import type { Random } from './random.js';

const FRAGMENTS = [
  ...'\n:,;#"\\ -017⚂\0\x1b\ud800',
  'stand',
  'keep 6',
  'Round',
  'Game: Aces\n',
  '__proto__',
];

/** Text with a line dropped, doubled or moved, or with a few characters cut or put in. */
export function damageText(text: string, random: Random) {
  if (random.below(2) === 0) {
    const at = random.below(text.length);
    return text.slice(0, at) + random.pick(['', ...FRAGMENTS]) + text.slice(at + random.below(4));
  }
  const lines = text.split('\n');
  const at = random.below(lines.length);
  lines.splice(at, random.below(2), ...random.pick([[], [lines[at]], [random.pick(lines)]]));
  return lines.join('\n');
}
