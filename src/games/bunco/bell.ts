import { CHAIRS } from './options.js';
import { scoreOf } from './scoring.js';
import { HEAD, isLevel, pairsOf } from './table.js';
import type { BuncoEvent, BuncoRuleId, BuncoState, BuncoTable } from './types.js';

/** Whether a table plays on after the bell: its thrower has scored, or a tie-break is under way. */
export function playsOn({ faces, extraTurns }: BuncoTable, { round, rules }: BuncoState): boolean {
  return extraTurns > 0 || scoreOf(faces, round, rules).again;
}

/** The head table is done, and so is every other that has no turn to finish or tie to break. */
export function ringBell(
  tables: readonly BuncoTable[],
  state: BuncoState,
  events?: BuncoEvent[],
): BuncoTable[] {
  events?.push({ type: 'bell', rule: 'bunco.bell' });
  return tables.map((table, at) => {
    if (at === HEAD) return stopOrBreakTie(table, at, 'bunco.bell', events);
    const unchanged = table.turn === null || playsOn(table, state);
    return unchanged ? table : stopOrBreakTie(table, at, 'bunco.finish', events);
  });
}

/** Stops a table, or gives each chair one more turn if it is level. */
export function stopOrBreakTie(
  table: BuncoTable,
  at: number,
  rule: BuncoRuleId,
  events?: BuncoEvent[],
): BuncoTable {
  if (table.turn !== null && isLevel(table)) {
    events?.push({ type: 'tie-break', rule: 'bunco.ties', table: at, seat: table.turn });
    return { ...table, extraTurns: CHAIRS };
  }
  events?.push({
    type: 'table-done',
    rule,
    table: at,
    winners: pairsOf(table).winners,
    winnersPoints: Math.max(...table.points),
    losersPoints: Math.min(...table.points),
  });
  return { ...table, turn: null };
}
