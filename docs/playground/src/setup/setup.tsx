import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createTable, cryptoDice, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import { current, hasBegun, replaceGame } from '../game/current.js';
import { describe, GAME_IDS, kitOf } from '../kits.js';
import { go } from '../links/address.js';
import { question } from '../messages.js';
import { followTable } from '../settle/own.js';
import { changeSettings } from '../storage/settings.js';
import { Alert, type Parent } from '../ui/controls.js';
import { Die } from '../ui/dice.js';
import { explain, say } from '../words/words.js';
import { changeDraft, draft, playersOf, withDice, withGhosts, type Draft } from './draft.js';
import { EarlierGames } from './earlier.js';
import { RulesCard } from './fields.js';
import { only, optionsOf, type Typed } from './options.js';
import { Seats } from './seats.js';

/** Three dice that bring a game to mind. */
const EMBLEMS: Readonly<Partial<Record<string, readonly number[]>>> = {
  aces: [2, 1, 5],
  horse: [6, 6, 6],
  farkle: [1, 5, 1],
  everest: [1, 2, 3],
  bunco: [3, 3, 3],
  mafia: [1, 6, 1],
};

/** The form for a new game: which dice, which game, who plays, and every house rule. */
export function Setup(): VNode {
  const form = draft.value;
  const { game, seats, realDice, rules } = form;
  const [refused, setRefused] = useState<{ form: Draft; refusal: Refusal | null }>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const badName = document.querySelector<HTMLElement>('#setup [aria-invalid=true]');
    if (badName) badName.focus();
    else setRefused({ form, refusal: start(form) });
  };
  const changeRules = (next: Typed): void => changeDraft({ rules: { ...rules, [game]: next } });
  const players = withGhosts(form).seats.map(({ name }) => name);
  return (
    <form id="setup" noValidate onSubmit={submit}>
      <h1 tabIndex={-1}>{say('newGame')}</h1>
      <div class="columns choices" role="radiogroup" aria-label={say('setup.whichDice')}>
        {(['real', 'screen'] as const).map((dice) => (
          <Choice
            group="dice"
            checked={realDice === (dice === 'real')}
            pick={() => changeDraft(withDice(form, dice === 'real'))}
          >
            <strong>{say(`setup.${dice}.title`)}</strong>
            <span>{say(`setup.${dice}.about`)}</span>
          </Choice>
        ))}
      </div>
      <div class="row games" role="radiogroup" aria-label={say('setup.game')}>
        {GAME_IDS.map((id) => (
          <Choice group="game" checked={id === game} pick={() => changeDraft({ game: id })}>
            <span class="dice">
              {(EMBLEMS[id] ?? [4, 5, 6]).map((face) => (
                <Die face={face} />
              ))}
            </span>
            <strong>{describe(id).title}</strong>
          </Choice>
        ))}
      </div>
      <p class="aside">
        {describe(game).summary} <a href={`#rules/${game}`}>{say('setup.learn')}</a>
      </p>
      <div class="columns">
        <Seats form={form} />
        <RulesCard
          key={game}
          game={game}
          seats={seats}
          typed={rules[game] ?? {}}
          change={changeRules}
        />
      </div>
      <div class="dock">
        <Alert>
          {refused?.form === form && refused.refusal && explain(refused.refusal, { game, players })}
        </Alert>
        <div class="actions">
          <button class="button primary" data-once>
            {say('setup.start')}
          </button>
          {current.value && (
            <a class="button" href="#play">
              {say('backToGame')}
            </a>
          )}
        </div>
      </div>
      <EarlierGames />
    </form>
  );
}

type ChoiceProps = Parent & { group: string; checked: boolean; pick: () => void };

function Choice({ group, checked, pick, children }: ChoiceProps): VNode {
  return (
    <label class="card choice">
      <input type="radio" name={group} checked={checked} onChange={pick} />
      {children}
    </label>
  );
}

/** Starts the game of a form, or tells why it cannot be. If one is under way, it asks first. */
function start(form: Draft): Refusal | null {
  const full = withGhosts(form);
  const { game, seats, realDice, rules } = full;
  const kit = kitOf(game);
  // A table with real dice keeps score by totals, where it can.
  const typed = { ...rules[game], totals: String(realDice) };
  const ids = seats.map(({ id }) => id);
  const options = { ...optionsOf(kit, typed, ids), players: seats.map(({ name }) => name.trim()) };
  const bots = playersOf(full).map((player) => player || null);
  const { value: table, refusal } = attempt(() =>
    createTable(kit, options, { bots, dice: realDice ? 'real' : cryptoDice() }),
  );
  if (refusal) return refusal;

  const act = (): void => {
    replaceGame(table);
    followTable(game);
    changeSettings({ typeDice: false });
    // A score is picked up once, and must not come back unseen in the next game.
    const isAgreed = (name: string): boolean => name in kit.options && !kit.options[name].resumes;
    const agreed = only(form.rules[game] ?? {}, isAgreed);
    changeDraft({ rules: { ...rules, [game]: agreed } });
    go('play');
  };
  const old = current.value;
  const answers = [{ label: say('ask.start'), act }];
  if (!old || old.state.result || !hasBegun(old)) act();
  else question.value = { text: say('ask.replace'), effect: say('ask.replaced'), answers };
  return null;
}
