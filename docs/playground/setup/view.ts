import { referee } from 'pubdice';
import { attempt } from '../attempt.js';
import { describe, kitOf } from '../games.js';
import { hasBegun, matchOf } from '../play/match.js';
import { replaceMatch } from '../play/moves.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { heading } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { diceCards, gameCards } from './cards.js';
import { computersOf, type Draft } from './draft.js';
import { earlierGames } from './earlier.js';
import { houseRules } from './house-rules.js';
import { optionsOf } from './options.js';
import { seatList } from './seats.js';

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
    diceCards(draft, change, t),
    gameCards(draft, change, t),
    h(
      'p',
      { class: 'aside' },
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
  const answers = [{ label: t.ask.start, act }];
  if (!match || match.state.result || !hasBegun(match)) act();
  else update({ question: { text: t.ask.replace, effect: t.ask.replaced, answers } });
}
