/**
 * The rules of the dice games Aces, Horse, Farkle, Mafia Dice, LCR, Everest and Bunco.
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
export { parseFaceList, type DiceSource, type Face } from './core/faces.js';
export type { Game, GameMove, GameResult, GameState, StepResult } from './core/game.js';
export { checkTurn, parseGameMove, parseKeep, parseNumbers, refuseMove } from './core/moves.js';
export type { Bounds, OptionSpec, OptionValue, RulesOf, Setup } from './core/option-spec.js';
export { parseOptions } from './core/options.js';
export { parsePlayers } from './core/players.js';
export type {
  Expectation,
  IllegalMove,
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
export { loadedDice, type LoadedDice } from './dice/loaded.js';
export { scriptedDice } from './dice/scripted.js';
export { seededDice, type SavedDice, type SeededDice } from './dice/seeded.js';

export { compareHands, evaluateHand } from './games/horse/hands/evaluate.js';
export type { AceRank, Category, Hand, HandRules, Order } from './games/horse/hands/hand.js';

export { aces } from './games/aces/aces.js';
export type { AcesEnding, AcesOptions, AcesRules } from './games/aces/options.js';
export type { AcesAction, AcesEvent, AcesMove, AcesState } from './games/aces/types.js';
export { horse } from './games/horse/horse.js';
export type { HorseOptions, HorseRules, TieRule } from './games/horse/options.js';
export type {
  FinishedRound,
  HorseAction,
  HorseEvent,
  HorseIllegalMove,
  HorseMove,
  HorseRoll,
  HorseState,
  PlayedHand,
} from './games/horse/types.js';

export type { MessageKey } from './words/texts.js';
export type { Catalogue, Language, Translations, Words } from './words/language.js';
export { phrasebook, type Phrasebook } from './words/phrasebook.js';
export type { Values } from './words/section.js';

export { playGame, type Bot, type PlaySettings } from './records/play-game.js';
export { recordOf, type GameRecord } from './records/record.js';
export { replay, type Replay } from './records/replay.js';

export { defineKit } from './kits/define-kit.js';
export type { KitDefinition } from './kits/definition.js';
export { review, type Review, type ReviewSettings, type ReviewStep } from './table/review.js';
export { estimateOdds, type EstimateSettings } from './kits/estimate-odds.js';
export type { Kit, ResumableKit } from './kits/kit.js';
export type {
  Claim,
  ClaimCheck,
  Finding,
  Notation,
  Phrase,
  PlayedStep,
  Scorekeeping,
  Story,
} from './kits/notation.js';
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
export type { JudgedGame, KitHand, Namer, Narrator, Note } from './kits/narrator.js';
export type {
  Description,
  Doubt,
  JudgedClaim,
  Stretch,
  MoveOf,
  Outcome,
  Referee,
  ReviewText,
  Rule,
  StateOf,
  Verdict,
} from './referee/types.js';

export { createTable, openTable } from './table/table.js';
export type {
  AnyMove,
  Draft,
  LogEntry,
  MendPreview,
  MoveButton,
  SavedTable,
  SeatChange,
  Snapshot,
  Store,
  Table,
  TableDice,
  TableDie,
  TableSettings,
} from './table/types.js';

export { acesOdds, type AcesOdds } from './games/aces/odds/exact.js';
export { chanceOfAtLeast, type ChanceOptions } from './games/horse/odds/chance-of-at-least.js';
export { horseAdvice, horseBot, type HorseAdvice } from './games/horse/odds/horse-advice.js';
export { horseOdds, type HorseOdds } from './games/horse/odds/horse-odds.js';

export { settle, type Settlement, type SettleRules } from './games/horse/settle.js';
export type { Wording } from './referee/wording.js';
export { createReferee, type RefereeSettings } from './referee/create-referee.js';
export { kits, referee, type BuiltInKit } from './catalogue/kits.js';
export { acesKit } from './games/aces/kit.js';
export { horseKit } from './games/horse/kit.js';

export { everest } from './games/everest/everest.js';
export { everestKit } from './games/everest/kit.js';
export { everestAdvice, type EverestAdvice } from './games/everest/odds/advice.js';
export type { EverestCrossing, EverestOptions, EverestRules } from './games/everest/options.js';
export type { EverestSheet } from './games/everest/sheet.js';
export type {
  EverestAction,
  EverestCross,
  EverestEvent,
  EverestIllegalMove,
  EverestMove,
  EverestRuleId,
  EverestState,
} from './games/everest/types.js';

export { fairDice, type FairSetup } from './dice/fair.js';
export { newSecret, type DiceSecret } from './dice/secret.js';
export { verifyDice, type DiceCheck, type DiceProof } from './records/verify-dice.js';

export { farkle } from './games/farkle/farkle.js';
export { farkleKit } from './games/farkle/kit.js';
export { scoreFarkle, type FarkleScore } from './games/farkle/score-farkle.js';
export { settleFarkle, type FarkleSettlement } from './games/farkle/settle.js';
export { previewFarkle, type FarklePreview } from './games/farkle/preview.js';
export { farkleAdvice, type FarkleAdvice } from './games/farkle/odds/advice.js';
export { solveFarkle } from './games/farkle/odds/solve.js';
export { farkleOdds, type FarkleOdds } from './games/farkle/odds/farkle-odds.js';
export type { FarkleSolution } from './games/farkle/odds/solution.js';
export type { FarkleOptions, FarkleRules } from './games/farkle/options.js';
export type {
  FarkleAction,
  FarkleBank,
  FarkleEvent,
  FarkleIllegalMove,
  FarkleMove,
  FarklePart,
  FarkleRuleId,
  FarkleState,
} from './games/farkle/types.js';

export { bunco } from './games/bunco/bunco.js';
export { buncoKit } from './games/bunco/kit.js';
export type { BuncoOptions, BuncoRules } from './games/bunco/options.js';
export type {
  BuncoAction,
  BuncoEvent,
  BuncoIllegalMove,
  BuncoMarks,
  BuncoMove,
  BuncoResultMove,
  BuncoRuleId,
  BuncoState,
  BuncoTable,
} from './games/bunco/types.js';
export { mafia } from './games/mafia/mafia.js';
export { mafiaKit } from './games/mafia/kit.js';
export { mafiaOdds, type MafiaOdds } from './games/mafia/odds/exact.js';
export type { MafiaOptions, MafiaRules } from './games/mafia/options.js';
export type {
  MafiaAction,
  MafiaEvent,
  MafiaMove,
  MafiaRuleId,
  MafiaState,
} from './games/mafia/types.js';
export { lcr } from './games/lcr/lcr.js';
export { lcrKit } from './games/lcr/kit.js';
export { lcrOdds, type LcrOdds } from './games/lcr/odds/exact.js';
export type { LcrOptions, LcrRules } from './games/lcr/options.js';
export type { LcrAction, LcrEvent, LcrMove, LcrRuleId, LcrState } from './games/lcr/types.js';

export { horseGameOdds, type HorseGameOdds } from './games/horse/odds/game-odds.js';
