// Wrong and damaged input gets a refusal that names the cause.
import { replay, type GameState, type KitOptions } from 'pubdice';
import type { Action } from '../sample.js';
import { COUNTING_DICE, verifySound, verifyStateOr, type Trial } from '../subject.js';
import { damage, JUNK } from '../values.js';
import { attempt, shown, verify, verifyRefused, verifySame, type Checks } from '../verify.js';

// The casts here hand the game what its types forbid, as a caller in JavaScript can.

/** What holds whatever a game is given. */
export const BAD_INPUT: Checks<Trial> = {
  'junk is refused, whatever it is given as'(trial) {
    const { game, moments, random } = trial;
    const { next } = random.pick(moments);
    for (const junk of JUNK) {
      const what = `The value ${typeof junk === 'function' ? 'of a function' : shown(junk)}`;
      verifyRefused(`${what} as a move`, ['bad-action'], () => game.parseMove(junk));
      verifyRefused(`${what} as a state`, ['bad-state'], () => game.parseState(junk));
      verifyRefused(`${what} as options`, ['bad-options'], () => game.start(junk as KitOptions));
      const field = random.pick(Object.keys(next));
      verifyStateOr(trial, ['bad-state'], () => game.parseState({ ...next, [field]: junk }));
    }
  },

  'damaged options, states, actions and records are refused, or lead to a sound state'(trial) {
    const { game, moments, record, random } = trial;
    for (const { state, action, next } of moments) {
      const options = damage({ players: state.players, ...state.rules }, random) as KitOptions;
      verifyStateOr(trial, ['bad-options'], () => game.start(options));
      verifyStateOr(trial, ['bad-state'], () => game.parseState(damage(next, random)));
      const damaged = damage(action, random) as Action;
      const step = game.step(state, damaged);
      if (step.ok) verifySound(trial, step.state);
      else verifySame('refusal', attempt(() => game.reduce(state, damaged)).refusal, step.refusal);
    }
    const damaged = damage({ ...record, actions: record.actions.slice(0, 8) }, random);
    verifyStateOr(trial, ['bad-record', 'bad-options'], () => replay(game, damaged).state);
  },

  'what is no state of this game is refused by every method that takes one'(trial) {
    const { kit, game, moments, record } = trial;
    const [{ state, action }] = moments;
    const methods: Record<string, (given: GameState) => unknown> = {
      parseState: game.parseState,
      legalMoves: game.legalMoves,
      diceToRoll: (given) => game.diceToRoll(given, action),
      act: (given) => game.act(given, action, COUNTING_DICE),
      reduce: (given) => game.reduce(given, action),
      view: kit.view,
      bot: kit.bot('easy'),
      hint: kit.hint,
      odds: kit.odds,
      ...(kit.carryOn && { carryOn: kit.carryOn }),
    };
    for (const wrong of [undefined, shown(state), { ...state, game: 'another' }, record]) {
      for (const [name, method] of Object.entries(methods)) {
        verifyRefused(`In ${name}, ${shown(wrong)}`, ['bad-state'], () =>
          method(wrong as GameState),
        );
      }
      verify(!game.step(wrong as GameState, action).ok, 'step accepts as a state', wrong);
    }
  },
};
