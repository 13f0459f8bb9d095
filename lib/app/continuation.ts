import fs from 'node:fs';
import { isOver } from '../core/match';
import { attempt, Refusal } from '../core/refusal';
import type { GameTypes } from '../core/rules';
import { isStoredGame, type DamagedFile, type Library, type StoredGame } from '../saves/library';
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
  /** Why a file of the data folder cannot be read, if one cannot. */
  readonly damage?: Text;
}

/** When the original's file last changed, or Infinity if there is none. */
function changeTime<G extends GameTypes>(context: Context<G>, legacyFile: string | undefined): number {
  if (!legacyFile || !fileExists(context, legacyFile)) return Infinity;
  const { mtimeMs, ctimeMs } = fs.statSync(context.resolve(legacyFile));
  // A rename moves only the second of these.
  return Math.max(mtimeMs, ctimeMs);
}

interface Survey<G extends GameTypes> {
  readonly newest?: StoredGame<G>;
  readonly damage?: Text;
  readonly savedByHandSince: boolean;
}

/** One pass over the data folder, since the first frame waits for it. Only unfinished games count. */
function survey<G extends GameTypes>(library: Library<G>, since: number): Survey<G> {
  let first: StoredGame<G> | DamagedFile | undefined;
  let newest: StoredGame<G> | undefined;
  let savedByHandSince = false;
  for (const entry of library.entries()) {
    first ??= entry;
    if (!isStoredGame(entry) || isOver(entry.match)) continue;
    newest ??= entry;
    if (+entry.savedAt < since) break;
    savedByHandSince = Date.parse(entry.savedByHandAt ?? '') > since;
    if (savedByHandSince) break;
  }
  return { newest, savedByHandSince, damage: first && !isStoredGame(first) ? first.cause : undefined };
}

/** What Continue opens: `./save.txt` unless a game was saved by hand since, else the newest unfinished game. */
export function findContinuation<G extends GameTypes>(context: Context<G>): Continuation<G> {
  const legacyFile = context.legacy?.fileName;
  const changedAt = changeTime(context, legacyFile);
  const { newest, damage, savedByHandSince } = survey(context.library, changedAt);
  const legacyFirst = legacyFile && changedAt < Infinity && !savedByHandSince;
  const legacy = legacyFirst ? attempt(() => openGame(context, legacyFile)) : undefined;
  if (legacy && !(legacy instanceof Refusal))
    return { game: legacy, legacyFile, passedOver: newest !== undefined, damage };
  return { game: newest && { match: newest.match, origin: newest }, problem: legacy?.text, damage };
}
