// The table's promise: a throw is never lost, counted twice or given to another player.
import { describe, expect, test } from 'vitest';
import { createTable, kits, seededDice } from '../../src/index.js';
import { randomOptions } from '../../src/testing/random-options.js';
import { randomOf } from '../support/random.js';
import { reopened } from './support.js';

const GAMES = 4;
const STEPS = 120;

const sorted = (faces) => String(faces.toSorted());

/**
 * A table, and beside it a ledger of every throw that must still be there, in order. The ledger
 * knows nothing of the rules: only who threw what, and whether a new move may replace it.
 */
class Model {
  ledger = [];
  newcomers = 0;

  constructor(kit, seed, real) {
    const random = randomOf(seed);
    const options = randomOptions(kit, random);
    const size = kit.game.start(options).players.length;
    const bots = Array.from({ length: size }, () => (!real && random.below(4) < 1 ? 'easy' : null));
    this.table = createTable(kit, options, { dice: real ? 'real' : seededDice(seed), bots });
    Object.assign(this, { kit, real, random, twin: seededDice(seed) });
  }

  /** The throws of the log, each with its index there. */
  get thrown() {
    return this.table.get().log.flatMap(({ action, state }, index) => {
      const { seat, faces } = action;
      return faces ? [{ name: state.players[seat], faces, index }] : [];
    });
  }

  faces(count) {
    return Array.from({ length: count }, () => 1 + this.random.below(6));
  }

  /** Anything new gives up the screen's dice that were undone. */
  forgetUndone(count) {
    this.ledger = this.ledger.filter(({ waits }, at) => at < count || waits || this.real);
  }

  play() {
    const { table, kit, random, real } = this;
    const { state, person, computer, waiting, canRedo } = table.get();
    const count = this.thrown.length;
    if (person === null && computer === null) return;
    const name = state.players[computer ?? person];
    const next = this.ledger.slice(count).find((each) => each.name === name);

    if (computer !== null) {
      const stream = JSON.stringify(table.save().sources);
      expect(table.playBot()).toBeNull();
      // A computer takes up what a mend has left waiting, and then draws no dice.
      const drew = stream !== JSON.stringify(table.save().sources);
      if (!drew && this.thrown.length > count) return expect(canRedo).toBe(true);
      const { faces } = table.get().log.at(-1).action;
      this.forgetUndone(count);
      if (faces) this.ledger.splice(count, 0, { name, faces: this.twin.roll(faces.length) });
      return;
    }
    const move = { ...random.pick(kit.game.legalMoves(state)), seat: person };
    const dice = kit.game.diceToRoll(state, move);
    const nextOwn = waiting.find(({ seat }) => seat === person);
    const retyped = real && nextOwn?.faces?.length === dice && random.below(2) === 0;
    const faces = retyped ? next.faces : real ? this.faces(dice) : this.twin.roll(dice);
    expect(table.play(move, real ? faces : undefined)).toBeNull();

    this.forgetUndone(count);
    if (dice === 0) return;
    const repeats = real && nextOwn?.faces && sorted(nextOwn.faces) === sorted(faces);
    if (repeats) this.ledger.splice(this.ledger.indexOf(next), 1);
    this.ledger.splice(count, 0, repeats ? next : { name, faces });
  }

  /** A throw that was taken back may be dropped, with a word, once its player has ended a turn. */
  forgetReplaced() {
    const { state, dropped, log } = this.table.get();
    for (const { seat, faces } of dropped.filter((action) => action.faces)) {
      const [name, count] = [state.players[seat], this.thrown.length];
      const at = this.ledger.findIndex(
        (each, place) =>
          place >= count && each.undone && each.name === name && `${each.faces}` === `${faces}`,
      );
      expect(at).toBeGreaterThan(-1);
      const endsTurn = ({ action, state: after }) =>
        after.players[action.seat] === name && after.turn !== action.seat;
      expect(log.some(endsTurn)).toBe(true);
      this.ledger.splice(at, 1);
    }
  }

  undo() {
    const { log, canUndo } = this.table.get();
    const count = this.thrown.length;
    this.table.undo();
    for (const each of this.ledger.slice(this.thrown.length, count)) each.undone = true;
    expect(this.table.get().log.length < log.length).toBe(canUndo);
  }

  redo() {
    const { log, canRedo } = this.table.get();
    this.table.redo();
    expect(this.table.get().log.length > log.length).toBe(canRedo);
  }

  skip() {
    if (this.table.get().waiting[0]?.faces) this.ledger.splice(this.thrown.length, 1);
    this.table.skip();
  }

  mend() {
    const { table, random, thrown } = this;
    if (thrown.length === 0) return;
    const at = Math.max(0, thrown.length - 1 - random.below(8));
    const { index } = thrown[at];
    const faces = this.faces(thrown[at].faces.length);
    const action = random.below(4) === 0 ? null : { ...table.get().log[index].action, faces };

    const preview = table.previewMend(index, action);
    expect(table.mend(index, action)).toBeNull();
    const { state, dropped, waiting } = table.get();
    expect(preview).toMatchObject({ ok: true, state, dropped, waiting });

    for (const each of this.ledger.slice(at, thrown.length)) each.waits = true;
    this.ledger.splice(at, 1, ...(action ? [{ name: thrown[at].name, faces }] : []));
  }

  changeSeats() {
    const { table, random } = this;
    const [before, count] = [table.get(), this.thrown.length];
    const refusal =
      random.below(2) === 0
        ? table.leave([random.below(before.state.players.length)])
        : table.join(`Newcomer ${++this.newcomers}`);
    if (refusal) expect(table.get()).toBe(before);
    else this.forgetUndone(count);
  }

  reopen() {
    const [before, saved] = [this.table.get(), this.table.save()];
    this.table = reopened(this.kit, this.table);
    expect(this.table.get()).toEqual({ ...before, dropped: [] });
    expect(this.table.save()).toEqual(saved);
  }

  check() {
    const { state, log, waiting } = this.table.get();
    const { thrown, ledger, kit } = this;
    for (const each of ledger.slice(0, thrown.length)) each.waits = each.undone = false;

    const waits = waiting.filter(({ faces }) => faces);
    const all = [
      ...thrown,
      ...waits.map(({ seat, faces }) => ({ name: state.players[seat], faces })),
    ];
    // One who is not at the table has no seat, and so no name to show.
    const shown = (name, at) =>
      at < thrown.length || state.players.includes(name) ? name : undefined;
    expect(all.map(({ name, faces }) => `${name} ${faces}`)).toEqual(
      ledger.map(({ name, faces }, at) => `${shown(name, at)} ${faces}`),
    );

    const { options, actions } = this.table.record();
    expect(actions.reduce(kit.game.reduce, kit.game.start(options))).toEqual(state);
    expect(log.at(-1)?.state ?? state).toBe(state);
  }
}

const STEP_KINDS = [
  ...Array(12).fill('play'),
  ...['undo', 'undo', 'undo', 'redo', 'redo', 'mend', 'mend', 'skip', 'changeSeats', 'reopen'],
];

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (_, kit) => {
  test.each(['real', 'seeded'])('keeps every throw once, with its player: %s dice', (dice) => {
    let waited = 0;
    for (let seed = 1; seed <= GAMES; seed++) {
      const model = new Model(kit, seed, dice === 'real');
      for (let step = 0; step < STEPS; step++) {
        const kind = model.random.pick(STEP_KINDS);
        try {
          const before = model.table.get();
          model[kind]();
          if (/play|redo|changeSeats/.test(kind) && model.table.get() !== before)
            model.forgetReplaced();
          model.check();
        } catch (error) {
          error.message = `Seed ${seed}, step ${step}, ${kind}: ${error.message}`;
          throw error;
        }
        waited += Number(model.table.get().waiting.length > 0);
      }
    }
    expect(waited).toBeGreaterThan((GAMES * STEPS) / 10);
  });
});
