import { explain, formatNotation } from 'dicecup';
import { ruleLink } from '../rules.js';
import { update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { recordOfMatch, type Match } from './match.js';

/** The log is cut by this many moves at a time, so that its lines seldom shift under a reader. */
const CHUNK = 200;

/** The game so far, each line a link to its rule, and the ways to take the game elsewhere. */
export function logView(match: Match, t: Text): Tag {
  const { state, steps } = match;
  const wording = { language: t.language, players: state.players };
  const from = Math.max(Math.floor(steps.length / CHUNK) - 1, 0) * CHUNK;
  const moves = steps.slice(from).map(({ events }) => {
    const lines = events.map((event) => ruleLink(event.rule, explain(event, wording)));
    return h('li', {}, ...lines);
  });

  const notation = (): string => formatNotation(recordOfMatch(match), wording);
  const save = (): void => {
    download(`${state.game}.txt`, notation());
  };
  const refer = (): void => {
    update({ notation: notation() });
    location.hash = 'settle/game';
  };
  return h(
    'section',
    { class: 'card log' },
    h('h2', {}, t.log.title),
    h('p', { class: 'aside' }, from > 0 ? t.log.cut : steps.length > 0 ? t.log.help : t.log.empty),
    h('div', { class: 'actions' }, button({}, save, t.log.save), button({}, refer, t.log.refer)),
    h('div', { class: 'scroller' }, h('ol', {}, ...moves)),
  );
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
}
