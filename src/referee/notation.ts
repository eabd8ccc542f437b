// From a text to a record or a move, and from a record to a text.
import { refuseValue } from '../core/bad-input.js';
import type { GameState } from '../core/game.js';
import { parsePlayers } from '../core/players.js';
import type { Refusal } from '../core/refusal.js';
import { refuseGameOver } from '../core/moves.js';
import { refuse, RuleError } from '../core/rule-error.js';
import { excerpt, show } from '../core/show.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { readMove } from '../notation/read-move.js';
import { checkLength } from '../notation/scan.js';
import { writeGame } from '../notation/write.js';
import { recordOf, type GameRecord } from '../records/record.js';
import { replayWhole } from '../records/replay.js';
import { judgeText } from './judge.js';
import { parseKitOfRecord } from './records.js';
import type { Registry } from './registry.js';
import { resolveWording, type ResolvedWording } from './resolve-wording.js';
import { atLine } from './summary.js';
import { worded } from './verdict.js';

/** The record of a text. It throws unless the verdict is firm and the play is legal. */
export function parseNotation<Options, Action>(
  registry: Registry,
  source: unknown,
): GameRecord<Options, Action> {
  const { verdict, text } = judgeText(source, resolveWording(registry));
  const { outcome, refused } = verdict;
  // A false claim is no part of the record.
  if (refused && (outcome !== 'mistaken' || !text)) throw new RuleError(refused.refusal);
  const { state, steps } = text?.reading ?? refuse('bad-record', { field: 'text' }, '');
  const options = { ...state.rules, players: state.players };
  const record = recordOf(
    registry.parseKit(state.game).game,
    options,
    steps.map(({ action }) => action),
  );
  // The caller names the types of its kits, and this record is of one of them.
  return record as GameRecord<Options, Action>;
}

/** Writes a record in the strict form, with every Round line and every move. */
export function formatNotation(
  record: unknown,
  { registry, words, players }: ResolvedWording,
): string {
  const kit = parseKitOfRecord(registry, record);
  const { state: last, steps } = replayWhole(kit.game, record);
  checkDeclared(kit, last);
  const size = last.players.length;
  const start = kit.game.start({
    ...last.rules,
    players: players.length > 0 ? parsePlayers(players, size, size) : last.players,
  });
  return checkLength(
    writeGame(start, steps, registry.games.grammarOf(kit), registry.glossary(kit, words)),
  );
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

/** The move that the player on turn means by some words. */
export function parseMove(registry: Registry, kit: Kit, state: GameState, typed: unknown): KitMove {
  if (state.turn === null) refuseGameOver();
  const isText = typeof typed === 'string';
  const move = isText ? readMove(state, typed, registry.games.grammarOf(kit)) : undefined;
  if (move && 'type' in move) return move;
  const text = isText ? excerpt(typed.trim()) : show(typed);
  const details = {
    line: 0,
    reason: isText ? 'bad-move' : 'not-text',
    text,
    hint: kit.game.id,
  } as const;
  const refusal: Refusal = move ?? { code: 'bad-notation', rule: null, message: '', details };
  // What is typed has no lines.
  throw new RuleError(worded(atLine(refusal, 0), kit, registry));
}
