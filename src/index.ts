/**
 * The rules of the dice games Aces and Horse.
 *
 * @packageDocumentation
 */

export { knownOptions } from './core/checks.js';
export {
  defineGame,
  type ActionOf,
  type CheckedMove,
  type GameDefinition,
} from './core/define-game.js';
export type { DiceSource, Face } from './core/faces.js';
export type { Game, GameMove, GameResult, GameState, StepResult } from './core/game.js';
export { checkTurn, parseGameMove } from './core/moves.js';
export { parsePlayers } from './core/players.js';
export type {
  Expectation,
  InputFault,
  NotationFault,
  Refusal,
  RefusalCode,
  RefusalDetails,
} from './core/refusal.js';
export { RuleError } from './core/rule-error.js';
export type { AcesRuleId, HorseRuleId } from './core/rule-id.js';
export type { Seat } from './core/seating.js';

export { cryptoDice } from './dice/crypto.js';
export { diceFrom } from './dice/from-random.js';
export { scriptedDice } from './dice/scripted.js';
export { seededDice, type SavedDice, type SeededDice } from './dice/seeded.js';

export { compareHands, evaluateHand } from './hands/evaluate.js';
export type { AceRank, Category, Hand, HandRules, Order } from './hands/hand.js';

export { aces } from './games/aces/aces.js';
export type { AcesEnding, AcesOptions, AcesRules } from './games/aces/options.js';
export type { AcesAction, AcesEvent, AcesMove, AcesState } from './games/aces/types.js';
export type { AnyGame } from './games/any-game.js';
export { horse } from './games/horse/horse.js';
export type { HorseOptions, HorseRules, TieRule } from './games/horse/options.js';
export type {
  FinishedRound,
  HorseAction,
  HorseEvent,
  HorseMove,
  HorseRoll,
  HorseState,
  PlayedHand,
} from './games/horse/types.js';

export { playGame, type Bot, type PlaySettings } from './records/play-game.js';
export { recordOf, type GameRecord } from './records/record.js';
export { replay, type Replay } from './records/replay.js';

export { acesOdds, type AcesOdds } from './odds/aces-odds.js';
export { chanceOfAtLeast, type ChanceOptions } from './odds/chance-of-at-least.js';
export { horseAdvice, horseBot, type HorseAdvice } from './odds/horse-advice.js';
export { horseOdds, type HorseOdds } from './odds/horse-odds.js';

export { explain } from './referee/explain.js';
export { judge, type Verdict } from './referee/judge.js';
export { formatNotation } from './referee/notation/format.js';
export { parseNotation } from './referee/notation/parse.js';
export { rulebook, type Rule } from './referee/rulebook.js';
export { settle, type Settlement, type SettleRules } from './referee/settle.js';
export type { Wording } from './referee/wording.js';
