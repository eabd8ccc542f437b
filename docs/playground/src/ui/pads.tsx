// Keys for typing real dice. Tab passes them by, since the digits press them.
import type { VNode } from 'preact';
import { say } from '../words/words.js';
import { Button } from './controls.js';
import { Die, Icon } from './dice.js';

/** The keys of a pad: each face, with the letter that the die has in its place, if any. */
export type FaceKeys = readonly { readonly face: number; readonly letter?: string }[];

const PIP_KEYS: FaceKeys = [1, 2, 3, 4, 5, 6].map((face) => ({ face }));

/** A face as a die, or as its letter. A face that has no key of its own looks like the last key. */
export function Face({
  face,
  keys = PIP_KEYS,
  ...marks
}: Parameters<typeof Die>[0] & { keys?: FaceKeys | undefined }): VNode {
  const { letter } = keys.find((key) => key.face === face) ?? keys[keys.length - 1];
  if (!letter || face === 0) return <Die face={face} {...marks} />;
  return (
    <span class="die letter" aria-hidden data-face={face} {...marks}>
      {letter}
    </span>
  );
}

function Keys({
  press,
  keys = PIP_KEYS,
}: {
  press: ((face: number) => void) | false;
  keys: FaceKeys | undefined;
}): VNode[] {
  return keys.map(({ face, letter }) => (
    <Button
      class="key"
      tabIndex={-1}
      aria-label={letter ? say('pad.addLetter', { letter }) : say('pad.add', { face })}
      data-key={`${face} ${letter ?? ''}`}
      press={press && (() => press(face))}
    >
      <Face face={face} keys={keys} />
    </Button>
  ));
}

/** The key that takes back the last that was typed. */
export function EraseKey({ press }: { press: (() => void) | false }): VNode {
  return (
    <Button class="key" aria-label={say('pad.erase')} data-key="Backspace" press={press}>
      <Icon name="erase" />
    </Button>
  );
}

interface PadProps {
  label: string;
  faces: readonly number[];
  /** How many faces are wanted. Any past those are shown too. */
  size: number;
  change: (faces: number[]) => void;
  keys?: FaceKeys | undefined;
}

/** The faces entered so far, and a key for each face. */
export function FacePad({ label, faces, size, change, keys }: PadProps): VNode {
  const length = Math.max(size, faces.length);
  const entered = { typed: faces.length, count: size, faces: faces.join(' ') };
  return (
    <div class="pad" role="group" aria-label={label}>
      <div class="dice entered" role="status" data-many={length > 6}>
        <span class="spoken">{size > 0 && say('pad.entered', entered)}</span>
        {Array.from({ length }, (_, at) => (
          <Face face={faces.at(at) ?? 0} keys={keys} data-spare={at >= size} />
        ))}
      </div>
      <div class="keys">
        <Keys keys={keys} press={faces.length < size && ((face) => change([...faces, face]))} />
        <EraseKey press={faces.length > 0 && (() => change(faces.slice(0, -1)))} />
      </div>
      <p class="aside keyboard">{say(keys ? 'pad.typeLetters' : 'pad.typeDigits')}</p>
    </div>
  );
}

/** A throw as it is being corrected, and the die that the next key replaces. */
export interface Correction {
  readonly faces: number[];
  readonly at: number;
}

/** Corrects a throw. Each die keeps its place, as a later move may have kept it by that. */
export function CorrectionPad({
  faces,
  at,
  change,
  keys,
}: Correction & { change: (next: Correction) => void; keys?: FaceKeys | undefined }): VNode {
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
            <Face face={face} keys={keys} />
          </Button>
        ))}
      </div>
      <div class="pad">
        <div class="keys">
          <Keys keys={keys} press={replace} />
        </div>
      </div>
    </>
  );
}
