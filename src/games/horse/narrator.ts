import { isFace } from '../../core/faces.js';
import type { JudgedGame, KitHand, Namer, Narrator, Note } from '../../kits/narrator.js';
import { bySeatText, sentences, spaced } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { eventText } from './events-text.js';
import { evaluateHand } from './hands/evaluate.js';
import { handText } from './hands/hand-text.js';
import { CATEGORIES, HAND_SIZE, type Hand } from './hands/hand.js';
import { horse } from './horse.js';
import { firstRoundOf } from './options.js';
import { bestHand, bestHolders } from './rounds.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';
import type { HorseKey } from './words/index.js';

type Words = Phrasebook<HorseKey>;

/** The events that say how a round came out. */
const OUTCOMES = ['tied', 'horse-won', 'game-over'];

/** Chooses what is said about Horse. */
export const narrator: Narrator<HorseState, HorseMove, HorseEvent, HorseKey> = {
  event: eventText,

  refusal({ code, details, rule }, { say, dice }, name) {
    if (code === 'illegal-move' && details.limit !== undefined) {
      const setBy = rule === 'horse.rolls' ? 'anyone' : 'leader';
      return say(`refusals.roll-limit.${setBy}`, {
        name: name(details.seat),
        count: details.limit,
      });
    }
    if (code === 'bad-options' && rule === 'horse.buyer' && details.field === 'players')
      return say('refusals.tooFewIn');
    if (code === 'bad-options' && rule === 'horse.needs-ace') return say('refusals.acesNotWild');
    if (code === 'bad-options' && rule === 'horse.straights')
      return say('refusals.straightsAndGroup');
    if (code !== 'bad-faces' || details.reason !== 'length' || rule !== 'horse.rolls')
      return undefined;
    const { min, length } = details;
    return length === undefined ? undefined : say('refusals.faces', { dice: dice(min), length });
  },

  hand: (hand, words) => (isHand(hand) ? handText(hand, words) : undefined),
  worth({ measure, value }, { say, percent }, { rules }) {
    const chance = percent(value);
    if (measure === 'horse') return say('worth.horse', { chance });
    return rules.playUntil === 'buyer' ? say('worth.notBuying', { chance }) : undefined;
  },
  comment: (event, { say }) =>
    event.type === 'tied' && event.then === 'playoff' ? say('playoffComment') : undefined,

  standing: ({ phase, contenders, horses }, words, name) =>
    sentences(
      phase === 'playoff' &&
        eventText(
          { type: 'tied', rule: 'horse.ties', seats: contenders, then: 'playoff' },
          words,
          name,
        ),
      words.say('table.horses', { counts: bySeatText(horses, words, name) }),
    ),

  turn(state, words, name) {
    const { turn, faces, rollsUsed, rollLimit } = state;
    const best = bestHand(state);
    return sentences(
      turn !== null &&
        rollsUsed > 0 &&
        words.say('table.holds', {
          ...described(faces, state, words),
          name: name(turn),
          used: rollsUsed,
          count: rollLimit,
        }),
      best && words.say('table.toBeat', described(best.faces, state, words)),
    );
  },

  aftermath: (state, _, words, name) => lastHand(state, words, name),
  notes: (game, words, name) => [...missingScore(game, words), ...ifStands(game, words, name)],
};

function isHand(hand: KitHand): hand is Hand {
  const { category, faces } = hand;
  return (
    CATEGORIES.some((each) => each === category) &&
    faces.length === HAND_SIZE &&
    faces.every(isFace)
  );
}

function described(
  faces: readonly number[],
  { rules }: HorseState,
  words: Words,
): { faces: string; hand: string } {
  return { faces: spaced(faces), hand: handText(evaluateHand(faces, rules), words) };
}

/** The latest hand to be made, and what came of it if it ended the round. */
function lastHand(state: HorseState, words: Words, name: Namer): string {
  const { rollsUsed, hands, lastRound, rules, horses } = state;
  const ended = hands.length === 0 ? lastRound : null;
  const last = (ended?.hands ?? hands).at(-1);
  if (rollsUsed > 0 || !last) return '';
  const outcome: HorseEvent[] = [];
  // The standing tells of a play-off.
  if (ended && ended.tied.length > 0 && state.phase !== 'playoff') {
    outcome.push({ type: 'tied', rule: 'horse.ties', seats: ended.tied, then: rules.ties });
  }
  const won = ended?.hands.find(({ seat }) => seat === ended.winner);
  if (won) {
    const { seat, faces } = won;
    outcome.push({
      type: 'horse-won',
      rule: 'horse.horse',
      seat,
      hand: evaluateHand(faces, rules),
      horses: horses[seat],
    });
  }
  return sentences(
    words.say('table.stands', { ...described(last.faces, state, words), name: name(last.seat) }),
    ...outcome.map((event) => eventText(event, words, name)),
  );
}

function missingScore({ state, settings }: JudgedGame<HorseState>, { say }: Words): Note[] {
  const round = firstRoundOf(state.rules);
  const late = round > 1 && !settings.startingHorses ? settings.startingRound : undefined;
  return late ? [{ line: late.line, text: say('table.noScore', { round }) }] : [];
}

/** What a stand would lead to, as the end of a text implies none. */
function ifStands({ state, line }: JudgedGame<HorseState>, words: Words, name: Namer): Note[] {
  const step = horse.step(state, { type: 'stand' });
  if (!step.ok || state.turn === null || line === null) return [];
  const told = step.events.filter(({ type }) => OUTCOMES.includes(type));
  const leaders = bestHolders(step.state).map(name);
  const outcome =
    sentences(...told.map((event) => eventText(event, words, name))) ||
    words.say('table.bestSoFar', { names: words.list(leaders), count: leaders.length });
  return [{ line, text: words.say('table.ifStands', { name: name(state.turn), outcome }) }];
}
