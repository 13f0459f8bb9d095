import type { RunningGame } from '../app';
import { insist, join, type Wording } from '../basics';
import { describeTerms, isOver, sessionText, stateOf, type GameTypes, type Seat, type Terms } from '../game';
import { LIMITS } from '../online/limits';
import { netText } from '../online/link/text';
import type { Club } from './club';
import { acceptChallenge, addChallenge, leagueTable, standingsOf, takeChallenge } from './pairings';
import { activeMembers, memberNamed, type Challenge, type ClubState, type ListedGame } from './state';
import { clubText as text } from './text';

export const describeGame = (club: Club, { game, players }: ListedGame): Wording =>
  join([join(players, sessionText.versus), club.program(game).game.title], ', ');

/** Such as `Forza 4, 6x7 grid, 5 min + 3 s`. */
export function describeChallenge(club: Club, { game: id, terms }: Challenge): Wording {
  const { game } = club.program(id);
  return join([game.title, describeTerms(game, terms)], ', ');
}

export const standingsRows = (state: ClubState, game: string): Wording[][] => [
  text.standingsColumns,
  ...standingsOf(state, game).map(({ name, rating, won, drawn, lost }, index) =>
    [index + 1, name, rating, won, drawn, lost].map(String),
  ),
];

export const leagueRows = (state: ClubState): Wording[][] => [
  text.leagueColumns,
  ...leagueTable(state).map(({ name, points, played }, row) => [row + 1, name, points, played].map(String)),
];

export interface LobbyGame extends ListedGame {
  readonly yourTurn: boolean;
  readonly inLeague?: boolean;
}

/** What one member sees and does in the club, on the full screen and in line mode alike. Each action may give a `Refusal`. */
export class Lobby {
  constructor(
    readonly club: Club,
    readonly name: string,
  ) {}

  get members(): { name: string; online: boolean }[] {
    const here = new Set([...this.club.present].map(({ name }) => name));
    return activeMembers(this.club.state).map(({ name }) => ({ name, online: here.has(name) }));
  }

  get received(): Challenge[] {
    return this.club.state.challenges.filter(({ to }) => to === this.name);
  }

  get sent(): Challenge[] {
    return this.club.state.challenges.filter(({ from }) => from === this.name);
  }

  /** All the unfinished games. */
  get games(): LobbyGame[] {
    return this.club.state.games.flatMap(({ id, game, players, inLeague }) => {
      const match = this.club.games.matchOf(id);
      if (!match || isOver(match)) return [];
      return { id, game, players, yourTurn: players[stateOf(match).turn ?? 0] === this.name, inLeague };
    });
  }

  /** The games in which it is this member's turn, in the order in which they come after `current`. */
  waitingGames(current?: string): string[] {
    const own = this.club.state.games.filter(({ players }) => players.includes(this.name));
    const after = own.findIndex(({ id }) => id === current) + 1;
    return [...own.slice(after), ...own.slice(0, after)].flatMap(({ id, players }) => {
      const match = this.club.games.matchOf(id);
      const turn = match && id !== current ? stateOf(match).turn : null;
      return turn !== null && players[turn] === this.name ? id : [];
    });
  }

  /** The first of the `waitingGames`. Throws a `Refusal` if there is none. */
  nextWaiting(current?: string): string {
    const [next] = this.waitingGames(current);
    insist(next, text.noneWaiting);
    return next;
  }

  async challenge(typed: string, game: string, terms: Terms<GameTypes>): Promise<void> {
    const { club, name: from } = this;
    const to = memberNamed(club.state, typed).name;
    insist(to !== from, text.notYourself);

    await club.change(from, (state) => addChallenge(state, { from, to, game, terms }));
    club.news.tell({ type: 'challenged', from, to });
  }

  /** Resolves to the game's ID. The challenger's connection opens it too, if one is in the lobby. */
  async accept(typed: string): Promise<string> {
    const { club, name } = this;
    const from = memberNamed(club.state, typed).name;
    const id = await club.change(name, (state) => acceptChallenge(state, from, name, club.matchMaker(name)));
    club.news.tell({ type: 'accepted', id, by: name, openFor: new Set([from]) });
    return id;
  }

  async decline(typed: string): Promise<void> {
    const { from, to } = await this.club.change(this.name, (state) => takeChallenge(state, typed, this.name));
    this.club.news.tell({ type: 'declined', from, to });
  }

  async withdraw(typed: string): Promise<void> {
    await this.club.change(this.name, (state) => takeChallenge(state, this.name, typed));
  }

  /** Takes this member's seat in a game, or else watches it. */
  open(id: string): RunningGame<GameTypes> {
    const room = this.club.games.room(id);
    const seat = room.runner.match.players.findIndex(({ name }) => name === this.name);
    insist(seat >= 0 || room.watchers < LIMITS.watchers, netText.farewell.full);
    return room.enter(seat < 0 ? undefined : (seat as Seat));
  }
}
