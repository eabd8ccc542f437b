/**
 * The rules of the dice games Aces and Horse.
 *
 * @packageDocumentation
 */

export { knownOptions, parseCounts, parseInteger } from './core/checks.js';
export {
  defineGame,
  type ActionOf,
  type CheckedMove,
  type GameDefinition,
} from './core/define-game.js';
export type { DiceSource, Face } from './core/faces.js';
export type { Game, GameMove, GameResult, GameState, StepResult } from './core/game.js';
export { checkTurn, parseGameMove, parseKeep, refuseMove } from './core/moves.js';
export type { Bounds, OptionSpec, OptionValue, RulesOf, Setup } from './core/option-spec.js';
export { parseOptions } from './core/options.js';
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
export type { AcesRuleId } from './games/aces/rule-id.js';
export type { HorseRuleId } from './games/horse/rule-id.js';
export type { Seat } from './core/seating.js';
export { parseStoredState } from './core/stored.js';

export { cryptoDice } from './dice/crypto.js';
export { diceFrom } from './dice/from-random.js';
export { scriptedDice } from './dice/scripted.js';
export { seededDice, type SavedDice, type SeededDice } from './dice/seeded.js';

export { compareHands, evaluateHand } from './games/horse/hands/evaluate.js';
export type { AceRank, Category, Hand, HandRules, Order } from './games/horse/hands/hand.js';

export { aces } from './games/aces/aces.js';
export type { AcesEnding, AcesOptions, AcesRules } from './games/aces/options.js';
export type { AcesAction, AcesEvent, AcesMove, AcesState } from './games/aces/types.js';
export type { AnyGame } from './catalogue/any-game.js';
export { horse } from './games/horse/horse.js';
export type {
  HorseOptions,
  HorseResumeOptions,
  HorseResumeRules,
  HorseRules,
  TieRule,
} from './games/horse/options.js';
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

export { defineKit, type KitDefinition } from './kits/define-kit.js';
export { estimateOdds, type EstimateSettings } from './kits/estimate-odds.js';
export type { Kit } from './kits/kit.js';
export type { Notation, Phrase, PlayLine, RoundDoubt, RoundLine, Sheet } from './kits/notation.js';
export type {
  BotLevel,
  FieldKind,
  Hint,
  KitBot,
  KitEvent,
  KitMove,
  KitOptions,
  Odds,
  RuleSpec,
  Solver,
  SolveSettings,
  Staying,
  View,
} from './kits/parts.js';
export type { Account, GameWords, Namer, Note, OptionWords, RuleWords } from './kits/words.js';
export type {
  Description,
  Doubt,
  MoveOf,
  Outcome,
  Referee,
  RefereeRule,
  RefereeVerdict,
  RefereeWording,
  StateOf,
} from './referee/types.js';

export { acesOdds, type AcesOdds } from './games/aces/odds.js';
export { chanceOfAtLeast, type ChanceOptions } from './games/horse/odds/chance-of-at-least.js';
export { horseAdvice, horseBot, type HorseAdvice } from './games/horse/odds/horse-advice.js';
export { horseOdds, type HorseOdds } from './games/horse/odds/horse-odds.js';

export { explain } from './referee/explain.js';
export { judge, type Verdict } from './referee/judge.js';
export { formatNotation } from './referee/notation/format.js';
export { parseNotation } from './referee/notation/parse.js';
export { rulebook, type Rule } from './referee/rulebook.js';
export { settle, type Settlement, type SettleRules } from './games/horse/settle.js';
export type { Wording } from './referee/wording.js';
