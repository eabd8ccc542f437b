// A field for each option of any game, from the kit's account of it and the referee's labels.
import type { VNode } from 'preact';
import { describe, kitOf } from '../kits.js';
import { BoxField, Remark, SelectField, Toggle } from '../ui/controls.js';
import { capitalised, say } from '../words/words.js';
import { EACH, only, optionsOf, typedFor, typedFrom, typedOf, type Typed } from './options.js';

/** Some options of a game, as they are being filled in. */
interface Form {
  readonly game: string;
  /** By default, all that can be typed. */
  readonly names?: readonly string[];
  readonly typed: Typed;
  readonly seats?: readonly { readonly id: number; readonly name: string }[];
  readonly change: (typed: Typed) => void;
}

interface Part {
  form: Form;
  names: readonly string[];
}

/** A game's presets and options. Those that only pick up a game are folded away, unless they are set. */
export function RulesCard(form: Form): VNode {
  const { options } = kitOf(form.game);
  const names = (form.names ?? Object.keys(options)).filter(
    (name) => options[name].kind !== 'sheets' && name !== 'totals',
  );
  const agreed = names.filter((name) => !options[name].resumes);
  const resuming = names.filter((name) => options[name].resumes);
  const pickedUp = Object.keys(only(form.typed, (name) => resuming.includes(name))).length > 0;
  return (
    <section class="card">
      <h2>{say('houseRules')}</h2>
      <PresetField form={form} names={agreed} />
      <OptionFields form={form} names={agreed} />
      {resuming.length > 0 && (
        <details open={pickedUp}>
          <summary>{say('setup.resume')}</summary>
          <OptionFields form={form} names={resuming} />
        </details>
      )}
    </section>
  );
}

/** The fields of some options, and under them what they mean. */
function OptionFields({ form, names }: Part): VNode {
  const { options } = describe(form.game);
  const explained = names.map((name) => options[name]).filter(({ help }) => help);
  return (
    <>
      <div class="columns fields">
        {names.map((name) => (
          <OptionField key={name} form={form} name={name} />
        ))}
      </div>
      <details class="meanings">
        <summary>{say('setup.meanings')}</summary>
        {explained.map(({ label, help }) => (
          <Remark label={label}>{help}</Remark>
        ))}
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
  const list = (items: (readonly [string, string])[]): VNode => {
    const value = items.some(([item]) => item === text) ? text : '';
    return <SelectField label={label} choices={items} value={value} change={setter(name)} />;
  };

  switch (spec.kind) {
    case 'choice':
      return list(spec.choices.map(String).map((each) => [each, capitalised(choices[each])]));
    case 'integer': {
      const field = <BoxField label={label} bounds={spec} value={text} change={setter(name)} />;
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
      const nobody = { null: say('setup.nobody'), ...choices }.null;
      const usual = capitalised(spec.default === null ? nobody : say('setup.firstSeat'));
      return list([['', usual], ...seats.map((seat) => [String(seat.id), seat.name] as const)]);
    }
    case 'seats':
      return (
        <fieldset class="columns">
          <legend>{label}</legend>
          {seats.map((seat) => flag(`${name}.${seat.id}`, seat.name))}
        </fieldset>
      );
    case 'per-seat':
      return (
        <>
          {typed[`${name}.${EACH}`] === 'true' ? (
            <fieldset class="columns">
              <legend>{label}</legend>
              {seats.map(({ id, name: player }, at) => (
                <BoxField
                  label={player || say('setup.player', { number: at + 1 })}
                  bounds={spec.each}
                  value={typedFor(typed, name, spec, id)}
                  change={setter(`${name}.${id}`)}
                />
              ))}
            </fieldset>
          ) : (
            <BoxField label={label} bounds={spec} value={text} change={setter(name)} />
          )}
          {flag(`${name}.${EACH}`, say('setup.each', { label }))}
        </>
      );
    case 'sheets':
      return null;
  }
}

/** A list of the presets that bear on the options. It shows the one that the fields amount to. */
function PresetField({ form: { game, typed, change }, names }: Part): VNode | null {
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
    <SelectField
      label={say('setup.preset')}
      choices={chosen ? choices : [...choices, own]}
      value={(chosen ?? own)[0]}
      change={(preset) => change(formOf(preset))}
    />
  );
}
