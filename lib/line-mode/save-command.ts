import { continues, gameReplacedBy, writeGame, type Context, type Output, type RunningGame } from '../app';
import { insist } from '../basics';
import { sessionText, type GameTypes } from '../game';
import { aboutFile, readBytes, savesText } from '../storage';

/** `save [FILE]`, and with `force` `save! FILE`, for one running game. */
export function saveCommand<G extends GameTypes>(
  context: Context<G>,
  output: Output<G>,
  { handle, autosave, source }: RunningGame<G>,
): (typed: string, force: boolean) => Promise<void> {
  /** The files that a game was opened from or saved to: which game that was, and what the file then held. */
  const known = new Map(source && [[source.file, { id: handle.match.id, bytes: source.bytes }]]);

  async function saveTo(file: string, force: boolean): Promise<string> {
    insist(context.ownsMachine, savesText.noFiles);
    const match = handle.matchNow;
    const replaced = gameReplacedBy(context, file);
    const last = known.get(context.resolve(file));
    const isOwn = last?.id === match.id && replaced?.source?.bytes.equals(last.bytes);
    insist(
      !replaced || force || isOwn || continues(match, replaced.match),
      savesText.inFile(file, savesText.holdsOtherGame),
    );
    output.notice(await writeGame(context, match, file));
    known.set(context.resolve(file), {
      id: match.id,
      bytes: aboutFile(file, () => readBytes(context.resolve(file))),
    });
    return file;
  }

  function saveByHand(): Promise<string> {
    insist(autosave, handle.match.goal ? sessionText.puzzleNotSaved : savesText.noOwnFile);
    return handle.withMatch((match) => autosave.saveByHand(match));
  }

  return async (typed, force) => {
    const file = typed.replace(/^(["'])(.*)\1$/, '$2');
    const saved = await (file ? saveTo(file, force) : saveByHand());
    await output.report({ saved }, savesText.saved(saved));
  };
}
