import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { referee } from 'pubdice';
import { attempt } from '../attempt.js';
import { current } from '../game/current.js';
import { describe, GAME_IDS, kitOf } from '../kits.js';
import { kindOf, visited } from '../links/route.js';
import { GAME_OF } from '../settle/disputes.js';
import { judgedGame } from '../settle/quarrel.js';
import { draft } from '../setup/draft.js';
import { optionsOf } from '../setup/options.js';
import { BoxField, Tabs } from '../ui/controls.js';
import { say, wording } from '../words/words.js';
import { gameAt, RuleCard, rulesFor, RulesInForce, type HouseRules } from './rule.js';

/** The game that the visitor is busy with, or was before opening the rules. */
export function gameAtHand(): string {
  const { page } = visited.value;
  const kind = kindOf(page.split('?')[0]);
  if (kind && kind !== 'game') return GAME_OF[kind];
  if (kind && judgedGame.value) return judgedGame.value;
  return (page !== 'new' && current.value?.state.game) || draft.value.game;
}

/** A game's rules go by the game under way, or else by the form for a new one if that is sound. */
function houseRulesOf(game: string): HouseRules & { whose: 'table' | 'own' } {
  const state = current.value?.state;
  if (state?.game === game && visited.value.page !== 'new')
    return { game, rules: state.rules, whose: 'table' };
  const kit = kitOf(game);
  const options = { ...optionsOf(kit, draft.value.rules[game] ?? {}), players: kit.players.min };
  return { game, rules: attempt(() => kit.game.start(options)).value?.rules ?? {}, whose: 'own' };
}

/** The rulebook, opened at a game or a rule, and a search of it. */
export function Rulebook({ place }: { place: string }): VNode {
  const game = gameAt(place, gameAtHand());
  const table = houseRulesOf(game);
  const [search, setSearch] = useState({ place, text: '' });
  const text = search.place === place ? search.text : '';
  const found = text.trim() ? rulesFor(text, table) : null;
  const { page } = visited.value;
  return (
    <div id="rules" class="stack">
      <h1 tabIndex={-1}>{say('rules.title')}</h1>
      <Tabs
        label={say('setup.game')}
        links={GAME_IDS.map((id) => [`#rules/${id}`, describe(id).title, id === game])}
      />
      <div class="callout in-force">
        <RulesInForce {...table} />
      </div>
      <BoxField
        label={say('rules.search')}
        value={text}
        change={(typed) => setSearch({ place, text: typed })}
      />
      <div class="stack found" role="status">
        {found?.length === 0 && <p class="card">{say('rules.noneFound')}</p>}
        {found?.some(({ id }) => gameAt(id, game) !== game) && (
          <p>{say('rules.elsewhere', { game: describe(game).title })}</p>
        )}
        {found?.map((rule) => (
          <RuleCard rule={rule} found />
        ))}
      </div>
      <p>{describe(game).summary}</p>
      <p class="aside">{say('rules.about')}</p>
      {referee.rulebook(game, wording(table)).map((rule) => (
        <RuleCard key={rule.id} rule={rule} cited={rule.id === place}>
          {rule.id === place && (
            <a class="button" href={`#${page}`}>
              {say(page === 'play' && current.value ? 'backToGame' : 'rules.back')}
            </a>
          )}
        </RuleCard>
      ))}
    </div>
  );
}
