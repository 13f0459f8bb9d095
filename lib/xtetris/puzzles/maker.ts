// Makes puzzles, and hands each try to the judge of its goal.
import { clamp, seededRandom, type Random } from '../../basics';
import type { Puzzle, PuzzleMaker } from '../../game';
import { coach } from '../coach/coach';
import { predictBest } from '../cpu/brain';
import { dailyJudge, makeDailyGame } from '../daily/maker';
import { strongImpressions } from '../people/model';
import { fittingMoves, type Setup, type State } from '../rules';
import type { XTetris } from '../types';
import { chooseDraft, levelOf, measureMove, type Draft } from './difficulty';
import { fourJudge } from './four/judge';
import { cellsAfter, moveHints, type Judge } from './judge';
import { endingJudge } from './playout/ending';
import { raceJudge } from './playout/race';
import { moverFirst, puzzleOf, rowsOf, stateIn } from './position';
import { flatDrafts, grownDrafts } from './solo/compose';
import { soloJudge } from './solo/judge';
import { levelsOf, type Theme } from './text';
import { versusDrafts } from './versus/compose';
import { versusJudge } from './versus/judge';
import { isVersusTheme } from './versus/themes';

/** In points. Reviewing every move would take seconds, so a level counts any move this near the best as right. */
const NEARLY_AS_GOOD = 1;

function estimateLevel(state: State): number {
  const best = predictBest(state).move;
  const seen = strongImpressions(state);
  const bar = (seen.find(({ move }) => move === best)?.value ?? -Infinity) - NEARLY_AS_GOOD;
  const choices = seen.map(({ move, value }) => ({ move, isRight: value >= bar, lasts: Infinity }));
  return levelOf(measureMove(state, choices).tries);
}

function puzzleFromMistake(setup: Setup, moves: readonly string[]): Puzzle<XTetris> | null {
  const state = stateIn({ setup, moves });
  if (fittingMoves(state).length === 0) return null;
  const fields = moverFirst(state, state.fields).map(rowsOf);
  const goal = { kind: 'keep', level: estimateLevel(state) };
  return puzzleOf(fields, state.stock, goal, moverFirst(state, state.scores));
}

/** Judges the retry of a mistake from the player's own game. Any move that the coach does not grade solves it. */
const mistakeJudge: Judge = {
  isSound: (puzzle) => fittingMoves(stateIn(puzzle)).length > 0,
  judgeTry(puzzle, tried) {
    const { last } = stateIn(puzzle, tried.slice(0, 1));
    if (tried.length === 0 || !last) return { status: 'open' };
    const { grade, explanation } = coach.review(stateIn(puzzle), last.move, seededRandom(0));
    return {
      status: grade === null ? 'solved' : 'failed',
      explanation: { ...explanation, cells: cellsAfter(last, explanation.cells) },
    };
  },
  solution: (puzzle, tried) => (tried.length === 0 ? [predictBest(stateIn(puzzle)).move] : []),
  nudges: (puzzle, tried) => moveHints(stateIn(puzzle), mistakeJudge.solution(puzzle, tried)),
};

function draftsOf(theme: Theme, level: number, random: Random): Iterable<Draft | null> {
  if (isVersusTheme(theme)) return versusDrafts(level, random, theme);
  return theme === 'covers-holes' ? flatDrafts(level, random) : grownDrafts(level, random, theme);
}

const finish = ({ state: { fields, stock, scores }, goal, tries }: Draft): Puzzle<XTetris> =>
  puzzleOf(fields.map(rowsOf), stock, { ...goal, level: levelOf(tries) }, scores);

const JUDGES = new Map([
  ['keep', mistakeJudge],
  ['win', versusJudge],
  ['four', fourJudge],
  ['play-win', endingJudge],
  ['play-draw', endingJudge],
  ['attack', raceJudge],
  ['first-attack', raceJudge],
  ['tower', raceJudge],
]);

const judgeOf = ({ goal, setup }: Puzzle<XTetris>): Judge =>
  JUDGES.get(goal.kind) ?? (setup.position?.parLine ? dailyJudge : soloJudge);

export const maker: Required<PuzzleMaker<XTetris>> = {
  makePuzzle: (level, _setup, random) =>
    finish(chooseDraft(grownDrafts(level, random), level, ({ goal }) => goal.theme !== undefined)),
  makeThemedPuzzle(theme, asked, _setup, random) {
    const level = clamp(asked, ...levelsOf(theme));
    const drafts = draftsOf(theme as Theme, level, random);
    return finish(chooseDraft(drafts, level, ({ goal }) => goal.theme === theme));
  },
  puzzleFromMistake,
  makeDailyGame,
  isSound: (puzzle) => judgeOf(puzzle).isSound(puzzle),
  judgeTry: (puzzle, tried) => judgeOf(puzzle).judgeTry(puzzle, tried),
  solution: (puzzle, tried) => judgeOf(puzzle).solution(puzzle, tried),
  nudges: (puzzle, tried) => judgeOf(puzzle).nudges(puzzle, tried),
};
