import { createHash } from 'node:crypto';
import { isIPv6, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { utils, type AuthContext, type PublicKeyAuthContext } from 'ssh2';
import { excerpt, Queue } from '../../basics';
import { RateLimit } from '../../online/limits';
import type { Club } from '../club';
import { CLUB_LIMITS } from '../limits';
import { rememberKeys } from '../membership';
import { isCode, isPassword } from '../passwords';
import { findMember } from '../state';

/** Who has logged in: a member, or someone who knew the club's code and is yet to become one. */
export interface Login {
  readonly name: string;
  readonly isMember: boolean;
  /** Fingerprints of the SSH keys that the client proved to own while logging in. */
  readonly keys: readonly string[];
}

export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;

/** The key for rate limits: an IPv4 address, or an IPv6 address's /64 prefix, which one machine often owns. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':'));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** Checks each address's passwords one at a time, and slowly once it has sent many wrong ones. */
export class PasswordTries {
  private readonly addresses = new Map<string, { tries: Queue; wrong: RateLimit }>();

  async check(address: string, isRight: () => Promise<boolean>, isGone: () => boolean): Promise<boolean> {
    for (const [key, { tries, wrong }] of this.addresses)
      if (tries.length === 0 && wrong.count === 0) this.addresses.delete(key);
    const network = networkOf(address);
    const own = this.addresses.get(network) ?? {
      tries: new Queue(),
      wrong: new RateLimit(CLUB_LIMITS.wrongTries),
    };
    this.addresses.set(network, own);
    return own.tries.add(async () => {
      if (!isGone() && own.wrong.count >= CLUB_LIMITS.wrongTries.count) await sleep(CLUB_LIMITS.slowTryMs);
      if (isGone()) return false;
      const right = await isRight();
      if (!right) own.wrong.add();
      return right;
    });
  }
}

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
  private readonly keys: string[] = [];
  private tries = 0;

  constructor(
    private readonly club: Club,
    private readonly passwordTries: PasswordTries,
    private readonly socket: Socket,
  ) {}

  async answer(request: AuthContext): Promise<void> {
    if (++this.tries > CLUB_LIMITS.loginTries) return void this.socket.destroy();
    // The client first asks whether a key is acceptable. Say yes to all, so that it signs and we learn its keys.
    if (request.method === 'publickey' && !request.signature) return request.accept();
    if (request.method === 'publickey') this.login = this.byKey(request);
    else if (request.method === 'password')
      this.login = await this.byPassword(request.username, request.password);
    if (this.login) request.accept();
    else request.reject(['publickey', 'password']);
  }

  private byKey(request: PublicKeyAuthContext): Login | undefined {
    if (!isSigned(request)) return undefined;
    const key = fingerprintOf(request.key.data);
    const member = findMember(this.club.state, request.username);
    this.keys.push(key);
    return member?.keys.includes(key) ? { name: member.name, isMember: true, keys: [] } : undefined;
  }

  private async byPassword(typedName: string, password: string): Promise<Login | undefined> {
    const { club, socket, keys } = this;
    const member = findMember(club.state, typedName);
    const isRight = async (): Promise<boolean> =>
      member ? isPassword(password, member.password) : isCode(password, club.state.code);
    const { remoteAddress = '' } = socket;
    const right = await this.passwordTries.check(remoteAddress, isRight, () => socket.destroyed);
    // An organiser may have removed the member, or reset the password, while it was being checked.
    if (!right || findMember(club.state, typedName)?.password.hash !== member?.password.hash)
      return void club.log(`wrong password for "${excerpt(typedName)}" from ${remoteAddress}`);
    if (member && keys.length > 0)
      await club.folder.update((state) => rememberKeys(state, member.name, keys)).catch(club.log);
    return { name: member?.name ?? typedName, isMember: member !== undefined, keys };
  }
}
