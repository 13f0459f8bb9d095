import { insist, orRefusal, type Text } from '../basics';
import { isOver, type GameTypes, type Seat, type Terms } from '../game';
import { newCode } from '../online/link/invite';
import type { Club } from './club';
import { removeMember, resetPassword } from './membership';
import { endLeague, startLeague } from './pairings';
import { hashPassword } from './passwords';
import { memberNamed, type ClubState } from './state';
import { clubText as text } from './text';

/** What an organiser may do. Each action is logged, and may reject with a `Refusal`. */
export class Organiser {
  /** Throws a `Refusal` unless the member is an organiser. */
  constructor(
    private readonly club: Club,
    private readonly name: string,
  ) {
    insist(club.isOrganiser(name), text.onlyOrganisers);
  }

  startLeague(game: string, terms: Terms<GameTypes>): Promise<void> {
    const make = this.club.matchMaker(this.name);
    return this.change(`started a league of ${game}`, (state) => startLeague(state, game, terms, make));
  }

  endLeague(): Promise<void> {
    return this.change('ended the league', (state) => endLeague(state, (id) => this.club.games.hasBegun(id)));
  }

  silence(typed: string, silenced: boolean): Promise<void> {
    const name = this.other(typed);
    return this.change(`${silenced ? 'silenced' : 'unsilenced'} ${name}`, (state) => {
      memberNamed(state, name).silenced = silenced || undefined;
    });
  }

  /** The member's unfinished games end as resigned, so that nobody waits for them. */
  async remove(typed: string): Promise<void> {
    const name = this.other(typed);
    const { club } = this;
    await this.change(`removed ${name}`, (state) => removeMember(state, name));
    this.disconnect(name, text.youWereRemoved);
    for (const { id, players } of club.state.games.filter((game) => game.players.includes(name))) {
      if (!club.games.matchOf(id)) continue;
      const { runner } = club.games.room(id);
      await runner.settled();
      const seat = players.indexOf(name) as Seat;
      if (!isOver(runner.match))
        await orRefusal(runner.submit({ type: 'resign', seat, at: runner.match.played }));
    }
  }

  /** Resolves to the new password. */
  async resetPassword(typed: string): Promise<string> {
    const { name } = memberNamed(this.club.state, typed);
    const password = newCode();
    const hash = await hashPassword(password);
    await this.change(`reset the password of ${name}`, (state) => resetPassword(state, name, hash));
    if (name !== this.name) this.disconnect(name, text.passwordWasReset);
    return password;
  }

  /** Resolves to the new code. */
  async changeCode(): Promise<string> {
    const code = newCode();
    await this.change("changed the club's code", (state) => void (state.code = code));
    return code;
  }

  private other(typed: string): string {
    const { name } = memberNamed(this.club.state, typed);
    insist(name !== this.name, text.notYourself);
    return name;
  }

  private disconnect(member: string, farewell: Text): void {
    for (const presence of [...this.club.present]) if (presence.name === member) presence.end(farewell, 1);
  }

  private async change(deed: string, edit: (state: ClubState) => void): Promise<void> {
    await this.club.change(this.name, edit);
    this.club.log(`${this.name} ${deed}`);
  }
}
