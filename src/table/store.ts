// The two stores of a table: its own, and that of an answer about its state.
import type { Store } from './types.js';

/** A store of what `get` gives, and a function that tells its listeners of a change. */
export function createStore<Value>(get: () => Value): [Store<Value>, changed: () => void] {
  const listeners = new Set<() => void>();
  function subscribe(listener: (value: Value) => void): () => void {
    const tell = (): void => {
      listener(get());
    };
    listeners.add(tell);
    tell();
    return () => void listeners.delete(tell);
  }
  function changed(): void {
    for (const tell of listeners) tell();
  }
  return [{ get, subscribe }, changed];
}

/** A store of what `work` answers about the state in `table`, and never about an earlier one. */
export function analyse<State, Answer>(
  table: Store<{ readonly state: State }>,
  work: (state: State) => Answer | Promise<Answer>,
): Store<Answer | undefined> {
  let known: { state: State; answer: Answer | undefined } | undefined;
  let busy = false;
  const isKnown = (): boolean => known?.state === table.get().state;
  const [answers, changed] = createStore(() => (isKnown() ? known?.answer : undefined));

  // One question at a time, so that none can pile up behind a slow one.
  async function ask(): Promise<void> {
    if (busy || isKnown()) return;
    busy = true;
    const { state } = table.get();
    let answer: Answer | undefined;
    try {
      answer = await work(state);
    } finally {
      // Work that fails is not tried again for this state. Its error is left for the platform to log.
      known = { state, answer };
      busy = false;
      changed();
    }
  }

  return {
    get: answers.get,
    subscribe(listener) {
      const refresh = (): void => {
        listener(answers.get());
        void ask();
      };
      const stops = [answers.subscribe(refresh), table.subscribe(refresh)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
