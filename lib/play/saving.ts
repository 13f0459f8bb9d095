import type { App } from '../app/app';
import type { RunningGame } from '../app/running-game';
import { gameReplacedBy, writeGame } from '../app/saving';
import { insist, orRefusal, Refusal } from '../basics/refusal';
import { sentences, type Text, type Wording } from '../basics/text';
import { isBetweenGames, type Match } from '../game/match';
import type { GameTypes } from '../game/rules';
import { menusText } from '../menus/text';
import { savesText } from '../storage/text';
import { confirm, dialog, prompt } from '../terminal/widgets/dialog';
import type { Scene } from '../terminal/widgets/scene';
import { keysText } from '../terminal/widgets/text';
import { playText as text } from './text';

/** Gets the message that says where the game went. */
type Saved = (message: Text) => void;

interface Offer {
  readonly title?: Wording;
  readonly file?: string;
  readonly reason?: Text;
}

/** Asks for a file name and writes the game there. The prompt stays open until a write succeeds. */
export function saveAs<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  { title = text.saveAs, file: placeholder = `${app.game.id}.json`, reason }: Offer,
  saved: Saved,
): void {
  const { context } = app;
  insist(context.ownsMachine, reason ?? savesText.noFiles);
  const submit = (file: string): void => {
    const choose = (): void =>
      app.perform(writeGame(context, match, file), (caveat) => {
        app.pop();
        saved(sentences(savesText.saved(file), caveat));
      });
    if (!gameReplacedBy(context, file)) return choose();
    confirm(app, text.confirmReplace(file), { label: text.replace, choose });
  };
  app.push(
    prompt(app, {
      title,
      message: sentences(reason, text.fileName),
      placeholder,
      verb: keysText.save,
      submit,
    }),
  );
}

/** The same for the game that is being played, which is then safe. */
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
  const saving = (running.link ? Promise.resolve() : handle.settled()).then(() =>
    autosave.saveByHand(handle.matchNow),
  );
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
  if (needsNextGame(running) && !app.unsaved) running.handle.act({ type: 'rematch' });
  saveByHand(app, running, saved);
}

/** Stands between a game that could not be saved and whatever would leave it behind. */
export const rescueDialog = <G extends GameTypes>(
  app: App<G>,
  running: RunningGame<G>,
  reason: Text,
  goOn: () => void,
): Scene =>
  dialog(app, { title: menusText.areYouSure, message: reason }, [
    { label: menusText.goBack },
    ...(app.context.ownsMachine
      ? [{ label: text.saveAs, choose: () => saveElsewhere(app, running, {}, goOn) }]
      : []),
    { label: text.loseIt, choose: goOn },
  ]);
