// Views describe the page with `h`, and `render` makes it so. Strings only ever become text nodes
// and attribute values, so nothing that a player types can turn into markup.

type Props = Readonly<
  Record<string, string | number | boolean | undefined | ((event: Event) => void)>
>;

/** The description of an element. */
export interface Tag {
  readonly name: string;
  readonly props: Props;
  readonly children: readonly Child[];
}

/** `null` and `false` show nothing but hold their place, so that what follows them stays put. */
export type Child = Tag | string | null | false;

const SVG = 'http://www.w3.org/2000/svg';
const rendered = new WeakMap<Node, Tag>();

/** Describes an element. A prop such as `onclick` is a listener. */
export function h(name: string, props: Props = {}, ...children: readonly Child[]): Tag {
  return { name, props, children };
}

/** Changes what `parent` holds. Elements are reused, so focus, scrolling and carets survive. */
export function render(parent: Element, children: readonly Child[]): void {
  const nodes = [...parent.childNodes];
  children.forEach((child, at) => {
    const old = nodes.at(at);
    const node =
      child && typeof child === 'object' ? elementFor(child, old) : textFor(child || '', old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  for (const spare of nodes.slice(children.length)) spare.remove();
}

/** Moves the focus to the first match for `selector`, or else to the view's heading. */
export function focusOn(selector: string): void {
  const target = document.querySelector(selector) ?? document.querySelector('h1');
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

function textFor(text: string, old?: Node): Node {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

function elementFor(tag: Tag, old?: Node): Element {
  const { name, props, children } = tag;
  const reusable = old instanceof Element && old.localName === name && old.id === (props.id ?? '');
  const element = reusable ? old : create(name);
  const before = rendered.get(element)?.props ?? {};
  rendered.set(element, tag);
  // Children first: a select takes no value until it has its options.
  render(element, children);
  for (const prop of Object.keys({ ...before, ...props })) {
    setProp(element, prop, props[prop], before[prop]);
  }
  return element;
}

function create(name: string): Element {
  const drawn = name === 'svg' || name === 'path';
  return drawn ? document.createElementNS(SVG, name) : document.createElement(name);
}

function setProp(element: Element, prop: string, value: Props[string], old: Props[string]): void {
  if (typeof old === 'function') element.removeEventListener(prop.slice(2), old);
  if (typeof value === 'function') {
    element.addEventListener(prop.slice(2), value);
  } else if (prop === 'value' || prop === 'checked') {
    if (Reflect.get(element, prop) !== value) Reflect.set(element, prop, value);
  } else if (value === undefined || (value === false && !prop.startsWith('aria-'))) {
    element.removeAttribute(prop);
  } else if (value !== old) {
    element.setAttribute(prop, String(value));
  }
}
