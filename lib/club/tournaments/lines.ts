import { insist, join, present, Refusal, sentences, type Wording } from '../../basics';
import type { Club } from '../club';
import { inEnglish, parseTermFlags, parseWords, withOne } from '../lines/session';
import type { LobbyCommands, LobbySession } from '../lines/session';
import { FORMATS, type Format, type Plan, type StoredTournament } from '../store/tournaments';
import { create, end, planOf, prolong, setEntered, setJoined, start } from './actions';
import {
  crossSection,
  describePlan,
  describePodium,
  describeStage,
  summaryJson,
  tableFile,
  tableSection,
  tournamentJson,
  tournamentTitle,
  whatNext,
} from './pages';
import { tournamentText as text } from './text';
import type { Tournament } from './tournament';

const TEXT = { takes: 'text' } as const;
const OWN_FLAGS = { swiss: { rounds: TEXT }, arena: { minutes: TEXT }, league: {} };

const headline = (club: Club, stored: StoredTournament): Wording =>
  join(
    [text.numbered(stored.id), join(present<Wording>(stored.title, describePlan(club, stored)), ', ')],
    ': ',
  );

/** What the lobby says of a tournament in `plain`. */
export const tournamentLine = (club: Club, tournament: Tournament, member: number): Wording =>
  tournament.has(member)
    ? join([tournamentTitle(tournament.stored), whatNext(club, tournament, member)], ': ')
    : sentences(headline(club, tournament.stored), text.howToJoin(tournament.id));

export function tournamentCommands(session: LobbySession): LobbyCommands {
  const { lobby } = session;
  const { club } = lobby;
  const { director, store } = club;

  function show(id: number | string, section = tableSection): Promise<void> {
    const tournament = director.get(id);
    const isOver = tournament.stored.status === 'over';
    const news = isOver ? describePodium(club, tournament) : whatNext(club, tournament, lobby.id);
    const json = club.forAll(`tournament ${tournament.id}`, () => tournamentJson(club, tournament));
    return session.page({ tournament: json }, () => [
      { paragraphs: [headline(club, tournament.stored), news] },
      section(club, tournament),
    ]);
  }

  /** Changes a tournament, and answers with it. A screen reader is not read the whole table, and its players hear the rest as news. */
  function changing(id: string, change: (tournament: Tournament) => void): Promise<void> {
    change(director.get(id));
    const tournament = director.get(id);
    if (session.output.json) return show(id);
    return session.report(
      {},
      sentences(headline(club, tournament.stored), !tournament.has(lobby.id) && whatNext(club, tournament)),
    );
  }

  function plan(format: Format, [typed = '', ...words]: string[]): Plan {
    const { game } = club.program(typed);
    return planOf(format, game, parseTermFlags(game, words, { title: TEXT, ...OWN_FLAGS[format] }));
  }

  function make([typed, ...words]: string[]): Promise<void> {
    const { organiser } = lobby;
    const format = FORMATS.find((one) => one === inEnglish(typed));
    insist(format, text.whichFormat);
    return changing(String(create(organiser, plan(format, words))), () => undefined);
  }

  const entering =
    (enters: boolean) =>
    ([id = '', ...typed]: string[]): Promise<void> => {
      const names = typed.flatMap((word) => present(...word.split(',')));
      parseWords([id, ...names.slice(0, 1)], '<ID> <MEMBER>');
      return changing(id, (one) => setEntered(lobby.organiser, one, names, enters));
    };

  const verbs = new Map<string, (words: string[], rest: string) => unknown>(
    Object.entries({
      new: make,
      start: withOne('ID', (id) => changing(id, (one) => start(lobby.organiser, one))),
      end: withOne('ID', (id) => changing(id, (one) => end(lobby.organiser, one))),
      pause(words: string[]) {
        const { ID, MINUTES } = parseWords(words, '<ID> [MINUTES]');
        return changing(ID, (one) => prolong(lobby.organiser, one, MINUTES));
      },
      enter: entering(true),
      withdraw: entering(false),
      cross: withOne('ID', (id) => show(id, crossSection)),
      csv: withOne('ID', (id) => {
        const file = tableFile(club, director.get(id), session.invocationFor().context.locale.language);
        return session.give({ csv: file.content }, file);
      }),
    }),
  );

  /** The verb may also follow the ID, as in `tournament 3 csv`. */
  function tournament(words: string[], rest: string): unknown {
    const at = /^\d+$/.test(words[0]) ? 1 : 0;
    if (words.length === 1 && at === 1) return show(words[0]);
    const verb = verbs.get(inEnglish(words[at]));
    if (!verb) throw new Refusal(sentences(text.help, lobby.member.isOrganiser && text.organiserHelp));
    return verb(words.toSpliced(at, 1), rest);
  }

  function tournaments(): Promise<void> {
    const all = store.tournaments.list('all');
    const lineOf = (stored: StoredTournament): Wording =>
      join(
        [
          headline(club, stored),
          stored.status === 'over' ? text.over : describeStage(club, director.get(stored.id)),
        ],
        '; ',
      );
    return session.page({ tournaments: all.map(summaryJson) }, () => [
      { paragraphs: all.length > 0 ? all.map(lineOf) : [text.noTournaments] },
    ]);
  }

  function league([typed, ...words]: string[]): Promise<void> {
    const action = inEnglish(typed);
    const running = [...director.unfinished.values()].findLast(
      ({ stored }) => stored.format === 'league' && stored.status === 'running',
    );
    insist(['', 'start', 'end'].includes(action), text.leagueUsage);
    if (action === 'start') {
      const { organiser } = lobby;
      const members = store.members.active.map(({ id }) => id);
      insist(!running, text.leagueRunning);
      insist(members.length > 1, text.needsPlayers);
      start(organiser, director.get(create(organiser, plan('league', words), members)));
    } else if (action === 'end') {
      const { organiser } = lobby;
      insist(running, text.noLeagueRunning);
      end(organiser, running);
    }
    const latest = store.tournaments
      .list('all')
      .find(({ format, round }) => format === 'league' && round > 0);
    const shown = latest && director.get(latest.id);
    const table = shown?.table.map(({ member, points, played }) => ({
      name: club.nameOf(member),
      points,
      played,
    }));
    return session.page({ league: table ?? [] }, () => [
      shown ? tableSection(club, shown) : { paragraphs: [text.noLeague] },
    ]);
  }

  return {
    tournament,
    tournaments,
    league,
    join: withOne('ID', (id) => changing(id, (one) => setJoined(lobby, one, true))),
    leave: withOne('ID', (id) => changing(id, (one) => setJoined(lobby, one, false))),
  };
}
