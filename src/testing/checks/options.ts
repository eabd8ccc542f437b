// The kit's declaration of its players and options is what `start` goes by.
import type { GameState, OptionSpec } from 'pubdice';
import type { Subject } from '../subject.js';
import { throughJson } from '../values.js';
import { attempt, shown, verify, verifyRefused, verifySame, type Checks } from '../verify.js';

/** What a kit declares. */
export const OPTIONS: Checks<Subject> = {
  'the declaration is JSON'({ kit }) {
    const { players, options, presets, rules, events = {} } = kit;
    const declared = { players, options, presets, rules, events };
    verifySame('kit', declared, throughJson(declared));
  },

  'the table seats as many as are declared, and no others'(subject) {
    const { min, max, step } = subject.kit.players;
    for (const players of [min, max]) {
      verifySame('players.length', start(subject, { players }).players.length, players);
    }
    for (const players of [min - 1, max + step, min + step / 2]) {
      verifyWrong(subject, 'players', players);
    }
  },

  'the rules hold each default, but for what only picks up a game'(subject) {
    const specs = Object.entries(subject.kit.options);
    const defaults = (some: typeof specs): object =>
      Object.fromEntries(some.map(([name, spec]) => [name, spec.default]));
    const opening = start(subject, {});
    verifySame('rules', opening.rules, defaults(specs.filter(([, spec]) => !spec.resumes)));
    verifySame('state', start(subject, defaults(specs)), opening);
  },

  'every preset can be played, and every choice alone or on top of a preset'(subject) {
    const presets = Object.values(subject.kit.presets);
    const isTaken = (options: object): boolean => {
      const rules = attempt(() => start(subject, options)).value?.rules;
      return rules !== undefined && shown({ ...rules, ...options }) === shown(rules);
    };
    for (const preset of presets) verify(isTaken(preset), 'start does not take', preset);
    for (const [name, spec] of Object.entries(subject.kit.options)) {
      for (const choice of spec.kind === 'choice' ? spec.choices : []) {
        const isPlayable = [{}, ...presets].some((base) => isTaken({ ...base, [name]: choice }));
        verify(isPlayable, 'start does not take', { [name]: choice });
      }
    }
  },

  'a value outside the declaration is refused, by the name of its option'(subject) {
    verifyWrong(subject, 'unheardOf', 0);
    for (const [name, spec] of Object.entries(subject.kit.options)) {
      for (const value of wrongValues(spec, subject.kit.players.min)) {
        verifyWrong(subject, name, value);
      }
    }
  },
};

function start({ kit, game }: Subject, options: object): GameState {
  return game.start({ players: kit.players.min, ...options });
}

function verifyWrong(subject: Subject, name: string, value: unknown): void {
  const what = `${name}: ${shown(value)}`;
  const { details } = verifyRefused(what, ['bad-options'], () => start(subject, { [name]: value }));
  verifySame(`The field in the refusal of ${what}`, 'field' in details && details.field, name);
}

/** Values just outside what an option declares, at a table of `size`. */
function wrongValues(spec: OptionSpec, size: number): unknown[] {
  const forAll = (value: unknown): unknown[] => new Array<unknown>(size).fill(value);
  const { step = 1 } = 'min' in spec ? spec : {};
  switch (spec.kind) {
    case 'choice':
      return ['other', 0, null];
    case 'integer':
      return [spec.min - step, spec.max + step, spec.min + step / 2, String(spec.min), null];
    case 'seat':
      return [-1, size, '0'];
    case 'seats':
      return [0, [size], [0, 0]];
    case 'per-seat': {
      const tooLong = [...forAll(spec.default), spec.default];
      return [spec.min - step, spec.max + step, forAll(spec.each.max + 1), tooLong];
    }
    case 'sheets':
      return [forAll({}), forAll({ [spec.field]: Array(spec.length).fill(spec.max + 1) })];
  }
}
