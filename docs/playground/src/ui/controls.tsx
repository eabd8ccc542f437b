import type { ComponentChildren, ComponentProps, VNode } from 'preact';

interface ButtonProps extends ComponentProps<'button'> {
  /** What it does, or `false` if there is nothing to do. */
  press: (() => unknown) | false;
  primary?: boolean;
  /** Marks a button that changes what lies under the finger, so that a double tap counts once. */
  once?: boolean;
}

/** A button. With nothing to do it is marked as disabled, but stays where the focus can rest. */
export function Button({ press, primary, once, ...props }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      aria-disabled={press ? undefined : true}
      data-once={once}
      onClick={() => press && press()}
      {...props}
    />
  );
}

interface Control<Value> {
  label: string;
  value: Value;
  change: (value: Value) => void;
}

/** A labelled switch. */
export function Toggle({ label, value, change }: Control<boolean>): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        // The switch moves only once the value does, as a change may first be asked about.
        onChange={({ currentTarget }) => {
          currentTarget.checked = value;
          change(!value);
        }}
      />
      {label}
    </label>
  );
}

/** A box for a name or a search. */
export function TextBox({
  label,
  value,
  change,
  invalid,
}: Control<string> & { invalid?: boolean }): VNode {
  return (
    <input
      type="text"
      autocomplete="off"
      spellcheck={false}
      aria-label={label}
      aria-invalid={invalid}
      value={value}
      onInput={({ currentTarget }) => change(currentTarget.value)}
    />
  );
}

/** A labelled box for a number. It holds what was typed, for the library to judge. */
export function NumberField({
  label,
  value,
  change,
  bounds,
}: Control<string> & { bounds: { min: number; max?: number; step?: number } }): VNode {
  return (
    <Field label={label}>
      <input
        type="number"
        min={bounds.min}
        max={bounds.max}
        step={bounds.step}
        value={value}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </Field>
  );
}

/** A list to pick from, of values with their labels. */
export function Select<Value>({
  label,
  value,
  change,
  choices,
}: Control<Value> & { choices: readonly (readonly [Value, string])[] }): VNode {
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={({ currentTarget }) => {
        const [chosen] = choices[currentTarget.selectedIndex];
        currentTarget.value = String(value);
        change(chosen);
      }}
    >
      {choices.map(([each, text]) => (
        <option value={String(each)}>{text}</option>
      ))}
    </select>
  );
}

/** A control with its label above it. */
export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Links to sibling pages. Each is its address, its label and whether it is the one shown. */
export function Tabs({
  label,
  links,
}: {
  label: string;
  links: readonly (readonly [string, string, boolean])[];
}): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(([href, text, shown]) => (
        <a href={href} aria-current={shown ? 'page' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** Why something cannot be done. It is always there, so that a screen reader hears it change. */
export function Alert({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="refusal" role="alert">
      {children}
    </p>
  );
}
