import { referee } from 'dicecup';
import { attempt } from '../attempt.js';
import { describe, GAME_IDS, kitOf } from '../games.js';
import { hasBegun, matchOf } from '../play/match.js';
import { replaceMatch } from '../play/moves.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { heading, radioCard } from '../ui/controls.js';
import { die } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { computersOf, withDice, type Draft } from './draft.js';
import { earlierGames } from './earlier.js';
import { houseRules } from './house-rules.js';
import { optionsOf } from './options.js';
import { seatList } from './seats.js';

/** Three dice that bring a game to mind. A game that is not here gets `ANY_EMBLEM`. */
const EMBLEMS: Readonly<Partial<Record<string, readonly number[]>>> = {
  aces: [2, 1, 5],
  horse: [6, 6, 6],
  farkle: [1, 5, 1],
  everest: [1, 2, 3],
  bunco: [3, 3, 3],
  mafia: [1, 6, 1],
};
const ANY_EMBLEM = [4, 5, 6];

function change(changes: Partial<Draft>): void {
  update({ draft: { ...app.draft, ...changes }, refused: null });
}

/** The form for a new game: which dice, which game, who plays, and every house rule. */
export function setupView(t: Text): Tag {
  const { draft, match, refused } = app;
  const { game } = draft;
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    start(t);
  };
  const players = draft.seats.map(({ name }) => name);
  const refusal = refused?.by === 'setup' && refused.refusal;
  return h(
    'form',
    { id: 'setup', novalidate: true, onsubmit },
    heading(t.newGame),
    h(
      'div',
      { class: 'choices kinds', role: 'radiogroup', 'aria-label': t.setup.whichDice },
      diceCard(true, t),
      diceCard(false, t),
    ),
    h(
      'div',
      { class: 'choices games', role: 'radiogroup', 'aria-label': t.setup.game },
      ...GAME_IDS.map((id) => gameCard(id, t)),
    ),
    h(
      'p',
      { class: 'aside summary' },
      `${describe(game, t).summary} `,
      h('a', { href: `#rules/${game}` }, t.setup.learn),
    ),
    h(
      'div',
      { class: 'columns' },
      h('section', { class: 'card' }, h('h2', {}, t.players.title), ...seatList(draft, change, t)),
      houseRules(draft, change, t),
    ),
    h(
      'div',
      { class: 'dock' },
      h(
        'p',
        { class: 'refusal', role: 'alert' },
        refusal && referee.explain(refusal, { language: t.language, game, players }),
      ),
      h(
        'div',
        { class: 'actions' },
        h('button', { class: 'button primary', 'data-once': true }, t.setup.start),
        match && h('a', { class: 'button', href: '#play' }, t.backToGame),
      ),
    ),
    earlierGames(t),
  );
}

function start(t: Text): void {
  const { draft, match, settings } = app;
  const badName = document.querySelector<HTMLElement>('#setup [aria-invalid=true]');
  badName?.focus();
  if (badName) return;

  const kit = kitOf(draft.game);
  const players = draft.seats.map(({ name }) => name.trim());
  const rules = optionsOf(
    kit,
    draft.rules[draft.game] ?? {},
    draft.seats.map(({ id }) => id),
  );
  const { value: state, refusal } = attempt(() => kit.game.start({ ...rules, players }));
  if (refusal) {
    update({ refused: { by: 'setup', refusal } });
    return;
  }
  const act = (): void => {
    update({ settings: { ...settings, realDice: draft.realDice } });
    replaceMatch(matchOf(state, computersOf(draft)));
  };
  if (!match || match.state.result || !hasBegun(match)) act();
  else update({ question: { text: t.ask.replace, answers: [{ label: t.ask.start, act }] } });
}

function diceCard(real: boolean, t: Text): Tag {
  const { title, about } = real ? t.setup.realDice : t.setup.screenDice;
  const pick = (): void => {
    change(withDice(app.draft, real));
  };
  return radioCard(
    'dice',
    app.draft.realDice === real,
    pick,
    h('strong', {}, title),
    h('span', {}, about),
  );
}

function gameCard(game: string, t: Text): Tag {
  const pick = (): void => {
    change({ game });
  };
  const emblem = h(
    'span',
    { class: 'dice' },
    ...(EMBLEMS[game] ?? ANY_EMBLEM).map((face) => die(face)),
  );
  return radioCard(
    'game',
    app.draft.game === game,
    pick,
    emblem,
    h('strong', {}, describe(game, t).title),
  );
}
