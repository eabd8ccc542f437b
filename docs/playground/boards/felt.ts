// The parts of a felt: a strip of facts, the dice in play, and the latest throw.
import { enter } from '../play/moves.js';
import type { Step } from '../play/match.js';
import { button } from '../ui/controls.js';
import { die } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import type { Scene } from './board.js';

/** A felt with some facts along its top. */
export function feltView(facts: readonly Tag[], ...content: readonly Child[]): Tag {
  const strip = facts.length > 0 && h('dl', { class: 'facts' }, ...facts);
  return h('div', { class: 'felt table' }, strip, ...content);
}

/** One labelled fact. */
export function fact(label: string, value: Tag | string): Tag {
  return h('div', {}, h('dt', {}, label), h('dd', {}, value));
}

/** The dice that await a choice. Before a turn's first throw there are only empty places. */
export function tray(scene: Scene, places: number): Tag {
  const { choices, t } = scene;
  const faces = choices.faces.length > 0 ? choices.faces : new Array<number>(places).fill(0);
  const dice = faces.map((face, at) => keeper(scene, face, at));
  return h('div', { class: 'tray', role: 'group', 'aria-label': t.play.tray }, ...dice);
}

function keeper({ match, choices, t }: Scene, face: number, at: number): Tag {
  const { keeping, marked, kept } = choices;
  const [isMarked, locked] = [marked.at(at) ?? false, choices.locked.at(at) ?? false];
  const flip = (): void => {
    enter(match, { keep: marked.with(at, !isMarked) });
  };
  const label = t.play.die(at + 1, face, locked);
  return h(
    'div',
    { class: 'keeper' },
    button(
      { class: 'grip', 'aria-label': label, 'aria-pressed': isMarked },
      keeping && !locked && flip,
      die(face, { 'data-thrown': face > 0 && !kept[at] }),
    ),
    h('small', { 'aria-hidden': true }, isMarked && (locked ? t.play.locked : t.play.kept)),
  );
}

/** The latest step that threw dice. */
export function latestThrow({ match }: Scene): Step | undefined {
  return match.steps.findLast(({ action }) => action.faces?.length);
}

/** The dice of a turn that is over, under the name of whoever threw them. */
export function pastThrow(
  scene: Scene,
  words: string | null = null,
  faces?: readonly number[],
): Tag {
  const { match, t } = scene;
  const step = latestThrow(scene);
  if (!step) return h('p', { class: 'caption past' }, t.play.noThrow);
  const { seat = 0, faces: thrown = [] } = step.action;
  const shown = faces ?? thrown;
  const isNew = step === match.steps.at(-1);
  return h(
    'p',
    { class: 'caption past' },
    h('bdi', {}, t.play.threw(match.state.players[seat])),
    h(
      'span',
      { class: 'dice', role: 'img', 'aria-label': shown.join(' ') },
      ...shown.map((face) => die(face, { 'data-thrown': isNew })),
    ),
    words && h('span', {}, words),
  );
}

/** A line under the dice in play. */
export function caption(...content: readonly Child[]): Tag {
  return h('p', { class: 'caption' }, ...content);
}
