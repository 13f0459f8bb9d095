import fs from 'node:fs';
import { attempt, Refusal, type Text } from '../basics';
import type { GameTypes } from '../game';
import { rankingTime, type Listing, type StoredGame } from '../saves';
import type { Context } from './context';
import { fileExists, openGame } from './game-files';

export interface Continuation<G extends GameTypes> {
  readonly game?: Pick<StoredGame<G>, 'file' | 'players' | 'played'>;
  /** Set if the game comes from the original's file in the current folder. */
  readonly legacyFile?: string;
  /** Whether that file comes before an unfinished game. */
  readonly passedOver?: boolean;
  /** Why that file cannot be read, if it cannot. */
  readonly problem?: Text;
}

function changeTime(file: string): number {
  const { mtimeMs, ctimeMs } = fs.statSync(file);
  // A rename moves only the second of these.
  return Math.max(rankingTime(mtimeMs), rankingTime(ctimeMs));
}

/** What Continue opens: `./save.txt` unless a game was saved by hand since, else the newest unfinished game. */
export function findContinuation<G extends GameTypes>(
  context: Context<G>,
  { games }: Listing<G>,
): Continuation<G> {
  const unfinished = games.filter(({ over, isPuzzle }) => !over && !isPuzzle);
  const [newest] = unfinished;
  const file = context.legacy?.fileName;
  if (!file || !fileExists(context, file)) return { game: newest };

  const changedAt = changeTime(context.resolve(file));
  if (unfinished.some(({ savedByHandAt }) => rankingTime(savedByHandAt) > changedAt)) return { game: newest };
  const legacy = attempt(() => openGame(context, file));
  if (legacy instanceof Refusal) return { game: newest, problem: legacy.text };
  const { players, played } = legacy.match;
  return { game: { file, players, played }, legacyFile: file, passedOver: newest !== undefined };
}
