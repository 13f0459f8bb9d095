import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Queue, readCrockford } from '../basics';
import { slowHash } from '../online/link/key';

export interface PasswordHash {
  readonly salt: string;
  readonly hash: string;
}

const HASH_BYTES = 32;

/** A hash takes a whole core and 32 MB, so only one is worked out at a time. */
const hashing = new Queue();
/** New passwords join that queue one at a time, so that a whole class of them does not hold up a login. */
const making = new Queue();

/** As in the club's code, letter case, spaces and hyphens do not matter in a password. */
const hashWith = (salt: string, password: string): Promise<Buffer> =>
  hashing.add(() => slowHash(readCrockford(password.normalize()), salt, HASH_BYTES));

export async function hashPassword(password: string): Promise<PasswordHash> {
  const salt = randomBytes(16).toString('base64');
  return { salt, hash: (await making.add(() => hashWith(salt, password))).toString('base64') };
}

const equals = (a: Buffer, b: Buffer): boolean => a.length === b.length && timingSafeEqual(a, b);

export const isPassword = async (typed: string, { salt, hash }: PasswordHash): Promise<boolean> =>
  equals(await hashWith(salt, typed), Buffer.from(hash, 'base64'));

export const isCode = (typed: string, code: string): boolean =>
  equals(Buffer.from(readCrockford(typed)), Buffer.from(readCrockford(code)));
