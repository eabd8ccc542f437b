// What a kit gives a frontend without much thought: its view, and carrying on.
import type { GameState } from 'pubdice';
import { verifySound, type Trial } from '../subject.js';
import { throughJson } from '../values.js';
import { attempt, verify, verifyRefused, verifySame, type Checks } from '../verify.js';

/** What holds of `view` and `carryOn`. */
export const FRONTEND: Checks<Trial> = {
  'a view has faces, a mark for each die and each keep, and a count for each seat'(trial) {
    for (const state of trial.picked) {
      const view = trial.kit.view(state);
      const { faces, kept, aside, lastTurn, counts, totals } = view;
      const keeps = trial.game.legalMoves(state).map(({ keep = kept }) => keep);
      const bySeat = Object.values(counts);
      verifySame('view', view, throughJson(view));
      const dice = [...faces, ...aside, ...(lastTurn?.faces ?? [])];
      verify(
        dice.every((face) => /^[1-6]$/.test(String(face))),
        'A die has no face',
        view,
      );
      const hasMarks = [kept, ...keeps].every(({ length }) => length === faces.length);
      verify(hasMarks, 'A keep does not match the faces', view);
      const hasSeats = bySeat.every(({ length }) => length === state.players.length);
      verify(hasSeats, 'A count is not by seat', view);
      const numbers = [...bySeat.flat(), ...Object.values(totals)];
      verify(numbers.every(Number.isFinite), 'A count is no number', view);
    }
  },

  'those who carry on keep their order, their scores and the house rules'(trial) {
    const { kit, game, moments, random } = trial;
    const { carryOn } = kit;
    if (!carryOn) return;
    const houseRules = ({ rules }: GameState): unknown[] =>
      Object.entries(rules).filter(([name]) => {
        const { kind, resumes } = kit.options[name];
        return !resumes && (kind === 'choice' || kind === 'integer');
      });
    const scores = (state: GameState): readonly number[] =>
      Object.values(kit.view(state).counts).at(0) ?? [];

    for (const { state } of moments) {
      for (const without of [[], [random.below(state.players.length)]]) {
        const { value: options, refusal } = attempt(() => carryOn(state, { without }));
        if (refusal) {
          // The options need not express every position, but they do express the first.
          const mayRefuse = without.length > 0 || state.actionCount > 0;
          verify(mayRefuse && /bad-options|unsupported/.test(refusal.code), 'Refused', refusal);
          continue;
        }
        const next = game.start(options);
        // A game may keep a leaver's seat, as Bunco does.
        const gone = next.players.length < state.players.length ? without : [];
        const staying = (list: readonly unknown[]): unknown[] =>
          list.filter((_, seat) => !gone.includes(seat));
        verifySound(trial, next);
        verifySame('options', options, throughJson(options));
        verifySame('players', next.players, staying(state.players));
        // Where groups play at once, the round that is played again may already have scored.
        if (state.actionCount === 0 || kit.view(state).groups.length === 0) {
          verifySame('scores', scores(next), staying(scores(state)));
        }
        verifySame('rules', houseRules(next), houseRules(state));
      }
    }
    verifyRefused('A game that is over', ['game-over'], () => carryOn(trial.over));
  },
};
