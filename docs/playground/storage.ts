// Keeps the game and the settings across reloads. They are stored apart, and read piece by piece,
// so that damage to one part costs no other.
import { attempt } from './attempt.js';
import { openMatch, recordOfMatch, type Match } from './play/match.js';
import { app, atTable, notify, update, type Settings } from './store.js';

/** The key under which the game is stored. */
export const GAME_KEY = 'dicecup.game';
const SETTINGS_KEY = 'dicecup.settings';

let warned = false;

/** Storage can be blocked or full. The page then works on without it, and says so once. */
function useStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    if (!warned) notify({ kind: 'noStorage' });
    warned = true;
    return null;
  }
}

/** The fields of what is stored: none if it is not JSON, and `null` if nothing is stored. */
function read(key: string): Readonly<Record<string, unknown>> | null {
  const text = useStorage((storage) => storage.getItem(key));
  if (text === null) return null;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

function write(key: string, value: object): void {
  useStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
  });
}

/** Stores a game as its record, which is all that `replay` needs to bring it back. */
export function saveMatch(match: Match): void {
  write(GAME_KEY, { record: recordOfMatch(match), computers: match.computers });
}

/** Opens the stored game, as far as it is legal. What is stored stays until the next move. */
export function loadMatch(): void {
  const stored = read(GAME_KEY);
  if (!stored) return;
  const computers: unknown[] = Array.isArray(stored.computers) ? stored.computers : [];
  const { value, refusal } = attempt(() => openMatch(stored.record, computers));
  if (refusal) {
    notify({ kind: 'gameLost', refusal });
    return;
  }
  const { match, refused } = value;
  update({ ...atTable(match), analysis: null });
  if (refused) notify({ kind: 'gameCut', refusal: refused });
  if (match.computers.some((is, seat) => is !== computers[seat])) notify({ kind: 'seatsLost' });
}

/** Changes some settings, and stores them. */
export function changeSettings(changes: Partial<Settings>): void {
  update({ settings: { ...app.settings, ...changes } });
  write(SETTINGS_KEY, app.settings);
}

/** Takes up each stored setting that is sound. */
export function loadSettings(): void {
  const stored = read(SETTINGS_KEY);
  if (!stored) return;
  const flag = (name: 'odds' | 'realDice' | 'quick'): boolean =>
    typeof stored[name] === 'boolean' ? stored[name] : app.settings[name];
  const { language } = stored;
  const settings: Settings = {
    language: language === 'en' || language === 'nb' ? language : app.settings.language,
    odds: flag('odds'),
    realDice: flag('realDice'),
    quick: flag('quick'),
  };
  update({ settings });
  if (Object.entries(settings).some(([name, value]) => value !== stored[name])) {
    notify({ kind: 'settingsLost' });
    write(SETTINGS_KEY, settings);
  }
}
