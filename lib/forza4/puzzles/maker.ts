// The puzzle maker that the shared code calls: it judges a try, explains the result, and gives hints.
import { sentences } from '../../basics';
import { explanation, type Explanation, type Puzzle, type PuzzleMaker, type Verdict } from '../../game';
import { bestLine } from '../coach/best-line';
import { explain, plainFault, showWin, subtleFault } from '../coach/explain';
import { colorName } from '../coach/text';
import { landing, moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { winOf } from '../coach/win';
import { winText } from '../coach/win-text';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { generate, generateThemed, puzzleFromPosition } from './generate';
import { isSound, meetsGoal, rightColumns, solutionFrom, startOf, winAtStake } from './goals';
import { isTheme } from './recipes';
import { puzzleText as text } from './text';

/** How many discs are shown of a line that does not end in a four. */
const PREVIEW_LENGTH = 3;
/** After a missed win, the opponent's win is shown only if it takes at most this many moves more. */
const FARTHEST_LOSS_SHOWN = 3;

/** Why a try fails. The player will try again, so no better move is named, unless it makes four. */
function whyItFails(solver: Solver, state: State, column: Column): Explanation<Forza4> {
  const next = play(state, column);
  const plain = plainFault(state, column);
  if (plain) {
    const replies = openThreats(next, moverOf(next)).map(([reply]) => reply);
    return explanation(plain.sentence, plain.cells, replies.slice(0, 1));
  }
  const own = solver.score(state) > 0 ? winOf(solver, state) : null;
  const rival = solver.score(next) > 0 ? winOf(solver, next) : null;
  if (rival && (!own || rival.length <= own.length + FARTHEST_LOSS_SHOWN)) {
    return showWin(rival, winText.allowed(rival));
  }
  const continuation = bestLine(solver, next, { length: PREVIEW_LENGTH });
  const { reason, sentence, cells, lines } = subtleFault(state, column, own, null);
  if (reason === 'wasted-threat') return { sentence, cells, lines, continuation: [column] };
  const reply = landing(next, continuation[0]);
  const answer = (rival ? text.winIsGone : text.onlyDraws)(moverOf(next), reply);
  return explanation(own ? sentences(answer, text.missed(own)) : answer, [], continuation);
}

/** The idea of the puzzle that starts at `state`, and that was solved with `column` first. */
function whyItWorks(solver: Solver, state: State, kind: string, column: Column): Explanation<Forza4> {
  if (kind === 'win') return explanation(text.won(winOf(solver, state)));
  if (kind === 'safe' && openThreats(state, waiterOf(state)).length === 0) {
    const threats = nextThreats(state, waiterOf(state));
    return explanation(text.keptOut(waiterOf(state), threats), threats);
  }
  const isBest = solver.achieves(state, column, solver.score(state));
  return isBest ? { ...explain(solver, state, column), continuation: [] } : explanation(text.slowerWin);
}

/** A hint that leaves two columns: the best one, and the best of those that fail. */
function shortlist(solver: Solver, state: State, kind: string): Explanation<Forza4>[] {
  const scores = solver.columnScores(state).map((score) => score ?? -Infinity);
  const [open, right] = [openColumns(state), rightColumns(solver, state, kind)];
  const [wrong] = open.filter((column) => !right.includes(column)).sort((a, b) => scores[b] - scores[a]);
  if (wrong === undefined || open.length <= 2) return [];
  const columns = [solutionFrom(solver, state, kind)[0], wrong].sort((a, b) => a - b);
  const cells = columns.map((column) => landing(state, column));
  return [explanation(text.oneOf(columns), cells)];
}

function ideaNudges(solver: Solver, state: State, kind: string): Explanation<Forza4>[] {
  if (openThreats(state, moverOf(state)).length > 0)
    return [explanation(text.winInOne(colorName(moverOf(state))))];
  const win = kind === 'safe' ? null : winAtStake(solver, state);
  if (!win) return [explanation(text.lookAtThreats(colorName(waiterOf(state))))];
  const idea = explanation<Forza4>(win.winner === moverOf(state) ? text.canWin(win) : text.danger(win));
  return win.cells.length > 0 ? [idea, explanation(text.lookAt(win.cells), win.cells)] : [idea];
}

function judgeTry(solver: Solver, puzzle: Puzzle<Forza4>, tried: readonly Column[]): Verdict<Forza4> {
  const { kind } = puzzle.goal;
  const first = startOf(puzzle);
  let state = first;
  for (const column of tried) {
    if (state.turn === first.turn && !meetsGoal(solver, state, column, kind)) {
      return { status: 'failed', explanation: whyItFails(solver, state, column) };
    }
    state = play(state, column);
    if (kind !== 'win' || state.turn === null) {
      return { status: 'solved', explanation: whyItWorks(solver, first, kind, tried[0]) };
    }
  }
  return { status: 'open' };
}

const after = (puzzle: Puzzle<Forza4>, tried: readonly Column[]): State =>
  tried.reduce(play, startOf(puzzle));

export const createPuzzleMaker = (
  solver: () => Solver,
): Omit<Required<PuzzleMaker<Forza4>>, 'makeDailyGame'> => ({
  makePuzzle: (level, { board }, random) => generate(solver(), level, board, random),
  makeThemedPuzzle(theme, level, { board }, random) {
    if (!isTheme(theme)) throw new RangeError(`There are no puzzles on the theme ${theme}`);
    return generateThemed(solver(), theme, level, board, random);
  },
  puzzleFromMistake: (setup, moves) => puzzleFromPosition(solver(), startOf({ setup, moves })),
  isSound: (puzzle) => isSound(solver(), startOf(puzzle), puzzle.goal),
  judgeTry: (puzzle, tried) => judgeTry(solver(), puzzle, tried),
  solution: (puzzle, tried) =>
    puzzle.goal.kind !== 'win' && tried.length > 0
      ? []
      : solutionFrom(solver(), after(puzzle, tried), puzzle.goal.kind),
  nudges: (puzzle, tried) =>
    [ideaNudges, shortlist].flatMap((nudges) => nudges(solver(), after(puzzle, tried), puzzle.goal.kind)),
});
