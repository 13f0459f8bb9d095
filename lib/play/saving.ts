import { isBetweenGames, type Match } from '../game/match';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { fileExists, requireReplaceable, writeGame } from '../app/game-files';
import type { Sitting } from '../app/sitting';
import { keysText } from '../terminal/widgets/text';
import { menusText } from '../menus/text';
import { playText as text } from './text';
import { savesText } from '../storage/text';
import { sentences, type Text, type Wording } from '../basics/text';
import { confirm, dialog, prompt } from '../terminal/widgets/dialog';
import type { Scene } from '../terminal/widgets/scene';
import type { App } from '../app/app';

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
  const submit = (file: string): void => {
    const choose = (): void => {
      const caveat = writeGame(context, match, file);
      app.pop();
      saved(sentences(savesText.saved(file), caveat));
    };
    if (!fileExists(context, file)) return choose();
    requireReplaceable(context, file);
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
  { runner }: Sitting<G>,
  offer: Offer,
  saved: Saved,
): void =>
  saveAs(app, runner.match, offer, (message) => {
    app.unsaved = undefined;
    saved(message);
  });

/** Saves to the game's own file or, if that fails, wherever the player says. */
export function saveByHand<G extends GameTypes>(app: App<G>, sitting: Sitting<G>, saved: Saved): void {
  const file = attempt(() => sitting.autosave.saveByHand());
  if (file instanceof Refusal)
    return saveElsewhere(app, sitting, { reason: savesText.notSaved(file.text) }, saved);
  app.unsaved = undefined;
  saved(savesText.saved(app.context.abbreviate(file)));
}

/** Whether leaving now would strand a series that has an end: its next game is then what Continue must find. */
export const needsNextGame = <G extends GameTypes>({ runner: { match, link } }: Sitting<G>): boolean =>
  !link && isBetweenGames(match) && match.series?.firstTo !== undefined;

/** Saves before the player leaves. */
export function saveToResume<G extends GameTypes>(app: App<G>, sitting: Sitting<G>, saved: Saved): void {
  if (needsNextGame(sitting) && !app.unsaved) sitting.runner.act({ type: 'rematch' });
  saveByHand(app, sitting, saved);
}

/** Stands between a game that could not be saved and whatever would leave it behind. */
export const rescueDialog = <G extends GameTypes>(
  app: App<G>,
  sitting: Sitting<G>,
  reason: Text,
  goOn: () => void,
): Scene =>
  dialog(app, { title: menusText.areYouSure, message: reason }, [
    { label: menusText.goBack },
    { label: text.saveAs, choose: () => saveElsewhere(app, sitting, {}, goOn) },
    { label: text.loseIt, choose: goOn },
  ]);
