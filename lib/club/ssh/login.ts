import { createHash } from 'node:crypto';
import type { Socket } from 'node:net';
import { utils, type AuthContext, type PublicKeyAuthContext } from 'ssh2';
import { excerpt } from '../../basics';
import type { Club } from '../club';
import { CLUB_LIMITS } from '../limits';
import { rememberKeys } from '../membership';
import { isCode, isPassword } from '../passwords';
import { findMember } from '../state';
import type { WrongTries } from '../wrong-tries';

/** Who has logged in: a member, or someone who knew the club's code and is yet to become one. */
export interface Login {
  readonly name: string;
  readonly isMember: boolean;
  /** The fingerprint of the first unknown SSH key that the client offered, if it proved to own it. */
  readonly keys: readonly string[];
}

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
  private keys: readonly string[] = [];
  private firstUnknownKey: string | undefined;
  private tries = 0;
  private offeredKeys = 0;

  constructor(
    private readonly club: Club,
    private readonly wrongTries: Pick<WrongTries, 'check'>,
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
    if (findMember(this.club.state, username)?.keys.includes(fingerprint)) return true;
    return (this.firstUnknownKey ??= fingerprint) === fingerprint;
  }

  private byKey(request: PublicKeyAuthContext): Login | undefined {
    if (!isSigned(request)) return undefined;
    const key = fingerprintOf(request.key.data);
    const member = findMember(this.club.state, request.username);
    this.keys = [key];
    return member?.keys.includes(key) ? { name: member.name, isMember: true, keys: [] } : undefined;
  }

  private async byPassword(typedName: string, password: string): Promise<Login | undefined> {
    const { club, socket, keys } = this;
    const member = findMember(club.state, typedName);
    const isRight = async (): Promise<boolean> =>
      member ? isPassword(password, member.password) : isCode(password, club.state.code);
    const { remoteAddress = '' } = socket;
    const right = await this.wrongTries.check(remoteAddress, typedName, isRight, () => socket.destroyed);
    // An organiser may have removed the member, or reset the password, while it was being checked.
    if (!right || findMember(club.state, typedName)?.password.hash !== member?.password.hash)
      return void club.log(`wrong password for "${excerpt(typedName)}" from ${remoteAddress}`);
    if (member && keys.length > 0)
      await club.folder.update((state) => rememberKeys(state, member.name, keys)).catch(club.log);
    return { name: member?.name ?? typedName, isMember: member !== undefined, keys };
  }
}
