// A tournament's own screen, and the lists that lead to it.
import { formatTime, join, present, type Wording } from '../../basics';
import { SECOND, sessionText } from '../../game';
import { keysText, type DialogItem, type Scene, type StyledText } from '../../terminal';
import { describeMember } from '../describe';
import type { Section } from '../documents';
import { archiveScene, chooseGame } from '../screens/archive';
import { inSections, pickerScene, type LiveItem } from '../screens/live-list';
import { memberEntries } from '../screens/members';
import { fileScene, pageScene, pageWithActions } from '../screens/page';
import { asking, type ClubScene, type ClubShell } from '../screens/shell';
import { screenText } from '../screens/text';
import type { Member } from '../store/members';
import type { StoredTournament, TournamentGame } from '../store/tournaments';
import { clubText } from '../text';
import { end, prolong, setEntered, setJoined, start, USUAL } from './actions';
import {
  crossSection,
  describePlan,
  describeStage,
  tableFile,
  tableSection,
  tournamentTitle,
  whatNext,
} from './pages';
import { podiumScene, projectorScene } from './projector';
import { tournamentText as text } from './text';
import type { Tournament } from './tournament';

/** What is left for a name, with the actions beside the table. */
const NAME_WIDTH = 17;

/** What the member is waiting for. A wait is counted down, by each screen in its own time, so that they are not all drawn at once. */
export function nextOnScreen(app: ClubShell, tournament: Tournament): Wording {
  const next = whatNext(app.lobby.club, tournament, app.lobby.id);
  const { format, due } = tournament.stored;
  if (format === 'swiss' && due !== null) app.redrawIn(SECOND);
  return next;
}

/** Every member with a box that Enter ticks, after the rows that `first` gives. */
export function playersScene(
  app: ClubShell,
  isIn: (member: Member) => boolean,
  toggle: (member: Member) => unknown,
  first: () => LiveItem[] = () => [],
): Scene {
  const entry = (member: Member): Pick<LiveItem, 'label' | 'choose'> => ({
    label: join([isIn(member) ? '[x] ' : '[ ] ', describeMember(member)]),
    choose: () => toggle(member),
  });
  return pickerScene(
    app,
    text.whoPlays,
    () => inSections(['', first()], ['', memberEntries(app, entry)]),
    '',
    keysText.change,
  );
}

function gamesOf(app: ClubShell, id: number): Scene {
  const { club } = app.lobby;
  const entry = ({ id: key, players, isOver }: TournamentGame): LiveItem => ({
    key,
    label: join(
      players.map((member) => club.nameOf(member)),
      sessionText.versus,
    ),
    note: [
      isOver ? clubText.calledOff : club.games.unfinished.get(key)?.standstill ? text.paused : '',
      app.look.muted,
    ],
    choose: () => chooseGame(app, key),
  });
  // A game that was called off is not in the archive, and an organiser may still give it a result.
  const calledOff = [...club.director.get(id).games.values()].filter(
    (game) => game.isOver && game.winner === undefined && !club.store.games.finishedGame(game.id),
  );
  return archiveScene(app, tournamentTitle(club.director.get(id).stored), { tournament: id }, () => [
    [screenText.toWatch, club.director.get(id).unfinished.map(entry)],
    [
      '',
      calledOff.filter((game) => club.director.get(id).games.get(game.id)?.winner === undefined).map(entry),
    ],
  ]);
}

function organiserActions(app: ClubShell, id: number): DialogItem[] {
  const { club, organiser } = app.lobby;
  const current = (): Tournament => club.director.get(id);
  const { status, format, due } = current().stored;
  const isSwissOn = status === 'running' && format === 'swiss';
  const isIn = (member: Member): boolean => current().has(member.id);
  const toggle = (member: Member): void => setEntered(organiser, current(), [member.name], !isIn(member));
  const lengthen = (): void => {
    prolong(organiser, current());
    if (due === null) app.inform(text.pauseAdded);
  };
  return present<DialogItem>(
    isSwissOn && { label: text.longerPause(USUAL.pauseMinutes), choose: lengthen },
    isSwissOn && due !== null && { label: text.nextRoundNow, choose: () => start(organiser, current()) },
    { label: text.whoPlays, choose: () => app.push(playersScene(app, isIn, toggle)) },
    asking(app, text.end, text.confirmEnd, () => end(organiser, current())),
  );
}

export function tournamentScene(app: ClubShell, id: number): ClubScene {
  const { lobby, look } = app;
  const { club } = lobby;
  const current = (): Tournament => club.director.get(id);
  const title = (): Wording => tournamentTitle(current().stored);
  const opening = (label: Wording, scene: () => Scene): DialogItem => ({
    label,
    choose: () => app.push(scene()),
  });
  const actions = (): DialogItem[] => {
    const { status } = current().stored;
    const [isOver, isIn, { isOrganiser }] = [status === 'over', current().has(lobby.id), lobby.member];
    const game = lobby.ownGames.find(({ tournament }) => tournament === id);
    return present<DialogItem>(
      game && { label: text.goToGame, choose: () => app.openGame(game.id) },
      isOrganiser &&
        status === 'open' && { label: text.start, choose: () => start(lobby.organiser, current()) },
      // An organiser's first row must not be one that enters them by a slip.
      !isOver &&
        !isIn &&
        !isOrganiser && { label: text.join, choose: () => setJoined(lobby, current(), true) },
      isOver && opening(text.podium, () => podiumScene(app, id)),
      opening(text.games, () => gamesOf(app, id)),
      opening(text.wholeTable, () => pageScene(app, title(), () => [tableSection(club, current())])),
      opening(text.crossTable, () => pageScene(app, title(), () => [crossSection(club, current())])),
      opening(text.projector, () => projectorScene(app, id)),
      opening(text.csv, () => fileScene(app, tableFile(club, current(), app.locale.language))),
      !isOver &&
        !isIn &&
        isOrganiser && {
          label: text.join,
          choose: () => setEntered(lobby.organiser, current(), [lobby.name], true),
        },
      !isOver && isIn && asking(app, text.leave, text.confirmLeave, () => setJoined(lobby, current(), false)),
      ...(!isOver && isOrganiser ? organiserActions(app, id) : []),
    );
  };
  const sections = (): Section[] => [
    { heading: describePlan(club, current().stored) },
    tableSection(club, current(), NAME_WIDTH),
  ];
  return {
    ...pageWithActions(app, () => join([title(), describeStage(club, current())], ', '), sections, actions),
    status: () => [nextOnScreen(app, current()), look.accent],
    corner(): StyledText | null {
      const { table, stored } = current();
      const own = current().rowOf(lobby.id);
      return own && table.includes(own) && stored.status !== 'open'
        ? [text.yourPlace(own.rank, table.length), look.accent]
        : null;
    },
  };
}

/** One row for a whole tournament. */
export function tournamentEntry(app: ClubShell, stored: StoredTournament): LiveItem {
  const { lobby, look } = app;
  const { club } = lobby;
  const tournament = stored.status === 'over' ? undefined : club.director.get(stored.id);
  return {
    key: `tournament ${stored.id}`,
    label: join([tournamentTitle(stored), club.titleOf(stored.game)], ', '),
    note: tournament
      ? [describeStage(club, tournament), tournament.has(lobby.id) ? look.good : look.muted]
      : [formatTime(stored.madeAt, app.context.timeZone), look.muted],
    choose: () => app.push(tournamentScene(app, stored.id)),
  };
}

export function tournamentsScene(app: ClubShell, first: () => LiveItem[]): ClubScene {
  const { club } = app.lobby;
  const entries = (): LiveItem[] => {
    const all = club.forAll('tournaments', () => club.store.tournaments.list('all'));
    const those = (isOver: boolean): LiveItem[] =>
      all.filter(({ status }) => (status === 'over') === isOver).map((one) => tournamentEntry(app, one));
    return inSections(['', [...those(false), ...first()]], [text.past, those(true)]);
  };
  return { ...pickerScene(app, text.tournaments, entries, text.noTournaments), givesWay: true };
}
