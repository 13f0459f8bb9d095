import { rematchAction, saveAs, saveAsText } from '../app';
import type { App, Offer, RunningGame, Saved } from '../app';
import { insist, orRefusal, present, Refusal, type Text } from '../basics';
import { isBetweenGames, type GameTypes } from '../game';
import { savesText } from '../storage';
import { confirm } from '../terminal';
import { playText as text } from './text';

/** Asks for a file for the game that is being played, which is then safe. */
export const saveElsewhere = <G extends GameTypes>(
  app: App<G>,
  { handle }: RunningGame<G>,
  offer: Offer,
  saved: Saved,
): void =>
  saveAs(app, handle.matchNow, offer, (message) => {
    app.unsaved = undefined;
    saved(message);
  });

/** Saves to the game's own file or, if that fails, wherever the player says. */
export function saveByHand<G extends GameTypes>(app: App<G>, running: RunningGame<G>, saved: Saved): void {
  const { autosave, handle } = running;
  insist(autosave, savesText.noOwnFile);
  const saving = handle.withMatch((match) => autosave.saveByHand(match));
  app.perform(orRefusal(saving), (file) => {
    if (file instanceof Refusal)
      return saveElsewhere(app, running, { reason: savesText.notSaved(file.text) }, saved);
    app.unsaved = undefined;
    saved(savesText.saved(app.context.abbreviate(file)));
  });
}

/** Whether a series with a set number of wins is between two games. Continue can only find it by its next game. */
export const needsNextGame = <G extends GameTypes>({ handle: { match }, link }: RunningGame<G>): boolean =>
  !link && isBetweenGames(match) && match.series?.firstTo !== undefined;

/** Saves before the player leaves. */
export function saveToResume<G extends GameTypes>(app: App<G>, running: RunningGame<G>, saved: Saved): void {
  if (needsNextGame(running) && !app.unsaved)
    running.handle.act(rematchAction(app.context, running.handle.match));
  saveByHand(app, running, saved);
}

/** Asks what to do with a game that could not be saved, before `goOn` leaves it. */
export function rescue<G extends GameTypes>(
  app: App<G>,
  running: RunningGame<G>,
  reason: Text,
  goOn: () => void,
): void {
  const toFile = { label: saveAsText.title, choose: () => saveElsewhere(app, running, {}, goOn) };
  confirm(app, reason, { label: text.loseIt, choose: goOn }, ...present(app.context.ownsMachine && toFile));
}
