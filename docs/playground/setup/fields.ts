// A field for each option of any game, from the kit's account of it and the referee's labels.
import type { Bounds, OptionSpec } from 'pubdice';
import { capitalised, describe, kitOf } from '../games.js';
import type { Text } from '../text/en.js';
import { field, input, select, toggle } from '../ui/controls.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { EACH, typedFor, typedOf, type Typed } from './options.js';

/** The options of a game as they are being filled in. */
export interface Form {
  readonly game: string;
  readonly typed: Typed;
  readonly seats?: readonly { readonly id: number; readonly name: string }[];
  readonly change: (typed: Typed) => void;
}

/** The fields of the named options, and under them what they mean. */
export function optionFields(form: Form, names: readonly string[], t: Text): Tag[] {
  const { options } = describe(form.game, t);
  const meanings = names
    .filter((name) => options[name].help)
    .map((name) =>
      h('p', { class: 'aside' }, h('b', {}, `${options[name].label}: `), options[name].help),
    );
  return [
    h('div', { class: 'fields' }, ...names.flatMap((name) => fieldsOf(form, name, t))),
    h('details', { class: 'meanings' }, h('summary', {}, t.setup.meanings), ...meanings),
  ];
}

function fieldsOf(form: Form, name: string, t: Text): Child[] {
  const { game, typed, seats = [] } = form;
  const spec = kitOf(game).options[name];
  const { label, choices } = describe(game, t).options[name];
  const text = typedOf(typed, name, spec);
  const set = setter(form, name);
  switch (spec.kind) {
    case 'choice':
      return [
        field(
          label,
          select(
            spec.choices.map(String).map((each) => [each, capitalised(choices[each])]),
            text,
            set,
          ),
        ),
      ];
    case 'integer':
      return [numberField(label, spec, text, set)];
    case 'seat': {
      const named = seats.map(({ id, name: player }) => [String(id), player] as const);
      const usual =
        spec.default === null ? { null: t.setup.byLot, ...choices }.null : t.setup.firstSeat;
      const chosen = named.some(([id]) => id === text) ? text : '';
      return [field(label, select([['', capitalised(usual)], ...named], chosen, set))];
    }
    case 'seats':
      return [
        group(
          label,
          seats.map(({ id, name: player }) => flag(form, `${name}.${id}`, player)),
        ),
      ];
    case 'per-seat':
      return [
        perSeat(form, name, spec, label, t),
        flag(form, `${name}.${EACH}`, t.setup.each(label)),
      ];
    case 'sheets':
      return [];
  }
}

function perSeat(
  form: Form,
  name: string,
  spec: Extract<OptionSpec, { kind: 'per-seat' }>,
  label: string,
  t: Text,
): Tag {
  const { typed, seats = [] } = form;
  if (typed[`${name}.${EACH}`] !== 'true') {
    return numberField(label, spec, typedOf(typed, name, spec), setter(form, name));
  }
  const fields = seats.map(({ id, name: player }, at) => {
    const text = typedFor(typed, name, spec, id);
    return numberField(
      player || t.setup.player(at + 1),
      spec.each,
      text,
      setter(form, `${name}.${id}`),
    );
  });
  return group(label, fields);
}

function numberField(
  label: string,
  bounds: Bounds,
  text: string,
  set: (text: string) => void,
): Tag {
  const { min, max, step } = bounds;
  return field(label, input({ type: 'number', min, max, step }, text, set));
}

function flag(form: Form, key: string, label: string): Tag {
  return toggle(label, form.typed[key] === 'true', (on) => {
    setter(form, key)(String(on));
  });
}

function group(label: string, controls: readonly Tag[]): Tag {
  return h('fieldset', {}, h('legend', {}, label), ...controls);
}

function setter({ typed, change }: Form, key: string): (text: string) => void {
  return (text) => {
    change({ ...typed, [key]: text });
  };
}
