// The standings and the league's table, with members' names.
import type { Wording } from '../basics';
import type { Club } from './club';
import { NEW_STANDING, type Standing } from './store/games';
import { clubText as text } from './text';

type StandingsRow = Pick<Standing, 'rating' | 'won' | 'drawn' | 'lost'> & { readonly name: string };

/** Best first. */
export const standingsOf = (club: Club, game: string): StandingsRow[] =>
  club.forAll(`standings ${game}`, () => {
    const standings = club.store.games.standings(game);
    return club.store.members.active
      .map(({ id, name }) => {
        const { rating, won, drawn, lost } = standings.get(id) ?? NEW_STANDING;
        return { name, rating: Math.round(rating), won, drawn, lost };
      })
      .sort((a, b) => b.rating - a.rating);
  });

/** The latest league's. */
export const leagueTable = (club: Club): { name: string; points: number; played: number }[] =>
  club.forAll('league', () => {
    const { leagues } = club.store;
    const { latest } = leagues;
    const table = latest ? leagues.table(latest.id) : [];
    return table.map(({ member, points, played }) => ({ name: club.nameOf(member), points, played }));
  });

export const standingsRows = (club: Club, game: string): Wording[][] => [
  text.standingsColumns,
  ...standingsOf(club, game).map(({ name, rating, won, drawn, lost }, index) =>
    [index + 1, name, rating, won, drawn, lost].map(String),
  ),
];

export const leagueRows = (club: Club): Wording[][] => [
  text.leagueColumns,
  ...leagueTable(club).map(({ name, points, played }, row) => [row + 1, name, points, played].map(String)),
];
