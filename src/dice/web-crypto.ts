import { refuse } from '../core/rule-error.js';

/** The parts of Web Crypto that are used. Browsers, Node, Deno and Bun all have them. */
interface WebCrypto {
  getRandomValues(values: Uint8Array | Uint32Array): unknown;
  readonly subtle: Subtle;
}

interface Subtle {
  digest(hash: 'SHA-256', data: Uint8Array): Promise<ArrayBuffer>;
  importKey(
    format: 'raw',
    key: Uint8Array,
    algorithm: { name: 'HMAC'; hash: 'SHA-256' },
    extractable: false,
    uses: ['sign'],
  ): Promise<object>;
  sign(algorithm: 'HMAC', key: object, data: Uint8Array): Promise<ArrayBuffer>;
}

// A platform may have none of it, or a part: browsers hide `subtle` from pages served over HTTP.
declare const crypto: Partial<WebCrypto> | null | undefined;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Gives the signature of a text. */
export type Sign = (text: string) => Promise<Uint8Array>;

/** The platform's source of random numbers. Without one, the refusal ends with `advice`. */
export function randomSource(advice: string): WebCrypto['getRandomValues'] {
  if (typeof crypto === 'undefined' || typeof crypto?.getRandomValues !== 'function') {
    refusePlatform(advice);
  }
  return crypto.getRandomValues.bind(crypto);
}

/** The SHA-256 of a text. */
export async function sha256(text: string): Promise<Uint8Array> {
  return new Uint8Array(await subtle().digest('SHA-256', utf8(text)));
}

/** HMAC-SHA256 under a key. */
export async function hmacSha256(keyText: string): Promise<Sign> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' } as const;
  const key = await subtle().importKey('raw', utf8(keyText), algorithm, false, ['sign']);
  return async (text) => new Uint8Array(await subtle().sign('HMAC', key, utf8(text)));
}

function subtle(): Subtle {
  if (typeof crypto === 'undefined' || !crypto?.subtle) {
    refusePlatform('Fair dice need crypto.subtle, which a browser gives only to a secure page.');
  }
  return crypto.subtle;
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function refusePlatform(advice: string): never {
  refuse('unsupported', { feature: 'crypto' }, `This platform has no Web Crypto. ${advice}`);
}
