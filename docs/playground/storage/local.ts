// Storage can be blocked or full. The page then works on without it, and says so once.
import { notify } from '../store.js';

let warned = false;

function useStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    if (!warned) {
      warned = true;
      notify({ kind: 'noStorage' });
    }
    return null;
  }
}

/** The text that is stored under a key, or `null`. */
export function readLocal(key: string): string | null {
  return useStorage((storage) => storage.getItem(key));
}

/** Stores a value as JSON. */
export function writeLocal(key: string, value: unknown): void {
  useStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
  });
}
