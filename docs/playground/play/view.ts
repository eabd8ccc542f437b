import { explain } from 'dicecup';
import { changeSettings } from '../storage.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { heading, spoken, toggle } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { acesTable } from './aces-table.js';
import { horseScores } from './horse-scores.js';
import { horseTable } from './horse-table.js';
import { logView } from './log.js';
import { personToChoose, type Match } from './match.js';
import { turnControls } from './turn.js';

/** A game in progress. */
export function playView(match: Match, t: Text): Tag {
  const { state } = match;
  return h(
    'div',
    { id: 'match' },
    h('div', { class: 'title' }, heading(t.games[state.game]), h('a', { href: '#new' }, t.newGame)),
    h(
      'div',
      { class: 'board' },
      state.game === 'aces' ? acesTable(match, state, t) : horseTable(match, state, t),
      turnControls(match, t),
      call(match, t),
      state.game === 'horse' && horseScores(match, state, t),
      h('p', { class: 'aside odds' }, app.settings.odds && !state.result && aboutOdds(match, t)),
    ),
    h('div', { class: 'side' }, switches(t), logView(match, t)),
  );
}

/** Whose turn it is, or who won. A screen reader also hears all of the latest move. */
function call(match: Match, t: Text): Tag {
  const { state, steps } = match;
  const events = steps.at(-1)?.events ?? [];
  const told = events.map((each) =>
    explain(each, { language: t.language, players: state.players }),
  );
  const headline = state.turn === null ? told.pop() : t.play.toPlay(state.players[state.turn]);
  const outcome = told.findLast((_, at) => ['horse-won', 'tied'].includes(events[at].type));
  const choosing = personToChoose(match);
  return h(
    'div',
    { class: 'call', 'data-over': state.turn === null },
    h(
      'p',
      { role: 'status' },
      spoken(`${app.undone ? t.play.undone : told.join(' ')} `),
      h('strong', {}, headline ?? ''),
    ),
    h('p', { class: 'aside' }, choosing ? t.play.tapToKeep : (outcome ?? told.join(' '))),
  );
}

function aboutOdds({ state }: Match, t: Text): string {
  const { analysis } = app;
  if (!analysis) return t.play.thinking;
  if (!analysis.refusal) return t.play.oddsOf[state.game];
  return `${t.play.noOdds} ${explain(analysis.refusal, { language: t.language })}`;
}

function switches(t: Text): Tag {
  const toggles = (['odds', 'realDice', 'quick'] as const).map((name) =>
    toggle(t.play[name], app.settings[name], (on) => {
      changeSettings({ [name]: on });
    }),
  );
  return h('div', { class: 'card switches' }, ...toggles);
}
