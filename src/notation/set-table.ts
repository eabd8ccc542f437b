// Stage 4, second part: the options that a text's game is started with.
import { refusalOf } from '../core/bad-input.js';
import { isList } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import type { OptionSpec } from '../core/option-spec.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { Guesses } from './guesses.js';
import type { NamedText } from './name.js';
import type { Place } from './scan.js';
import type { Script, Setting } from './script.js';
import { seat, type Seating } from './seat.js';

/** A game that is ready to be played. */
export interface Table {
  readonly state: GameState;
  readonly seating: Seating;
  /** The settings that the text itself makes, by option. A preset is under `rules`. */
  readonly settings: ReadonlyMap<string, Setting>;
  /** Settings that the game does not take. */
  readonly passedOver: readonly Place[];
  seatOf(this: void, name: string): Seat | undefined;
}

/** Why a game cannot be started. With no refusal, nobody is named. */
export interface NoTable {
  readonly refusal: Refusal | null;
  readonly line: number;
}

/** Options from outside the text. */
export interface Given {
  /** The caller's house rules, which the text overrules. */
  readonly rules?: object | undefined;
  /** Options that overrule the text. */
  readonly overrides?: object | undefined;
}

/** Starts the game that a text describes. */
export function setTable(
  text: NamedText,
  script: Script,
  given: Given,
  guesses: Guesses,
): Table | NoTable {
  const { kit } = text.grammar;
  const seating = seat(text, script, guesses);
  const { players, slips } = seating;
  if (players.length === 0) return { refusal: null, line: 1 };
  const seats = new Map(players.map((name, at) => [name, at]));
  const seatOf = (name: string): Seat | undefined => seats.get(slips.get(name) ?? name);

  const settings = new Map<string, Setting>();
  for (const setting of [
    ...shared(kit, script, players, seatOf, guesses),
    ...script.settings,
    ...firstRound(kit, script),
  ]) {
    const value = seated(setting, kit.options[setting.option], seatOf);
    const earlier = settings.get(setting.option);
    if (!earlier) settings.set(setting.option, { ...setting, value });
    else if (JSON.stringify(earlier.value) !== JSON.stringify(value))
      guesses.make('twice', setting.place);
  }
  const rules = text.isStrict ? {} : houseRules(kit, given.rules);
  const base = {
    ...rules,
    ...presets(kit, script, Object.keys(rules), guesses),
    ...standIns(text, players),
    players,
  };

  const passedOver: Place[] = [];
  for (;;) {
    const own = Object.fromEntries(Array.from(settings, ([option, { value }]) => [option, value]));
    try {
      const options = { ...base, ...own, ...given.overrides };
      const state = kit.game.start({ ...firstToPlay(kit, options, script, seatOf), ...options });
      const [preset] = script.presets.slice(-1);
      if (script.presets.length > 0) settings.set('rules', preset);
      return { state, seating, settings, passedOver, seatOf };
    } catch (error) {
      const refusal = refusalOf(error, 'options');
      const wrong = settings.get('field' in refusal.details ? refusal.details.field : '');
      const line = wrong?.place.line ?? text.roster?.line.number ?? script.size?.place.line ?? 1;
      // In everyday words, a value that the game refuses has more likely been misread.
      if (!wrong || wrong.isKeyed) return { refusal, line };
      passedOver.push(wrong.place);
      settings.delete(wrong.option);
    }
  }
}

function seated({ value }: Setting, { kind }: OptionSpec, seatOf: Table['seatOf']): unknown {
  if (kind === 'seat' && typeof value === 'string') return seatOf(value) ?? value;
  return kind === 'seats' && isList(value)
    ? value.map((name) => seatOf(String(name)) ?? name)
    : value;
}

/** The options that are given player by player. Whoever is left out has the default. */
function shared(
  kit: Kit,
  { shares, settings }: Script,
  players: readonly string[],
  seatOf: Table['seatOf'],
  guesses: Guesses,
): Setting[] {
  return Array.from(new Set(shares.map(({ option }) => option)), (option) => {
    const spec = kit.options[option];
    const own = shares.filter((share) => share.option === option);
    const { place } = own[0];
    const full =
      spec.kind === 'sheets'
        ? { [spec.field]: new Array<number>(spec.length).fill(spec.max) }
        : (settings.find((each) => each.option === option && typeof each.value === 'number')
            ?.value ?? spec.default);
    const value = players.map((_, at) => {
      const mine = own.filter(({ name }) => name !== null && seatOf(name) === at);
      const share = mine.at(0) ?? own.find(({ name }) => name === null);
      const other = mine.find(
        (each) => JSON.stringify(each.value) !== JSON.stringify(share?.value),
      );
      if (other) guesses.make('twice', other.place);
      if (!share && full !== 0) guesses.make('position', place);
      return share?.value ?? full;
    });
    return { option, value, place };
  });
}

/** A numbered Round line above the play says which round the game is picked up in. */
function firstRound({ notation: { roundOption } }: Kit, { statements }: Script): Setting[] {
  const mark = statements.at(0);
  const isLater =
    roundOption !== undefined && mark?.kind === 'round' && mark.round !== null && mark.round > 1;
  return isLater ? [{ option: roundOption, value: mark.round, place: mark.place }] : [];
}

/** The caller's rules, but for those that say who starts or how the game stands. */
function houseRules({ options }: Kit, rules: object = {}): object {
  const isHouseRule = ([name, value]: [string, unknown]): boolean =>
    Object.hasOwn(options, name) &&
    !options[name].resumes &&
    options[name].kind !== 'seat' &&
    !isList(value) &&
    value !== undefined;
  return Object.fromEntries(Object.entries(rules).filter(isHouseRule));
}

/** The options of the presets that a text names, or of one that another name of the game may mean. */
function presets(kit: Kit, script: Script, given: readonly string[], guesses: Guesses): object {
  const options: Record<string, unknown> = {};
  for (const { option: name, place } of script.presets) {
    for (const [option, value] of Object.entries(kit.presets[name])) {
      if (option in options && options[option] !== value) guesses.make('twice', place);
      else options[option] = value;
    }
  }
  const possible = (kit.notation.possiblePresets ?? []).map((name) => kit.presets[name]);
  const isFixed =
    script.presets.length > 0 ||
    given.some((option) => possible.some((preset) => option in preset));
  return script.otherName && possible.length > 0 && !isFixed
    ? guesses.pick('preset', script.otherName, possible)
    : options;
}

/** A player who is called by the key of a list of seats, as in "and a ghost", is in that list. */
function standIns({ grammar, roster }: NamedText, players: readonly string[]): object {
  const options: Record<string, Seat[] | undefined> = {};
  players.forEach((name, at) => {
    if (roster?.names.includes(name)) return;
    const key = grammar
      .meaningsOf(name)
      .find((each) => each.kind === 'keys' && grammar.kit.options[each.name].kind === 'seats');
    if (key) (options[key.name] ??= []).push(at);
  });
  return options;
}

/** Whoever has the first move starts, unless that is a throw of the game's own to decide who does. */
function firstToPlay(
  { game, options: specs }: Kit,
  options: { players: readonly string[] },
  { statements }: Script,
  seatOf: Table['seatOf'],
): object {
  const opening = statements.find(
    (each) =>
      each.kind !== 'round' &&
      (each.kind !== 'claim' || (each.mayKeepScore && each.who.name !== '')),
  );
  if (!Object.hasOwn(specs, 'first') || 'first' in options || !opening || opening.kind === 'round')
    return {};
  if (specs.first.default === null && opening.kind === 'throw') {
    const state = game.start(options);
    if (opening.faces.length === game.diceToRoll(state, game.legalMoves(state)[0])) return {};
  }
  return { first: seatOf(opening.who.name) };
}
