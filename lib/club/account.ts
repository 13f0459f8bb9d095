import { attempt, insist, parseTimeZone, readCrockford, Refusal } from '../basics';
import { newCode } from '../online/link/invite';
import type { Club } from './club';
import { CLUB_LIMITS } from './limits';
import { hashPassword, isCode } from './passwords';
import type { Key } from './store/members';
import { clubText as text } from './text';

/** A member's own password, keys and time zone, as one connection sees them. Each action may give a `Refusal`. */
export class Account {
  constructor(
    private readonly club: Club,
    private readonly id: number,
    /** The fingerprint of the key that this connection has proved, if any. */
    readonly ownKey?: string,
    /** The password of a member on their first visit. */
    public firstPassword?: string,
  ) {}

  get keys(): Key[] {
    return this.club.store.members.keysOf(this.id);
  }

  /** The one that the member has chosen, if any. */
  get timeZone(): string | undefined {
    return this.club.store.members.get(this.id).timeZone;
  }

  /** Whether this computer has a key that the club does not know. */
  get mayRemember(): boolean {
    return this.ownKey !== undefined && !this.club.store.members.hasKey(this.id, this.ownKey);
  }

  /** Whether the club has keys that it stored without asking, and that the member has not been shown. */
  get hasUnknownKeys(): boolean {
    return this.keys.some(({ known }) => !known);
  }

  /** To be called once the first password has reached the member. From then on no code opens the name. */
  noteWelcomed(): void {
    const { members } = this.club.store;
    if (!members.get(this.id).isWelcomed) this.note(() => members.set(this.id, 'welcomed'));
  }

  noteKeysShown(): void {
    if (this.hasUnknownKeys) this.note(() => this.club.store.members.noteKeysKnown(this.id));
  }

  remember(): void {
    const { ownKey } = this;
    insist(ownKey, text.noKey);
    this.change('had a key remembered', () => this.club.store.members.addKey(this.id, ownKey));
  }

  /** Without `key`, all of them. */
  forget(key?: string): void {
    this.change('had keys forgotten', () => this.club.store.members.forgetKeys(this.id, key));
  }

  /** Resolves to the new password, which is made up unless one is `chosen`. */
  async changePassword(chosen?: string): Promise<string> {
    const { members, facts } = this.club.store;
    const password = chosen || newCode();
    const { shortestPassword } = CLUB_LIMITS;
    insist([...readCrockford(password)].length >= shortestPassword, text.shortPassword(shortestPassword));
    insist(!isCode(password, facts.code) && !isCode(password, facts.organiserCode), text.passwordIsCode);
    const before = members.get(this.id).password?.hash;
    const hash = await hashPassword(password);
    // An organiser's reset in the meantime must not be undone.
    insist(members.get(this.id).password?.hash === before, text.loginOutdated);
    this.change('changed their password', () => members.setPassword(this.id, hash));
    this.firstPassword = undefined;
    return password;
  }

  /** An empty text goes back to the zone that the member's machine gives, or else the club's. */
  setTimeZone(typed: string): void {
    const zone = typed ? parseTimeZone(typed) : undefined;
    this.club.change(this.id, () => this.club.store.members.setTimeZone(this.id, zone));
  }

  private change(deed: string, action: () => void): void {
    this.club.change(this.id, action);
    this.club.log(`${this.club.nameOf(this.id)} ${deed}`);
  }

  /** If this cannot be stored, the member is just shown the same again. */
  private note(write: () => void): void {
    const failure = attempt(write);
    if (failure instanceof Refusal) this.club.log(failure);
  }
}
