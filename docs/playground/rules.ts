import { rulebook, type Rule } from 'dicecup';
import { app } from './store.js';
import type { Text } from './text/en.js';
import { heading, tabs } from './ui/controls.js';
import { h, type Tag } from './ui/dom.js';

const GAME_IDS = ['aces', 'horse'] as const;

/** The rules of both games. */
export function allRules(language?: Text['language']): Rule[] {
  return GAME_IDS.flatMap((game) => rulebook(game, { language }));
}

/** The rule with this id, quoted and linked, if there is one. */
export function citation(id: string | null | undefined, { language }: Text): Tag | null {
  const rule = allRules(language).find((each) => each.id === id);
  return rule ? h('p', { class: 'aside' }, ruleLink(rule.id, rule.title), `: ${rule.text}`) : null;
}

/** A link to a rule in the rulebook. */
export function ruleLink(id: string, text: string): Tag {
  return h('a', { href: `#rules/${id}` }, text);
}

/** The rulebook, opened at a game such as `horse`, or at a rule such as `horse.ties`. */
export function rulesView(place: string, t: Text): Tag {
  const game = place.startsWith('horse') ? 'horse' : 'aces';
  const rules = rulebook(game, { language: t.language });
  return h(
    'div',
    { id: 'rules' },
    heading(t.rules.title),
    tabs(
      t.setup.game,
      GAME_IDS.map((id) => [`#rules/${id}`, t.games[id], id === game]),
    ),
    h('p', { class: 'aside' }, t.rules.about),
    ...rules.map((rule) => ruleCard(rule, rule.id === place, t)),
  );
}

function ruleCard(rule: Rule, cited: boolean, t: Text): Tag {
  const { id, title, text, basis, why, options } = rule;
  const labels: Readonly<Record<string, string | undefined>> = t.options;
  const changedBy = options.map((option) => labels[option] ?? option).join(', ');
  return h(
    'article',
    { id, class: 'card rule', tabindex: -1, 'aria-label': title, 'data-cited': cited },
    h('header', {}, h('h2', {}, title), h('span', { class: `badge ${basis}` }, t.rules[basis])),
    h('p', {}, text),
    why && h('p', { class: 'aside' }, h('b', {}, `${t.rules.why}: `), why),
    changedBy && h('p', { class: 'aside' }, h('b', {}, `${t.houseRules}: `), changedBy),
    cited && app.match && h('a', { href: '#play' }, t.backToGame),
  );
}
