// Tells an event or a refusal from anything else, before it is put into words.
import { isFields, isList, own, type Fields } from '../core/checks.js';
import type { NotationFault, Refusal } from '../core/refusal.js';
import type { Kit } from '../kits/kit.js';
import type { FieldKind, KitEvent } from '../kits/parts.js';

type Shape = Readonly<Record<string, FieldKind>>;

const BOUNDS: Shape = { min: 'number', max: 'number' };

const INPUT_FAULT: Shape = {
  reason: [
    'type',
    'name',
    'same-name',
    'choice',
    'range',
    'length',
    'total',
    'unknown',
    'stray-list',
    'unknown-key',
    'unknown-placeholder',
  ],
  field: 'any',
  found: 'any',
};

// prettier-ignore
const NOTATION_FAULTS: readonly NotationFault[] = [
  'not-text', 'no-game', 'no-players', 'bad-move', 'not-on-table', 'round-early',
];

const BY_CODE: Readonly<Record<Refusal['code'], Shape>> = {
  'bad-action': INPUT_FAULT,
  'bad-faces': INPUT_FAULT,
  'bad-options': INPUT_FAULT,
  'game-over': {},
  'out-of-turn': { seat: 'number', turn: 'number' },
  'illegal-move': { seat: 'number', reason: 'any' },
  'bad-state': { field: 'any' },
  'bad-record': { field: 'any' },
  'bad-notation': { reason: NOTATION_FAULTS, text: 'any', hint: 'any' },
  unsure: { text: 'any' },
  'false-claim': { text: 'any' },
  'dice-exhausted': { wanted: 'number', left: 'number' },
  'too-large': {
    what: [
      'actions',
      'dice',
      'notation',
      'lines',
      'words',
      'line',
      'loose-ends',
      'claims',
      'contenders',
    ],
    limit: 'number',
  },
  unsupported: { feature: 'any' },
};

const BY_REASON: Readonly<Record<string, Shape>> = {
  choice: { choices: 'list' },
  range: BOUNDS,
  length: BOUNDS,
  total: BOUNDS,
  'roll-limit': { limit: 'number' },
};

/** Whether a value has all that a refusal of its code has. */
export function isRefusal(item: unknown): item is Refusal {
  if (!isFields(item) || typeof item.code !== 'string' || !isFields(item.details)) return false;
  const { details } = item;
  const byCode = own(BY_CODE, item.code);
  const byReason = typeof details.reason === 'string' ? own(BY_REASON, details.reason) : undefined;
  return byCode !== undefined && fits(details, { ...byCode, ...byReason });
}

/** Whether a value has all that the kit says an event of its type has. */
export function isEventOf(kit: Kit, item: Fields): item is Fields & KitEvent {
  if (typeof item.type !== 'string') return false;
  const shape = kit.events ? own(kit.events, item.type) : {};
  return shape !== undefined && fits(item, shape);
}

/** Whether each field is of its kind. */
export function fits(fields: Fields, shape: Shape): boolean {
  return Object.entries(shape).every(([field, kind]) => isOfKind(fields[field], kind));
}

function isOfKind(value: unknown, kind: FieldKind): boolean {
  switch (kind) {
    case 'number':
    case 'seat':
      return Number.isInteger(value);
    case 'numbers':
    case 'seats':
      return isList(value) && value.every(Number.isInteger);
    case 'list':
      return isList(value);
    case 'object':
      return isFields(value);
    case 'any':
      return value !== undefined;
    default:
      return kind.some((word) => word === value);
  }
}
