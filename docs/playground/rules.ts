import { referee, type Rule, type Wording } from 'pubdice';
import { describe, GAME_IDS } from './games.js';
import { app } from './store.js';
import type { Text } from './text/en.js';
import { heading, tabs } from './ui/controls.js';
import { h, type Tag } from './ui/dom.js';

/** The game that a place in the rules belongs to. A rule of any table belongs to the one at hand. */
export function gameAt(place: string, atHand = GAME_IDS[0]): string {
  return GAME_IDS.find((id) => id === place.split('.')[0]) ?? atHand;
}

/** Whether there is a game such as `horse`, or a rule such as `horse.ties`. */
export function isRulePlace(place: string): boolean {
  return GAME_IDS.includes(place) || findRule(place, {}) !== undefined;
}

function findRule(id: string, wording: Wording): Rule | undefined {
  return referee.rulebook(gameAt(id, wording.game), wording).find((rule) => rule.id === id);
}

/** The rule with this id, if there is one, linked and quoted as it reads under the options. */
export function citation(id: string | null | undefined, wording: Wording): Tag | null {
  const rule = id && findRule(id, wording);
  return rule ? h('p', { class: 'aside' }, ruleLink(rule.id, rule.title), `: ${rule.text}`) : null;
}

/** A link to a rule in the rulebook. */
export function ruleLink(id: string, text: string): Tag {
  return h('a', { href: `#rules/${id}` }, text);
}

/** The rulebook, opened at a game or a rule. The game at hand is worded by its house rules. */
export function rulesView(place: string, atHand: Wording, t: Text): Tag {
  const game = gameAt(place, atHand.game);
  const rules = referee.rulebook(game, {
    ...(game === atHand.game && atHand),
    language: t.language,
  });
  return h(
    'div',
    { id: 'rules' },
    heading(t.rules.title),
    tabs(
      t.setup.game,
      GAME_IDS.map((id) => [`#rules/${id}`, describe(id, t).title, id === game]),
    ),
    h('p', {}, describe(game, t).summary),
    h('p', { class: 'aside' }, t.rules.about),
    ...rules.map((rule) => ruleCard(game, rule, rule.id === place, t)),
  );
}

function ruleCard(game: string, rule: Rule, cited: boolean, t: Text): Tag {
  const { id, title, text, basis, why, options } = rule;
  const labels = Object.entries(describe(game, t).options).filter(([name]) =>
    options.includes(name),
  );
  const changedBy = labels.map(([, { label }]) => label).join(', ');
  const { page } = app.visited;
  return h(
    'article',
    { id, class: 'card rule', tabindex: -1, 'aria-label': title, 'data-cited': cited },
    h('header', {}, h('h2', {}, title), h('span', { class: `badge ${basis}` }, t.rules[basis])),
    h('p', {}, text),
    why && h('p', { class: 'aside' }, h('b', {}, `${t.rules.why}: `), why),
    changedBy && h('p', { class: 'aside' }, h('b', {}, `${t.houseRules}: `), changedBy),
    cited &&
      h(
        'a',
        { class: 'button', href: `#${page}` },
        page === 'play' && app.match ? t.backToGame : t.rules.back,
      ),
  );
}
