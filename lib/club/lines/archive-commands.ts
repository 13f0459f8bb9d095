import { formatTime, join, present } from '../../basics';
import { printAnalysis } from '../../study';
import { describeFinished, exportGame, findGames, finishedJson, finishedMatch } from '../archive';
import { bestRunsOf, memberSections, ratingsOf, runsSection, standingsOf, standingsSection } from '../tables';
import { parseWords, withOne, type LobbyCommands, type LobbySession } from './session';
import { linesText as text } from './text';

const PAGE = { json: 50, plain: 10 };

/** The lines for what has been played: finished games, standings and members' pages. */
export function archiveCommands(session: LobbySession): LobbyCommands {
  const { lobby, output } = session;
  const { club } = lobby;
  const { members } = club.store;

  function games(words: string[]): Promise<void> {
    const { MEMBER, tournament, before } = parseWords(words, '[MEMBER]', {
      tournament: { takes: 'text' },
      before: { takes: 'text' },
    });
    const query = {
      member: MEMBER ? members.named(MEMBER, { evenRemoved: true }).id : undefined,
      tournament: tournament ? club.director.get(tournament).id : undefined,
      before,
    };
    const { games, hasMore } = findGames(club, query, output.json ? PAGE.json : PAGE.plain);
    const last = hasMore ? games.at(-1)?.id : undefined;
    const zone = session.invocationFor().context.timeZone;
    const more = present(MEMBER, tournament && `--tournament ${tournament}`, `--before ${last}`).join(' ');
    return session.page({ finished: games.map((game) => finishedJson(club, game)), before: last }, () => [
      {
        paragraphs: games.map((game) =>
          join(
            [text.gameNumber(game.id), describeFinished(club, game), formatTime(game.endedAt, zone)],
            ', ',
          ),
        ),
      },
      { paragraphs: present(games.length === 0 && text.noFinishedGames, last && text.olderGames(more)) },
    ]);
  }

  function standings(words: string[]): Promise<void> {
    const {
      GAME,
      season: typed,
      rush,
    } = parseWords(words, '<GAME>', {
      rush: {},
      season: { takes: { low: 1, high: club.store.standings.season } },
    });
    const [{ id }, season] = [club.program(GAME).game, typed ? Number(typed) : undefined];
    if (rush) return session.page({ runs: bestRunsOf(club, id) }, () => [runsSection(club, id)]);
    return session.page({ standings: standingsOf(club, id, season) }, () => [
      standingsSection(club, id, season),
    ]);
  }

  return {
    games,
    standings,
    review: withOne('ID', (id) => {
      const match = finishedMatch(club, id);
      return session.whileAway(match.rules.id, (invocation) => printAnalysis(invocation, match));
    }),
    export: withOne('ID', (id) => {
      const file = exportGame(club, id);
      return session.give({ export: JSON.parse(file.content) }, file);
    }),
    member: withOne('MEMBER', (typed) => {
      const member = members.named(typed);
      const page = { name: member.name, ratings: ratingsOf(club, member, lobby.id) };
      return session.page(page, () => memberSections(club, member, lobby.id));
    }),
  };
}
