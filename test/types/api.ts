// What the compiler must accept and refuse. `npm run typecheck` checks this file; nothing runs it.
import { expectTypeOf } from 'vitest';
import {
  acesKit,
  buncoKit,
  createReferee,
  createTable,
  evaluateHand,
  everest,
  farkle,
  farkleKit,
  horse,
  horseKit,
  kits,
  lcrKit,
  phrasebook,
  referee,
  scriptedDice,
  settle,
  type Table,
} from 'pubdice';
import type {
  AcesState,
  FarkleMove,
  GameState,
  HorseMove,
  HorseOptions,
  HorseState,
  Kit,
  KitMove,
  Referee,
  Rule,
  Verdict,
  Wording,
} from 'pubdice';

const state = horse.start({ players: 2, startingHorses: [1, 0] } satisfies HorseOptions);
expectTypeOf(state.rules).toHaveProperty('startingHorses');

// The referee is typed by its kits.
const verdict = referee.judge('Horse');
if (verdict.state?.game === 'horse') expectTypeOf(verdict.state).toEqualTypeOf<HorseState>();
if (verdict.state?.game === 'aces') expectTypeOf(verdict.state).toEqualTypeOf<AcesState>();
referee satisfies Referee;
expectTypeOf(verdict).toExtend<Verdict>();
expectTypeOf(referee.rulebook('horse')).toEqualTypeOf<readonly Rule[]>();
expectTypeOf(referee.readMove(state, 'stand')).toEqualTypeOf<HorseMove>();
expectTypeOf(referee.readMove(farkle.start({ players: 2 }), 'roll')).toEqualTypeOf<FarkleMove>();
expectTypeOf(
  createReferee({ kits: [horseKit] }).judge('').state,
).toEqualTypeOf<HorseState | null>();
expectTypeOf(referee.explain(evaluateHand([1, 2, 3, 4, 5]), state)).toBeString();

// One program serves every kit, with no cast.
for (const kit of kits) {
  const opening = kit.game.start({ ...Object.values(kit.presets)[0], players: kit.players.min });
  const move = referee.readMove(opening, 'roll');
  expectTypeOf(opening).toEqualTypeOf<GameState>();
  expectTypeOf(move).toEqualTypeOf<KitMove>();
  referee.status(kit.game.reduce(opening, kit.game.act(opening, move, scriptedDice([]))));
}
expectTypeOf([acesKit, horseKit, farkleKit, lcrKit]).toExtend<Kit[]>();

// Presets go by name.
farkle.start({ ...farkleKit.presets.doubling, players: 2 });
// @ts-expect-error It is `doubling`.
farkle.start({ ...farkleKit.presets.doubled, players: 2 });
// @ts-expect-error LCR has none.
lcrKit.game.start({ ...lcrKit.presets.wild, players: 2 });

// Each game has its own reasons.
const banked = farkle.step(farkle.start({ players: 2 }), { type: 'bank' });
if (!banked.ok && banked.refusal.code === 'illegal-move') {
  const { details } = banked.refusal;
  if (details.reason === 'too-few-points') expectTypeOf(details.facts.missing).toBeNumber();
  expectTypeOf<'keeps-all'>().not.toExtend<typeof details.reason>();
}
const rolled = horse.step(state, { type: 'stand' });
if (!rolled.ok && rolled.refusal.code === 'illegal-move') {
  const { details } = rolled.refusal;
  if (details.reason === 'roll-limit') expectTypeOf(details.limit).toBeNumber();
}
const crossed = everest.step(everest.start({ players: 2 }), { type: 'cross', numbers: [3] });
if (!crossed.ok && crossed.refusal.code === 'illegal-move') {
  expectTypeOf<'cannot-make'>().toExtend<typeof crossed.refusal.details.reason>();
}

// A wording takes any tag, a language, or a state.
const wordings: Wording[] = [{ language: 'sv-SE' }, { language: referee.words('nb') }, state];
settle([1, 2, 3, 4, 5], [1, 1, 3, 4, 5], state.rules, wordings[1]);

// A phrasebook knows its keys.
const { say } = phrasebook('playground', {
  en: { messages: { dice: { left_one: '', left_other: '' } } },
});
say('dice.left', { count: 2 });
// @ts-expect-error There is no such message.
say('dice.right');

// A table of any game takes a move with fields of its own. That of one game takes only its moves.
const buncoTable = createTable(buncoKit, { players: 8, totals: true });
const anyTable: Table = buncoTable;
anyTable.play({ type: 'result', table: 1, winners: 0 });
anyTable.mend(0, { type: 'result', table: 1, winners: 1 });
// @ts-expect-error A result has no such field.
buncoTable.play({ type: 'result', table: 1, winners: 0, losers: 1 });
