// Keys for typing real dice. Tab passes them by, since the digits press them.
import type { VNode } from 'preact';
import { say } from '../words/words.js';
import { Button, IconButton, type Press } from './controls.js';
import { Die, type Lettered } from './dice.js';

const PIP_KEYS = [1, 2, 3, 4, 5, 6].map((face) => ({ face, letter: '' }));

function Keys({ press, letters }: Lettered & { press: ((face: number) => void) | false }): VNode[] {
  return (letters ?? PIP_KEYS).map(({ face, letter }) => (
    <Button
      class="key"
      tabIndex={-1}
      aria-label={letter ? say('pad.addLetter', { letter }) : say('pad.add', { face })}
      data-key={`${face} ${letter}`}
      press={press && (() => press(face))}
    >
      <Die face={face} letters={letters} />
    </Button>
  ));
}

/** The key that takes back the last that was typed. */
export function EraseKey({ press }: { press: Press }): VNode {
  return (
    <IconButton icon="erase" aria-label={say('pad.erase')} data-key="Backspace" press={press} />
  );
}

interface PadProps extends Lettered {
  label: string;
  faces: readonly number[];
  /** How many faces are wanted. Any past those are shown too. */
  size: number;
  change: (faces: number[]) => void;
}

/** The faces entered so far, and a key for each face. */
export function FacePad({ label, faces, size, change, letters }: PadProps): VNode {
  const length = Math.max(size, faces.length);
  const entered = { typed: faces.length, count: size, faces: faces.join(' ') };
  return (
    <div class="stack pad" role="group" aria-label={label}>
      <div class="dice entered" role="status" data-many={length > 6}>
        <span class="spoken">{size > 0 && say('pad.entered', entered)}</span>
        {Array.from({ length }, (_, at) => (
          <Die face={faces.at(at) ?? 0} letters={letters} data-spare={at >= size} />
        ))}
      </div>
      <div class="keys">
        <Keys
          letters={letters}
          press={faces.length < size && ((face) => change([...faces, face]))}
        />
        <EraseKey press={faces.length > 0 && (() => change(faces.slice(0, -1)))} />
      </div>
      <p class="aside keyboard">{say(letters ? 'pad.typeLetters' : 'pad.typeDigits')}</p>
    </div>
  );
}

/** A throw as it is being corrected, and the die that the next key replaces. */
export interface Correction {
  readonly faces: number[];
  readonly at: number;
}

type CorrectionProps = Correction & Lettered & { change: (next: Correction) => void };

/** Corrects a throw. Each die keeps its place, as a later move may have kept it by that. */
export function CorrectionPad({ faces, at, change, letters }: CorrectionProps): VNode {
  const replace = (face: number): void =>
    change({
      faces: faces.map((old, die) => (die === at ? face : old)),
      at: (at + 1) % faces.length,
    });
  return (
    <>
      <p class="aside">{say('mend.help')}</p>
      <div class="dice mending">
        {faces.map((face, die) => (
          <Button
            class="grip"
            aria-label={say('play.die', { number: die + 1, face })}
            aria-pressed={die === at}
            press={() => change({ faces, at: die })}
          >
            <Die face={face} letters={letters} />
          </Button>
        ))}
      </div>
      <div class="keys">
        <Keys letters={letters} press={replace} />
      </div>
    </>
  );
}
