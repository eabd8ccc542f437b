import * as v from 'valibot';
import { notify } from '../messages.js';
import { storedSignal } from './local.js';

/** The languages of the page. */
export const Language = v.picklist(['en', 'nb']);

const Settings = v.object({
  language: setting(Language, /^(nb|nn|no)\b/i.test(navigator.language) ? 'nb' : 'en'),
  odds: setting(v.boolean(), true),
  quick: setting(v.boolean(), false),
  /** The dice of a stored game that does not say which it has. */
  realDice: setting(v.boolean(), false),
  /** Whether to type each throw in a game that could be scored by totals. */
  typeDice: setting(v.boolean(), false),
});

type Settings = v.InferOutput<typeof Settings>;

/** A damaged setting is reset, and costs no other. */
function setting<Value>(
  schema: v.GenericSchema<Value>,
  usual: NoInfer<Value>,
): v.GenericSchema<unknown, Value> {
  const reset = (found: unknown): Value => {
    if (found !== undefined) notify('settingsLost');
    return usual;
  };
  return v.fallback(schema, (dataset) => reset(dataset?.value));
}

/** What a visitor prefers, whatever the game. */
export const settings = storedSignal('settings', Settings, v.parse(Settings, {}), 'settingsLost');

/** Changes some settings. */
export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}
