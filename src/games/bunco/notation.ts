import type { Claim, Notation, Story } from '../../kits/notation.js';
import { claims } from './claims.js';
import { DICE } from './scoring.js';
import { bellHasRung, isUntouched, pairOf, tableOf, teamOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState } from './types.js';

/** How Bunco is written. A round's number decides what scores, so Round lines are checked. */
export const notation: Notation<BuncoState, BuncoMove, BuncoEvent> = {
  throwSize: DICE,
  winRule: 'bunco.win',
  roundOption: 'startingRound',
  positionOption: null,
  claims,
  scorekeeping: {
    option: 'totals',
    claims: ['table', 'wins', 'score', 'bunco'],
    read: readResult,
    write: writeResult,
  },
  roundOpened: ({ tables, round }) => (isUntouched(tables) ? round : null),
  roundRule: ({ tables }) => (bellHasRung(tables) ? 'bunco.finish' : 'bunco.bell'),
};

/** `Table 2: Ann and Cy won, 21 to 14, bunco Cy`. The winners must be partners. */
function readResult(
  [heading, ...rest]: readonly Claim[],
  { state }: Story<BuncoState, BuncoMove, BuncoEvent>,
): BuncoMove | undefined {
  const ofType = (type: string): Claim[] => rest.filter((claim) => claim.type === type);
  const [won, scores] = [ofType('wins'), ofType('score')];
  const at = heading.numbers[0] - 1;
  const table = heading.type === 'table' && at >= 0 ? state.tables.at(at) : undefined;
  if (
    !table ||
    won.length === 0 ||
    scores.some(({ numbers }) => String(numbers) !== String(scores[0].numbers)) ||
    ofType('table').length > 0
  )
    return undefined;
  const winners = teamOf(table, won[0].seat) === 0 ? 0 : 1;
  if (
    !won.every(({ seat }) => tableOf(state.tables, seat) === at && teamOf(table, seat) === winners)
  )
    return undefined;
  const buncos = ofType('bunco').map(({ seat }) => seat);
  const points = scores
    .map(({ numbers }) => (winners === 0 ? numbers : [...numbers].reverse()))
    .at(0);
  return {
    type: 'result',
    table: at,
    winners,
    ...(buncos.length > 0 && { buncos }),
    ...(points && { points }),
  };
}

function writeResult({ tables }: BuncoState, move: BuncoMove): Claim[] | undefined {
  if (move.type !== 'result') return undefined;
  const { table, winners, buncos = [], points } = move;
  const pair = pairOf(tables[table], winners);
  const claim = (type: string, seat: number, numbers: readonly number[] = []): Claim => ({
    type,
    seat,
    numbers,
    faces: [],
    other: null,
  });
  return [
    claim('table', pair[0], [table + 1]),
    ...pair.map((seat) => claim('wins', seat)),
    ...(points ? [claim('score', pair[1], [points[winners], points[1 - winners]])] : []),
    ...buncos.map((seat) => claim('bunco', seat)),
  ];
}
