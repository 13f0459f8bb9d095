// The club's lists in words, for the full screen and line mode alike.
import { join, type Wording } from '../basics';
import { describeTerms, sessionText } from '../game';
import type { Club } from './club';
import { leagueTable, standingsOf } from './pairings';
import type { Challenge, ClubState, ListedGame } from './state';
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
