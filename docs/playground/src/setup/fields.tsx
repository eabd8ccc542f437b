// A field for each option of any game, from the kit's account of it and the referee's labels.
import type { VNode } from 'preact';
import { describe, kitOf } from '../kits.js';
import { Field, NumberField, Select, Toggle } from '../ui/controls.js';
import { capitalised, say } from '../words/words.js';
import { EACH, only, optionsOf, typedFor, typedFrom, typedOf, type Typed } from './options.js';

/** Some options of a game, as they are being filled in. */
export interface Form {
  readonly game: string;
  readonly names: readonly string[];
  readonly typed: Typed;
  readonly seats?: readonly { readonly id: number; readonly name: string }[];
  readonly change: (typed: Typed) => void;
}

/** The fields of the options, and under them what they mean. */
export function OptionFields(form: Form): VNode {
  const { options } = describe(form.game);
  return (
    <>
      <div class="fields">
        {form.names.map((name) => (
          <OptionField key={name} form={form} name={name} />
        ))}
      </div>
      <details class="meanings">
        <summary>{say('setup.meanings')}</summary>
        {form.names.map(
          (name) =>
            options[name].help && (
              <p class="aside">
                <b>{options[name].label}: </b>
                {options[name].help}
              </p>
            ),
        )}
      </details>
    </>
  );
}

function OptionField({ form, name }: { form: Form; name: string }): VNode | null {
  const { game, typed, seats = [], change } = form;
  const spec = kitOf(game).options[name];
  const { label, choices, help } = describe(game).options[name];
  const text = typedOf(typed, name, spec);
  const setter = (key: string) => (value: string) => change({ ...typed, [key]: value });
  const flag = (key: string, title: string): VNode => (
    <Toggle label={title} value={typed[key] === 'true'} change={(on) => setter(key)(String(on))} />
  );
  const list = (items: (readonly [string, string])[]): VNode => (
    <Field label={label}>
      <Select
        label={label}
        choices={items}
        value={items.some(([item]) => item === text) ? text : ''}
        change={setter(name)}
      />
    </Field>
  );

  switch (spec.kind) {
    case 'choice':
      return list(spec.choices.map(String).map((each) => [each, capitalised(choices[each])]));
    case 'integer': {
      const field = <NumberField label={label} bounds={spec} value={text} change={setter(name)} />;
      // A usual 0 often means "no rule of its own", which the bare number does not tell.
      return spec.default === 0 && help ? (
        <div class="explained">
          {field}
          <p class="aside">{help}</p>
        </div>
      ) : (
        field
      );
    }
    case 'seat': {
      const usual =
        spec.default === null
          ? { null: say('setup.nobody'), ...choices }.null
          : say('setup.firstSeat');
      return list([
        ['', capitalised(usual)],
        ...seats.map((seat) => [String(seat.id), seat.name] as const),
      ]);
    }
    case 'seats':
      return (
        <fieldset>
          <legend>{label}</legend>
          {seats.map((seat) => flag(`${name}.${seat.id}`, seat.name))}
        </fieldset>
      );
    case 'per-seat':
      return (
        <>
          {typed[`${name}.${EACH}`] === 'true' ? (
            <fieldset>
              <legend>{label}</legend>
              {seats.map(({ id, name: player }, at) => (
                <NumberField
                  label={player || say('setup.player', { number: at + 1 })}
                  bounds={spec.each}
                  value={typedFor(typed, name, spec, id)}
                  change={setter(`${name}.${id}`)}
                />
              ))}
            </fieldset>
          ) : (
            <NumberField label={label} bounds={spec} value={text} change={setter(name)} />
          )}
          {flag(`${name}.${EACH}`, say('setup.each', { label }))}
        </>
      );
    case 'sheets':
      return null;
  }
}

/** A list of the presets that bear on the options. It shows the one that the fields amount to. */
export function PresetField({ game, names, typed, change }: Form): VNode | null {
  const kit = kitOf(game);
  const labels = Object.entries(describe(game).presets)
    .filter(([preset]) => names.some((name) => name in kit.presets[preset]))
    .map(([preset, label]) => [preset, capitalised(label)] as const);
  if (labels.length === 0) return null;

  // What any preset sets goes back to its default first.
  const governed = Object.values(kit.presets).flatMap((preset) => Object.keys(preset));
  const formOf = (preset: string): Typed => ({
    ...only(typed, (name) => !governed.includes(name)),
    ...only(typedFrom(kit, kit.presets[preset] ?? {}), (name) => names.includes(name)),
  });
  const isSame = (a: Typed, b: Typed): boolean =>
    JSON.stringify(optionsOf(kit, a)) === JSON.stringify(optionsOf(kit, b));
  const usualIsNamed = labels.some(([preset]) => isSame(formOf(preset), formOf('')));
  const choices = usualIsNamed ? labels : [['', say('setup.usual')] as const, ...labels];
  const chosen = choices.find(([preset]) => isSame(formOf(preset), typed));
  const own = ['*', say('setup.own')] as const;
  return (
    <Field label={say('setup.preset')}>
      <Select
        label={say('setup.preset')}
        choices={chosen ? choices : [...choices, own]}
        value={(chosen ?? own)[0]}
        change={(preset) => change(formOf(preset))}
      />
    </Field>
  );
}
