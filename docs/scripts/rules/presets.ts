import type { Kit } from 'pubdice';

/** Each option, with its value, in which a preset differs from the defaults. */
export function changesOf(kit: Kit, preset: object): [string, unknown][] {
  return Object.entries(preset).filter(
    ([name, value]) => Object.hasOwn(kit.options, name) && value !== kit.options[name].default,
  );
}
