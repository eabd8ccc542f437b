import { kitOf } from '../games.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import type { Draft, DraftChange } from './draft.js';
import { optionFields, type Form } from './fields.js';
import { presetField } from './presets.js';

/** A game's presets and options. Those that only pick up a game under way are folded away. */
export function houseRules({ game, seats, rules }: Draft, change: DraftChange, t: Text): Tag {
  const form: Form = {
    game,
    seats,
    typed: rules[game] ?? {},
    change(typed) {
      change({ rules: { ...rules, [game]: typed } });
    },
  };
  const options = Object.entries(kitOf(game).options).filter(([, { kind }]) => kind !== 'sheets');
  const agreed = options.filter(([, spec]) => !spec.resumes).map(([name]) => name);
  const resuming = options.filter(([, spec]) => spec.resumes).map(([name]) => name);
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, t.houseRules),
    presetField(form, t),
    ...optionFields(form, agreed, t),
    resuming.length > 0 &&
      h('details', {}, h('summary', {}, t.setup.resume), ...optionFields(form, resuming, t)),
  );
}
