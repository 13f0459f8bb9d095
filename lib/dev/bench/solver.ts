import { range, seededRandom, sum } from '../../basics';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { digitsOf, quietPosition } from '../book/games';
import type { BenchOptions, BenchPart, Figure } from './report';
import { forza4Command, peakMegabytes, timeCommand, type Run } from './solver-process';

const RACE_POSITIONS: Record<BoardName, number> = { '6x7': 200, '7x6': 100 };
const RACE_SPEED = 4;
const RACE_DISCS = [8, 9, 10, 11, 12, 13];
/** Not the stream from which the move ordering was trained. */
const STREAM = 100;
const HINTS = 300;
const HINT_DISCS = range(10).map((more) => 5 + more);
const HINT_SPEED = 3;
const MOST_MEGABYTES = 256;

const asInput = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

const randomGames = (board: BoardName, count: number, discs: readonly number[]): string[] =>
  range(count).map((seed) =>
    digitsOf(quietPosition(board, discs[seed % discs.length], seededRandom(seed, STREAM))),
  );

const slowest = (runs: readonly Run[]): Run => runs.reduce((a, b) => (b.seconds > a.seconds ? b : a));

function describeWaits(runs: readonly Run[]): string {
  const { seconds, output } = slowest(runs);
  const mean = sum(runs.map((run) => run.seconds)) / runs.length;
  return `${seconds.toFixed(2)} s at ${output.split(' ')[0]} (mean ${mean.toFixed(2)} s)`;
}

function race(board: BoardName, { peer }: BenchOptions): Figure {
  const count = RACE_POSITIONS[board];
  const work = `${board}: ${count} random positions, no book`;
  const input = asInput(randomGames(board, count, RACE_DISCS));
  const ours = timeCommand(forza4Command(`solve --board ${board} --no-book`), input);
  if (!peer) return { work, measured: `${ours.seconds.toFixed(2)} s; ratio skipped: needs --peer` };
  const theirs = timeCommand(peer.replaceAll('{board}', board), input);
  if (theirs.output !== ours.output) throw new Error(`The peer's scores on ${board} differ from ours.`);

  const ratio = theirs.seconds / ours.seconds;
  return {
    work,
    measured: `${ratio.toFixed(1)}x the peer: ${ours.seconds.toFixed(2)} s against ${theirs.seconds.toFixed(1)} s`,
    target: `${RACE_SPEED}x`,
    met: ratio >= RACE_SPEED,
  };
}

/** The scores of every column, each time in a new process, so that no search prepares another. */
function slowestHint(board: BoardName, { baseline }: BenchOptions): Figure {
  const work = `${board}: slowest hint, ${HINTS} random positions`;
  const args = `solve --board ${board} --columns`;
  const ours: Run[] = [];
  const theirs: Run[] = [];
  for (const digits of randomGames(board, HINTS, HINT_DISCS)) {
    ours.push(timeCommand(forza4Command(args), asInput([digits])));
    if (baseline) theirs.push(timeCommand(`${baseline} ${args}`, asInput([digits])));
  }
  if (!baseline) return { work, measured: `${describeWaits(ours)}; ratio skipped: needs --baseline` };
  if (theirs.some(({ output }, index) => output !== ours[index].output))
    throw new Error(`The baseline's scores on ${board} differ from ours.`);

  const ratio = slowest(theirs).seconds / slowest(ours).seconds;
  return {
    work,
    measured: `${ratio.toFixed(1)}x the baseline: ${describeWaits(ours)} against ${describeWaits(theirs)}`,
    target: `${HINT_SPEED}x`,
    met: ratio >= HINT_SPEED,
  };
}

function* memory(): Iterable<Figure> {
  const peak = (work: string, args: string, input: string): Figure => {
    const megabytes = peakMegabytes(args, input);
    return {
      work: `peak memory, ${work}`,
      measured: `${megabytes.toFixed(0)} MB`,
      target: `${MOST_MEGABYTES} MB`,
      met: megabytes <= MOST_MEGABYTES,
    };
  };
  const positions = asInput(randomGames('7x6', RACE_POSITIONS['7x6'], RACE_DISCS));
  for (const threads of [1, 3, 8]) {
    yield peak(`solve --threads ${threads}`, `solve --board 7x6 --columns --threads ${threads}`, positions);
  }
  yield peak('perfect against perfect', 'play --seed 1 --p1 perfect --p2 perfect', '');
}

export const solverBench: BenchPart = function* (options) {
  // A child's peak memory starts from its parent's, so this comes before any table is made here.
  yield* memory();
  for (const board of BOARD_NAMES) yield race(board, options);
  for (const board of BOARD_NAMES) yield slowestHint(board, options);
};
