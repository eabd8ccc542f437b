// A dispute as the query of a link, and back. A check comes first, so any cut or damage shows.
import * as v from 'valibot';
import { Dispute, type Kind } from '../settle/disputes.js';
import { checkOf, MOST_BYTES, pack, unpack } from './packing.js';
import { readPlainGame, readPlainHands, type Arrival } from './plain.js';

/** Browsers and chat programs fail on links far longer than this. */
const LONGEST_QUERY = 60_000;

/** A character takes at most three bytes. */
const LONGEST_TEXT = MOST_BYTES / 3;

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), undefined);

/** The query that carries a dispute, or `null` if it is too long for a link. */
export function queryOf(dispute: Dispute): string | null {
  const text = dispute.kind === 'game' ? dispute.text : JSON.stringify(dispute);
  if (text.length >= LONGEST_TEXT) return null;
  const table = dispute.kind === 'game' && dispute.table ? JSON.stringify(dispute.table) : '';
  const query = `check=${checkOf(table + text)}${table && `&t=${pack(table)}`}&z=${pack(text)}`;
  return query.length <= LONGEST_QUERY ? query : null;
}

/** What a query holds, and whether all of it came. */
export function readQuery(kind: Kind, query: string): Arrival {
  const fields = new URLSearchParams(query);
  if (fields.has('check')) return readPacked(kind, fields);
  if (kind === 'hands') return readPlainHands(fields);
  return kind === 'game' ? readPlainGame(query) : { dispute: null, whole: false };
}

function readPacked(kind: Kind, fields: URLSearchParams): Arrival {
  // What follows the letters, such as a full stop, belongs to the message that held the link.
  const [table, text] = ['t', 'z'].map((name) =>
    unpack((fields.get(name) ?? '').replace(/[^\w-][^]*/, '')),
  );
  const value = kind === 'game' ? { kind, text, table: v.parse(Json, table) } : v.parse(Json, text);
  const parsed = v.safeParse(Dispute, value);
  const dispute = parsed.success && parsed.output.kind === kind ? parsed.output : null;
  return { dispute, whole: dispute !== null && checkOf(table + text) === fields.get('check') };
}
