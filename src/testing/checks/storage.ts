// States, records and tables come back from storage as the same game.
import { openTable, replay } from 'pubdice';
import { mongooseFor, throughFirebase } from '../databases.js';
import { verifyStateOr, type Trial } from '../subject.js';
import { damage, partsOf, sharesParts, spread, throughJson } from '../values.js';
import { isObject, verify, verifyRefused, verifySame, type Checks } from '../verify.js';

/** Each gives a way to store values like some samples, and to load them again. */
const STORES: Readonly<Record<string, (samples: readonly object[]) => (value: object) => unknown>> =
  {
    JSON: () => throughJson,
    Firebase: () => throughFirebase,
    Mongoose: mongooseFor,
  };

/** What holds of a game that is stored. */
export const STORAGE: Checks<Trial> = {
  'a state opens as it was, also from Firebase and Mongoose'({ game, picked, states, thorough }) {
    for (const [name, storeFor] of Object.entries(STORES)) {
      const store = storeFor(picked);
      for (const state of [...picked, ...spread(states, thorough ? 60 : 6)]) {
        verifySame(`From ${name}, state`, game.parseState(store(state)), state);
      }
    }
  },

  'a record replays to the same state, even with no actions'({ game, record, states }) {
    for (const [name, storeFor] of Object.entries(STORES)) {
      const store = storeFor([record]);
      for (const actions of [record.actions, []]) {
        const { state } = replay(game, store({ ...record, actions }));
        verifySame(`From ${name}, state`, state, states[actions.length]);
      }
    }
  },

  'a table opens as it was saved'({ kit, record }) {
    const table = openTable(
      kit,
      { ...record, actions: record.actions.slice(0, 40) },
      { dice: 'real' },
    );
    table.undo();
    verifySame('table', openTable(kit, throughFirebase(table.save())).get(), table.get());
  },

  'a number that is missing from a state is missed, and other damage leaves no unsound state'(
    trial,
  ) {
    const { game, picked, random } = trial;
    // A field that is ever `null` may be missing.
    const states = [game.start({ players: trial.kit.players.min }), ...picked];
    const counts = Object.keys(states[0]).filter((field) =>
      states.every((state) => typeof Reflect.get(state, field) === 'number'),
    );
    for (const state of picked) {
      verifyStateOr(trial, ['bad-state'], () =>
        game.parseState(damage(throughFirebase(state), random)),
      );
      const field = random.pick(counts);
      const open = (): unknown => game.parseState({ ...state, [field]: undefined });
      verifyRefused(`A state with no ${field}`, ['bad-state'], open);
    }
  },

  'parseState gives a copy, without the fields that it does not know'({ game, picked }) {
    for (const state of spread(picked, 4)) {
      const stored: unknown = JSON.parse(JSON.stringify(state), (key, value: unknown) =>
        isObject(value) && !Array.isArray(value) && key !== 'rules'
          ? { extra: 1, ...value }
          : value,
      );
      const opened = game.parseState(stored);
      verifySame('state', opened, state);
      verify(!sharesParts(opened, stored), 'parseState keeps a part of', stored);
    }
  },

  'no list lies directly in a list, which Firestore would refuse'({ record, picked, nestedLists }) {
    for (const part of [record, ...(nestedLists ? [] : picked)].flatMap(partsOf)) {
      verify(!Array.isArray(part) || !part.some(Array.isArray), 'It does in', part);
    }
  },
};
