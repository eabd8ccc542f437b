import type { Kit } from 'pubdice';
import { capitalised, describe, kitOf } from '../games.js';
import type { Text } from '../text/en.js';
import { field, select } from '../ui/controls.js';
import type { Tag } from '../ui/dom.js';
import type { Form } from './fields.js';
import { optionsOf, typedFrom, type Typed } from './options.js';

/** A list of the game's presets, if it has any. It shows the one that the fields amount to. */
export function presetField({ game, typed, change }: Form, t: Text): Tag | null {
  const kit = kitOf(game);
  const labels = Object.entries(describe(game, t).presets).map(
    ([preset, label]) => [preset, capitalised(label)] as const,
  );
  if (labels.length === 0) return null;
  const formOf = (preset: string): Typed => withPreset(kit, typed, kit.presets[preset]);
  const isSame = (a: Typed, b: Typed): boolean =>
    JSON.stringify(optionsOf(kit, a)) === JSON.stringify(optionsOf(kit, b));

  const usualIsNamed = labels.some(([preset]) => isSame(formOf(preset), formOf('')));
  const choices = usualIsNamed ? labels : [['', t.setup.usual] as const, ...labels];
  const chosen = choices.find(([preset]) => isSame(formOf(preset), typed));
  const own = ['*', t.setup.own] as const;
  const [value] = chosen ?? own;
  const list = select(chosen ? choices : [...choices, own], value, (preset) => {
    change(formOf(preset));
  });
  return field(t.setup.preset, list);
}

/** The form under a preset, or under none. What any preset sets goes back to its default first. */
function withPreset(kit: Kit, typed: Typed, preset: object = {}): Typed {
  const governed = Object.values(kit.presets).flatMap((each) => Object.keys(each));
  const others = Object.entries(typed).filter(([key]) => !governed.includes(key.split('.')[0]));
  return { ...Object.fromEntries(others), ...typedFrom(kit, preset) };
}
