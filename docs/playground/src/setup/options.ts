// A game's options as they are typed into a form, and back. The library checks them on use.
import type { Kit, OptionSpec } from 'pubdice';

/**
 * What each field holds, by option. A field left alone is missing, and has the default. A seat is
 * given by its id, which stays when others are removed: `first` holds one, and `ghosts.4` is for one.
 */
export type Typed = Readonly<Record<string, string>>;

/** The key of the switch that gives each seat a value of its own. */
export const EACH = 'each';

/** What a field shows. */
export function typedOf(typed: Typed, name: string, spec: OptionSpec): string {
  if (name in typed) return typed[name];
  return typeof spec.default === 'object' || spec.kind === 'seat' ? '' : String(spec.default);
}

/** What one seat's field shows. Until it is changed, that is the value for all. */
export function typedFor(typed: Typed, name: string, spec: OptionSpec, id: number): string {
  return `${name}.${id}` in typed ? typed[`${name}.${id}`] : typedOf(typed, name, spec);
}

/** The options that a form asks for, at a table of seats with these ids. */
export function optionsOf(kit: Kit, typed: Typed, ids: readonly number[] = []): object {
  const specs = Object.entries(kit.options);
  return Object.fromEntries(specs.map(([name, spec]) => [name, valueOf(typed, name, spec, ids)]));
}

function valueOf(typed: Typed, name: string, spec: OptionSpec, ids: readonly number[]): unknown {
  const text = typedOf(typed, name, spec);
  switch (spec.kind) {
    case 'choice':
      return spec.choices.find((choice) => String(choice) === text) ?? text;
    case 'integer':
      return numberOf(text);
    case 'seat': {
      const seat = ids.map(String).indexOf(text);
      return seat < 0 ? spec.default : seat;
    }
    case 'seats':
      return ids.flatMap((id, seat) => (typed[`${name}.${id}`] === 'true' ? seat : []));
    case 'per-seat':
      if (typed[`${name}.${EACH}`] !== 'true') return numberOf(text);
      return ids.map((id) => numberOf(typedFor(typed, name, spec, id)));
    case 'sheets':
      return spec.default;
  }
}

/** An empty field is no 0: it goes on as text, to be refused. */
function numberOf(text: string): number | string {
  return text.trim() === '' ? text : Number(text);
}

/** The form for some options, at a table whose seats have their numbers for ids. */
export function typedFrom(kit: Kit, options: object): Typed {
  const fields = Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    const { kind, default: usual, resumes } = kit.options[name];
    if (resumes || value === usual) return [];
    if (!Array.isArray(value)) return [[name, String(value)] as const];
    if (kind === 'seats') return value.map((seat) => [`${name}.${String(seat)}`, 'true'] as const);
    const each = value.map((own, seat) => [`${name}.${seat}`, String(own)] as const);
    return [[`${name}.${EACH}`, 'true'] as const, ...each];
  });
  return Object.fromEntries(fields);
}

/** The fields of those options whose names pass a test. */
export function only(typed: Typed, passes: (name: string) => boolean): Typed {
  return Object.fromEntries(Object.entries(typed).filter(([key]) => passes(key.split('.')[0])));
}

/** The house rules among some options that are not the usual ones, and need no seats. */
export function agreedRules(kit: Kit, options: object): Typed {
  const isAgreed = (name: string): boolean =>
    name !== 'totals' && ['choice', 'integer'].includes(kit.options[name].kind);
  return only(typedFrom(kit, options), isAgreed);
}
