// The finished games: finding them, and taking one home.
import { insist, join, present, type Text, type Wording } from '../basics';
import { isOver, sessionText } from '../game';
import { formatDocument } from '../saves';
import type { Club } from './club';
import { describeScore } from './describe';
import type { ClubFile } from './documents';
import { rulingFor, type AnyMatch, type ArchiveQuery, type FinishedGame } from './store/games';
import { clubText as text } from './text';
import { tournamentTitle } from './tournaments/pages';

/** The newest `count` games, and whether older ones follow. */
export function findGames(
  { store }: Club,
  query: ArchiveQuery,
  count: number,
): { games: FinishedGame[]; hasMore: boolean } {
  insist(
    query.before === undefined || store.games.finishedGame(query.before),
    text.noSuchGame(query.before ?? ''),
  );
  const games = store.games.finished(query, count + 1);
  return { games: games.slice(0, count), hasMore: games.length > count };
}

/** Throws a `Refusal` unless the game is over. */
export function finishedMatch(club: Club, id: string): AnyMatch {
  const { match } = club.store.games.read(id);
  insist(isOver(match), sessionText.notOverYet);
  return match;
}

export function exportGame(club: Club, id: string): ClubFile {
  const match = finishedMatch(club, id);
  // At home it must not be taken for a game of one's own, or of another club, that has the same number.
  const save = { ...match, id: `club-${match.seed.toString(36)}` };
  return { name: `${match.rules.id}-${id}.json`, content: formatDocument(save), line: `export ${id}` };
}

export const finishedJson = (club: Club, game: FinishedGame): object => ({
  id: game.id,
  game: game.game,
  players: [game.player1, game.player2].map((member) => club.nameOf(member)),
  winner: game.winner,
  at: new Date(game.endedAt).toISOString(),
  rated: game.rated > 0 && !game.ruling,
  inTournament: game.tournament?.toString(),
  ruling: game.ruling ?? undefined,
});

/** Such as `anna 1-0 bruno, Forza 4, Swiss 3`. */
export function describeFinished(
  club: Club,
  { player1, player2, winner, ruling, game, tournament, rated }: FinishedGame,
): Text {
  const names = [player1, player2].map((member) => club.nameOf(member));
  const [stored] = tournament ? club.store.tournaments.list(tournament) : [];
  const mark = ruling ? ruling !== 'void' && text.setByOrganiser : !rated && text.unrated;
  const score = describeScore(names, ruling ?? rulingFor(winner));
  return join(present<Wording>(score, club.titleOf(game), stored && tournamentTitle(stored), mark), ', ');
}
