// The standings, and a member's page.
import { join, present, type Wording } from '../basics';
import { rushText } from '../study';
import type { Club } from './club';
import { describeMember } from './describe';
import type { Section } from './documents';
import { bestRuns } from './store/member-files';
import type { Member } from './store/members';
import { NEW_STANDING, type Standing } from './store/standings';
import { clubText as text } from './text';

type Totals = Pick<Standing, 'rating' | 'won' | 'drawn' | 'lost'>;

const totalsOf = ({ rating, won, drawn, lost }: Standing): Totals => ({
  rating: Math.round(rating),
  won,
  drawn,
  lost,
});

/** Best first. */
export function standingsOf(
  club: Club,
  game: string,
  season = club.store.standings.season,
): (Totals & { name: string; program?: true })[] {
  const { standings, members } = club.store;

  return club.forAll(`standings ${game} ${season}`, () => {
    const all = standings.all(game, season);
    return members.active
      .map(({ id, name, isProgram }) => ({
        name,
        ...totalsOf(all.get(id) ?? NEW_STANDING),
        program: isProgram || undefined,
      }))
      .sort((a, b) => b.rating - a.rating);
  });
}

/** Only those who have played have a place. */
export const standingsSection = (club: Club, game: string, season = club.store.standings.season): Section =>
  club.forAll(`standings section ${game} ${season}`, () => {
    const heading = join(
      present<Wording>(club.titleOf(game), club.store.standings.season > 1 && text.season(season)),
      ', ',
    );
    const rows = standingsOf(club, game, season)
      .filter(({ won, drawn, lost }) => won + drawn + lost > 0)
      .map(({ name, program, rating, won, drawn, lost }, index) => [
        index + 1,
        describeMember({ name, isProgram: program === true }),
        rating,
        won,
        drawn,
        lost,
      ]);
    return rows.length > 0
      ? { heading, table: [['', text.name, ...text.totalsColumns], ...rows] }
      : { heading, paragraphs: [text.noRatedGames] };
  });

/** Each member's best timed run of the usual length, from the highest. Whoever reached a score first stays ahead. */
export const bestRunsOf = (club: Club, game: string): { name: string; best: number; program?: true }[] =>
  club.forAll(`runs ${game}`, () => {
    const { db, members } = club.store;
    return bestRuns(db, game)
      .map(({ member, best }) => ({ ...members.get(member), best }))
      .filter(({ isRemoved }) => !isRemoved)
      .map(({ name, best, isProgram }) => ({ name, best, program: isProgram || undefined }));
  });

export const runsSection = (club: Club, game: string): Section =>
  club.forAll(`runs section ${game}`, () => {
    const heading = join([club.titleOf(game), rushText.rush], ': ');
    const rows = bestRunsOf(club, game).map(({ name, program, best }, index) => [
      index + 1,
      describeMember({ name, isProgram: program === true }),
      best,
    ]);
    return rows.length > 0
      ? { heading, table: [['', text.name, text.bestRun], ...rows] }
      : { heading, paragraphs: [text.noRuns] };
  });

/** A member's totals in each game, and how the reader has done against them. */
export const ratingsOf = (
  { programs, store }: Club,
  { id }: Member,
  reader: number,
): (Totals & { game: string; yours: Omit<Totals, 'rating'> })[] =>
  programs.map(({ game }) => ({
    game: game.id,
    ...totalsOf(store.standings.of(game.id, id)),
    yours: store.games.between(game.id, reader, id),
  }));

export function memberSections(club: Club, member: Member, reader: number): Section[] {
  const ratings = ratingsOf(club, member, reader);
  const doing = member.isRemoved ? text.removed : text.activities[club.activityOf(member.id) ?? 'away'];
  const roles = present<Wording>(describeMember(member), member.isOrganiser && text.organiser);
  return present<Section>(
    {
      heading: join([join(roles, ', '), doing], ': '),
      table: [
        ['', ...text.totalsColumns],
        ...ratings.map(({ game, rating, won, drawn, lost }) => [
          club.titleOf(game),
          rating,
          won,
          drawn,
          lost,
        ]),
      ],
    },
    member.id !== reader && {
      heading: text.youAgainst(member.name),
      table: [
        ['', ...text.totalsColumns.slice(1)],
        ...ratings.map(({ game, yours }) => [club.titleOf(game), yours.won, yours.drawn, yours.lost]),
      ],
    },
  );
}
