import { range } from '../../basics';
import { packId, PUZZLE_LEVELS, unknownPuzzle, unpackId } from '../../game';
import type { IdNumber, Puzzle, PuzzleNotation, TakeNumber } from '../../game';

import { BOARDS, colorOfMove, isOpen, parseMove, play, start, type BoardName } from '../rules';
import type { Forza4 } from '../types';
import { puzzleAt } from './goals';
import { THEME_RECIPES } from './recipes';
import { puzzleText as text, themeNames } from './text';

const OWNER = { game: 'forza4', tag: 'f4' };

// These lists and counts are part of every ID that has been sent: add only at the end of a list.
const GRIDS: readonly BoardName[] = ['6x7', '7x6'];
/** An ID has room for four families of goals before its moves, and names the goal within its family after them. */
const KINDS = [['win'], ['hold'], ['keep-win', 'keep-draw', 'four', 'safe', 'stop', 'play-win', 'play-draw']];
const THEMES = [
  'missed-win',
  'missed-block',
  'under-threat',
  'double-threat',
  'stacked-threats',
  'forcing-line',
  'trap',
  'no-safe-move',
  'odd-threat',
  'even-threat',
  'follow-up',
  'undercut',
  'stop-double-threat',
  'stop-stacked-threats',
  'stop-forcing-line',
  'stop-trap',
  'stop-no-safe-move',
  'stop-odd-threat',
  'stop-even-threat',
  'stop-follow-up',
  'stop-undercut',
  'stop-attack',
  'stop-waiting-threat',
  'stop-endgame',
  'won-position',
  'drawn-position',
  'quiet-move',
];
const GRID_CHOICES = 4;
const FAMILY_CHOICES = 4;
const TARGET_CHOICES = 22;
const LENGTH_CHOICES = 42;
const THEME_CHOICES = 32;
const KIND_CHOICES = 8;

/** The two numbers after the moves are 0 in an ID that lacks them: no theme, and the family's first kind. */
function formatId({ setup: { board }, moves, goal }: Puzzle<Forza4>): string {
  const family = KINDS.findIndex((kinds) => kinds.includes(goal.kind));
  return packId(OWNER, [
    [GRIDS.indexOf(board), GRID_CHOICES],
    [family, FAMILY_CHOICES],
    [goal.level - 1, PUZZLE_LEVELS],
    ...(goal.kind === 'win' ? [[goal.target ?? 0, TARGET_CHOICES] as const] : []),
    [moves.length, LENGTH_CHOICES],
    ...moves.map((move): IdNumber => [parseMove(move), BOARDS[board].width]),
    [1 + THEMES.indexOf(goal.theme ?? ''), THEME_CHOICES],
    [KINDS[family].indexOf(goal.kind), KIND_CHOICES],
    ...(goal.kind === 'stop' ? [[goal.target ?? 0, TARGET_CHOICES] as const] : []),
  ]);
}

function read(take: TakeNumber): Puzzle<Forza4> {
  const [board, kinds] = [GRIDS.at(take(GRID_CHOICES)), KINDS.at(take(FAMILY_CHOICES))];
  if (!board || !kinds) throw unknownPuzzle();
  const level = take(PUZZLE_LEVELS) + 1;
  const target = kinds.includes('win') && { target: take(TARGET_CHOICES) };
  let state = start({ board, first: 0 });
  for (const column of range(take(LENGTH_CHOICES)).map(() => take(BOARDS[board].width))) {
    if (!isOpen(state, column)) throw unknownPuzzle();
    state = play(state, column);
    if (state.turn === null) throw unknownPuzzle();
  }
  const [theme, kind] = [take(THEME_CHOICES), kinds.at(take(KIND_CHOICES))];
  if (!kind || theme > THEMES.length) throw unknownPuzzle();
  const stopped = kind === 'stop' && { target: take(TARGET_CHOICES) };
  return puzzleAt(state, {
    kind,
    level,
    ...target,
    ...stopped,
    ...(theme > 0 && { theme: THEMES[theme - 1] }),
  });
}

export const notation: PuzzleNotation<Forza4> = {
  easiestThemes: ['missed-win', 'missed-block', 'missed-win'],
  formatId,
  parseId: (id) => unpackId(OWNER, id, read),
  describeGoal: ({ moves, goal }) => text.goal(colorOfMove(moves.length), goal),
  targetKey: 'in',
  levelsOf: (theme) => THEME_RECIPES[theme].levels,
  themes: Object.fromEntries(Object.keys(THEME_RECIPES).map((theme) => [theme, themeNames[theme]])),
};
