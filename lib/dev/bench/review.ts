import { bestBy, groupsOf, range, seededRandom, sum } from '../../basics';
import type { Remark } from '../../game';
import { coach } from '../../xtetris/coach/coach';
import { mirrorMove, mirrorState } from '../../xtetris/coach/mirror';
import { verdictOn } from '../../xtetris/coach/verdict';
import { coveredBy } from '../../xtetris/coach/visible';
import { predictBest, predictMove } from '../../xtetris/cpu/brain';
import type { Level } from '../../xtetris/cpu/levels';
import { Stack } from '../../xtetris/cpu/stack';
import { filledCells } from '../../xtetris/field';
import type { Move } from '../../xtetris/pieces';
import {
  ATTACK_ROWS,
  fittingMoves,
  LARGEST_CLEAR,
  mover,
  piecesLeft,
  preview,
  rowsLeft,
  start,
  type Drop,
  type State,
} from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { RATED_PIECES, ratedGame, resultAt } from '../xtetris-people/games';
import { gameOfPeople } from '../xtetris/fitting/chances';
import { cpu, playOut, soloStart, versusStart, type Contestant } from '../xtetris/match';
import { Stopwatch } from '../xtetris/stopwatch';
import type { BenchPart, Figure } from './report';

const SEED = 1;
const MOST_TIMES = 3;

/** Before each move of `level`, the expert chooses one of its own, so both are timed on the same positions. */
function reviewFigure(first: State, level: Level): Figure {
  const [playing, reviewing] = [new Stopwatch(), new Stopwatch()];
  const expert = playing.timing(cpu('expert'));
  const player: Contestant = (state, random) => {
    const expertsMove = expert(state, random);
    const move = level === 'expert' ? expertsMove : cpu(level)(state, random);
    reviewing.timing(() => coach.review(state, move, seededRandom(0)).best[0])(state, random);
    return move;
  };
  playOut(first, [player, player], SEED);
  const times = reviewing.mean / playing.mean;
  return {
    work: `review of a ${first.setup.mode} game by ${level}`,
    measured: `${reviewing.mean.toFixed(1)} ms a move, ${times.toFixed(1)}x the expert's time`,
    target: `${MOST_TIMES}x`,
    met: times <= MOST_TIMES,
  };
}

/** Of the games of other contests, this share is reviewed. */
const REVIEWED_SHARE = 0.1;
/** These fill seven four-row clears exactly, so no row is spare. */
const SOLO_PIECES = 10;
/** The longer search has this many times the coach's budget. */
const LONGER = 4;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(0)}%`;

/** The share of `items` that pass, which should be `least` or more. */
function shareFigure<T>(
  work: string,
  items: readonly T[],
  passes: (item: T) => boolean,
  least?: number,
): Figure {
  const { length } = items.filter(passes);
  const measured = `${percent(length, items.length)} of ${items.length}`;
  if (least === undefined) return { work, measured };
  return { work, measured, target: percent(least, 1), met: length > 0 && length >= least * items.length };
}

interface Reviewed {
  readonly state: State;
  readonly move: Move;
  readonly remark: Remark<XTetris>;
  /** What the first seat took from the game: 1, a half or 0. */
  readonly result: number;
}

const review = (state: State, move: Move): Remark<XTetris> => coach.review(state, move, seededRandom(0));

function reviewGame(states: readonly State[]): Reviewed[] {
  const result = resultAt(states[states.length - 1]);
  return states.slice(0, -1).flatMap((state, index) => {
    const move = states[index + 1].last?.move;
    return move ? [{ state, move, remark: review(state, move), result }] : [];
  });
}

function* reasonFigures(moves: readonly Reviewed[]): Iterable<Figure> {
  yield shareFigure('moves that are graded', moves, ({ remark }) => remark.grade !== null);
  const reasons = moves.flatMap(({ remark }) => remark.reason ?? []);
  yield shareFigure('graded moves with a reason other than deep', reasons, (name) => name !== 'deep', 0.5);
  const groups = groupsOf(reasons, (name) => name).sort((a, b) => b.length - a.length);
  const shares = groups.map((group) => `${group[0]} ${percent(group.length, reasons.length)}`);
  yield { work: 'their reasons', measured: shares.join(', ') };
}

/** How far two searches disagree on a move's loss, in points. */
function noiseFigure(work: string, differences: readonly number[]): Figure {
  const sorted = differences.map(Math.abs).sort((a, b) => a - b);
  const [half, most] = [0.5, 0.9].map((share) => sorted[Math.floor(share * sorted.length)].toFixed(1));
  return { work, measured: `within ${half} points for half of the moves, ${most} for 9 in 10` };
}

/** The noise is measured on one move in this many. It is odd, so that both players' moves count. */
const NOISE_STEP = 5;

function* noiseFigures(moves: readonly Reviewed[]): Iterable<Figure> {
  const sample = moves.filter((_, index) => index % NOISE_STEP === 0);
  const lossAt = (state: State, move: Move): number =>
    predictBest(state).value - predictMove(state, move).value;
  yield noiseFigure(
    "the expert's loss, against its mirror image",
    sample.map(({ state, move }) => lossAt(state, move) - lossAt(mirrorState(state), mirrorMove(move))),
  );
  yield noiseFigure(
    `the coach's loss, against ${LONGER} times the search`,
    sample.map(({ state, move, remark }) => {
      const [best, played] = verdictOn(state, move, LONGER).values;
      return best - played - remark.loss;
    }),
  );
}

function* survivalFigures(moves: readonly Reviewed[]): Iterable<Figure> {
  const mirrored = moves
    .map(({ state, move, remark }) => [remark, review(mirrorState(state), mirrorMove(move))])
    .filter((pair) => pair.some(({ grade }) => grade));
  yield shareFigure(
    'the same grade and reason in a mirror',
    mirrored,
    ([one, other]) => one.grade === other.grade && one.reason === other.reason,
    0.95,
  );
  const longer = moves
    .filter(({ remark }) => remark.grade)
    .map(({ state, move, remark }) => {
      const { grade, fault } = verdictOn(state, move, LONGER);
      const isSameReason = grade !== null && (fault?.reason ?? 'deep') === remark.reason;
      return { grade, isSameReason, isSame: isSameReason && grade === remark.grade };
    });
  yield shareFigure(
    `still blamed after ${LONGER} times the search`,
    longer,
    ({ grade }) => grade !== null,
    0.9,
  );
  yield shareFigure('  for the same reason', longer, ({ isSameReason }) => isSameReason);
  yield shareFigure('  and with the same grade', longer, ({ isSame }) => isSame);
}

/** A row with this many cells is nearly ready. */
const NEARLY_FULL = 8;

/** In solo, rows that no four-row clear can take are free to dig with, so that burying a well may cost nothing. */
function hasSpareRows(state: State): boolean {
  const rows = Math.floor(rowsLeft(state));
  return (
    rows % LARGEST_CLEAR > 0 || state.stock.I * LARGEST_CLEAR < rows || Stack.of(state.fields[0]).floor() > 0
  );
}

/**
 * A blunder that is chosen without asking the coach. It buries the gaps of three or more nearly ready rows while an I is
 * left to clear them, and covers as many cells as it can. The cover must be two cells thick, since one cell goes with
 * the next single clear, at the cost of a point.
 */
function plantedBlunder(state: State): Move | undefined {
  const field = state.fields[mover(state)];
  const buries = (drop: Drop): boolean => {
    const buried = coveredBy(state, drop).filter(
      ([x, y]) =>
        filledCells([field[y]]) >= NEARLY_FULL && drop.cells.filter(([other]) => other === x).length > 1,
    );
    return drop.completed.length === 0 && new Set(buried.map(([, y]) => y)).size >= ATTACK_ROWS;
  };
  const drops = fittingMoves(state).map((move) => preview(state, mover(state), move));
  if (state.stock.I === 0 || (state.setup.mode === 'solo' && hasSpareRows(state))) return undefined;
  return bestBy(drops.filter(buries), (drop) => coveredBy(state, drop).length).at(0)?.move;
}

function plantedFigure(moves: readonly Reviewed[]): Figure {
  const grades = moves.flatMap(({ state }) => {
    const move = plantedBlunder(state);
    return move ? [review(state, move).grade] : [];
  });
  return shareFigure('planted blunders that are caught', grades, (grade) => grade !== null, 0.9);
}

/** Over all positions: what the coach gives the player whom it favours, and what that player then takes. */
function* chancesFigures(moves: readonly Reviewed[]): Iterable<Figure> {
  const pairs = moves.map(({ remark: { chances }, result }) =>
    chances >= 0.5 ? [chances, result] : [1 - chances, 1 - result],
  );
  const [given, taken] = [0, 1].map((side) => percent(sum(pairs.map((pair) => pair[side])), pairs.length));
  yield { work: 'chances of the favourite', measured: `${given} given, ${taken} taken` };
  const early = moves.filter(
    ({ state }) => 2 * piecesLeft(state.stock) > piecesLeft(start(state.setup).stock),
  );
  yield shareFigure(
    'chances of 99% or more, in the first half of a game',
    early,
    ({ remark }) => Math.abs(remark.chances - 0.5) >= 0.49,
  );
}

export const reviewBench: BenchPart = function* ({ games }) {
  for (const first of [versusStart(0, RATED_PIECES), soloStart(SOLO_PIECES)]) {
    const { mode } = first.setup;
    const moves = range(Math.ceil(games * REVIEWED_SHARE)).flatMap((seed) =>
      reviewGame(gameOfPeople(first, seed)),
    );
    const parts = [reasonFigures(moves), noiseFigures(moves), survivalFigures(moves), [plantedFigure(moves)]];
    for (const part of mode === 'versus' ? [...parts, chancesFigures(moves)] : parts)
      for (const figure of part) yield { ...figure, work: `${mode}: ${figure.work}` };
  }
  const expert = cpu('expert');
  const moves = reviewGame(ratedGame([expert, expert], SEED));
  yield shareFigure(
    "the expert's versus moves that get a grade",
    moves,
    ({ remark }) => remark.grade !== null,
  );
  for (const first of [soloStart(), versusStart(0)]) {
    for (const level of ['expert', 'medium', 'easy'] as const) yield reviewFigure(first, level);
  }
};
