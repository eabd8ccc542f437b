import { h, type Child, type Tag } from './dom.js';

/** A button. With nothing to do it is marked as disabled, but stays where the focus can rest. */
export function button(
  props: Tag['props'],
  press: ((event: Event) => void) | false,
  ...label: readonly Child[]
): Tag {
  const state = press ? { onclick: press } : { 'aria-disabled': true };
  return h('button', { type: 'button', class: 'button', ...props, ...state }, ...label);
}

/** A labelled switch. */
export function toggle(label: string, checked: boolean, change: (on: boolean) => void): Tag {
  const onchange = (): void => {
    change(!checked);
  };
  const box = h('input', { type: 'checkbox', role: 'switch', checked, onchange });
  return h('label', { class: 'toggle' }, box, label);
}

/** A field for text or a number. Either way it holds what was typed, for the library to judge. */
export function input(
  props: Tag['props'],
  value: string,
  change: (value: string) => void,
  name: 'input' | 'textarea' = 'input',
): Tag {
  const oninput = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
      change(target.value);
    }
  };
  return h(name, { autocomplete: 'off', spellcheck: 'false', ...props, value, oninput });
}

/** A list to pick from, of values with their labels. */
export function select<Value>(
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  change: (value: Value) => void,
  props: Tag['props'] = {},
): Tag {
  const onchange = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) change(choices[target.selectedIndex][0]);
  };
  const options = choices.map(([value, label]) => h('option', { value: String(value) }, label));
  return h('select', { ...props, value: String(chosen), onchange }, ...options);
}

/** A control with its label above it. */
export function field(label: string, control: Tag): Tag {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/** One of some large choices, of which one is picked. */
export function radioCard(
  group: string,
  checked: boolean,
  onchange: () => void,
  ...content: readonly Child[]
): Tag {
  const radio = h('input', { type: 'radio', name: group, checked, onchange });
  return h('label', { class: 'choice' }, radio, ...content);
}

/** Links to sibling pages. Each is its address, its label and whether it is the one shown. */
export function tabs(label: string, links: readonly (readonly [string, string, boolean])[]): Tag {
  const items = links.map(([href, text, current]) => {
    // Following a link to where you already are would do nothing but drop the focus.
    const onclick = (event: Event): void => {
      if (location.hash.split('?')[0] === href) event.preventDefault();
    };
    return h('a', { href, 'aria-current': current ? 'page' : undefined, onclick }, text);
  });
  return h('nav', { class: 'tabs', 'aria-label': label }, ...items);
}

/** The heading of a view, where the focus lands when the view opens. */
export function heading(text: string): Tag {
  return h('h1', { tabindex: -1 }, text);
}

/** Words for screen readers only. */
export function spoken(text: string): Tag {
  return h('span', { class: 'spoken' }, text);
}
