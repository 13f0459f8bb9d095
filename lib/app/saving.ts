import { isDeepStrictEqual } from 'node:util';
import { attempt, insist, Refusal, type Text } from '../basics';
import { isOver, sameName, writtenMoves, type GameTypes, type Match } from '../game';
import { formatDocument } from '../saves';
import { aboutFile, aboutFileAsync, savesText as text, whileLocked, writeSafely } from '../storage';
import type { Context } from './context';
import { fileExists, openGame, type OpenedGame } from './game-files';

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
  const legacy = format === 'legacy' ? context.legacy : undefined;
  const path = context.resolve(file);
  const content = aboutFile(file, () => legacy?.format(match) ?? formatDocument(match));
  await aboutFileAsync(
    file,
    whileLocked(path, () => writeSafely(path, content)),
  );
  return legacy?.caveat(match);
}

/** The game that writing `file` would replace, if any. A slip in a name must not destroy a file that is no save. */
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
  const moves = writtenMoves(match);
  const hasSameEnd = !isOver(earlier) || isDeepStrictEqual(match.end, earlier.end);
  return (
    hasSameEnd &&
    isDeepStrictEqual(match.goal, earlier.goal) &&
    earlier.players.every(({ name }, seat) => sameName(name, match.players[seat]?.name ?? '')) &&
    isDeepStrictEqual({ ...match.setup }, { ...earlier.setup }) &&
    writtenMoves(earlier).every((move, index) => move === moves[index])
  );
}
