import { settleFarkle } from 'pubdice';
import { attempt } from '../attempt.js';
import { citation } from '../rules.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import { facePad } from '../ui/face-pad.js';
import { editDispute } from './changes.js';
import { DICE, type Disputes } from './disputes.js';
import { rulesCard } from './house-rules.js';
import { freshStart, shareView } from './share.js';
import { subjectOf } from './subject.js';
import { promptCard, refusalCard, sentencesOf, verdictCard } from './verdict.js';

/** A throw of Farkle to tap in, and what it scores. */
export function throwView(t: Text): Tag {
  const dispute = app.disputes.throw;
  const change = (faces: readonly number[]): void => {
    editDispute({ ...dispute, faces });
  };
  return h(
    'div',
    { id: 'throw', class: 'columns' },
    h(
      'div',
      { class: 'stack' },
      h(
        'section',
        { class: 'felt hand', 'data-pad': true },
        h('header', {}, h('h2', {}, t.settle.theThrow)),
        facePad(t.settle.theThrow, { faces: dispute.faces, size: DICE.throw, change }, t),
      ),
      dispute.faces.length > 0 ? scoreCard(dispute, t) : promptCard(t.settle.tapThrow),
      freshStart(dispute, t),
    ),
    h('div', { class: 'stack' }, rulesCard(dispute, t), shareView(dispute, t)),
  );
}

function scoreCard(dispute: Disputes['throw'], t: Text): Tag | null {
  const { language } = t;
  const { game, rules } = subjectOf(dispute);
  const { value, refusal } = attempt(() => settleFarkle(dispute.faces, rules, { language }));
  if (refusal) return refusalCard(refusal, game, t);
  return verdictCard(
    'legal',
    t.settle.points(value.points.toLocaleString(language)),
    ...sentencesOf(value.text).map((sentence) => h('p', {}, sentence)),
    citation(value.rule, { game, rules, language }),
  );
}
