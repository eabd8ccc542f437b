// Keeps a game going: computers and people take their turns, until it is over or the people quit.
import { RuleError, type Kit, type Table } from 'pubdice';
import type { Invocation } from '../command.js';
import { solverFor } from '../solutions.js';
import { followLog, printPosition, printTitle } from './narration.js';
import { askAtEnd, askForMove, describeTotals } from './person.js';
import { listRequests } from './prompt.js';
import { saveGame } from './saving.js';

/** Lets the computers move for as long as it is their turn. */
export function playComputers(table: Table): void {
  while (table.get().computer !== null) {
    const refusal = table.playBot();
    if (refusal) throw new RuleError(refusal);
  }
}

/**
 * Plays at a terminal. However the command ends, a game under way is saved.
 *
 * @param file - Where the game was saved before, if it was.
 */
export async function playWithPeople(
  kit: Kit,
  table: Table,
  invocation: Invocation,
  file?: string,
): Promise<void> {
  const game = { kit, table, solve: solverFor(kit, invocation) };
  const save = (): void => {
    saveGame(table, invocation, file);
  };
  welcome(kit, table, invocation);
  followLog(kit, table, invocation);

  const cancel = invocation.host.onExit(save);
  try {
    for (;;) {
      playComputers(table);
      const { person } = table.get();
      if (person !== null) await askForMove(game, person, invocation);
      else if (await askAtEnd(game, invocation)) return;
    }
  } finally {
    // A closed window ends the input and then sends a signal, which must not cut the saving short.
    save();
    cancel();
  }
}

function welcome(kit: Kit, table: Table, invocation: Invocation): void {
  const { screen, words, referee, language } = invocation;
  const { state, log } = table.get();
  const { summary } = referee.describe(state.game, { language });
  const names = words.list(state.players.map((name, seat) => words.player(seat, name)));
  screen.print();
  printTitle(state, invocation);
  screen.paragraph(
    `${summary} ${words.say('play.welcome', { names, requests: listRequests(words) })}`.trim(),
  );
  const totals = describeTotals(kit, state, words);
  if (totals) screen.paragraph(totals);
  if (log.length > 0) printPosition(kit, state, invocation);
}
