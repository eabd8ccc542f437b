import { refuseValue } from '../core/bad-input.js';
import { isFields, isList } from '../core/checks.js';
import { printable } from '../core/show.js';
import { sentences, spaced } from '../kits/phrases.js';
import { replayWhole } from '../records/replay.js';
import type { Review } from '../table/review.js';
import { explainMove } from './explain-move.js';
import { parseKitOfRecord } from './records.js';
import { glossaryOf, namerFor, type ResolvedWording } from './resolve-wording.js';
import type { ReviewText } from './types.js';

/** How many moves are singled out. */
const COSTLIEST = 3;

/** A swing or a loss below a tenth of a point would be shown as none. */
const SMALLEST = 0.001;

/** Says who was lucky, and which moves cost the most. */
export function explainReview(
  record: unknown,
  review: Review,
  wording: ResolvedWording,
): ReviewText {
  const kit = parseKitOfRecord(wording.registry, record);
  const { game } = kit;
  const { opening, steps: played } = replayWhole(game, record);
  const actions = played.map(({ action }) => action);
  if (!isFields(review) || !isList(review.steps) || review.steps.length !== actions.length) {
    refuseValue('bad-options', 'review', review, 'the review of this record');
  }
  const { steps, luck, margin } = review;
  const glossary = glossaryOf(kit, wording);
  const { say, decimal } = wording.words;
  const name = namerFor(wording, opening.players);
  const points = (share: number): string => decimal(Math.abs(share) * 100, 1);

  // A loss within the margin may be no loss at all.
  const costliest = [...steps.entries()]
    .filter(([, { lost }]) => lost > Math.max(margin, SMALLEST))
    .sort(([, a], [, b]) => b.lost - a.lost)
    .slice(0, COSTLIEST)
    .map(([index, { seat, best, lost }]) => {
      const state = actions.slice(0, index).reduce(game.reduce, opening);
      const { faces } = kit.view(state);
      const text = say(faces.length > 0 ? 'review.costlyWithDice' : 'review.costly', {
        action: index + 1,
        name: name(seat),
        faces: spaced(faces),
        move: explainMove(state, actions[index], glossary),
        best: explainMove(state, best, glossary),
        points: points(lost),
      });
      return { index, text: printable(text) };
    });

  const [most, least] = [Math.max(...luck), Math.min(...luck)];
  const summary = sentences(
    most >= SMALLEST &&
      say('review.lucky', { name: name(luck.indexOf(most)), points: points(most) }),
    least <= -SMALLEST &&
      say('review.unlucky', { name: name(luck.indexOf(least)), points: points(least) }),
    costliest.length === 0 && say('review.noMistake'),
    margin > 0 && say('review.margin', { points: points(margin) }),
  );
  return { summary: printable(summary), costliest };
}
