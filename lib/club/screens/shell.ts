import type { App } from '../../app';
import type { Wording } from '../../basics';
import type { GameTypes } from '../../game';
import { dialog, type Scene } from '../../terminal';
import type { Account } from '../account';
import type { Lobby } from '../lobby';
import { screenText as text } from './text';

/** What the club's scenes need of a member's full screen. */
export interface ClubShell extends App<GameTypes> {
  readonly lobby: Lobby;
  readonly account: Account;
  /** Opens the next box that waits for a member who has just come, if any does. */
  greet(): void;
  toLobby(): void;
  /** Chooses the game whose options the next forms will show. */
  useGame(game: string): void;
  /** Goes to a game's own menu, for the CPU, the puzzles and the course. */
  practise(game: string): void;
  openGame(id: string): void;
}

/** Shows a password or a code, with the mouse left to the terminal so that it can be copied. */
export const secretScene = (app: ClubShell, title: Wording, message: Wording): Scene => ({
  ...dialog(app, { title, message }, [{ label: text.noted }]),
  selectable: true,
});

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
