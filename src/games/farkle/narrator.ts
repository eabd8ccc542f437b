import { isFace } from '../../core/faces.js';
import type { Narrator } from '../../kits/narrator.js';
import { sentences, spaced } from '../../kits/phrases.js';
import { keepsOf } from './keeps.js';
import { diceLeftBy, neededToBank, piggybackOffer } from './moves.js';
import { partsText, scoresText } from './score-text.js';
import type { FarkleEvent, FarkleMove, FarkleState } from './types.js';
import type { FarkleKey } from './words/index.js';

/** Chooses what is said about Farkle. */
export const narrator: Narrator<FarkleState, FarkleMove, FarkleEvent, FarkleKey> = {
  event(event, words, name) {
    const { say } = words;
    switch (event.type) {
      case 'set-aside': {
        const { seat, parts, points, turnPoints } = event;
        const isSum = turnPoints > points || parts.length > 1;
        return say(`events.set-aside.${isSum ? 'withTotal' : 'alone'}`, {
          name: name(seat),
          parts: partsText(parts, words),
          turnPoints,
        });
      }
      case 'piggybacked':
        return say('events.piggybacked', {
          name: name(event.seat),
          from: name(event.from),
          points: event.points,
        });
      case 'farkled':
        return say(`events.farkled.${event.points > 0 ? 'losing' : 'atOnce'}`, {
          name: name(event.seat),
          points: event.points,
        });
      case 'game-over':
        return say(`events.game-over.${event.rule === 'farkle.ties' ? 'first' : 'highest'}`, {
          name: name(event.winners[0]),
        });
      default:
        return undefined;
    }
  },

  refusal({ code, details, rule }, { say, some, faces }, name) {
    if (rule === 'farkle.five-dice') return say('refusals.fiveDice');
    if (
      rule === 'farkle.three-farkles' &&
      'field' in details &&
      details.field === 'startingFarkles'
    )
      return say('refusals.farklesUnopened');
    if (code !== 'illegal-move' || !details.facts) return undefined;
    const { face, count, idle } = details.facts;
    if (!isFace(face)) return undefined;
    const values = { name: name(details.seat), dice: some(count, face), faces: faces(face), count };
    if (details.reason === 'earlier-throw') return say('refusals.earlier-throw', values);
    if (count === idle) return say('refusals.no-score', values);
    return say('refusals.onlySome', { ...values, scoring: some(count - idle, face) });
  },

  rule(id, rules, words) {
    const { say } = words;
    const { opening, minimum, threeFarkles } = rules;
    if (id === 'farkle.three-farkles' && threeFarkles > 0)
      return say('houseRules.threeFarkles', { threeFarkles });
    if (id !== 'farkle.minimum') return scoresText(id, rules, words);
    return sentences(
      opening > minimum && say('houseRules.opening', { opening }),
      minimum > 0 && say('houseRules.minimum', { minimum }),
      say(opening + minimum > 0 ? 'rules.minimum.text' : 'houseRules.noMinimum'),
    );
  },

  worth({ measure, value }, { say, percent }, { faces, rules, turnPoints, scores, finisher }) {
    if (measure === 'chance') {
      const values = { chance: percent(value), score: Math.max(...scores) };
      return say(finisher === null ? 'worth.chance' : 'worth.lastTurn', values);
    }
    // Only a bank is worth just what lies on the table.
    const isSure = keepsOf(faces, rules).some(({ points }) => turnPoints + points === value);
    return say(isSure ? 'worth.banked' : 'worth.points', { points: Math.round(value) });
  },

  turn(state, { say, dice }, name) {
    const { turn, faces, aside, turnPoints, scores, finisher } = state;
    if (turn === null) return undefined;
    const needed = neededToBank(state, turn);
    const offer = piggybackOffer(state, turn);
    const held = { name: name(turn), points: turnPoints, dice: dice(aside.length) };
    return sentences(
      faces.length > 0 && say('table.dice', { faces: spaced(faces) }),
      turnPoints > 0 && say(aside.length > 0 ? 'table.pointsAndDice' : 'table.points', held),
      offer &&
        say('table.piggyback', { ...held, points: offer.points, dice: dice(diceLeftBy(offer)) }),
      needed > turnPoints && say('table.needed', { points: needed }),
      finisher !== null && say('table.lastTurn', { points: Math.max(...scores) - scores[turn] }),
    );
  },

  aftermath: ({ lastFarkle }, { code, details }, { say }, name) =>
    code === 'out-of-turn' && details.seat === lastFarkle?.seat
      ? say('table.farkled', { faces: spaced(lastFarkle.faces), name: name(lastFarkle.seat) })
      : undefined,

  notes: ({ isRecord, settings }, { say }) =>
    isRecord || settings.rules ? [] : [{ line: 1, text: say('table.defaultScoring') }],
};
