import { scrypt } from 'node:crypto';
import type { SecureContextOptions } from 'node:tls';

/** A TLS pre-shared key, and the name by which a client asks for it. */
export interface Key {
  readonly psk: Buffer;
  readonly identity: string;
}

/** A pre-shared key needs a SHA-256 suite. */
export const TLS_OPTIONS: SecureContextOptions = {
  minVersion: 'TLSv1.3',
  ciphers: 'TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256',
};

export const KEY_BYTES = 32;
const IDENTITY_BYTES = 16;
/** The same for both games and all versions, so that a wrong game or version is not reported as a wrong code. */
const SALT = 'forza4-xtetris';
const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 };

export const slowHash = (secret: string, salt: string, length: number): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(secret, salt, length, COST, (error, bytes) => (error ? reject(error) : resolve(bytes))),
  );

/** Slow on purpose, since a recorded handshake lets codes be tried offline. */
export async function deriveKey(code: string): Promise<Key> {
  const bytes = await slowHash(code, SALT, KEY_BYTES + IDENTITY_BYTES);
  return { psk: bytes.subarray(0, KEY_BYTES), identity: bytes.toString('hex', KEY_BYTES) };
}
