// The daily game: a whole solo game that is played for par. It is too long to prove, so par is the best score found.
import { attempt, pick, range, Refusal, t, type Random, type Text } from '../../basics';
import { explanation, type Puzzle } from '../../game';
import { Variation } from '../cpu/beam';
import { predictBest } from '../cpu/brain';
import { isSameMove, NO_NOISE } from '../cpu/placements';
import { planForPoints } from '../cpu/solo';
import { FULL_ROW } from '../cpu/stack';
import { SOLO_WEIGHTS } from '../cpu/weights';
import { WIDTH } from '../field';
import { parseMove } from '../move';
import { PIECES, type Move } from '../pieces';
import { moveHints, type Judge } from '../puzzles/judge';
import { draftState, rowsUnder, stateIn, stockOf, type Rows } from '../puzzles/position';
import { piecesLeft, play, type State, type Stock } from '../rules';
import { points } from '../text';
import type { XTetris } from '../types';
import { dailyPuzzle } from './puzzle';

const text = {
  against(score: number, par: number): Text {
    const { en, it } = points(score);
    if (score === par) return t(`${en}: you made par.`, `${it}: hai raggiunto il par.`);
    return score > par
      ? t(
          `${en}: ${score - par} more than the best game we found!`,
          `${it}: ${score - par} più della nostra partita migliore!`,
        )
      : t(`${en}, ${par - score} short of par.`, `${it}, ${par - score} meno del par.`);
  },
  noRoom: (score: number): Text =>
    t(`The field is full at ${points(score).en}.`, `Il campo è pieno a ${points(score).it}.`),
};

/** The search for par starts again from these moves of its best line, since a shorter search can be wider. */
const RESTARTS = [0, 10, 20, 30];
const NODES = 1750;

const between = (random: Random, low: number, high: number): number =>
  low + pick(random, range(high - low + 1));

/** A random field: one to three rows with a gap in each, under an uneven surface. */
function someField(random: Random): Rows {
  const heights = [between(random, 0, 3)];
  while (heights.length < WIDTH)
    heights.push(Math.abs(heights[heights.length - 1] + between(random, -2, 2)) % 5);
  const surface = rowsUnder(heights);
  const base = range(between(random, 1, 3)).map(() => FULL_ROW ^ (1 << between(random, 0, WIDTH - 1)));
  return [...base, ...surface];
}

/** A random stock of 40 to 45 pieces, 2 to 6 of them I. Of the other kinds, some are plentiful and some scarce. */
function someStock(random: Random): Stock {
  const size = between(random, 40, 45);
  const iPieces = range(between(random, 2, 6)).map(() => 'I');
  const others = PIECES.filter((piece) => piece !== 'I');
  const bag = others.flatMap((piece) => range(pick(random, [1, 2, 3, 5])).map(() => piece));
  return stockOf([...iPieces, ...range(size - iPieces.length).map(() => pick(random, bag))]);
}

/** The line's final score, or -1 if it does not use up the stock. */
function scoreOf(state: State, line: readonly Move[]): number {
  const { ending, scores } = line.reduce(play, state);
  return ending === 'stock' ? scores[0] : -1;
}

function searchToEnd(state: State): Move[] {
  const budget = { nodes: NODES, depth: piecesLeft(state.stock) };
  const { placements } = planForPoints(Variation.of(state), budget, NO_NOISE, SOLO_WEIGHTS);
  return placements.map(({ move }) => move);
}

export function makeDailyGame(random: Random): Puzzle<XTetris> {
  const rows = someField(random);
  const first = draftState([rows], someStock(random));
  let best: Move[] = [];
  for (const played of RESTARTS) {
    const opening = best.slice(0, played);
    const line = [...opening, ...searchToEnd(opening.reduce(play, first))];
    if (scoreOf(first, line) > scoreOf(first, best)) best = line;
  }
  return best.length > 0 ? dailyPuzzle(rows, best) : makeDailyGame(random);
}

/** The rest of the line that reaches par, or once the player has left it, the expert's plan. */
function solution(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Move[] {
  const parLine = puzzle.setup.position?.parLine?.map(parseMove) ?? [];
  const isOnLine = (move: Move, index: number): boolean =>
    index < parLine.length && isSameMove(move, parLine[index]);
  if (tried.every(isOnLine)) return parLine.slice(tried.length);
  const state = stateIn(puzzle, tried);
  return state.turn === null ? [] : [...predictBest(state).line];
}

export const dailyJudge: Judge = {
  isSound(puzzle) {
    const end = attempt(() => stateIn(puzzle, solution(puzzle, [])));
    if (end instanceof Refusal || puzzle.setup.mode !== 'solo' || puzzle.moves.length > 0) return false;
    return end.ending === 'stock' && puzzle.goal.kind === 'score' && end.scores[0] === puzzle.goal.target;
  },
  judgeTry(puzzle, tried) {
    const { ending, scores } = stateIn(puzzle, tried);
    if (ending === null) return { status: 'open' };
    if (ending !== 'stock') return { status: 'failed', explanation: explanation(text.noRoom(scores[0])) };
    const par = puzzle.goal.target ?? 0;
    const status = scores[0] >= par ? 'solved' : 'failed';
    return { status, explanation: explanation(text.against(scores[0], par)) };
  },
  solution,
  nudges: (puzzle, tried) => moveHints(stateIn(puzzle, tried), solution(puzzle, tried)),
};
