import { range } from '../../core/numbers';
import { seededRandom } from '../../core/random';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { TABLE_BYTES } from '../../forza4/solver/solver';
import { MEGABYTE } from '../../forza4/solver/wasm';
import { digitsOf, quietPosition } from '../book/games';
import type { BenchOptions, BenchPart, Figure } from './report';
import { longestWait } from './solver-games';
import { forza4Command, peakMegabytes, timeCommand, type Run } from './solver-process';

/** Random positions in each race with the peer, and how many times its speed ours must be. */
const RACES: Record<BoardName, { readonly count: number; readonly speed: number }> = {
  '6x7': { count: 200, speed: 4 },
  '7x6': { count: 100, speed: 2 },
};
const RACE_DISCS = [8, 9, 10, 11, 12, 13];
/** Not the stream from which the move ordering was trained. */
const RACE_STREAM = 100;
/** The longest wait may be the peer's time for the empty grid divided by this. */
const WAIT_DIVISORS: Record<BoardName, number> = { '6x7': 20, '7x6': 5 };
const MOST_MEGABYTES = 256;

const asInput = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

const runPeer = (peer: string, board: BoardName, input: string): Run =>
  timeCommand(peer.replaceAll('{board}', board), input);

function race(board: BoardName, { peer }: BenchOptions): Figure {
  const { count, speed } = RACES[board];
  const work = `${board}: ${count} random positions, no book`;
  const input = asInput(
    range(count).map((seed) =>
      digitsOf(quietPosition(board, RACE_DISCS[seed % RACE_DISCS.length], seededRandom(seed, RACE_STREAM))),
    ),
  );
  const ours = timeCommand(forza4Command(`solve --board ${board} --no-book`), input);
  if (!peer) return { work, measured: `${ours.seconds.toFixed(2)} s; ratio skipped: needs --peer` };
  const theirs = runPeer(peer, board, input);
  if (theirs.output !== ours.output) throw new Error(`The peer's scores on ${board} differ from ours.`);

  const ratio = theirs.seconds / ours.seconds;
  return {
    work,
    measured: `${ratio.toFixed(1)}x the peer: ${ours.seconds.toFixed(2)} s against ${theirs.seconds.toFixed(1)} s`,
    target: `${speed}x`,
    met: ratio >= speed,
  };
}

function slowestReply(board: BoardName, { peer, games }: BenchOptions): Figure {
  const work = `${board}: slowest perfect reply or hint, ${games} games`;
  const { seconds, moves } = longestWait(board, games);
  const wait = `${seconds.toFixed(2)} s after "${moves}"`;
  if (!peer) return { work, measured: `${wait}; ratio skipped: needs --peer` };

  const emptyGrid = runPeer(peer, board, '\n').seconds;
  return {
    work,
    measured: `1/${(emptyGrid / seconds).toFixed(0)} of the peer's ${emptyGrid.toFixed(1)} s for the empty grid: ${wait}`,
    target: `1/${WAIT_DIVISORS[board]}`,
    met: seconds * WAIT_DIVISORS[board] <= emptyGrid,
  };
}

function* memory(): Iterable<Figure> {
  const peak = (work: string, args: string, input: string, limit: number): Figure => {
    const megabytes = peakMegabytes(args, input);
    const measured = `${megabytes.toFixed(0)} MB`;
    return {
      work: `peak memory, ${work}`,
      measured,
      target: `${limit.toFixed(0)} MB`,
      met: megabytes <= limit,
    };
  };
  const positions = asInput(range(100).map((seed) => digitsOf(quietPosition('7x6', 12, seededRandom(seed)))));
  for (const threads of [1, 2, 8]) {
    yield peak(
      `solve --threads ${threads}`,
      `solve --board 7x6 --threads ${threads}`,
      positions,
      MOST_MEGABYTES,
    );
  }
  yield peak('perfect against perfect', 'play --seed 1 --p1 perfect --p2 perfect', '', MOST_MEGABYTES);
  // Loading a book touches the whole table, so a game that loaded the solver could not stay under this.
  const withoutTable = peakMegabytes('play', '') + TABLE_BYTES / MEGABYTE / 2;
  yield peak('hard against hard, without the solver', 'play --seed 1 --p1 hard --p2 hard', '', withoutTable);
}

export const solverBench: BenchPart = function* (options) {
  // A child's peak memory starts from its parent's, so this comes before any table is made here.
  yield* memory();
  for (const board of BOARD_NAMES) yield race(board, options);
  for (const board of BOARD_NAMES) yield slowestReply(board, options);
};
