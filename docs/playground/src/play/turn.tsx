// The buttons with which a person takes a turn.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { referee, type GameState, type Hint, type MoveButton } from 'pubdice';
import type { Board } from '../boards/board.js';
import { analyst, reportFailure } from '../game/analysts.js';
import type { Match } from '../game/saved.js';
import { describe, verbOf } from '../kits.js';
import { changeSettings } from '../storage/settings.js';
import { Alert, Button } from '../ui/controls.js';
import { FacePad } from '../ui/pads.js';
import { say, wording, words } from '../words/words.js';
import { allowsTotals, refused, report, unlessTyped, whyRefused } from './moves.js';

interface Props {
  match: Match;
  board: Board;
}

/** The pad for real dice, a button for each type of move, and the hint. */
export function Turn({ match, board, solution }: Props & { solution: object | undefined }): VNode {
  const { table, state, person, real, buttons, draft } = match;
  const [asked, setAsked] = useState<{ state: GameState; hint?: Hint | undefined }>();
  const { hint } = asked?.state === state ? asked : {};
  const types = board.moves ?? Object.keys(describe(state.game).moves);
  const main =
    hint?.move.type ??
    types.find((type) => buttonOf(match, type)) ??
    buttons.at(0)?.move.type ??
    'roll';
  const offers = buttons.flatMap(({ move }) => (move.numbers ? [move.numbers] : []));
  const wanted = Math.max(0, ...buttons.map(({ dice }) => dice));

  async function takeHint(): Promise<void> {
    setAsked({ state });
    const best = await analyst('hint').hint(state, solution).catch(reportFailure);
    if (!best || table.get().state !== state) return;
    table.select({ keep: best.move.type === 'roll' ? undefined : match.view.kept, ...best.move });
    setAsked({ state, hint: best });
  }

  if (board.totals) {
    return (
      <>
        {board.totals.controls}
        <Alert>{obstacle(match, 0)}</Alert>
      </>
    );
  }

  const betweenThrows = match.dice.every(({ locked }) => locked);
  const mayTotal = allowsTotals(state) && real[0] && person !== null && betweenThrows;
  return (
    <>
      {real[0] && offers.length === 0 && (
        <FacePad
          label={say('play.realDice')}
          faces={draft.faces}
          size={wanted}
          change={table.enter}
          letters={board.letters}
        />
      )}
      {offers.length > 0 && (
        <div class="row offers" role="group" aria-label={say('play.offers')}>
          {offers.map((numbers) => (
            <Button
              aria-pressed={offers.length === 1 || numbers.join() === draft.numbers.join()}
              press={() => table.select({ numbers })}
            >
              {numbers.join(', ')}
            </Button>
          ))}
        </div>
      )}
      <div class="actions">
        {types.map((type) => (
          <Move key={type} match={match} board={board} type={type} main={type === main} />
        ))}
        {mayTotal ? (
          <Button once press={() => unlessTyped(match, () => changeSettings({ typeDice: false }))}>
            {say('play.typeTotals')}
          </Button>
        ) : (
          types.length > 1 && (
            <Button press={person !== null && takeHint}>{say('play.hint')}</Button>
          )
        )}
      </div>
      <p class="callout hint" role="status">
        {asked?.state === state &&
          (hint ? referee.explainHint(state, hint, wording(state)) : say('play.thinking'))}
      </p>
      <Alert>{obstacle(match, wanted)}</Alert>
    </>
  );
}

/** The table's button for a type of move. Of several, it is the one whose numbers are chosen. */
function buttonOf({ buttons, draft }: Match, type: string): MoveButton | undefined {
  const alike = buttons.filter(({ move }) => move.type === type);
  return alike.length === 1
    ? alike[0]
    : alike.find(({ move }) => move.numbers?.join() === draft.numbers.join());
}

/** Each type of move keeps its place from turn to turn, whether or not it can be made. */
function Move({ match, board, type, main }: Props & { type: string; main: boolean }): VNode {
  const { table, state, real, buttons, dice, draft } = match;
  const button = buttonOf(match, type);
  const count = button?.dice ?? 0;
  const typesDice = real[0] && count > 0;
  const play = (): boolean => report(table.play(button?.move ?? type));

  function choose(): void {
    const typed = buttons.find((other) => other.dice > 0 && other.dice === draft.faces.length);
    const answers = typed && [
      { label: say('ask.countTyped'), act: () => report(table.play(typed.move)) },
    ];
    // A move that will be refused drops nothing, and pressing it tells why.
    if (!button || button.refusal) play();
    else unlessTyped(match, play, answers);
  }

  const keeping = dice.some(({ locked }) => !locked);
  const ready = type === 'roll' ? count > 0 : keeping || !!button;
  const verb = type === 'roll' && real[0] ? say('play.enter') : verbOf(state.game, type);
  const label =
    count > 0
      ? `${verb} ${words.value.dice(count)}`
      : [verb, ...(button?.move.numbers ?? [])].join(' ');
  return (
    <Button
      id={type}
      once
      primary={main}
      data-home={main}
      data-confirm={typesDice}
      press={typesDice ? draft.faces.length === count && play : ready && choose}
    >
      {(button && board.label?.(button)) ?? label}
    </Button>
  );
}

/** Why a press was refused, or why the dice as they are marked and typed cannot be thrown. */
function obstacle(match: Match, wanted: number): string | false {
  const { state, dice, draft } = match;
  const marking = dice.some(({ marked, locked }) => marked && !locked);
  const refusal =
    refused.value?.match === match
      ? refused.value.refusal
      : marking && buttonOf(match, 'roll')?.refusal;
  if (refusal) return whyRefused(refusal, state);
  return (
    wanted > 0 &&
    draft.faces.length > wanted &&
    say('play.surplus', { typed: draft.faces.length, wanted })
  );
}
