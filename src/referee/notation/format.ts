import { isList, parseChoice } from '../../core/checks.js';
import { parsePlayers } from '../../core/players.js';
import { RuleError } from '../../core/rule-error.js';
import { readStored } from '../../core/stored.js';
import { aces } from '../../games/aces/aces.js';
import type { AnyGame } from '../../catalogue/any-game.js';
import { horse } from '../../games/horse/horse.js';
import type { GameRecord } from '../../records/record.js';
import { replay } from '../../records/replay.js';
import type { GameEvent, NotationWords } from '../languages/language.js';
import { diceOf } from '../languages/phrases.js';
import { CHOICES, isKey, type Choice, type Key } from '../terms.js';
import { parseWording, type Wording } from '../wording.js';
import { checkLength } from './lines.js';
import { writeName } from './names.js';

/**
 * Writes a record of Aces or Horse as notation, with every Round line and every stand. Options at
 * their defaults are left out. The wording's `players`, if given, replace the record's names.
 *
 * @throws {@link RuleError} As {@link replay} does, and at the first illegal action.
 * @group Referee
 */
export function formatNotation(record: GameRecord, wording?: Wording): string {
  const { language, players } = parseWording(wording);
  const words = language.notation;
  const id = readStored('bad-record', 'record', record, ({ game }) =>
    parseChoice('game', game, CHOICES.game),
  );
  const game: AnyGame = id === 'aces' ? aces : horse;
  const { state, steps, refused } = replay(game, record);
  if (refused) {
    const { index, refusal } = refused;
    throw new RuleError({ ...refusal, message: `actions[${index}]: ${refusal.message}` });
  }

  const size = state.players.length;
  const names = (players.length > 0 ? parsePlayers(players, size, size) : state.players).map(
    writeName,
  );
  const { first } = state.rules;
  const defaults = new Map(Object.entries(game.start({ players: size }).rules));
  const lines = [
    `${words.keys.game}: ${words.values[id]}`,
    `${words.keys.players}: ${names.join(', ')}`,
    ...(first === null ? [] : [`${words.keys.first}: ${names[first]}`]),
  ];
  for (const [key, value] of Object.entries(state.rules)) {
    if (isKey(key) && key !== 'first' && value !== defaults.get(key)) {
      lines.push(`${words.keys[key]}: ${writeValue(key, value, words)}`);
    }
  }
  lines.push(id === 'horse' && first !== null ? `\n${words.round} 1` : '');

  for (const { action, events } of steps) {
    for (const event of events) {
      const line = lineFor(event, action.type === 'stand', names, words);
      if (line) lines.push(line);
    }
  }
  return checkLength(`${lines.join('\n').trimEnd()}\n`);
}

function writeValue(key: Key, value: unknown, words: NotationWords): string {
  const choices: readonly Choice[] = CHOICES[key];
  if (choices.length > 0) return words.values[`${parseChoice(key, value, choices)}`];
  return isList(value) ? value.join(' ') : String(value);
}

function lineFor(
  event: GameEvent,
  stood: boolean,
  names: readonly string[],
  words: NotationWords,
): string | null {
  switch (event.type) {
    case 'rolled-off':
      return `${names[event.seat]}: ${event.face}`;
    case 'rolled': {
      const kept = diceOf(event, true);
      const keeping = kept && `${words.keep} ${kept}, ${words.roll} `;
      return `${names[event.seat]}: ${keeping}${diceOf(event, false)}`;
    }
    case 'hand-made':
      return stood ? `${names[event.seat]}: ${words.stand}` : null;
    case 'round-started':
      return `\n${words.round} ${event.round}`;
    case 'tied':
      return event.then === 'playoff' ? `# ${words.playoff}` : null;
    default:
      return null;
  }
}
