import { isList } from '../../core/checks.js';
import type { GameState } from '../../core/game.js';
import type { OptionSpec } from '../../core/option-spec.js';
import { refuseValue } from '../../core/bad-input.js';
import type { Kit } from '../../kits/kit.js';
import { parsePlayers } from '../../core/players.js';
import { RuleError } from '../../core/rule-error.js';
import { replay } from '../../records/replay.js';
import type { Glossary } from '../../kits/glossary.js';
import { parseKitOfRecord } from '../records.js';
import type { ResolvedWording } from '../resolve-wording.js';
import type { Grammar } from './grammar.js';
import { checkLength } from './lines.js';
import { writeMove } from './moves.js';
import { writeName } from './names.js';
import { writeOption, writeRound } from './write-settings.js';

/** Writes a record in the strict form, with every Round line and every move. */
export function formatNotation(
  record: unknown,
  { registry, words, players }: ResolvedWording,
): string {
  const kit = parseKitOfRecord(registry, record);
  const { game, notation } = kit;
  const { state: last, steps, refused } = replay(game, record);
  if (refused) {
    const { index, refusal } = refused;
    throw new RuleError({ ...refusal, message: `actions[${index}]: ${refusal.message}` });
  }

  checkDeclared(kit, last);
  const glossary = registry.glossary(kit, words);
  const size = last.players.length;
  let state = game.start({
    ...last.rules,
    players: players.length > 0 ? parsePlayers(players, size, size) : last.players,
  });
  const { names, lines } = headerOf(state, glossary, registry.grammarOf(kit));
  const heading = (): string[] => {
    const round = notation.roundOpened?.(state) ?? null;
    return round === null ? [] : ['', writeRound(round, glossary)];
  };
  // A game that begins with a roll-off has no round open yet, but must say which it will be.
  const later = new Map<string, unknown>(Object.entries(state.rules)).get(
    notation.roundOption ?? '',
  );
  const opening = typeof later === 'number' ? ['', writeRound(later, glossary)] : heading();
  lines.push(...(opening.length > 0 ? opening : ['']));

  for (const { action, events } of steps) {
    const move = game.parseMove(action);
    lines.push(
      `${names[move.seat ?? state.turn ?? 0]}: ${writeMove(state, move, glossary, action.faces)}`,
    );
    state = game.reduce(state, action);
    for (const event of events) {
      const comment = kit.narrator.comment?.(event, glossary.words);
      if (comment) lines.push(`# ${comment}`);
    }
    lines.push(...heading());
  }
  return checkLength(`${lines.join('\n').trimEnd()}\n`);
}

/** An option that the kit does not declare has no line, and the text would be of another game. */
function checkDeclared({ game, options }: Kit, { players, rules }: GameState): void {
  const defaults = new Map(Object.entries(game.start({ players }).rules));
  for (const [name, value] of Object.entries(rules)) {
    const isLost =
      !(name in options) && JSON.stringify(value) !== JSON.stringify(defaults.get(name));
    if (isLost)
      refuseValue('bad-options', name, value, "declared in the kit's options to be written");
  }
}

/** Options at their defaults are left out, but who starts is always said. */
function headerOf(
  { players, rules }: GameState,
  glossary: Glossary,
  grammar: Grammar,
): { names: string[]; lines: string[] } {
  const { options, notation } = glossary.kit;
  const given = Object.entries(rules).filter(
    ([name]) => name in options && name !== notation.roundOption,
  );
  const isSeat = (name: string): boolean => options[name].kind === 'seat';
  const set = [
    ...given.filter(([name, value]) => isSeat(name) && value !== null),
    ...given.filter(([name, value]) => !isSeat(name) && !isLeftOut(value, options[name])),
  ];
  // A player called Score can go without quotes, unless the header has a line with that key.
  const isKey = (player: string): boolean =>
    set.some(([name]) => grammar.keys.get(player) === name);
  const names = players.map((name) =>
    isKey(name) ? JSON.stringify(name) : writeName(name, grammar),
  );
  const lines = [
    `${glossary.key('game')}: ${glossary.title}`,
    `${glossary.key('players')}: ${names.join(', ')}`,
    ...set.map(([name, value]) => writeOption(name, value, names, glossary)),
  ];
  return { names, lines };
}

/** A list of defaults is written, so that it is read back as the list it was. */
function isLeftOut(value: unknown, spec: OptionSpec): boolean {
  return isList(value) ? value.length === 0 : value === spec.default;
}
