import type { VNode } from 'preact';

/** The pips of each face. A line of no length, with round ends, is a dot. */
const PIPS = [
  '',
  'M12 12h0',
  'M17 7h0M7 17h0',
  'M17.5 6.5h0M12 12h0M6.5 17.5h0',
  'M7 7h0M17 7h0M7 17h0M17 17h0',
  'M6.5 6.5h0M17.5 6.5h0M12 12h0M6.5 17.5h0M17.5 17.5h0',
  'M7 6h0M17 6h0M7 12h0M17 12h0M7 18h0M17 18h0',
];

const ICONS = {
  horseshoe: 'M4.5 4H8C3 11 5 20 12 20S21 11 16 4h3.5',
  computer: 'M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  remove: 'M6 6l12 12M18 6L6 18',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  mend: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  bell: 'M4 18c2-2 2-4 2-8a6 6 0 0112 0c0 4 0 6 2 8zM10 21h4',
  legal: 'M4 13l5 5L20 6',
  broken: 'M6 6l12 12M18 6L6 18',
  mistaken: 'M4 9h16M4 15h16M16 4L8 20',
  unsure: 'M8 8a4 4 0 116 3.5c-1.5 1-2 1.5-2 3.5M12 20h0',
  unreadable: 'M4 6h16M4 12h6M15 12h5M4 18h9',
  down: 'M12 4v16M5 13l7 7 7-7',
  centre: 'M12 4a8 8 0 100 16 8 8 0 000-16M12 11.5v1',
};

/** The pictures that there are. */
export type IconName = keyof typeof ICONS;

/** The faces that a game's dice have letters for. A face that is not listed looks like the last. */
export type Letters = readonly { readonly face: number; readonly letter: string }[];

/** The props of whatever draws a game's dice. */
export interface Lettered {
  letters?: Letters | undefined;
}

/** Marks for the style sheet and for motion. */
type Marks = Readonly<Record<`data-${string}`, boolean | number | undefined>>;

/** A die, or for face 0 the place for one. It is only a picture: what holds it gives the words. */
export function Die({ face, letters, ...marks }: { face: number } & Lettered & Marks): VNode {
  const lettered = letters?.find((each) => each.face === face) ?? letters?.at(-1);
  return lettered && face > 0 ? (
    <span class="die letter" aria-hidden data-face={face} {...marks}>
      {lettered.letter}
    </span>
  ) : (
    <svg class="die" viewBox="0 0 24 24" aria-hidden data-face={face} {...marks}>
      <path d={PIPS[face]} />
    </svg>
  );
}

/** A row of dice that a screen reader reads as their faces. */
export function Dice({ faces, ...each }: { faces: readonly number[] } & Lettered & Marks): VNode {
  return (
    <span class="dice" role="img" aria-label={faces.join(' ')}>
      {faces.map((face) => (
        <Die face={face} {...each} />
      ))}
    </span>
  );
}

/** A small picture in the colour of the text, turned clockwise by a share of a full `turn`. */
export function Icon({
  name,
  turn = 0,
  ...marks
}: { name: IconName; turn?: number } & Marks): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden {...marks}>
      <path d={ICONS[name]} transform={`rotate(${turn * 360} 12 12)`} />
    </svg>
  );
}
