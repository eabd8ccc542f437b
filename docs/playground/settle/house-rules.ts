import { optionFields } from '../setup/fields.js';
import type { Typed } from '../setup/options.js';
import { presetField } from '../setup/presets.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import { editDispute } from './changes.js';
import { optionNames, subjectOf, type Tapped } from './subject.js';

/** The house rules that bear on a dispute. */
export function rulesCard(dispute: Tapped, t: Text): Tag {
  const change = (rules: Typed): void => {
    editDispute({ ...dispute, rules });
  };
  const form = { game: subjectOf(dispute).game, typed: dispute.rules, change };
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, t.houseRules),
    dispute.kind === 'throw' && presetField(form, t),
    ...optionFields(form, optionNames(dispute.kind), t),
  );
}
