import { range, seededRandom, sum, type Random } from '../../basics';
import { PUZZLE_LEVELS, type Puzzle } from '../../game';
import type { Level } from '../../xtetris/cpu/levels';
import { filledCells } from '../../xtetris/field';
import { probabilitiesOf, type JudgedMove } from '../../xtetris/puzzles/difficulty';
import { maker } from '../../xtetris/puzzles/maker';
import { notation } from '../../xtetris/puzzles/notation';
import { stateIn } from '../../xtetris/puzzles/position';
import { search } from '../../xtetris/puzzles/solo/judge';
import { LOST, type Findings } from '../../xtetris/puzzles/solo/search';
import { THEMES } from '../../xtetris/puzzles/text';
import { bestMove, isPlayedOut, judgedMoves } from '../../xtetris/puzzles/versus/search';
import { isVersusTheme } from '../../xtetris/puzzles/versus/themes';
import { play, type State } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { cpu, playOut } from '../xtetris/match';
import { firstPuzzles, freshRuns } from './first-puzzle';
import type { BenchPart, Figure } from './report';

const LEVELS = range(PUZZLE_LEVELS).map((index) => index + 1);
const RATINGS = [700, 1000, 1300, 1600, 1900];
const TRIES = 20;
/** Shares this close to each other, as near 0 and 1, count as equal. */
const NOISE = 0.02;
/** In solo these look at one move only. They are not the players that the generator tries its drafts on. */
const RIVALS: readonly Level[] = ['easy', 'medium', 'hard'];
const FIRST_LEVEL_TO_BEAT_THEM = 3;
const MOST_SOLVED_BY_RIVALS = 0.1;

function choose<C extends JudgedMove>(
  state: State,
  choices: readonly C[],
  rating: number,
  random: Random,
): C {
  let rest = random();
  return choices[
    Math.max(
      0,
      probabilitiesOf(state, rating, choices).findIndex((chance) => (rest -= chance) < 0),
    )
  ];
}

function solvesSolo(state: State, { branches }: Findings, rating: number, random: Random): boolean {
  if (state.turn === null) return true;
  const { isRight, move, findings } = choose(state, branches, rating, random);
  return isRight && solvesSolo(play(state, move), findings, rating, random);
}

function solvesVersus(state: State, choices: readonly JudgedMove[], rating: number, random: Random): boolean {
  const { isRight, move } = choose(state, choices, rating, random);
  const after = play(state, move);
  if (!isRight || isPlayedOut(after)) return isRight;
  const next = play(after, bestMove(after));
  return solvesVersus(next, judgedMoves(next), rating, random);
}

/** For each rating, the share of first tries that solve the puzzle. */
function sharesSolved(puzzle: Puzzle<XTetris>, random: Random): number[] {
  const state = stateIn(puzzle);
  const choices = puzzle.setup.mode === 'versus' && judgedMoves(state);
  const findings = (!choices && search(puzzle, [])?.findings) || LOST;
  const solves = (rating: number): boolean =>
    choices ? solvesVersus(state, choices, rating, random) : solvesSolo(state, findings, rating, random);
  return RATINGS.map((rating) => range(TRIES).filter(() => solves(rating)).length / TRIES);
}

const percents = (shares: readonly number[]): string =>
  shares.map((share) => `${Math.round(100 * share)}%`).join(', ');

const rises = (shares: readonly number[]): boolean =>
  shares.slice(1).every((share, index) => share >= shares[index] - NOISE);

function* byRating(name: string, puzzles: readonly Puzzle<XTetris>[]): Iterable<Figure> {
  const random = seededRandom(1);
  let easier = RATINGS.map(() => 1);
  for (const level of LEVELS) {
    const each = puzzles.filter(({ goal }) => goal.level === level).map((one) => sharesSolved(one, random));
    const shares = RATINGS.map((_, index) => sum(each.map((ofPuzzle) => ofPuzzle[index])) / each.length);
    yield {
      work: `${name} level ${level}, solved by ${RATINGS.join(', ')}`,
      measured: percents(shares),
      target: 'more by each rating, fewer than of the level before',
      met: rises(shares) && shares.every((share, index) => rises([share, easier[index]])),
    };
    easier = shares;
  }
}

function rivalSolves(rival: Level, puzzle: Puzzle<XTetris>, seed: number): boolean {
  const { ending, fields, scores } = playOut(stateIn(puzzle), [cpu(rival)], seed);
  const { kind, target } = puzzle.goal;
  return ending === 'stock' && (kind === 'clear' ? filledCells(fields[0]) === 0 : scores[0] === target);
}

function byRivals(level: number, puzzles: readonly Puzzle<XTetris>[]): Figure {
  const shares = RIVALS.map(
    (rival) => puzzles.filter((puzzle, seed) => rivalSolves(rival, puzzle, seed)).length / puzzles.length,
  );
  return {
    work: `solved by ${RIVALS.join(', ')}`,
    measured: percents(shares),
    target: level >= FIRST_LEVEL_TO_BEAT_THEM ? percents([MOST_SOLVED_BY_RIVALS]) : undefined,
    met: Math.max(...shares) <= MOST_SOLVED_BY_RIVALS,
  };
}

export const xtetrisPuzzlesBench: BenchPart = function* ({ games }) {
  const solo: Puzzle<XTetris>[] = [];
  for (const level of LEVELS) {
    const [speed, ids] = firstPuzzles('xtetris', level, games);
    solo.push(...ids.map(notation.parseId));
    yield speed;
    yield byRivals(level, solo.slice(-games));
  }
  yield* byRating('solo', solo);

  const versusThemes = Object.keys(THEMES).filter(isVersusTheme);
  const versus = LEVELS.flatMap((level) => {
    const themes = versusThemes.filter((theme) => level <= notation.levelsOf(theme)[1]);
    return range(games).map((seed) =>
      maker.makeThemedPuzzle(themes[seed % themes.length], level, solo[0].setup, seededRandom(seed, level)),
    );
  });
  yield* byRating('versus', versus);

  for (const theme of Object.keys(THEMES)) {
    const flagsOf = (seed: number): string[] => [
      '--level',
      `${1 + (seed % notation.levelsOf(theme)[1])}`,
      '--seed',
      `${seed}`,
    ];
    yield freshRuns(`xtetris, ${theme} at every level`, 'xtetris', games, (seed) => [
      'puzzle',
      '--theme',
      theme,
      ...flagsOf(seed),
    ])[0];
  }
  const dateOf = (day: number): string => new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10);
  yield freshRuns('xtetris, daily game', 'xtetris', games / 2, (day) => ['daily', dateOf(day)])[0];
};
