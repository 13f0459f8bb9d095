import { insist, sentences, t, type Text, type Wording } from '../basics';
import type { GameTypes, Match } from '../game';
import { savesText } from '../storage';
import { confirm, keysText, prompt } from '../terminal';
import type { App } from './app';
import { gameReplacedBy, writeGame } from './saving';

export const saveAsText = {
  title: t('Save to a file...', 'Salva in un file...'),
  fileName: t('File to write:', 'File da scrivere:'),
  confirmReplace: (file: string): Text =>
    t(`${file} exists. Replace it?`, `${file} esiste già. Sostituirlo?`),
  replace: t('Replace it', 'Sostituisci'),
};

/** Gets the message that says where the game went. */
export type Saved = (message: Text) => void;

export interface Offer {
  readonly title?: Wording;
  readonly file?: string;
  readonly reason?: Text;
}

/** Asks for a file name and writes the game there. The prompt stays open until a write succeeds. */
export function saveAs<G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  { title = saveAsText.title, file: placeholder = `${app.game.id}.json`, reason }: Offer,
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
    confirm(app, saveAsText.confirmReplace(file), { label: saveAsText.replace, choose });
  };
  app.push(
    prompt(app, {
      title,
      message: sentences(reason, saveAsText.fileName),
      placeholder,
      verb: keysText.save,
      submit,
    }),
  );
}
