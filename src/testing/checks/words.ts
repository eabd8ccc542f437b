// A kit has words for everything in each of its languages, and what is written can be read.
import { phrasebook, replay, type GameState, type KitMove } from 'pubdice';
import { refusalsIn, type Trial } from '../subject.js';
import { spread } from '../values.js';
import { verify, verifySame, type Checks } from '../verify.js';

/** What a missing value leaves in a text. Not `null`, which is Norwegian for zero. */
const LEAK = /undefined|NaN|\[object|\{\{/;

/** The events that the referee has words for. */
const PLAIN_EVENTS = ['rolled', 'game-over'];

/** What holds of a kit's words and notation. */
export const WORDS: Checks<Trial> = {
  'every rule, option, preset and count has English words, if any has'(trial) {
    const { kit, picked } = trial;
    if (!('en' in kit.words)) return;
    const counts = picked
      .map(kit.view)
      .flatMap((view) => Object.keys({ ...view.counts, ...view.totals }));
    const keys = [
      ...Object.keys(kit.rules).flatMap((id) => {
        const name = id.slice(kit.game.id.length + 1);
        return [`rules.${name}.title`, `rules.${name}.text`];
      }),
      ...Object.keys(kit.options).map((name) => `options.${name}.label`),
      ...Object.keys(kit.presets).map((name) => `presets.${name}`),
      ...counts.map((name) => `counts.${name}`),
    ];
    const { has } = phrasebook(`games.${kit.game.id}`, { en: kit.words.en });
    for (const key of keys) verify(has(key), 'The messages lack', key);
  },

  'every event and illegal move has English words, if any has'(trial) {
    const { kit, moments } = trial;
    if (!('en' in kit.words)) return;
    const words = phrasebook(`games.${kit.game.id}`, { en: kit.words.en });
    const { event: tell, refusal: explain } = kit.narrator;
    // Only play shows what a narrator leaves to the messages.
    const untold = moments
      .flatMap(({ events }) => events)
      .filter((event) => tell?.(event, words, String) === undefined)
      .map(({ type }) => type);
    const events = [...untold, ...(tell ? [] : Object.keys(kit.events ?? {}))]
      .filter((type) => !PLAIN_EVENTS.includes(type))
      .map((type) => `events.${type}`);
    const refusals = refusalsIn(trial).flatMap(({ refusal }) =>
      refusal.code === 'illegal-move' && !explain?.(refusal, words, String)
        ? `refusals.${refusal.details.reason}`
        : [],
    );
    for (const key of [...events, ...refusals]) verify(words.has(key), 'The messages lack', key);
  },

  'every rule, event, refusal and status is told, with no value missing'(trial) {
    for (const language of languagesOf(trial)) {
      const rules = trial.referee.rulebook(trial.game.id, { language, rules: trial.over.rules });
      for (const text of [...saidIn(trial, language), ...rules.map((rule) => rule.text)]) {
        verify(text !== '' && !LEAK.test(text), `In "${language}" the referee says`, text);
      }
    }
  },

  'a game that is written is judged legal, and read as the same game'(trial) {
    const { game, referee, record, states } = trial;
    const state = states[record.actions.length];
    verifySame('Judged as a record, state', referee.judge(record).state, state);
    for (const language of languagesOf(trial)) {
      const text = referee.formatNotation(record, { language });
      const verdict = referee.judge(text, { language });
      verify(verdict.outcome === 'legal', verdict.text, text);
      const read = replay(game, referee.parseNotation(text)).state;
      verifySame('Judged, state', verdict.state, read);
      verifySame('Read again, state', gistOf(trial, read), gistOf(trial, state));
    }
  },

  'a move that is explained is read as the same move'(trial) {
    const { game, referee, moments } = trial;
    for (const language of languagesOf(trial)) {
      for (const { state } of spread(moments, 5)) {
        for (const move of spread(game.legalMoves(state), 6)) {
          const text = referee.explainMove(state, move, { language });
          const read = meaningOf(trial, state, referee.readMove(state, text));
          verifySame(`Read from "${text}", move`, read, meaningOf(trial, state, move));
        }
      }
    }
  },
};

/** All that the referee says about a game. The names are such that none can pass for a fault. */
export function saidIn(trial: Trial, language: string): string[] {
  const { referee, moments, picked } = trial;
  const players = trial.over.players.map((_, seat) => `P${seat}`);
  const wording = (state: GameState): GameState & { language: string } => ({
    ...state,
    players,
    language,
  });
  return [
    ...moments.flatMap(({ state, events }) =>
      events.map((event) => referee.explain(event, wording(state))),
    ),
    ...spread(refusalsIn(trial), 40).map(({ state, refusal }) =>
      referee.explain(refusal, wording(state)),
    ),
    ...picked.map((state) => referee.status({ ...state, players }, { language })),
  ];
}

function languagesOf({ kit }: Trial): string[] {
  return [...new Set(['en', ...Object.keys(kit.words)])];
}

/** A state without where its dice lie, which notation does not keep. */
function gistOf({ kit }: Trial, state: GameState): object {
  const { faces, kept, counts, totals } = kit.view(state);
  const { players, rules, actionCount, turn, result } = state;
  const dice = faces.map((face, die) => [face, kept[die]].join()).sort();
  return { players, rules, actionCount, turn, result, dice, counts, totals };
}

/** A move without where its dice lie. */
function meaningOf({ kit, game }: Trial, state: GameState, move: KitMove): object {
  const { type, keep = [], numbers = [] } = move;
  const kept = kit.view(state).faces.filter((_, die) => keep[die]);
  return { type, kept: kept.sort(), numbers, dice: game.diceToRoll(state, move) };
}
