/** Valid names that look like keys, numbers, markup or JavaScript, or that Unicode makes hard. */
// prettier-ignore
export const AWKWARD_NAMES: readonly string[] = [
  'Kari', 'Åse', 'Bjørn Ola', 'Game', 'Spill', 'Players', 'First', 'Round 1', 'Runde',
  'stand', 'keep 6', 'Player 2', '3', '3 3 5', '-1', '⚂⚂⚄', 'a, b', 'a; b', 'a: b', '#1',
  '"quoted"', '“curled', 'First to', 'Ola and Per', 'back\\slash', "O'Neil", ' padded ',
  'two  spaces', 'no\u00a0break', 'Rene\u0301e', 'Straße', 'İpek', 'שרה', '李',
  '👩\u200d👩\u200d👧', '<b>&amp;</b>', '$& $1 ${x}', '__proto__', 'constructor', 'null',
  'x'.repeat(60), '🎲'.repeat(60),
];
