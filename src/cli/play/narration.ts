// Tells what happens at the table.
import type { Face, GameState, Kit, KitEvent, LogEntry, Table, View } from 'pubdice';
import type { Context } from '../context.js';
import { drawDice } from './pips.js';

/** What an event shows of a throw, if it is one. */
interface ShownEvent extends KitEvent {
  /** The dice just thrown. */
  readonly thrown?: readonly Face[];
  /** Those and the dice that were kept, as they lie. */
  readonly faces?: readonly Face[];
  readonly kept?: readonly boolean[];
}

/** The events that begin something new, and so come after the score of what went before. */
const BREAKS = ['round-started', 'game-over'];

/** Prints the name of a game. */
export function printTitle({ game }: GameState, { screen, referee, language }: Context): void {
  screen.bold(`== ${referee.describe(game, { language }).title} ==`);
}

/** Shows where a game stands when it is picked up again, or has gone back. */
export function printPosition(
  kit: Kit,
  state: GameState,
  { screen, referee, language }: Context,
): void {
  const view = kit.view(state);
  screen.print();
  if (view.faces.length > 0) screen.print(drawDice(view.faces, view.kept));
  // A question with a choice begins with the status itself.
  if (kit.game.legalMoves(state).length <= 1) screen.paragraph(referee.status(state, { language }));
}

/** From now on, tells all that is added to a table's log, and all that is taken back. */
export function followLog(kit: Kit, table: Table, context: Context): void {
  let told = table.get();
  table.subscribe((now) => {
    let before = told.state;
    for (const entry of now.log.slice(told.log.length)) {
      tellEntry(kit, entry, before, context);
      before = entry.state;
    }
    if (now.log.length < told.log.length) {
      tellUndone(told.log.slice(now.log.length), context);
      printPosition(kit, now.state, context);
    }
    told = now;
  });
}

function tellUndone(entries: readonly LogEntry[], context: Context): void {
  const { screen, words, referee, language } = context;
  screen.paragraph(words.say('play.undone'));
  for (const { events, state } of entries) {
    for (const event of events) {
      screen.paragraph(referee.explain(event, { ...state, language }), '  ');
    }
  }
}

function tellEntry(
  kit: Kit,
  { events, state }: LogEntry,
  before: GameState,
  context: Context,
): void {
  const firstBreak = events.findIndex(({ type }) => BREAKS.includes(type));
  const [now, later] =
    firstBreak < 0 ? [events, []] : [events.slice(0, firstBreak), events.slice(firstBreak)];
  for (const event of now) tellEvent(event, state, context);
  if (String(scoreOf(kit, state)) !== String(scoreOf(kit, before))) {
    // After a break, the totals belong to what comes next.
    const view = { ...kit.view(state), ...(later.length > 0 && { totals: {} }) };
    context.screen.paragraph(scoreboard(view, state, context));
  }
  for (const event of later) tellEvent(event, state, context);
}

function tellEvent(event: ShownEvent, state: GameState, context: Context): void {
  const { screen, referee, language } = context;
  const text = referee.explain(event, { ...state, language });
  if (event.type === 'rolled' || BREAKS.includes(event.type)) screen.print();
  if (event.type === 'game-over') screen.bold(text);
  else screen.paragraph(text);
  if (event.type === 'rolled' && event.faces) screen.print(drawDice(event.faces, event.kept));
  else if (event.thrown) screen.print(drawDice(event.thrown));
}

/** The count that matters most, by seat. */
function scoreOf(kit: Kit, state: GameState): readonly number[] {
  return Object.values(kit.view(state).counts).at(0) ?? [];
}

function scoreboard({ counts, totals }: View, state: GameState, context: Context): string {
  const { referee, language, words } = context;
  const labels = referee.describe(state.game, { language }).counts;
  const [main] = Object.keys(counts);
  const bySeat = counts[main].map(
    (value, seat) => `${words.player(seat, state.players[seat])} ${value}`,
  );
  const shown = [
    [main, words.list(bySeat, 'comma')] as const,
    ...Object.entries(totals).filter(([, value]) => value !== 0),
  ];
  return shown
    .map(([count, value]) => words.say('play.count', { label: labels[count], value }))
    .join(' ');
}
