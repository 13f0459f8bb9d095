// The lists of games, and what can be done with one.
import { formatTime, present, type Wording } from '../../basics';
import { isOver } from '../../game';
import { playText } from '../../play/text';
import { Analysis, ReviewScene } from '../../study';
import type { DialogItem } from '../../terminal';
import { describeFinished, exportGame, findGames } from '../archive';
import { describeGame, describeScore, describeTurn, type LobbyGame } from '../describe';
import { rule } from '../rulings';
import { rulingFor, type ArchiveQuery, type Ruling } from '../store/games';
import { clubText } from '../text';
import { inSections, pickerScene, type LiveItem } from './live-list';
import { fileScene } from './page';
import { asking, openMenu, type ClubScene, type ClubShell } from './shell';
import { screenText as text } from './text';

const PAGE = 50;

function rulingItems(app: ClubShell, id: string): DialogItem[] {
  const { club, organiser } = app.lobby;
  const { match, tournament } = club.games.get(id).stored;
  const names = match.players.map(({ name }) => name);
  const finished = club.store.games.finishedGame(id);
  const decide = (ruling: Ruling) => (): void =>
    app.perform(rule(organiser, [id], ruling), () => app.inform(clubText.done));
  const results = (['1', '2', 'draw'] as const).map((ruling) => ({
    label: describeScore(names, ruling),
    choose: decide(ruling),
  }));
  return present<DialogItem>(
    tournament && { label: text.setResult, choose: () => openMenu(app, text.setResult, results) },
    finished?.ruling && { label: text.asPlayed, choose: decide(rulingFor(finished.winner)) },
    finished?.ruling !== 'void' && asking(app, text.void, text.confirmVoid, decide('void')),
  );
}

/** An unfinished game just opens, except for an organiser, who may also rule on it. */
export function chooseGame(app: ClubShell, id: string): void {
  const { club, member } = app.lobby;
  const { match } = club.games.get(id);
  const open = (): void => app.openGame(id);
  if (!isOver(match) && !member.isOrganiser) return open();
  const review = (): void =>
    app.openOverLobby(match.rules.id, () => app.push(new ReviewScene(app, new Analysis(app.context, match))));
  openMenu(
    app,
    text.gameNumber(
      id,
      match.players.map(({ name }) => name),
    ),
    present<DialogItem>(
      isOver(match) && match.played > 0 && { label: playText.review, choose: review },
      { label: isOver(match) ? text.finalPosition : text.openGame, choose: open },
      isOver(match) && { label: text.export, choose: () => app.push(fileScene(app, exportGame(club, id))) },
      ...(member.isOrganiser ? rulingItems(app, id) : []),
    ),
  );
}

export const gameEntry = (
  { lobby, look }: ClubShell,
  game: LobbyGame,
  choose: (id: string) => void,
): LiveItem => ({
  key: game.id,
  label: describeGame(lobby.club, game, lobby.name),
  note: [describeTurn(game), game.yourTurn || game.isLive ? look.good : look.muted],
  choose: () => choose(game.id),
});

/** Finished games from the newest, after the sections that `first` gives. */
export function archiveScene(
  app: ClubShell,
  title: Wording,
  query: ArchiveQuery,
  first: () => [Wording, LiveItem[]][] = () => [],
): ClubScene {
  const { club } = app.lobby;
  const { timeZone } = app.context;
  let count = PAGE;
  const read = (): Omit<LiveItem, 'choose'>[] =>
    findGames(club, query, count + 1).games.map((game) => ({
      key: game.id,
      label: describeFinished(club, game),
      note: [formatTime(game.endedAt, timeZone), app.look.muted],
    }));
  // The last row has the key of the game that takes its place, so that the selection stays there.
  const finished = (): LiveItem[] =>
    club
      .forAll(JSON.stringify([query, count, timeZone, app.look.muted]), read)
      .map((row, at) =>
        at < count
          ? { ...row, choose: () => chooseGame(app, row.key) }
          : { key: row.key, label: text.older, choose: () => (count += PAGE) },
      );
  const entries = (): LiveItem[] => {
    const sections = first();
    const shown = new Set(sections.flatMap(([, items]) => items.map(({ key }) => key)));
    return inSections(...sections, [text.finished, finished().filter(({ key }) => !shown.has(key))]);
  };
  return { ...pickerScene(app, title, entries, text.noGames), givesWay: true };
}

/** More games than anyone scrolls through. */
const MOST_TO_WATCH = 50;

export function gamesScene(app: ClubShell): ClubScene {
  const { lobby } = app;
  const entry = (game: LobbyGame): LiveItem => gameEntry(app, game, (id) => chooseGame(app, id));
  return archiveScene(app, text.games, {}, () => [
    [text.yourGames, lobby.ownGames.map(entry)],
    [
      text.toWatch,
      lobby.otherGames
        .filter(({ hasMoves }) => hasMoves)
        .slice(0, MOST_TO_WATCH)
        .map(entry),
    ],
  ]);
}
