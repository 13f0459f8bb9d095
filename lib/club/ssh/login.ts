import { createHash } from 'node:crypto';
import type { Socket } from 'node:net';
import { utils, type AuthContext, type PublicKeyAuthContext } from 'ssh2';
import type { Door, Login } from '../door';
import { CLUB_LIMITS } from '../limits';

const KEY_TYPES = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d+)$/;

export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;

function isSigned({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = utils.parseKey(key.data);
  // `parseKey` and `verify` may both return an `Error`, which is truthy.
  if (parsed instanceof Error || !blob || !signature) return false;
  return parsed.verify(blob, signature, hashAlgo) === true;
}

/** Answers one connection's tries at logging in. */
export class Authentication {
  /** Set when a try has succeeded. */
  login: Login | undefined;
  /** The fingerprint of the last key that the client has proved to own. */
  key: string | undefined;
  private firstUnknownKey: string | undefined;
  private tries = 0;
  private offeredKeys = 0;

  constructor(
    private readonly door: Door,
    private readonly socket: Socket,
  ) {}

  async answer(request: AuthContext): Promise<void> {
    // Before it signs, a client asks whether a key is acceptable.
    const isOffer = request.method === 'publickey' && !request.signature;
    if (isOffer ? ++this.offeredKeys > CLUB_LIMITS.offeredKeys : ++this.tries > CLUB_LIMITS.loginTries)
      return void this.socket.destroy();
    if (request.method === 'publickey' && this.wantsSignature(request)) {
      if (isOffer) return request.accept();
      this.login = this.byKey(request);
    }
    // In a request to change the password, ssh2 gives an object instead.
    if (request.method === 'password' && typeof request.password === 'string')
      this.login = await this.byPassword(request.username, request.password);
    if (this.login) request.accept();
    else request.reject(['publickey', 'password']);
  }

  /** A signature may cost a passphrase or a touch, so only one unknown key is asked for it: the one to remember. */
  private wantsSignature({ key, username }: PublicKeyAuthContext): boolean {
    // ssh2 can check neither a security key (`sk-…`) nor a certificate.
    if (!KEY_TYPES.test(key.algo)) return false;
    const fingerprint = fingerprintOf(key.data);
    if (this.door.knowsKey(username, fingerprint)) return true;
    return (this.firstUnknownKey ??= fingerprint) === fingerprint;
  }

  private byKey(request: PublicKeyAuthContext): Login | undefined {
    if (!isSigned(request)) return undefined;
    this.key = fingerprintOf(request.key.data);
    return this.door.byKey(request.username, this.key);
  }

  private byPassword(name: string, password: string): Promise<Login | undefined> {
    const { socket } = this;
    return this.door.bySecret(name, password, socket.remoteAddress ?? '', () => socket.destroyed);
  }
}
