// A program written against the first release, which uses its types exhaustively. It must compile
// and work in every later release, so add to it, but never change what it has.
import * as pubdice from 'pubdice';
import { aces, explain, horse, judge, parseNotation, replay, rulebook, settle } from 'pubdice';
import type {
  AcesEvent,
  AcesOptions,
  AcesRuleId,
  AcesRules,
  AnyGame,
  Expectation,
  GameState,
  HorseEvent,
  HorseMove,
  HorseOptions,
  HorseRuleId,
  HorseRules,
  HorseState,
  NotationFault,
  Refusal,
  RefusalCode,
  RefusalDetails,
  Rule,
  Verdict,
  Wording,
} from 'pubdice';

/** Compiles only if the list holds every member of the union, and nothing else. */
const every =
  <Union>() =>
  <const List extends readonly Union[]>(
    list: List & ([Union] extends [List[number]] ? unknown : never),
  ): readonly Union[] =>
    list;

export const LANGUAGES: Record<NonNullable<Wording['language']>, string> = {
  en: 'English',
  nb: 'Norsk',
};

// prettier-ignore
export const RULE_NUMBERS: Record<Rule['id'], number> & Record<AcesRuleId | HorseRuleId, number> = {
  'aces.setup': 1, 'aces.first': 2, 'aces.throw': 3, 'aces.ones': 4, 'aces.twos': 5,
  'aces.fives': 6, 'aces.keep': 7, 'aces.direction': 8, 'aces.no-dice': 9, 'aces.skip': 10,
  'aces.last-ace': 11, 'aces.reversed': 12, 'aces.last-ace-loses': 13, 'aces.last-die-loses': 14,
  'aces.last-together': 15, 'aces.keep-rolling': 16,
  'horse.setup': 1, 'horse.roll-off': 2, 'horse.roll-off-order': 3, 'horse.ranking': 4,
  'horse.no-straights': 5, 'horse.nothing': 6, 'horse.higher-faces': 7, 'horse.ace-rank': 8,
  'horse.kickers': 9, 'horse.wild-aces': 10, 'horse.wild-best': 11, 'horse.rolls': 12,
  'horse.pick-up': 13, 'horse.roll-limit': 14, 'horse.stop-early': 15, 'horse.direction': 16,
  'horse.horse': 17, 'horse.ties': 18, 'horse.next-leader': 19, 'horse.rotation': 20,
  'horse.win': 21, 'horse.buyer': 22,
};

// prettier-ignore
export const CLOSED = {
  games: every<AnyGame['id']>()(['aces', 'horse']),
  rulebooks: every<Parameters<typeof rulebook>[0]>()(['aces', 'horse']),
  wording: every<keyof Wording>()(['language', 'players']),
  acesOptions: every<keyof AcesOptions>()(['players', 'startingDice', 'first', 'ending', 'keepRolling']),
  acesRules: every<keyof AcesRules>()(['startingDice', 'first', 'ending', 'keepRolling']),
  horseOptions: every<keyof HorseOptions>()(['players', 'horsesToWin', 'first', 'aces', 'kickers', 'lockKept', 'ties', 'playUntil']),
  horseRules: every<keyof HorseRules | keyof HorseState['rules']>()(['horsesToWin', 'first', 'aces', 'kickers', 'lockKept', 'ties', 'playUntil']),
  moves: every<HorseMove['type']>()(['roll', 'stand']),
  acesEvents: every<AcesEvent['type']>()(['rolled', 'dice-moved', 'skipped', 'game-over']),
  horseEvents: every<HorseEvent['type']>()(['rolled-off', 'round-started', 'rolled', 'hand-made', 'limit-set', 'tied', 'horse-won', 'safe', 'game-over']),
  codes: every<RefusalCode>()(['bad-action', 'game-over', 'out-of-turn', 'illegal-move', 'bad-faces', 'bad-options', 'bad-state', 'bad-record', 'bad-notation', 'dice-exhausted', 'too-large', 'unsupported']),
  expectations: every<Expectation['reason']>()(['type', 'name', 'same-name', 'choice', 'range', 'length', 'total', 'unknown']),
  illegalMoves: every<RefusalDetails['illegal-move']['reason']>()(['roll-limit', 'roll-off', 'not-rolled', 'keeps-all', 'locked', 'other']),
  limits: every<RefusalDetails['too-large']['what']>()(['actions', 'dice', 'notation', 'contenders']),
  faults: every<NotationFault>()(['not-text', 'no-game', 'no-players', 'unknown-key', 'other-game', 'repeated-key', 'late-key', 'bad-value', 'bad-name', 'unknown-player', 'bad-line', 'bad-move', 'not-on-table', 'round-missing', 'round-early', 'round-number']),
};

// prettier-ignore
export const VALUES = [
  pubdice.RuleError, pubdice.aces, pubdice.acesOdds, pubdice.chanceOfAtLeast, pubdice.checkTurn,
  pubdice.compareHands, pubdice.cryptoDice, pubdice.defineGame, pubdice.diceFrom,
  pubdice.evaluateHand, pubdice.explain, pubdice.formatNotation, pubdice.horse, pubdice.horseAdvice,
  pubdice.horseBot, pubdice.horseOdds, pubdice.judge, pubdice.knownOptions, pubdice.parseGameMove,
  pubdice.parseNotation, pubdice.parsePlayers, pubdice.playGame, pubdice.recordOf, pubdice.replay,
  pubdice.rulebook, pubdice.scriptedDice, pubdice.seededDice, pubdice.settle,
];

/** A verdict that a program made itself, as a placeholder or in a test. */
export const EMPTY: Verdict = { state: null, lines: [], notes: [], refused: null, text: '' };

export function scoreIn(text: string): readonly number[] {
  const verdict = judge(text);
  if (!verdict.state) return [];
  return verdict.state.game === 'aces' ? verdict.state.dice : verdict.state.horses;
}

export function rulesCited(text: string, wording: Wording): number[] {
  const verdict: Verdict = judge(text, wording);
  return verdict.lines.map(({ rule }) => RULE_NUMBERS[rule]);
}

export function retell(text: string, language: Wording['language']): string[] {
  const record = parseNotation(text);
  const game: AnyGame = record.game === 'aces' ? aces : horse;
  const { state, steps } = replay(game, record);
  return steps.flatMap(({ events }) =>
    events.map((event) => explain(event, { language, players: state.players })),
  );
}

export function deciding(a: number[], b: number[], rules: HorseRules): number {
  return RULE_NUMBERS[settle(a, b, rules).rule];
}

export function suggestion(refusal: Refusal): string | null {
  if (refusal.code !== 'bad-options' || refusal.details.reason !== 'unknown') return null;
  return refusal.details.nearest.toUpperCase();
}

type Coin = Omit<GameState, 'game' | 'format'> & { readonly sum: number };

/** A game of one's own, whose state does not name its game. */
export const counting = pubdice.defineGame<{ players: number }, Coin, pubdice.GameMove, never>({
  id: 'counting',
  start(options) {
    const players = pubdice.parsePlayers(pubdice.knownOptions(options, ['players']).players, 1, 1);
    return { players, rules: {}, actionCount: 0, turn: 0, result: null, sum: 0 };
  },
  legalMoves: () => [{ type: 'roll' }],
  parseMove: (value) => pubdice.parseGameMove(value, ['roll']),
  parseState: (value) => value as Coin,
  checkMove: () => ({ seat: 0, dice: 1, rule: 'counting.throw' }),
  apply: (state, _seat, _move, [face]) => ({ ...state, sum: state.sum + face }),
});
