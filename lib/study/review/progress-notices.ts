import type { Invocation } from '../../app';
import type { GameTypes } from '../../game';
import { reviewText } from './text';

const SILENCE_MS = 2000;
/** At most about this many notices, however long the work takes. */
const MOST_NOTICES = 20;

/** Returns a function to call after each of `total` steps. It tells of long work on standard error. */
export function progressNotices<G extends GameTypes>(
  { context, output }: Pick<Invocation<G>, 'context' | 'output'>,
  total: number,
): () => void {
  const { surroundings } = context;
  let done = 0;
  let last = { at: surroundings.elapsed(), done: -total };
  return () => {
    done++;
    if (
      done === total ||
      surroundings.elapsed() - last.at < SILENCE_MS ||
      done - last.done < total / MOST_NOTICES
    )
      return;
    last = { at: surroundings.elapsed(), done };
    output.notice(reviewText.analysing(done, total));
  };
}
