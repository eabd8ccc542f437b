// Changes to the players of a game under way.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal, Seat } from 'pubdice';
import { attempt } from '../attempt.js';
import { typeIn, typing } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { question } from '../messages.js';
import { changeDraft, draft } from '../setup/draft.js';
import { nameFault, PlayerSelect } from '../setup/seats.js';
import { Alert, Box, Button, type Press } from '../ui/controls.js';
import { explain, say } from '../words/words.js';
import { unlessTyped } from './moves.js';

/** Each player's name, who plays the seat, and the ways to leave and to join. */
export function Players({ match }: { match: Match }): VNode {
  const { kit, table, state } = match;
  const [refused, setRefused] = useState<{ match: Match; text: string }>();
  const [newcomer, setNewcomer] = useState('');
  const mayChange = !!kit.carryOn && !state.result;
  const mayJoin = mayChange && kit.players.step === 1 && state.players.length < kit.players.max;

  function refuse(refusal: Refusal, advice = ''): void {
    setRefused({ match, text: `${explain(refusal, state)} ${advice}`.trim() });
  }

  function askToLeave(seat: Seat): void {
    const name = state.players[seat];
    const { refusal } = attempt(() => kit.carryOn?.(state, { without: [seat] }));
    if (refusal) return refuse(refusal, say('players.instead'));
    const act = (): void => {
      const late = table.leave([seat]);
      if (late) return refuse(late);
      typeIn({ names: {}, total: '', buncos: [] });
      // The next game is likely to have the same players.
      changeDraft({ seats: draft.value.seats.filter((each) => each.name !== name) });
    };
    const effect = say('ghosts' in kit.options ? 'ask.leftToGhost' : 'ask.left');
    const answers = [{ label: say('players.leave'), act }];
    question.value = { text: say('ask.leave', { name }), effect, answers };
  }

  function join(event: Event): void {
    event.preventDefault();
    const refusal = table.join(newcomer.trim());
    if (refusal) refuse(refusal);
    else setNewcomer('');
  }

  return (
    <details class="card">
      <summary>{say('players.change')}</summary>
      <ol class="ruled roster">
        {state.players.map((_, seat) => (
          <Row match={match} seat={seat} leave={mayChange && (() => askToLeave(seat))} />
        ))}
        {mayJoin && (
          <li>
            <p class="aside">{say('players.aboutJoining')}</p>
            <form class="row" onSubmit={join}>
              <Box label={say('players.newcomer')} value={newcomer} change={setNewcomer} />
              <button class="button">{say('players.join')}</button>
            </form>
          </li>
        )}
      </ol>
      {!kit.carryOn && <p class="aside">{say('players.noLeaving')}</p>}
      <Alert>{refused?.match === match && refused.text}</Alert>
    </details>
  );
}

function Row({ match, seat, leave }: { match: Match; seat: Seat; leave: Press }): VNode {
  const { table, state, bots, person } = match;
  const name = state.players[seat];
  const { [seat]: typed = name, ...otherNames } = typing.value.names;
  const fault = typed !== name && nameFault(state.players.with(seat, typed.trim()), seat);
  const bot = bots[seat];

  function rename(event: Event): void {
    event.preventDefault();
    if (fault || table.rename(seat, typed.trim())) return;
    typeIn({ names: otherNames });
    const seats = draft.value.seats.map((each) =>
      each.name === name ? { ...each, name: typed.trim() } : each,
    );
    changeDraft({ seats });
  }

  return (
    <li>
      <form class="row" onSubmit={rename}>
        <Box
          label={say('setup.nameOf', { player: name })}
          invalid={!!fault}
          value={typed}
          change={(text) => typeIn({ names: { ...otherNames, [seat]: text } })}
        />
        {typed !== name && <button class="button">{say('players.rename')}</button>}
      </form>
      <PlayerSelect
        label={name}
        value={bot !== null && bot !== 'own' && bot}
        change={(level) => {
          const handOver = (): unknown => table.setBot(seat, level || null);
          if (seat === person) unlessTyped(match, handOver);
          else handOver();
        }}
      />
      {leave && (
        <Button once aria-label={say('players.leaveOf', { name })} press={leave}>
          {say('players.leave')}
        </Button>
      )}
      <Alert>{fault}</Alert>
    </li>
  );
}
