import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { Icon, type IconName } from './dice.js';

/** What a button does, or `false` if there is nothing to do. */
export type Press = (() => unknown) | false;

/** The props of a component that wraps others. */
export interface Parent {
  children?: ComponentChildren;
}

interface ButtonProps extends ComponentProps<'button'> {
  press: Press;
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

/** A button that shows only a picture, and so needs an `aria-label`. */
export function IconButton({ icon, ...props }: ButtonProps & { icon: IconName }): VNode {
  return (
    <Button class="key" {...props}>
      <Icon name={icon} />
    </Button>
  );
}

/** The props of anything that shows a value and changes it. */
export interface Control<Value> {
  label: string;
  value: Value;
  change: (value: Value) => void;
}

/** A labelled switch. */
export function Toggle({ label, value, change }: Control<boolean>): VNode {
  return (
    <label class="row toggle">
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

interface BoxProps extends Control<string> {
  invalid?: boolean;
  bounds?: { min: number; max?: number; step?: number };
}

/** A box for a text, or with `bounds` for a number. It holds what was typed, for the library to judge. */
export function Box({ label, value, change, invalid, bounds }: BoxProps): VNode {
  const { min, max, step } = bounds ?? {};
  return (
    <input
      {...(bounds ? { type: 'number', min, max, step } : { type: 'text', spellcheck: false })}
      autocomplete="off"
      aria-label={label}
      aria-invalid={invalid}
      value={value}
      onInput={({ currentTarget }) => change(currentTarget.value)}
    />
  );
}

/** A box with its label in sight. */
export function BoxField(props: BoxProps): VNode {
  return (
    <Field label={props.label}>
      <Box {...props} />
    </Field>
  );
}

interface SelectProps<Value> extends Control<Value> {
  choices: readonly (readonly [value: Value, label: string])[];
}

/** A list to pick from. */
export function Select<Value>({ label, value, change, choices }: SelectProps<Value>): VNode {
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

/** A list with its label in sight. */
export function SelectField<Value>(props: SelectProps<Value>): VNode {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

/** A control with its label above it. */
export function Field({ label, children }: Parent & { label: string }): VNode {
  return (
    <label class="field">
      <span class="aside">{label}</span>
      {children}
    </label>
  );
}

/** A remark in small print, under a label. */
export function Remark({ label, children }: Parent & { label: string }): VNode {
  return (
    <p class="aside">
      <b>{label}: </b>
      {children}
    </p>
  );
}

type Tab = readonly [address: string, label: string, shown: boolean];

/** Links to sibling pages. */
export function Tabs({ label, links }: { label: string; links: readonly Tab[] }): VNode {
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
export function Alert({ children }: Parent): VNode {
  return (
    <p class="callout refusal" role="alert">
      {children}
    </p>
  );
}
