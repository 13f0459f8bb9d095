import { isDeepStrictEqual } from 'node:util';
import { attempt, insist, Refusal, sentences, t, type Text, type Wording } from '../basics';
import { isOver, sameName, startsWith, writtenMoves, type GameTypes, type Match } from '../game';
import { formatDocument } from '../saves';
import {
  aboutFile,
  aboutFileAsync,
  savesText,
  savesText as text,
  whileLocked,
  writeSafely,
} from '../storage';
import { confirm, keysText, prompt } from '../terminal';
import type { App } from './app';
import type { Context } from './context';
import { fileExists, openGame, type OpenedGame } from './game-files';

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

export const SAVE_FORMATS = ['json', 'legacy'] as const;
export type SaveFormat = (typeof SAVE_FORMATS)[number];

const formatFor = (file: string): SaveFormat => (/\.txt$/i.test(file) ? 'legacy' : 'json');

/** Writes a game to a file of the player's choice. Resolves to what they should know about the file, if anything. */
export async function writeGame<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  file: string,
  format = formatFor(file),
): Promise<Text | undefined> {
  insist(context.ownsMachine, text.noFiles);
  const legacy = format === 'legacy' ? context.legacy : undefined;
  const path = context.resolve(file);
  const content = aboutFile(file, () => legacy?.format(match) ?? formatDocument(match));
  await aboutFileAsync(
    file,
    whileLocked(path, () => writeSafely(path, content)),
  );
  return legacy?.caveat(match);
}

/** The game that writing `file` would replace, if any. It refuses a file that is no save, which a mistyped name must not destroy. */
export function gameReplacedBy<G extends GameTypes>(
  context: Context<G>,
  file: string,
): OpenedGame<G> | undefined {
  if (!fileExists(context, file)) return undefined;
  const opened = attempt(() => openGame(context, file));
  insist(!(opened instanceof Refusal), text.inFile(file, text.notReplaced));
  return opened;
}

/** Whether `match` is `earlier`, under the same names, with the same or more moves. */
export function continues<G extends GameTypes>(match: Match<G>, earlier: Match<G>): boolean {
  const hasSameEnd = !isOver(earlier) || isDeepStrictEqual(match.end, earlier.end);
  return (
    hasSameEnd &&
    isDeepStrictEqual(match.goal, earlier.goal) &&
    earlier.players.every(({ name }, seat) => sameName(name, match.players[seat]?.name ?? '')) &&
    isDeepStrictEqual({ ...match.setup }, { ...earlier.setup }) &&
    startsWith(writtenMoves(match), writtenMoves(earlier))
  );
}
