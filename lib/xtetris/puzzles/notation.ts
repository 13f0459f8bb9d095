// The order and the ranges of an ID's numbers are a released format: lists here may only grow at their ends.
import { attempt, range, Refusal } from '../../basics';
import { packId, PUZZLE_LEVELS, unknownPuzzle, unpackId } from '../../game';
import type { Goal, IdNumber, Puzzle, PuzzleNotation, TakeNumber } from '../../game';
import { placementOf } from '../cpu/placements';
import { FULL_ROW } from '../cpu/stack';
import { dailyPuzzle, describeDailyResult, LONGEST_DAILY_GAME } from '../daily/puzzle';
import { HEIGHT, PLACEMENTS } from '../field';
import { parseMove } from '../move';
import { perPiece, PIECES } from '../pieces';
import { MOST_OF_EACH, piecesLeft, type State } from '../rules';
import type { XTetris } from '../types';
import { isPuzzlePosition, MOST_PIECES, moverFirst, puzzleOf, rowsOf, stateIn, type Rows } from './position';
import { describeGoal, levelsOf, THEMES } from './text';

const OWNER = { game: 'xtetris', tag: 'xt' };
/** The layouts of an ID. `clear` and `score` are short ones, for a solo puzzle with that goal and no theme. */
const FORMS = ['clear', 'score', 'general', 'daily'] as const;
// prettier-ignore
const GOALS = ['clear', 'score', 'flat', 'win', 'keep', 'four', 'play-win', 'play-draw', 'attack', 'first-attack', 'tower'];
const GOALS_WITH_TARGET = ['score', 'attack', 'first-attack', 'tower'];
const THEME_NAMES = [undefined, ...Object.keys(THEMES)];
const CHOICES = { goals: 8, laterGoals: 32, themes: 32, pars: 64 };
/** From this index on, a goal takes a second number. */
const LATER_GOAL = CHOICES.goals - 1;
/** More than the longest game can score. */
const HIGHEST_SCORE = 20_000;

/** A count of any size: octal digits from the lowest, each with 8 added if another follows. */
const countNumbers = (count: number): IdNumber[] =>
  count < 8 ? [[count, 16]] : [[8 + (count % 8), 16], ...countNumbers(count >> 3)];

function takeCount(take: TakeNumber, most: number): number {
  const digit = take(16);
  const count = digit < 8 ? digit : digit - 8 + 8 * takeCount(take, most);
  if (count > most) throw unknownPuzzle();
  return count;
}

const rowNumbers = (rows: Rows): IdNumber[] => [
  [rows.length, HEIGHT + 1],
  ...rows.map((row): IdNumber => [row, FULL_ROW + 1]),
];

const takeRows = (take: TakeNumber): Rows => range(take(HEIGHT + 1)).map(() => take(FULL_ROW + 1));

const plainNumbers = ({ fields, stock }: State, { kind, target = 0 }: Goal): IdNumber[] => [
  ...(kind === 'score' ? [[target, CHOICES.pars] as const] : []),
  ...PIECES.map((piece): IdNumber => [stock[piece], MOST_PIECES + 1]),
  ...rowNumbers(rowsOf(fields[0])),
];

function takePlain(take: TakeNumber, level: number, kind: string): Puzzle<XTetris> {
  const goal = kind === 'score' ? { kind, level, target: take(CHOICES.pars) } : { kind, level };
  const stock = perPiece(() => take(MOST_PIECES + 1));
  const rows = takeRows(take);
  if (!isPuzzlePosition(rows, piecesLeft(stock))) throw unknownPuzzle();
  return puzzleOf([rows], stock, goal);
}

function goalNumbers(kind: string): IdNumber[] {
  const index = GOALS.indexOf(kind);
  const first: IdNumber = [Math.min(index, LATER_GOAL), CHOICES.goals];
  return index < LATER_GOAL ? [first] : [first, [index - LATER_GOAL, CHOICES.laterGoals]];
}

function takeGoal(take: TakeNumber): string {
  const index = take(CHOICES.goals);
  const kind = GOALS.at(index < LATER_GOAL ? index : index + take(CHOICES.laterGoals));
  if (!kind) throw unknownPuzzle();
  return kind;
}

const generalNumbers = (state: State, { kind, theme, target = 0 }: Goal): IdNumber[] => [
  ...goalNumbers(kind),
  [Math.max(0, THEME_NAMES.indexOf(theme)), CHOICES.themes],
  ...(GOALS_WITH_TARGET.includes(kind) ? countNumbers(target) : []),
  ...PIECES.flatMap((piece) => countNumbers(state.stock[piece])),
  [state.fields.length - 1, 2],
  ...moverFirst(state, state.scores).flatMap(countNumbers),
  ...moverFirst(state, state.fields).map(rowsOf).flatMap(rowNumbers),
];

function takeGeneral(take: TakeNumber, level: number): Puzzle<XTetris> {
  const kind = takeGoal(take);
  const themeIndex = take(CHOICES.themes);
  const theme = THEME_NAMES[themeIndex];
  const target = GOALS_WITH_TARGET.includes(kind) && { target: takeCount(take, HIGHEST_SCORE) };
  const stock = perPiece(() => takeCount(take, 2 * MOST_OF_EACH));
  const seats = range(take(2) + 1);
  const scores = seats.map(() => takeCount(take, HIGHEST_SCORE));
  const fields = seats.map(() => takeRows(take));
  if (themeIndex >= THEME_NAMES.length || piecesLeft(stock) === 0) throw unknownPuzzle();
  return puzzleOf(fields, stock, { kind, level, ...target, ...(theme && { theme }) }, scores);
}

/** A daily game's ID holds the line that reaches par, from which the stock and par follow. */
const dailyNumbers = ({ fields }: State, parLine: readonly string[]): IdNumber[] => [
  ...rowNumbers(rowsOf(fields[0])),
  ...countNumbers(parLine.length),
  ...parLine.map((move): IdNumber => [placementOf(parseMove(move)).index, PLACEMENTS.length]),
];

function takeDaily(take: TakeNumber): Puzzle<XTetris> {
  const rows = takeRows(take);
  const line = range(takeCount(take, LONGEST_DAILY_GAME)).map(() => PLACEMENTS[take(PLACEMENTS.length)]);
  const puzzle = attempt(() => dailyPuzzle(rows, line));
  if (puzzle instanceof Refusal || line.length === 0) throw unknownPuzzle();
  return puzzle;
}

function numbersOf(puzzle: Puzzle<XTetris>): IdNumber[] {
  const { goal, setup } = puzzle;
  const state = stateIn(puzzle);
  const inForm = (form: (typeof FORMS)[number], numbers: IdNumber[]): IdNumber[] => [
    [goal.level - 1, PUZZLE_LEVELS],
    [FORMS.indexOf(form), FORMS.length],
    ...numbers,
  ];
  if (setup.position?.parLine) return inForm('daily', dailyNumbers(state, setup.position.parLine));
  if ((goal.kind === 'clear' || goal.kind === 'score') && !goal.theme && state.scores[0] === 0)
    return inForm(goal.kind, plainNumbers(state, goal));
  return inForm('general', generalNumbers(state, goal));
}

function takePuzzle(take: TakeNumber): Puzzle<XTetris> {
  const level = take(PUZZLE_LEVELS) + 1;
  const form = FORMS[take(FORMS.length)];
  if (form === 'daily') return takeDaily(take);
  return form === 'general' ? takeGeneral(take, level) : takePlain(take, level, form);
}

export const notation: PuzzleNotation<XTetris> = {
  formatId: (puzzle) => packId(OWNER, numbersOf(puzzle)),
  parseId: (id) => unpackId(OWNER, id, takePuzzle),
  describeGoal,
  targetKey: 'par',
  themes: THEMES,
  levelsOf,
  describeDailyResult,
};
