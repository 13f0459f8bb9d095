import { insist } from '../basics';
import { newCode } from '../online/link/invite';
import type { Club } from './club';
import { CLUB_LIMITS } from './limits';
import { hashPassword, isCode, isPassword } from './passwords';
import type { Member } from './store/members';
import { clubText as text } from './text';
import { WrongTries } from './wrong-tries';

/** What someone has proved under a name: a stored key, the member's password, or one of the club's codes. */
export type Login = { readonly name: string } & (
  | { readonly by: 'key'; readonly key: string }
  | { readonly by: 'password'; readonly hash: string }
  | { readonly by: 'code'; readonly code: string }
);

export interface Admitted {
  readonly member: number;
  /** Set on a first visit, until which the member has no password. */
  readonly password?: string;
}

/** Decides who gets in, whatever they connect with. */
export class Door {
  private readonly wrongTries = new WrongTries();

  constructor(private readonly club: Club) {}

  knowsKey(name: string, key: string): boolean {
    const member = this.memberNamed(name);
    return member !== undefined && this.club.store.members.hasKey(member.id, key);
  }

  /** `key` is the fingerprint of a key that the client has proved to own. */
  byKey(name: string, key: string): Login | undefined {
    return this.knowsKey(name, key) ? { name, by: 'key', key } : undefined;
  }

  /** A code is taken for any name, so that `admit` can say why it does not open that one. */
  async bySecret(
    name: string,
    secret: string,
    address: string,
    isGone: () => boolean,
  ): Promise<Login | undefined> {
    const { club } = this;
    const member = this.memberNamed(name);
    const password = member?.password;
    const isOneOfCodes = (): boolean =>
      isCode(secret, club.store.facts.code) || isCode(secret, club.store.facts.organiserCode);
    const isRight = async (): Promise<boolean> =>
      isOneOfCodes() || (password !== undefined && isPassword(secret, password));
    // What was typed as a name may be a password, so only a member's name is logged.
    if (!(await this.wrongTries.check(address, member?.name ?? name, isRight, isGone)))
      return void club.log(`wrong password for ${member?.name ?? 'an unknown name'} from ${address}`);
    return password && !isOneOfCodes()
      ? { name, by: 'password', hash: password.hash }
      : { name, by: 'code', code: secret };
  }

  /** The member that a login stands for. A newcomer becomes one here, where the password can be shown. Rejects with a `Refusal`. */
  async admit(login: Login): Promise<Admitted> {
    const { club } = this;
    insist(club.present.all.size < CLUB_LIMITS.connections, text.tooBusy);
    if (login.by === 'code') return this.admitNewcomer(login.name, login.code);
    const member = this.memberNamed(login.name);
    // An organiser may have removed the member, or reset the password, since the login.
    const stillHolds =
      login.by === 'key' ? this.knowsKey(login.name, login.key) : member?.password?.hash === login.hash;
    insist(member && stillHolds, text.loginOutdated);
    if (!member.isWelcomed) club.store.members.set(member.id, 'welcomed');
    return { member: member.id };
  }

  private async admitNewcomer(name: string, code: string): Promise<Admitted> {
    const { club } = this;
    const { members } = club.store;
    this.checkCode(name, code);
    const password = newCode();
    const hash = await hashPassword(password);
    // Someone else may have taken the name meanwhile.
    const kept = this.checkCode(name, code);
    const member = club.change(undefined, () => {
      if (kept) members.setPassword(kept.id, hash);
      return kept?.id ?? members.add(name, hash);
    });
    club.log(`${club.nameOf(member)} is a new member`);
    return { member, password };
  }

  /** Throws a `Refusal` unless the code opens the name. Returns its member, if it has one who has not been welcomed. */
  private checkCode(name: string, code: string): Member | undefined {
    const { store, present } = this.club;
    const member = store.members.find(name);
    const wanted = member?.isOrganiser ? store.facts.organiserCode : store.facts.code;
    if (member) {
      const isOpen = !member.isWelcomed && !member.isRemoved && !present.has(member.id);
      insist(isOpen && isCode(code, wanted), text.nameTaken(member.name));
    } else {
      insist(isCode(code, wanted), text.notTheClubsCode);
      insist(store.facts.joining === 'on', text.joiningIsOff);
      store.members.checkNewName(name);
    }
    return member;
  }

  private memberNamed(name: string): Member | undefined {
    const member = this.club.store.members.findTyped(name);
    return member?.isRemoved ? undefined : member;
  }
}
