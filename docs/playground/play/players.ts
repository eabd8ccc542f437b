// Changes to the players of a game under way.
import { referee, type Seat } from 'pubdice';
import { attempt } from '../attempt.js';
import { kitOf, wordingOf } from '../games.js';
import { nameFault, playerSelect } from '../setup/seats.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, input } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { matchOf, moverOf, NO_ENTRY, recordOfMatch, replayed, type Match } from './match.js';
import { replaceMatch, show, unlessTyped } from './moves.js';

/** Each player's name, who plays the seat, and a way to leave. */
export function playersView(match: Match, t: Text): Tag {
  const { state } = match;
  const refusal = app.refused?.by === 'players' && app.refused.refusal;
  return h(
    'details',
    { class: 'card' },
    h('summary', {}, t.players.change),
    h('ol', { class: 'roster' }, ...state.players.map((_, seat) => playerRow(match, seat, t))),
    !kitOf(state.game).carryOn && h('p', { class: 'aside' }, t.players.noLeaving),
    h(
      'p',
      { class: 'refusal', role: 'alert' },
      refusal && `${referee.explain(refusal, wordingOf(state, t))} ${t.players.instead}`,
    ),
  );
}

function playerRow(match: Match, seat: Seat, t: Text): Tag {
  const { state, computers, names } = match;
  const name = state.players[seat];
  const { [seat]: typed = name, ...otherNames } = names;
  const players = state.players.with(seat, typed.trim());
  const fault = typed === name ? null : nameFault(players, seat, t);

  const type = (text: string): void => {
    show({ ...match, names: { ...names, [seat]: text } });
  };
  const rename = (event: Event): void => {
    event.preventDefault();
    if (fault) return;
    const record = recordOfMatch({ ...match, state: { ...state, players } });
    // The next game is likely to have the same players.
    const { draft } = app;
    const seats = draft.seats.map((each) =>
      each.name === name ? { ...each, name: players[seat] } : each,
    );
    show({ ...replayed(match, record), names: otherNames }, { draft: { ...draft, seats } });
  };
  const handOver = (level: Match['computers'][number]): void => {
    const handed = { ...match, computers: computers.with(seat, level) };
    const act = (): void => {
      show({ ...handed, entry: NO_ENTRY }, { hinted: null });
    };
    if (seat === moverOf(match)) unlessTyped(match, t, act);
    else show(handed);
  };
  const leave = (): void => {
    askToLeave(match, seat, t);
  };
  const mayLeave = kitOf(state.game).carryOn !== undefined && !state.result;
  return h(
    'li',
    {},
    h(
      'form',
      { onsubmit: rename },
      input(
        { type: 'text', 'aria-label': t.setup.nameOf(name), 'aria-invalid': !!fault },
        typed,
        type,
      ),
      typed !== name && button({ type: 'submit' }, !fault && rename, t.players.rename),
    ),
    playerSelect(name, computers[seat], handOver, t),
    mayLeave && button({ 'aria-label': t.players.leaveOf(name) }, leave, t.players.leave),
    h('p', { class: 'refusal', role: 'alert' }, fault),
  );
}

/** The others carry on in a new record, and the game as it was joins the earlier ones. */
function askToLeave({ state, computers }: Match, seat: Seat, t: Text): void {
  const { game, carryOn } = kitOf(state.game);
  const { value: options, refusal } = attempt(() => carryOn?.(state, { without: [seat] }));
  if (refusal) update({ refused: { by: 'players', refusal } });
  if (!options) return;
  const act = (): void => {
    replaceMatch(
      matchOf(
        game.start(options),
        computers.filter((_, at) => at !== seat),
      ),
    );
  };
  const answers = [{ label: t.players.leave, act }];
  update({ question: { text: t.ask.leave(state.players[seat]), effect: t.ask.left, answers } });
}
