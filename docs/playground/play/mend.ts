import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { dialog } from '../ui/dialog.js';
import { die } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { faceKeys } from '../ui/face-pad.js';
import { afterMend } from './history.js';
import type { Match, Mending } from './match.js';
import { show } from './moves.js';

/** Corrects an earlier throw. Each die keeps its place, as a later move may have kept it by that. */
export function mendView(match: Match, mending: Mending, t: Text): Tag {
  const { index, faces, at } = mending;
  const { state, steps } = match;
  const { seat = 0 } = steps[index].action;
  const mended = afterMend(match, mending);
  const change = (changes: Partial<Mending> | null): void => {
    show({ ...match, mending: changes && { ...mending, ...changes } });
  };
  const replace = (face: number): void => {
    const changed = faces.map((old, place) => (place === at ? face : old));
    change({ faces: changed, at: (at + 1) % faces.length });
  };
  const dice = faces.map((face, place) => {
    const choose = (): void => {
      change({ at: place });
    };
    const label = t.play.die(place + 1, face, false);
    return button(
      { class: 'grip', 'aria-label': label, 'aria-pressed': place === at },
      choose,
      die(face),
    );
  });
  const confirm = (): void => {
    show(mended);
  };
  const cancel = (): void => {
    change(null);
  };
  const kept = mended.steps.length - index - 1;
  return dialog(
    t.mend.title(state.players[seat]),
    cancel,
    h('p', { class: 'aside' }, t.mend.help),
    h('div', { class: 'dice mending' }, ...dice),
    h('div', { class: 'pad' }, h('div', { class: 'keys' }, ...faceKeys(replace, t))),
    h('p', { role: 'status' }, t.mend.effect(kept, steps.length - mended.steps.length)),
    h(
      'div',
      { class: 'actions' },
      button(
        { class: 'button primary', 'data-confirm': true, 'data-once': true },
        confirm,
        t.mend.confirm,
      ),
      button({ 'data-once': true }, cancel, t.cancel),
    ),
  );
}
