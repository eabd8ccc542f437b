import type { Face } from 'pubdice';

const PIPS: Readonly<Record<Face, readonly string[]>> = {
  1: ['     ', '  ●  ', '     '],
  2: ['●    ', '     ', '    ●'],
  3: ['●    ', '  ●  ', '    ●'],
  4: ['●   ●', '     ', '●   ●'],
  5: ['●   ●', '  ●  ', '●   ●'],
  6: ['●   ●', '●   ●', '●   ●'],
};

/** As many as fit in 80 columns. */
const DICE_PER_ROW = 8;

/** Draws dice side by side. Those that were kept get a double frame. */
export function drawDice(faces: readonly Face[], kept: readonly boolean[] = []): string {
  const dice = faces.map((face, die) =>
    kept[die]
      ? ['╔═══════╗', ...PIPS[face].map((row) => `║ ${row} ║`), '╚═══════╝']
      : ['┌───────┐', ...PIPS[face].map((row) => `│ ${row} │`), '└───────┘'],
  );
  const lines: string[] = [];
  for (let first = 0; first < dice.length; first += DICE_PER_ROW) {
    const row = dice.slice(first, first + DICE_PER_ROW);
    lines.push(...row[0].map((_, line) => row.map((die) => die[line]).join(' ')));
  }
  return lines.join('\n');
}
