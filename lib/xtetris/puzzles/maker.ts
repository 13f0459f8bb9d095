import type { Random } from '../../basics';
import type { Puzzle, PuzzleMaker } from '../../game';
import { dailyJudge, makeDailyGame } from '../daily/maker';
import type { XTetris } from '../types';
import { chooseDraft, levelOf, type Draft } from './difficulty';
import type { Judge } from './judge';
import { mistakeJudge, puzzleFromMistake } from './mistake';
import { puzzleOf, rowsOf } from './position';
import { flatDrafts, grownDrafts } from './solo/compose';
import { soloJudge } from './solo/judge';
import type { Theme } from './text';
import { versusDrafts } from './versus/compose';
import { versusJudge } from './versus/judge';
import { isVersusTheme } from './versus/search';

/**
 * Some themes are rare at some levels. After this many drafts the nearest level is taken, so that nobody waits long.
 */
const PATIENCE = 120;

function draftsOf(theme: Theme, level: number, random: Random): Iterable<Draft | null> {
  if (isVersusTheme(theme)) return versusDrafts(level, random, theme);
  return theme === 'covers-holes' ? flatDrafts(level, random) : grownDrafts(level, random, theme);
}

const finish = ({ state: { fields, stock, scores }, goal, tries }: Draft): Puzzle<XTetris> =>
  puzzleOf(fields.map(rowsOf), stock, { ...goal, level: levelOf(tries) }, scores);

function judgeOf({ goal, setup }: Puzzle<XTetris>): Judge {
  if (goal.kind === 'keep') return mistakeJudge;
  if (goal.kind === 'win') return versusJudge;
  return setup.position?.parLine ? dailyJudge : soloJudge;
}

export const maker: Required<PuzzleMaker<XTetris>> = {
  makePuzzle: (level, _setup, random) =>
    finish(chooseDraft(grownDrafts(level, random), level, ({ goal }) => goal.theme !== undefined)),
  makeThemedPuzzle(theme, level, _setup, random) {
    const drafts = draftsOf(theme as Theme, level, random);
    return finish(chooseDraft(drafts, level, ({ goal }) => goal.theme === theme, PATIENCE));
  },
  puzzleFromMistake,
  makeDailyGame,
  isSound: (puzzle) => judgeOf(puzzle).isSound(puzzle),
  judgeTry: (puzzle, tried) => judgeOf(puzzle).judgeTry(puzzle, tried),
  solution: (puzzle, tried) => judgeOf(puzzle).solution(puzzle, tried),
  nudges: (puzzle, tried) => judgeOf(puzzle).nudges(puzzle, tried),
};
