import type { Context } from '../../app';
import { attempt, formatDay, Refusal } from '../../basics';
import { createMatch, isOver, type GameTypes } from '../../game';
import { setupOf } from '../../saves';
import { groupsOf } from '../record/groups';
import { recordOf, timestamp, today, type PuzzleTry, type ReviewedGame } from '../record/record';
import { mistakePuzzle, notationOf, type PosedPuzzle } from './posed';
import { isUnaided } from './progress';

/** Long enough to forget an answer, so that solving the puzzle again proves something. */
const WAIT_MS = 3 * 24 * 60 * 60 * 1000;

/** A failed puzzle, or a mistake from one of the player's games, that has yet to be solved unaided. */
export interface Retry<G extends GameTypes> {
  readonly key: string;
  /** The day from which it is offered; empty if it has never been tried. */
  readonly from: string;
  /** Gives nothing if a mistake turns out to make no puzzle. */
  open(): Promise<PosedPuzzle<G> | undefined>;
}

/** The day from which a puzzle can be solved unaided again, after a hint or a failure. */
export const comesBackOn = ({ at }: PuzzleTry): string => formatDay((Date.parse(at) || 0) + WAIT_MS);

/** A line that was edited by hand must not stand in the way of the others, so a bad ID is passed over. */
function byId<G extends GameTypes>({ game }: Context<G>, key: string, source?: 'mistake'): Retry<G>[] {
  const puzzle = attempt(() => notationOf(game).parseId(key));
  return puzzle instanceof Refusal ? [] : [{ key, from: '', open: async () => ({ puzzle, key, source }) }];
}

/** For a review that names positions and no IDs. Their puzzles are made when they are opened. */
function byPosition<G extends GameTypes>(context: Context<G>, { game, mistakes }: ReviewedGame): Retry<G>[] {
  if (!mistakes || !context.game.setupSchema(mistakes.setup)) return [];
  const setup = setupOf<G>(mistakes);
  return mistakes.at.flatMap((played) => {
    const [key, moves] = [`${game}:${played}`, mistakes.moves.slice(0, played)];
    const match = attempt(() => createMatch(context.game, { setup, players: [], seed: 0 }, moves));
    if (match instanceof Refusal || isOver(match)) return [];
    const open = async (): Promise<PosedPuzzle<G> | undefined> => {
      const posed = await mistakePuzzle(context, setup, moves);
      // There is nothing to solve, and a solved line is what takes it off the list.
      if (!posed)
        recordOf(context).puzzles.append({
          at: timestamp(context),
          key,
          level: 1,
          solved: true,
          helped: false,
        });
      return posed && { ...posed, key };
    };
    return { key, from: '', open };
  });
}

/** Those that are due, the untried ones first, and those that come back on a later day, the soonest first. */
export function retriesOf<G extends GameTypes>(context: Context<G>): { due: Retry<G>[]; later: Retry<G>[] } {
  const { puzzles, reviews } = recordOf(context);
  const mistakes = reviews
    .read()
    .entries.toReversed()
    .flatMap((review) => [
      ...(review.puzzles ?? []).flatMap((id) => byId(context, id, 'mistake')),
      ...byPosition(context, review),
    ]);
  const retries = new Map(mistakes.map((retry) => [retry.key, retry]));
  for (const tries of groupsOf(puzzles.read().entries, ({ key }) => key)) {
    const { key, source } = tries[0];
    const sinceSolved = tries.slice(tries.findLastIndex(isUnaided) + 1);
    const failed = source !== 'lesson' && sinceSolved.some(({ solved, hint }) => !solved && !hint);
    const [retry] = retries.has(key) ? [retries.get(key)] : failed ? byId(context, key, source) : [];
    const last = sinceSolved.at(-1);
    if (retry && last) retries.set(key, { ...retry, from: comesBackOn(last) });
    else retries.delete(key);
  }
  const all = [...retries.values()].sort((a, b) => a.from.localeCompare(b.from));
  const day = today(context);
  // A try that is dated in the future must not keep its puzzle away for longer than any other.
  const latest = formatDay(context.surroundings.now() + WAIT_MS);
  const waits = ({ from }: Retry<G>): boolean => from > day && from <= latest;
  return { due: all.filter((retry) => !waits(retry)), later: all.filter(waits) };
}

/** The first of `retries` that opens, with those that follow it. */
export async function openFirst<G extends GameTypes>(
  retries: readonly Pick<Retry<G>, 'open'>[],
): Promise<{ posed: PosedPuzzle<G>; rest: Pick<Retry<G>, 'open'>[] } | undefined> {
  for (const [index, retry] of retries.entries()) {
    const posed = await retry.open();
    if (posed) return { posed, rest: retries.slice(index + 1) };
  }
  return undefined;
}
