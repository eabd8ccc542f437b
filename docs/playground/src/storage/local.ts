// Each part of the page has a key of its own, so that damage to one costs no other.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { notify, type Notice } from '../messages.js';

/** The package's first name, under which visitors have their games. */
const PREFIX = 'dicecup.';

let warned = false;

/** Storage can be blocked or full. The page then works on without it, and says so once. */
export function warnOfStorage(): void {
  if (!warned) notify('noStorage');
  warned = true;
}

/** Stores a value as JSON. */
export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    warnOfStorage();
  }
}

/** Gives `open` the stored value, now and when another tab changes it. Damage stays until replaced. */
export function follow<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  damaged: Notice,
  open: (value: Value) => void,
): void {
  function read(text: string | null): void {
    if (text === null) return;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (parsed.success) open(parsed.output);
    else notify(damaged);
  }

  addEventListener('storage', ({ key, newValue }) => {
    if (key === PREFIX + name) read(newValue);
  });
  read(textOf(name));
}

function textOf(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    warnOfStorage();
    return null;
  }
}

/** A signal that outlives a reload. It is stored as it changes, so that no button can forget to. */
export function storedSignal<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  first: NoInfer<Value>,
  damaged: Notice = 'notesLost',
): Signal<Value> {
  const current = signal(first);
  let stored = first;
  follow(name, schema, damaged, (value) => (current.value = stored = value));
  current.subscribe((value) => {
    if (value !== stored) store(name, (stored = value));
  });
  return current;
}
