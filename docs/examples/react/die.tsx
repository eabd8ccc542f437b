import type { Face } from 'pubdice';
import type { ReactElement } from 'react';

/** For each face, its pips as places in a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** A die in the colour of the text round it, and twice its size. */
export function Die({ face }: { readonly face: Face }): ReactElement {
  return (
    <svg viewBox="0 0 4 4" width="2em" role="img" aria-label={String(face)} fill="currentColor">
      <rect width="4" height="4" rx="0.7" opacity="0.15" />
      {Array.from(PIPS[face], Number).map((pip) => (
        <circle key={pip} cx={1 + (pip % 3)} cy={1 + Math.floor(pip / 3)} r="0.36" />
      ))}
    </svg>
  );
}
