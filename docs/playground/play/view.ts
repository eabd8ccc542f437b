import { referee } from 'pubdice';
import { boardOf } from '../boards/boards.js';
import type { Scene } from '../boards/board.js';
import { describe, wordingOf } from '../games.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, heading, spoken, toggle } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { choicesOf } from './choices.js';
import { afterRedo, afterUndo, canRedo, canUndo } from './history.js';
import { logView, waitingView } from './log.js';
import { moverOf, type Match } from './match.js';
import { show, unlessTyped } from './moves.js';
import { oddsView } from './odds.js';
import { playersView } from './players.js';
import { turnControls } from './turn.js';

/** How many sentences of the latest move stand under the table. The log has them all. */
const MOST_TOLD = 5;

/** A game in progress. The dock, with whose turn it is and their buttons, never leaves the screen. */
export function playView(match: Match, t: Text): Tag {
  const scene = { match, choices: choicesOf(match), t };
  const board = boardOf(scene);
  const { title } = describe(match.state.game, t);
  return h(
    'div',
    { id: 'match' },
    h(
      'div',
      { class: 'board' },
      h('div', { class: 'title' }, heading(title), h('a', { href: '#new' }, t.newGame)),
      board.felt,
      h('div', { class: 'dock', 'data-pad': true }, call(scene), ...turnControls(scene, board)),
      h(
        'div',
        { class: 'stack below' },
        !match.state.result && h('p', { class: 'aside told' }, told(scene)),
        waitingView(match, t),
        ...board.scores,
        oddsView(match, t),
        // Well away from the button that made the last move, so that a late tap cannot hide the winner.
        match.state.result &&
          h('a', { class: 'button primary again', href: '#new', 'data-home': true }, t.play.again),
      ),
    ),
    h('div', { class: 'side' }, switches(t), playersView(match, t), logView(match, t)),
  );
}

function sentencesOf({ match: { state, steps }, t }: Scene): string[] {
  return (steps.at(-1)?.events ?? []).map((event) => referee.explain(event, wordingOf(state, t)));
}

/** Whose turn it is or who won, between Undo and Redo. A screen reader also hears the latest move. */
function call(scene: Scene): Tag {
  const { match, t } = scene;
  const mover = moverOf(match);
  const sentences = sentencesOf(scene);
  const headline = mover === null ? sentences.pop() : t.play.toPlay(match.state.players[mover]);
  const undo = (): void => {
    const before = afterUndo(match);
    show(before, { undone: before.steps !== match.steps, hinted: null });
  };
  const redo = (): void => {
    unlessTyped(match, t, () => {
      show(afterRedo(match));
    });
  };
  return h(
    'div',
    { class: 'call', 'data-over': mover === null },
    button({ class: 'button tool' }, canUndo(match) && undo, icon('undo'), t.play.undo),
    h(
      'p',
      { role: 'status' },
      spoken(`${app.undone ? t.play.undone : sentences.join(' ')} `),
      h('strong', {}, headline ?? ''),
    ),
    button({ class: 'button tool' }, canRedo(match) && redo, icon('redo'), t.play.redo),
  );
}

/** What to do now, or else the start of what has just happened. */
function told(scene: Scene): string {
  const { choices, t } = scene;
  if (choices.keeping) return t.play.tapToKeep;
  if (choices.offers.length > 1) return t.play.pickNumbers;
  return sentencesOf(scene).slice(0, MOST_TOLD).join(' ');
}

function switches(t: Text): Tag {
  const toggles = (['odds', 'realDice', 'quick'] as const).map((name) =>
    toggle(t.play[name], app.settings[name], (on) => {
      update({ settings: { ...app.settings, [name]: on } });
    }),
  );
  return h('div', { class: 'card switches' }, ...toggles);
}
