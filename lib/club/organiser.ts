import { insist } from '../basics';
import type { GameTypes, Seat, Terms } from '../game';
import { newCode } from '../online/link/invite';
import type { Club } from './club';
import { CLUB_LIMITS } from './limits';
import { hashPassword } from './passwords';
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

  /** Every pair of members plays two games, and each of the two starts one. */
  startLeague(game: string, terms: Terms<GameTypes>): void {
    const { store, games } = this.club;
    const members = store.members.active.map(({ id }) => id);
    insist(!store.leagues.latest?.isRunning, text.leagueRunning);
    insist(members.length > 1 && members.length <= CLUB_LIMITS.league, text.leagueSize(CLUB_LIMITS.league));
    const count = games.unfinished.size + members.length * (members.length - 1);
    insist(count <= CLUB_LIMITS.games, text.tooManyGames(CLUB_LIMITS.games));
    const make = this.club.matchMaker(members[0], game, { ...terms, starter: 0, fair: true });
    this.change(`started a league of ${game}`, () => {
      const entrants = members.map((member) => ({ member, points: 0, played: 0 }));
      const league = store.leagues.add(game, entrants);
      for (const first of members)
        for (const second of members)
          if (first !== second) games.add(make([first, second]), [first, second], league);
    });
  }

  endLeague(): void {
    const league = this.club.store.leagues.latest;
    insist(league?.isRunning, text.noLeagueRunning);
    this.change('ended the league', () => this.club.games.endTournament(league.id));
  }

  /** The member's challenges and unfinished games end with them, so that nobody waits. */
  remove(typed: string): void {
    const { id, name } = this.other(typed);
    const { store, games, present } = this.club;
    const challenges = store.challenges.of(id);
    this.change(`removed ${name}`, () => {
      store.members.set(id, 'removed');
      store.members.forgetKeys(id);
      this.club.chat.hideAllOf(id);
      for (const challenge of challenges) store.challenges.remove(challenge);
      for (const game of games.of(id)) games.endWithout(game, game.stored.players.indexOf(id) as Seat);
    });
    present.changedFor(id, ...challenges.flatMap(({ from, to }) => [from, to]));
    present.disconnect(id, text.youWereRemoved);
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
    });
  }

  demote(typed: string): void {
    const { members } = this.club.store;
    const member = members.find(typed);
    insist(member?.isOrganiser, text.notAnOrganiser(typed));
    this.change(`took the role of organiser from ${member.name}`, () =>
      members.set(member.id, 'organiser', false),
    );
  }

  /** Throws a `Refusal` unless an active member other than this organiser has the name. */
  other(typed: string): Member {
    const member = this.club.store.members.named(typed);
    insist(member.id !== this.by, text.notYourself);
    return member;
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
