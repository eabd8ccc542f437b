// A dispute as the query of a link, and back. A check comes first, so any cut or damage shows.
import { isDispute, type Dispute } from '../settle/disputes.js';
import { parseJson } from '../shapes.js';
import { checkOf, MOST_BYTES, pack, unpack } from './packing.js';
import { readPlainGame, readPlainHands, type Arrival } from './plain.js';

/** Browsers and chat programs fail on links far longer than this. */
const LONGEST_QUERY = 60_000;

/** A character takes at most three bytes. */
const LONGEST_TEXT = MOST_BYTES / 3;

const queries = new WeakMap<Dispute, string | null>();

/** The query that carries a dispute, or `null` if it is too long for a link. */
export function queryOf(dispute: Dispute): string | null {
  if (!queries.has(dispute)) {
    const text = dispute.kind === 'game' ? dispute.text : JSON.stringify(dispute);
    const query = text.length < LONGEST_TEXT && `check=${checkOf(text)}&z=${pack(text)}`;
    queries.set(dispute, query && query.length <= LONGEST_QUERY ? query : null);
  }
  return queries.get(dispute) ?? null;
}

/** What a query holds, and whether all of it came. */
export function readQuery(kind: Dispute['kind'], query: string): Arrival {
  const fields = new URLSearchParams(query);
  if (fields.has('check')) return readPacked(kind, fields);
  if (kind === 'hands') return readPlainHands(fields);
  return kind === 'game' ? readPlainGame(query) : { dispute: null, whole: false };
}

function readPacked(kind: Dispute['kind'], fields: URLSearchParams): Arrival {
  // What follows the letters, such as a full stop, belongs to the message that held the link.
  const text = unpack((fields.get('z') ?? '').replace(/[^\w-][^]*/, ''));
  const value = kind === 'game' ? { kind, text } : parseJson(text);
  const dispute = isDispute(value) && value.kind === kind ? value : null;
  return { dispute, whole: dispute !== null && checkOf(text) === fields.get('check') };
}
