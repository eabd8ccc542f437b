// The parts of the page that outlive a reload. Each has a key of its own, so that damage to one
// costs no other, and each is stored whenever it changes, so that no button can forget to.
import { storedOf } from '../play/match.js';
import { isDispute, isDisputes, KINDS } from '../settle/disputes.js';
import { isDraft } from '../setup/draft.js';
import { isFields, isFlag, isText, listOf, oneOf, parseJson, shaped } from '../shapes.js';
import type { Shape } from '../shapes.js';
import { app, notify, update, type App, type Notice, type Settings } from '../store.js';
import { readLocal, writeLocal } from './local.js';
import { isStoredMatch, openStored } from './stored-match.js';

/** What a stored value gives the page, and what was wrong with it. */
type Opened = Partial<App> & { readonly faults: readonly Notice[] };

interface Slot {
  readonly key: string;
  readonly field: keyof App;
  open(stored: unknown): Opened;
  /** What to store, if that is not the field as it is. */
  stored?(): unknown;
}

const isVisited = shaped<App['visited']>({ page: isText, dispute: oneOf(KINDS) });

const SLOTS: readonly Slot[] = [
  { key: 'dicecup.settings', field: 'settings', open: openSettings },
  {
    key: 'dicecup.game',
    field: 'match',
    open: openStored,
    stored: () => app.match && storedOf(app.match),
  },
  plainSlot('earlierGames', listOf(isStoredMatch)),
  plainSlot('draft', isDraft),
  plainSlot('disputes', isDisputes),
  plainSlot('earlierDisputes', listOf(isDispute)),
  plainSlot('visited', isVisited),
];

/** By field, the value that storage is known to hold. */
const saved = new Map(SLOTS.map(({ field }) => [field, app[field]]));

function plainSlot<Field extends keyof App>(field: Field, fits: Shape<App[Field]>): Slot {
  const open = (stored: unknown): Opened =>
    fits(stored) ? { [field]: stored, faults: [] } : { faults: [{ kind: 'notesLost' }] };
  return { key: `dicecup.${field}`, field, open };
}

/** Takes up each stored setting that is sound. */
function openSettings(value: unknown): Opened {
  const stored = isFields(value) ? value : {};
  const pick = <Name extends keyof Settings>(
    name: Name,
    fits: Shape<Settings[Name]>,
  ): Settings[Name] => {
    const setting = stored[name];
    return fits(setting) ? setting : app.settings[name];
  };
  const settings = {
    language: pick('language', oneOf(['en', 'nb'])),
    odds: pick('odds', isFlag),
    realDice: pick('realDice', isFlag),
    quick: pick('quick', isFlag),
  };
  const whole = Object.entries(settings).every(([name, setting]) => setting === stored[name]);
  return { settings, faults: whole ? [] : [{ kind: 'settingsLost' }] };
}

/** Opens all that is stored, or one key of it. What is damaged stays there until it is replaced. */
export function load(only?: string | null): void {
  for (const slot of SLOTS.filter(({ key }) => only === undefined || key === only)) {
    const text = readLocal(slot.key);
    if (text === null) continue;
    const { faults, ...changes } = slot.open(parseJson(text));
    saved.set(slot.field, changes[slot.field] ?? app[slot.field]);
    // A question was about the game that has just been replaced.
    update({ ...changes, ...(changes.match && { question: null }) });
    faults.forEach(notify);
  }
}

/** Stores what has changed. */
export function save(): void {
  for (const slot of SLOTS) {
    const value = app[slot.field];
    if (value === saved.get(slot.field)) continue;
    saved.set(slot.field, value);
    writeLocal(slot.key, slot.stored?.() ?? value);
  }
}
