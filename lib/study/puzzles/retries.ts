import type { Context } from '../../app';
import type { GameTypes } from '../../game';
import type { Retry } from '../../profile';
import { mistakePuzzle, notationOf, type PosedPuzzle } from './posed';

/** Makes the puzzle of a mistake or of a failed try. It gives nothing if a mistake turns out to make no puzzle. */
export type Opener<G extends GameTypes> = () => Promise<PosedPuzzle<G> | undefined>;

export const openerOf =
  <G extends GameTypes>(context: Context<G>) =>
  ({ key, source, position }: Retry<G>): Opener<G> =>
  async () => {
    if (!position) return { puzzle: notationOf(context.game).parseId(key), key, source };
    const posed = await mistakePuzzle(context, position.setup, position.moves);
    // There is nothing to solve, and a solved line is what takes it off the list.
    if (!posed) context.record.puzzles.note({ key, level: 1, solved: true, helped: false });
    return posed && { ...posed, key };
  };

/** The first of `retries` that opens, with those that follow it. */
export async function openFirst<G extends GameTypes>(
  retries: readonly Opener<G>[],
): Promise<{ posed: PosedPuzzle<G>; rest: Opener<G>[] } | undefined> {
  for (const [index, open] of retries.entries()) {
    const posed = await open();
    if (posed) return { posed, rest: retries.slice(index + 1) };
  }
  return undefined;
}
