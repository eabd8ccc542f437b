import type { VNode } from 'preact';
import { referee, type Rule, type Wording } from 'pubdice';
import { attempt } from '../attempt.js';
import { describe, GAME_IDS, kitOf } from '../kits.js';
import { agreedRules } from '../setup/options.js';
import { Remark, type Parent } from '../ui/controls.js';
import { say, wording } from '../words/words.js';

/** A game, and the options that it is played by. */
export interface HouseRules {
  readonly game: string;
  readonly rules: object;
}

/** The game that a place in the rules belongs to. A rule of any table belongs to the one at hand. */
export function gameAt(place: string, atHand = GAME_IDS[0]): string {
  return GAME_IDS.find((id) => id === place.split('.')[0]) ?? atHand;
}

/** The rule with this id, if there is one. */
export function findRule(id: string, under: Wording = {}): Rule | undefined {
  return referee.rulebook(gameAt(id, under.game), under).find((rule) => rule.id === id);
}

/** The rules that answer a question. If the table's game has none, any game's do. */
export function rulesFor(text: string, table: HouseRules | undefined): readonly Rule[] {
  // A text that is too long to be a question is refused.
  const rules = attempt(() => referee.ask(text, wording(table))).value;
  return table && rules?.length === 0 ? rulesFor(text, undefined) : (rules ?? []);
}

type CitationProps = { id: string | null | undefined; under: HouseRules | null };

/** A rule, linked and quoted as it reads under the options. */
export function Citation({ id, under }: CitationProps): VNode | null {
  const rule = id && findRule(id, wording(under ?? {}));
  return rule ? (
    <p class="aside">
      <a href={`#rules/${rule.id}`}>{rule.title}</a>: {rule.text}
    </p>
  ) : null;
}

type CardProps = Parent & { rule: Rule; found?: boolean; cited?: boolean };

/** A rule in full. One that is `found` by a search says which game it is of, and links to its place. */
export function RuleCard({ rule, found, cited, children }: CardProps): VNode {
  const { id, title, text, basis, why, options } = rule;
  const game = gameAt(id, '');
  const labels = Object.entries(game ? describe(game).options : {});
  const changedBy = labels.flatMap(([name, { label }]) => (options.includes(name) ? label : []));
  return (
    <article
      id={found ? undefined : id}
      class="card rule"
      tabIndex={-1}
      aria-label={title}
      data-cited={cited}
    >
      <header class="row spread">
        <h2>{title}</h2>
        <span class={`badge ${basis}`}>{say(`rules.basis.${basis}`)}</span>
      </header>
      <p>{text}</p>
      {why && <Remark label={say('rules.why')}>{why}</Remark>}
      {changedBy.length > 0 && <Remark label={say('houseRules')}>{changedBy.join(', ')}</Remark>}
      {found && game && (
        <p class="aside">
          <a href={`#rules/${id}`}>{say('rules.inRulesOf', { game: describe(game).title })}</a>
        </p>
      )}
      {children}
    </article>
  );
}

type Whose = 'table' | 'link' | 'own';

/** The house rules that an answer goes by, and whose they are. Only what is not usual is named. */
export function RulesInForce({ game, rules, whose }: HouseRules & { whose: Whose }): VNode {
  const { title, options: labels } = describe(game);
  const unusual = Object.entries(agreedRules(kitOf(game), rules)).map(
    ([name, value]) =>
      `${labels[name].label}: ${{ [value]: value, ...labels[name].choices }[value]}`,
  );
  return (
    <p>
      <b>{say(`rules.whose.${whose}`, { game: title })} </b>
      {unusual.join(' · ') || say('rules.usual')}
    </p>
  );
}
