import type { InputFault } from '../core/refusal.js';
import { sentences } from '../kits/phrases.js';
import type { RefereeWords } from './registry.js';

type OutOfBounds = Extract<InputFault, { min: number }>;

/** Says what is wrong with a value. `label` is what players call its field. */
export function explainBadValue(fault: InputFault, label: string, words: RefereeWords): string {
  const { say, list, quoted } = words;
  const { field, found, cause } = fault;
  const values = { field, found, label };
  switch (fault.reason) {
    case 'type':
      if (cause) return say('badValue.ownCode', { cause });
      return say(field === 'players' ? 'badValue.playersType' : 'badValue.type', values);
    case 'name':
      return say('badValue.name', values);
    case 'same-name':
      return say('badValue.sameName', values);
    case 'stray-list':
      return say('badValue.strayList', values);
    case 'choice':
      return say('badValue.choice', { ...values, choices: list(fault.choices.map(String), 'or') });
    case 'unknown': {
      const { nearest, known = [] } = fault;
      return nearest
        ? say('badValue.misspelt', { field, nearest })
        : say('badValue.unknown', { field, known: list(known.map(quoted), 'or') });
    }
    case 'unknown-key':
    case 'unknown-placeholder': {
      const { reason, nearest } = fault;
      return sentences(
        say(`badValue.${reason}`, values),
        nearest && say('badValue.meant', { nearest }),
      );
    }
    default:
      return explainBounds(fault, label, words);
  }
}

function explainBounds(fault: OutOfBounds, label: string, { say, dice }: RefereeWords): string {
  const { reason, field, found, min, max, step, length } = fault;
  const span = min < max ? say('badValue.span', { min, max }) : min;
  if (field === 'face') return say('badValue.face', { found });
  if (field === 'faces') {
    return length === undefined
      ? say('badValue.noFaces', { dice: dice(min) })
      : say('badValue.faces', { dice: dice(min), length });
  }
  if (field === 'players')
    return step
      ? say('badValue.playersInGroups', { span, step })
      : say('badValue.players', { span });
  return step
    ? say('badValue.multiple', { label, span, step, found })
    : say(`badValue.${reason}`, { label, span, found });
}
