// Whole games, under random options.
import { verifySound, type Trial } from '../subject.js';
import { deepFreeze, sharesParts, spread, throughJson } from '../values.js';
import { isObject, isSame, verify, verifySame, type Checks } from '../verify.js';

/** What holds from the start of a game to its end. */
export const PLAY: Checks<Trial> = {
  'every state is sound, and counts its actions'(trial) {
    trial.states.forEach((state, at) => {
      verifySound(trial, state);
      verifySame('actionCount', state.actionCount, at);
    });
    verifySame('The legal moves at the end', trial.game.legalMoves(trial.over), []);
  },

  'step, reduce, act and diceToRoll agree, change no input, and give plain JSON'(trial) {
    const { game, options, states, moments } = trial;
    verifySame('start', game.start(deepFreeze(options)), throughJson(states[0]));
    for (const { state, action, events, next } of moments) {
      const { faces = [] } = action;
      verifySame('reduce', game.reduce(state, action), next);
      verifySame('step', game.step(state, action), { ok: true, state: next, events });
      // `act` checks what a source gives.
      verifySame('act', game.act(state, action, { roll: () => faces as [] }), action);
      verifySame('The seat of an action', action.seat, state.turn);
      verifySame('diceToRoll', game.diceToRoll(state, action), faces.length);
    }
  },

  'an event tells what was thrown, and the last how the game ended'({ moments, over }) {
    for (const { action, events, next } of moments) {
      const isTold = events.some(
        (event) => 'thrown' in event && isSame(event.thrown, action.faces),
      );
      verify(!action.faces || isTold, 'No event has the faces as "thrown"', { action, events });
      if (next.turn !== null) continue;
      const last = events.at(-1);
      verifySame('The last event', last, { ...last, type: 'game-over', ...over.result });
    }
  },

  "a caller's lists are copied, and no state is frozen"({ game, options, states, moments }) {
    verify(!sharesParts(game.start(options), options), 'start keeps a list of', options);
    for (const { state, action } of moments) {
      verify(!sharesParts(game.step(state, action), action), 'step keeps a list of', action);
    }
    const last = states[states.length - 1];
    const parts: unknown[] = [last, ...Object.values<unknown>({ ...last })];
    verify(!parts.filter(isObject).some(Object.isFrozen), 'Vue cannot watch the frozen', last);
  },

  'options, states and actions may be reactive proxies'({ game, options, moments }) {
    const answers = (view: <Value>(value: Value) => Value): unknown => [
      game.start(view(options)),
      spread(moments, 8).map(({ state, action }) => [
        game.legalMoves(view(state)),
        game.step(view(state), view(action)),
        game.parseState(view(state)),
      ]),
    ];
    const proxied = answers((value) => reactive(throughJson(value)));
    verifySame('answers', throughJson(proxied), answers(throughJson));
  },
};

/** A view of a value through proxies at every depth, as Vue and Svelte give. Any write fails. */
function reactive<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  const refuse = (): never => {
    throw new Error('An input was changed.');
  };
  return new Proxy(value, {
    get: (target, key) => reactive<unknown>(Reflect.get(target, key)),
    set: refuse,
    defineProperty: refuse,
    deleteProperty: refuse,
    preventExtensions: refuse,
  });
}
