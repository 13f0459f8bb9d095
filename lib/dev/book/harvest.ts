// Solves the early positions, chooses a book's entries from the builder's table,
// and writes them as kernel/book.ts reads them.
import type { Position } from '../../forza4/solver/wasm';
import { discsIn, positionsAfter, type ToolKernel } from './tool-kernel';

/**
 * Solves every position up to `moves` moves from the root, and yields each. Positions that share a
 * parent follow each other, since they share much of their search. All progress is in the kernel's
 * table, so with a saved table it retraces its steps at once.
 */
export function* explore(kernel: ToolKernel, root: Position, moves: number): Generator<Position> {
  yield root;
  let generation = [root];
  for (let move = 0; move < moves; move++) {
    const children = new Map<bigint, Position>();
    for (const parent of generation) {
      for (const child of positionsAfter(parent, kernel.quietMoves(parent.own, parent.filled))) {
        const key = kernel.bookKey(child.own, child.filled);
        if (children.has(key)) continue;
        children.set(key, child);
        kernel.solve(child.own, child.filled);
        yield child;
      }
    }
    generation = [...children.values()];
  }
}

const GROUPS = 2 ** 14;
const WORD_BYTES = 4;
const BOUND_BITS = 6;
/** An exact score is one that a hint may well ask for, so it counts as twice the work. */
const EXACT_BONUS = 1;
/** Less work than this is never worth an entry. */
const LEAST_WORK = 8;
/** A book does not record work, so an entry of the present book is taken to have cost at least this. */
const BOOK_WORK = 12;

const isExact = (bounds: number): boolean => bounds >> BOUND_BITS === bounds % 2 ** BOUND_BITS;

/**
 * Follows the search down from the solved positions, always to the one that saves the most work.
 * With each disc, a search is taken to be half as likely to get there.
 */
function* byWorkSaved(kernel: ToolKernel, solved: readonly Position[]): Iterable<Position> {
  const seen = new Set<bigint>();
  const queues: Position[][] = [];
  const visit = (position: Position): void => {
    const { own, filled } = position;
    const discsToSpare = kernel.MOST_BOOK_DISCS.value - discsIn(position);
    const [first, second] = positionsAfter(position, kernel.searchedMoves(own, filled));
    if (discsToSpare < 0 || !first) return;
    // The search plays a forced move before it looks anything up.
    if (!second) return visit(first);
    const work = Math.max(kernel.workOn(own, filled), kernel.isInBook(own, filled) ? BOOK_WORK : 0);
    if (work < LEAST_WORK) return;
    const key = kernel.bookKey(own, filled);
    if (seen.has(key)) return;
    seen.add(key);
    const bonus = isExact(kernel.knownBounds(own, filled)) ? EXACT_BONUS : 0;
    (queues[work + discsToSpare + bonus] ??= []).push(position);
  };
  solved.forEach(visit);
  for (let best; (best = queues.findLast((queue) => queue?.length > 0)?.pop());) {
    yield best;
    positionsAfter(best, kernel.searchedMoves(best.own, best.filled)).forEach(visit);
  }
}

function encode(boundsByKey: ReadonlyMap<bigint, number>): Uint8Array {
  const records = BigUint64Array.from(
    boundsByKey,
    ([key, bounds]) => (key << BigInt(2 * BOUND_BITS)) | BigInt(bounds),
  ).sort();
  const words = new Uint32Array(GROUPS + 1 + records.length).fill(WORD_BYTES * (GROUPS + 1), 0, GROUPS + 1);
  records.forEach((record, index) => {
    const place = GROUPS + 1 + index;
    words[place] = Number(BigInt.asUintN(32, record));
    words[Number(record >> 32n) + 1] = WORD_BYTES * (place + 1);
  });
  // An empty group ends where the one before it does.
  for (let group = 1; group <= GROUPS; group++) words[group] = Math.max(words[group], words[group - 1]);
  return new Uint8Array(words.buffer);
}

/**
 * A book of at most `bytes`: the scores of the solved positions of up to `keptDiscs`, then the best of the rest.
 * Keeping every solved score would leave less room for costly bounds, and make the slowest hints slower.
 */
export function harvest(
  kernel: ToolKernel,
  solved: readonly Position[],
  bytes: number,
  keptDiscs = Infinity,
): Uint8Array {
  const room = Math.floor(bytes / WORD_BYTES) - GROUPS - 1;
  const entries = new Map<bigint, number>();
  const add = ({ own, filled }: Position): unknown =>
    entries.set(kernel.bookKey(own, filled), kernel.knownBounds(own, filled));
  for (const position of solved.filter((early) => discsIn(early) <= keptDiscs)) {
    const { own, filled } = position;
    // The table may have dropped a cheap score.
    kernel.solve(own, filled);
    if (kernel.searchedMoves(own, filled) !== 0n) add(position);
  }
  if (entries.size > room)
    throw new Error(`The ${entries.size} solved positions do not fit in ${bytes} bytes.`);
  for (const position of byWorkSaved(kernel, solved)) {
    if (entries.size === room) break;
    add(position);
  }
  return encode(entries);
}
