import { attempt, insist } from '../basics';
import type { Seat } from '../game';
import { chatLine } from '../online/limits';
import { newCode } from '../online/link/invite';
import type { Club } from './club';
import { CLUB_LIMITS } from './limits';
import { isValidName } from './names';
import { hashPassword } from './passwords';
import { MemberFiles } from './store/member-files';
import type { Member } from './store/members';
import { clubText as text } from './text';

/** What an organiser may do. Each action is one transaction, is logged, and may give a `Refusal`. */
export class Organiser {
  /** `by` is a member, or else whoever has the club's folder. Throws a `Refusal` unless the member is an organiser. */
  constructor(
    readonly club: Club,
    readonly by: number | 'owner',
  ) {
    this.check();
  }

  /** The member's challenges, games and places in tournaments end with them, so that nobody waits. */
  remove(typed: string): void {
    const { id, name } = this.other(typed);
    const { store, games, present, director, chat } = this.club;
    const challenges = store.challenges.of(id);
    this.change(`removed ${name}`, () => {
      store.members.set(id, 'removed');
      store.members.set(id, 'organiser', false);
      store.members.forgetKeys(id);
      chat.hideAllOf(id);
      for (const challenge of challenges) store.challenges.remove(challenge);
      for (const tournament of [...director.unfinished.values()].filter((one) => one.has(id))) {
        director.setEntrant(tournament, id, 'withdrawn');
        director.change(tournament.id);
      }
      for (const game of games.of(id)) games.endWithout(game, game.stored.players.indexOf(id) as Seat);
    });
    present.changedFor(id, ...challenges.flatMap(({ from, to }) => [from, to]));
    present.disconnect(id, text.youWereRemoved);
  }

  restore(typed: string): void {
    const { members } = this.club.store;
    const { id, name, isRemoved } = members.named(typed, { evenRemoved: true });
    insist(isRemoved, text.notRemoved(name));
    insist(members.active.length < CLUB_LIMITS.members, text.clubFull);
    this.change(`restored ${name}`, () => members.set(id, 'removed', false));
  }

  /** The new name may look like another, but must not be taken. */
  rename(typed: string, newName: string): void {
    const { members } = this.club.store;
    const { id, name } = members.named(typed, { evenRemoved: true });
    insist(isValidName(newName), text.badName(CLUB_LIMITS.name));
    insist((members.find(newName)?.id ?? id) === id, text.nameInUse(newName));
    this.change(`renamed ${name} to ${newName}`, () => {
      this.setName(id, newName.normalize());
      this.club.store.notices.add(id, { youAre: 'renamed' });
    });
  }

  /** Deletes all that is the member's own. Their games stay, under a number, since they are their opponents' too. */
  erase(typed: string): void {
    const { store, chat } = this.club;
    const { id, name, isRemoved } = store.members.named(typed, { evenRemoved: true });
    if (!isRemoved) this.remove(name);
    this.change(`erased ${name}`, () => {
      this.setName(id, `#${id}`);
      store.members.erase(id);
      chat.erase(id);
    });
    // The write-ahead log still holds the old pages.
    attempt(() => store.db.checkpoint('TRUNCATE'));
  }

  /** An empty text clears the announcement. */
  announce(typed: string): string {
    const { store, present } = this.club;
    const words = typed && chatLine(typed);
    insist([...words].length <= CLUB_LIMITS.announcement, text.longAnnouncement(CLUB_LIMITS.announcement));
    this.change(words ? `announced: ${words}` : 'cleared the announcement', () =>
      store.setFact('notice', words),
    );
    for (const member of new Set([...present.all].map((one) => one.member)))
      if (words) present.tellSoon(member, { type: 'announced', words });
    return words;
  }

  /** Switches joining with the club's code. */
  setJoining(joining: 'on' | 'off'): void {
    this.change(`switched joining by code ${joining}`, () => this.club.store.setFact('joining', joining));
  }

  /** Everyone's rating starts afresh. The old standings are kept. */
  startSeason(): void {
    const { standings } = this.club.store;
    this.change(`started season ${standings.season + 1}`, () => standings.startSeason());
  }

  /** Resolves to the new password. The member's keys go too, since whoever knew the old password may have added one. */
  async resetPassword(typed: string): Promise<string> {
    const { members } = this.club.store;
    const { id, name } = members.named(typed);
    const password = newCode();
    const hash = await hashPassword(password);
    this.change(`reset the password of ${name}`, () => {
      members.setPassword(id, hash);
      members.set(id, 'welcomed');
      members.forgetKeys(id);
    });
    if (id !== this.by) this.club.present.disconnect(id, text.passwordWasReset);
    return password;
  }

  /** Returns the new code. */
  changeCode(): string {
    const code = newCode();
    this.change("changed the club's code", () => this.club.store.setFact('code', code));
    return code;
  }

  /** Makes a member an organiser. A name that nobody has is kept for whoever brings the organiser's code. */
  appoint(name: string): void {
    const { store } = this.club;
    const member = store.members.find(name);
    if (member?.isRemoved) return this.club.log(`${member.name} was removed, and cannot be an organiser`);
    if (member?.isOrganiser) return;
    this.change(`made ${name} an organiser`, () => {
      // A code that has served its purpose must not open the next organiser's name.
      if (store.members.awaitedOrganisers.length === 0) store.setFact('organiserCode', newCode());
      store.members.set(member?.id ?? store.members.add(name), 'organiser');
      if (member) store.notices.add(member.id, { youAre: 'promoted' });
    });
    if (member) this.club.present.changedFor(member.id);
  }

  demote(typed: string): void {
    const { members } = this.club.store;
    const member = members.find(typed);
    insist(member?.isOrganiser, text.notAnOrganiser(typed));
    this.change(`took the role of organiser from ${member.name}`, () =>
      members.set(member.id, 'organiser', false),
    );
    this.club.present.changedFor(member.id);
  }

  /** Throws a `Refusal` unless an active member other than this organiser has the name. */
  other(typed: string): Member {
    const member = this.club.store.members.named(typed);
    insist(member.id !== this.by, text.notYourself);
    return member;
  }

  private setName(id: number, name: string): void {
    const { store, games, present } = this.club;
    store.members.rename(id, name);
    const readers = new Set([id, ...store.games.renameInRecords(id, name)]);
    store.db.afterCommit(() => {
      for (const reader of readers) new MemberFiles(store.db, reader).cache.clear();
      games.rename(id);
      present.changedFor(id);
    });
  }

  private check(): void {
    insist(this.by === 'owner' || this.club.store.members.get(this.by).isOrganiser, text.onlyOrganisers);
  }

  /** Runs `action` as one transaction, and logs `deed`, such as `removed bruno`. */
  change<T>(deed: string, action: () => T): T {
    const { club, by } = this;
    // A menu may have been open since before the role was taken away.
    this.check();
    const result = club.change(by === 'owner' ? undefined : by, action);
    club.log(`${by === 'owner' ? "the folder's owner" : club.nameOf(by)} ${deed}`);
    return result;
  }
}
