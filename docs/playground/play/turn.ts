// The buttons with which a person takes a turn.
import { explain, scriptedDice } from 'dicecup';
import { attempt } from '../attempt.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { facePad, typeFaces } from '../ui/face-pad.js';
import { hintText } from './hint.js';
import {
  GAMES,
  lastOwnStep,
  personToChoose,
  personToPlay,
  type Match,
  type Move,
} from './match.js';
import { play, undo } from './moves.js';

/** Roll, stand, hint and undo, and the pad for real dice. */
export function turnControls(match: Match, t: Text): Tag {
  const { state } = match;
  const { realDice } = app.settings;
  const mine = personToPlay(match);
  const choosing = state.game === 'horse' && personToChoose(match);

  const move: Move = choosing ? { type: 'roll', keep: app.keep } : { type: 'roll' };
  const needed = attempt(() => GAMES[state.game].diceToRoll(state, move));
  const size = mine ? (needed.value ?? 0) : 0;
  const faces = app.entered.slice(0, size);
  const entry = { faces, size, change: enter };
  const ready = size > 0 && (!realDice || faces.length === size);
  const refusal = app.refusal ?? (mine ? needed.refusal : null);

  const roll = (): void => {
    play(match, move, realDice ? scriptedDice(faces) : undefined);
  };
  const stand = (): void => {
    play(match, { type: 'stand' });
  };
  const takeBack = (): void => {
    undo(match);
  };
  const rollLabel = realDice ? t.play.enter(size) : t.play.throwDice(size);
  const main = { id: 'roll', class: 'button primary', 'data-home': true };
  return h(
    'div',
    { class: 'turn', onkeydown: realDice && typeFaces(entry) },
    realDice && !state.result && facePad(t.play.realDice, entry, t),
    h(
      'div',
      { class: 'actions' },
      state.result ? button(main, openSetup, t.play.again) : button(main, ready && roll, rollLabel),
      state.game === 'horse' && button({}, choosing && stand, t.play.stand),
      state.game === 'horse' && button({}, choosing && askForHint, t.play.hint),
      button({}, lastOwnStep(match) >= 0 && takeBack, t.play.undo),
    ),
    h('p', { class: 'hint', role: 'status' }, choosing && app.hinted && hintText(state, t)),
    h(
      'p',
      { class: 'refusal', role: 'alert' },
      refusal && explain(refusal, { language: t.language, players: state.players }),
    ),
  );
}

function enter(entered: readonly number[]): void {
  update({ entered });
}

function askForHint(): void {
  update({ hinted: true });
}

function openSetup(): void {
  location.hash = 'new';
}
