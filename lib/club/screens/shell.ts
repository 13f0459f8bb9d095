import type { App } from '../../app';
import type { Wording } from '../../basics';
import type { GameTypes } from '../../game';
import { confirm, dialog, type DialogItem, type Scene } from '../../terminal';
import type { Account } from '../account';
import type { Browser, Download } from '../browser';
import type { Lobby } from '../lobby';
import { clubText } from '../text';
import { screenText as text } from './text';

export interface ClubScene extends Scene {
  /** Whether a live game or a podium may take its place unasked, since nothing is lost. */
  readonly givesWay?: boolean;
  /** Whether a room looks at it, so that no call to a game may cover it. */
  readonly isPublic?: boolean;
  /** What a browser may download or print while the scene is on top. */
  readonly file?: Download;
}

/** What the club's scenes need of a member's full screen. */
export interface ClubShell extends App<GameTypes> {
  readonly lobby: Lobby;
  readonly account: Account;
  /** Set if the member has come with one. */
  readonly browser?: Browser;
  /** Opens the next box that waits for a member who has just come, if any does. */
  greet(): void;
  toLobby(): void;
  /** Chooses the game whose options the next forms will show. */
  useGame(game: string): void;
  /** Goes to a game's own menu, for the CPU, the puzzles and the course. `open` goes on from there. */
  practise(game: string, open?: () => void): void;
  /** Has `open` show a scene of that game, which leads back to the lobby. */
  openOverLobby(game: string, open: () => void): void;
  openGame(id: string): void;
  openMember(id: number): void;

  /** Asks for another frame, for a scene that shows a time. To be called while it is drawn. */
  redrawIn(milliseconds: number): void;
}

/** Shows a password or a code, with the mouse left to the terminal so that it can be copied. */
export const secretScene = (app: ClubShell, title: Wording, message: Wording): Scene => ({
  ...dialog(app, { title, message }, [{ label: text.noted }]),
  selectable: true,
});

export const openMenu = (app: ClubShell, title: Wording, items: readonly DialogItem[]): void =>
  app.push(dialog(app, { title }, items));

/** An item of a menu that asks first. */
export const asking = (
  app: ClubShell,
  label: Wording,
  question: Wording,
  choose: () => void,
): DialogItem => ({
  label,
  choose: () => confirm(app, question, { label, choose }),
});

/** Makes a change, and goes back to the lobby with `message`. */
export function finish(app: ClubShell, change: () => void, message: Wording = clubText.done): void {
  change();
  app.toLobby();
  app.inform(message);
}

/** Asks which game, and goes on with that game's forms. */
export function askGame(app: ClubShell, title: Wording, use: (game: string) => void): void {
  const answers = app.lobby.club.programs.map(({ game }) => ({
    label: game.title,
    choose() {
      app.useGame(game.id);
      use(game.id);
    },
  }));
  app.push(dialog(app, { title }, answers));
}
