import fs from 'node:fs';
import { attempt, Refusal } from '../core/refusal';
import type { GameTypes } from '../core/rules';
import type { Text } from '../text/text';
import type { Context } from './context';
import { fileExists, openGame, type OpenedGame } from './game-files';

export interface Continuation<G extends GameTypes> {
  readonly game?: OpenedGame<G>;
  /** Set if the game comes from the original's file in the current folder. */
  readonly legacyFile?: string;
  /** Whether that file comes before an unfinished game. */
  readonly passedOver?: boolean;
  /** Why that file cannot be read, if it cannot. */
  readonly problem?: Text;
}

function supersedes<G extends GameTypes>(context: Context<G>, legacyFile: string): boolean {
  const { mtimeMs, ctimeMs } = fs.statSync(context.resolve(legacyFile));
  // A rename moves only the second of these.
  const changedAt = Math.max(mtimeMs, ctimeMs);
  for (const { savedAt, savedByHandAt } of context.library.games('unfinished')) {
    if (+savedAt < changedAt) break;
    if (Date.parse(savedByHandAt ?? '') > changedAt) return true;
  }
  return false;
}

/** What Continue opens: `./save.txt` unless a game was saved by hand since, else the newest unfinished game. */
export function findContinuation<G extends GameTypes>(context: Context<G>): Continuation<G> {
  const legacyFile = context.legacy?.fileName;
  const legacyFirst = legacyFile && fileExists(context, legacyFile) && !supersedes(context, legacyFile);
  const legacy = legacyFirst ? attempt(() => openGame(context, legacyFile)) : undefined;
  const [newest] = context.library.games('unfinished');
  if (legacy && !(legacy instanceof Refusal))
    return { game: legacy, legacyFile, passedOver: newest !== undefined };
  return { game: newest && { match: newest.match, origin: newest }, problem: legacy?.text };
}
