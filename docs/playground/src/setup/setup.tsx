import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createTable, cryptoDice, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import { current, hasBegun, replaceGame } from '../game/current.js';
import { describe, GAME_IDS, kitOf } from '../kits.js';
import { go } from '../links/address.js';
import { question } from '../messages.js';
import { followTable } from '../settle/own.js';
import { changeSettings } from '../storage/settings.js';
import { Alert } from '../ui/controls.js';
import { Die } from '../ui/dice.js';
import { explain, say } from '../words/words.js';
import {
  changeDraft,
  draft,
  playersOf,
  typedRules,
  withDice,
  withGhosts,
  type Draft,
} from './draft.js';
import { EarlierGames } from './earlier.js';
import { OptionFields, PresetField } from './fields.js';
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
  const { game, seats, realDice } = form;
  const [refused, setRefused] = useState<{ form: Draft; refusal: Refusal | null }>();
  const submit = (event: Event): void => {
    event.preventDefault();
    const badName = document.querySelector<HTMLElement>('#setup [aria-invalid=true]');
    if (badName) badName.focus();
    else setRefused({ form, refusal: start(form) });
  };
  const players = withGhosts(form).seats.map(({ name }) => name);
  return (
    <form id="setup" noValidate onSubmit={submit}>
      <h1 tabIndex={-1}>{say('newGame')}</h1>
      <div class="choices" role="radiogroup" aria-label={say('setup.whichDice')}>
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
      <div class="choices games" role="radiogroup" aria-label={say('setup.game')}>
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
        <HouseRules key={game} game={game} seats={seats} rules={form.rules} />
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

function Choice({
  group,
  checked,
  pick,
  children,
}: {
  group: string;
  checked: boolean;
  pick: () => void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={checked} onChange={pick} />
      {children}
    </label>
  );
}

/** A game's presets and options. Those that only pick up a game are folded away, unless they are set. */
function HouseRules({ game, seats, rules }: Pick<Draft, 'game' | 'seats' | 'rules'>): VNode {
  const typed = rules[game] ?? {};
  const form = {
    game,
    seats,
    typed,
    change: (next: Typed) => changeDraft({ rules: { ...rules, [game]: next } }),
  };
  const { options } = kitOf(game);
  const names = Object.keys(options).filter(
    (name) => options[name].kind !== 'sheets' && name !== 'totals',
  );
  const agreed = names.filter((name) => !options[name].resumes);
  const resuming = names.filter((name) => options[name].resumes);
  const pickedUp = Object.keys(only(typed, (name) => resuming.includes(name))).length > 0;
  return (
    <section class="card">
      <h2>{say('houseRules')}</h2>
      <PresetField {...form} names={agreed} />
      <OptionFields {...form} names={agreed} />
      {resuming.length > 0 && (
        <details open={pickedUp}>
          <summary>{say('setup.resume')}</summary>
          <OptionFields {...form} names={resuming} />
        </details>
      )}
    </section>
  );
}

/** Starts the game of a form, or tells why it cannot be. If one is under way, it asks first. */
function start(form: Draft): Refusal | null {
  const full = withGhosts(form);
  const { game, seats, realDice, rules } = full;
  const kit = kitOf(game);
  const options = {
    ...optionsOf(
      kit,
      typedRules(full),
      seats.map(({ id }) => id),
    ),
    players: seats.map(({ name }) => name.trim()),
  };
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
    const agreed = only(
      form.rules[game] ?? {},
      (name) => name in kit.options && !kit.options[name].resumes,
    );
    changeDraft({ rules: { ...rules, [game]: agreed } });
    go('play');
  };
  const old = current.value;
  const answers = [{ label: say('ask.start'), act }];
  if (!old || old.state.result || !hasBegun(old)) act();
  else question.value = { text: say('ask.replace'), effect: say('ask.replaced'), answers };
  return null;
}
