// The buttons with which a person takes a turn.
import { referee, type KitMove, type Refusal } from 'pubdice';
import { attempt } from '../attempt.js';
import type { Board, Scene } from '../boards/board.js';
import { kitOf, verbOf, wordingOf } from '../games.js';
import { app } from '../store.js';
import { button } from '../ui/controls.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { facePad } from '../ui/face-pad.js';
import { adviceFor, takeHint } from './analyst.js';
import { moveOf, moveTypesOf } from './choices.js';
import { enter, play, unlessTyped } from './moves.js';

/** A move as it is chosen so far, and how many dice it throws, or why it is not legal. */
interface Plan {
  readonly move: KitMove;
  readonly dice: number;
  readonly open: boolean;
  readonly refusal: Refusal | null;
}

/** The pad for real dice, a button for each type of move, and the hint. */
export function turnControls(scene: Scene, board: Board): Child[] {
  const { match, choices, t } = scene;
  const { state, entry } = match;
  if (state.result) return [];
  const plans = moveTypesOf(match, choices).map((type) => planOf(scene, type));
  const [roll] = plans;
  const advised = app.hinted === state ? adviceFor(match)?.move.type : undefined;
  const main = plans.find(({ move, open }) => open && move.type === (advised ?? move.type)) ?? roll;
  const change = (faces: readonly number[]): void => {
    enter(match, { faces });
  };
  const typing = app.settings.realDice && choices.offers.length === 0;
  return [
    typing && facePad(t.play.realDice, { faces: entry.faces, size: roll.dice, change }, t),
    choices.offers.length > 0 && offers(scene),
    h(
      'div',
      { class: 'actions' },
      ...plans.map((plan) => moveButton(scene, plan, roll, plan === main, board)),
      plans.length > 1 && button({}, choices.legal.length > 1 && takeHint, t.play.hint),
    ),
    h('p', { class: 'hint', role: 'status' }, app.hinted === state && hintText(scene)),
    h('p', { class: 'refusal', role: 'alert' }, obstacle(scene, roll)),
  ];
}

function planOf({ match, choices }: Scene, type: string): Plan {
  const move = moveOf(match, choices, type);
  const { game } = kitOf(match.state.game);
  const { value, refusal } = attempt(() => game.diceToRoll(match.state, move));
  const mine = choices.legal.length > 0;
  const open = choices.legal.some((legal) => legal.type === type);
  return { move, dice: mine ? (value ?? 0) : 0, open, refusal };
}

/** Whether the real dice of a throw are all typed. */
function isTyped({ match }: Scene, { dice }: Plan): boolean {
  return app.settings.realDice && dice > 0 && match.entry.faces.length === dice;
}

function moveButton(scene: Scene, plan: Plan, roll: Plan, isMain: boolean, board: Board): Tag {
  const { match, choices, t } = scene;
  const { move, dice, refusal } = plan;
  const throwTyped = (): void => {
    play(match, roll.move, match.entry.faces);
  };
  const makeMove = (): void => {
    const count = isTyped(scene, roll) ? [{ label: t.ask.countTyped, act: throwTyped }] : [];
    const act = (): void => {
      play(match, move);
    };
    // A move that will be refused drops nothing, and pressing it tells why.
    if (refusal) act();
    else unlessTyped(match, t, act, count);
  };
  const needsTyping = app.settings.realDice && dice > 0;
  const ready = plan === roll ? dice > 0 : choices.keeping || (plan.open && !refusal);
  const props = {
    id: move.type,
    class: isMain ? 'button primary' : 'button',
    'data-home': isMain,
    'data-confirm': needsTyping,
    'data-once': true,
  };
  const press = needsTyping ? isTyped(scene, plan) && throwTyped : ready && makeMove;
  return button(props, press, board.label?.(move) ?? labelOf(scene, plan));
}

function labelOf({ match, t }: Scene, { move, dice }: Plan): string {
  if (move.type === 'roll')
    return app.settings.realDice ? t.play.enter(dice) : t.play.throwDice(dice);
  return [verbOf(match.state.game, move.type, t), ...(move.numbers ?? [])].join(' ');
}

function offers({ match, choices, t }: Scene): Tag {
  const buttons = choices.offers.map((numbers) => {
    const pick = (): void => {
      enter(match, { numbers });
    };
    return button({ 'aria-pressed': numbers === choices.picked }, pick, numbers.join(', '));
  });
  return h('div', { class: 'offers', role: 'group', 'aria-label': t.play.offers }, ...buttons);
}

function hintText({ match, t }: Scene): string {
  const hint = adviceFor(match);
  return hint ? referee.explainHint(match.state, hint, wordingOf(match.state, t)) : t.play.thinking;
}

/** Why a press was refused, or why the dice as they are marked and typed cannot be thrown. */
function obstacle({ match, choices, t }: Scene, roll: Plan): string | null {
  const { state, entry } = match;
  const marking = choices.keeping && choices.marked.includes(true);
  const refusal = app.refused?.by === 'move' ? app.refused.refusal : marking && roll.refusal;
  if (refusal) return referee.explain(refusal, wordingOf(state, t));
  const surplus = app.settings.realDice && roll.dice > 0 && entry.faces.length > roll.dice;
  return surplus ? t.play.surplus(entry.faces.length, roll.dice) : null;
}
