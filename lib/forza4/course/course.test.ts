import lessonFiles from '#dist/lessons/forza4.json';
import { bestBy, LANGUAGES, sum } from '../../basics';
import { figuresIn, isQuiet, RULES_OF_THUMB } from '../../dev/forza4/rules-of-thumb';
import { allFours, emptyCells, followUpFours, openFours, waysThrough } from '../coach/fours';
import { prospect } from '../coach/judge';
import { cellName, ideaNames, reasonNames } from '../coach/text';
import { allThreats, moverOf, openThreats, rowOwner, waiterOf } from '../coach/threats';

import { isAttack, isPlayOut, isSound, levelOf, rightColumns, startOf, themeOf } from '../puzzles/goals';
import { notation } from '../puzzles/notation';
import { defenceOf, THEME_RECIPES } from '../puzzles/recipes';
import { BOARD_NAMES, BOARDS, GREEN, openColumns, play, playDigits, YELLOW, type State } from '../rules';
import { Solver } from '../solver/solver';
import { course, slideOf, slidesOn } from './course';

const solver = new Solver({ book: true });
const COLORS = { [GREEN]: 'green', [YELLOW]: 'yellow' };
const LONGEST_SLIDE = 260;

const columnsWhere = (state: State, holds) =>
  openColumns(state)
    .filter(holds)
    .map((column) => column + 1)
    .join(' ');
const scoreAfter = (state: State, column: number) => 0 - solver.score(play(state, column));
const isSafe = (state: State, column: number) =>
  openThreats(play(state, column), waiterOf(state)).length === 0;
const threatsOf = (color) => (state: State) => allThreats(state, color).map(cellName).join(' ');

const stopsWinIn = (target: number) => (state: State) =>
  columnsWhere(state, (column) => rightColumns(solver, state, { kind: 'stop', target }).includes(column));

function movesToWin(state: State) {
  const outlook = prospect(solver.score(state), state.moves.length);
  return outlook.result === 'win' ? outlook.moves : Infinity;
}

/**
 * The claims that a slide may make in `start` and `end`, about the positions before and after its `play`, each
 * with the function that gives the true value. Lists are complete, and separated by spaces: `b1 f1`, or `2 5`.
 */
const TRUTHS = {
  // With perfect play: `green`, `yellow` or `nobody`.
  winner: (state) =>
    [COLORS[waiterOf(state)], 'nobody', COLORS[moverOf(state)]][1 + Math.sign(solver.score(state))],
  // The moves that the side to move needs to win, or a number that is too few.
  winsIn: movesToWin,
  cannotWinIn: (state, _, claimed) => Math.min(claimed, movesToWin(state) - 1),
  // From the left, and from the bottom.
  greenThreats: threatsOf(GREEN),
  yellowThreats: threatsOf(YELLOW),
  winningColumns: (state) => columnsWhere(state, (column) => scoreAfter(state, column) > 0),
  drawingColumns: (state) => columnsWhere(state, (column) => scoreAfter(state, column) === 0),
  losingColumns: (state) => columnsWhere(state, (column) => scoreAfter(state, column) < 0),
  bestColumns: (state) => columnsWhere(state, (column) => scoreAfter(state, column) === solver.score(state)),
  // A safe column does not let the opponent make four at once.
  safeColumns: (state) => columnsWhere(state, (column) => isSafe(state, column)),
  unsafeColumns: (state) => columnsWhere(state, (column) => !isSafe(state, column)),
  // After these the opponent cannot win in so many moves.
  stopsWinIn2: stopsWinIn(2),
  stopsWinIn3: stopsWinIn(3),
  // The fours that the mover can still make through the slide's first move, and the columns that have the most.
  ways: (state, { play: [move] }) => waysThrough(state, Number(move) - 1).length,
  mostWays: (state) =>
    bestBy(openColumns(state), (column) => waysThrough(state, column).length)
      .map((column) => column + 1)
      .join(' '),
  opposingFours: (state) => openFours(state, waiterOf(state)).length,
  isQuiet,
  // Those with an odd number of empty cells.
  oddColumns: (state) =>
    columnsWhere(state, (x) => (BOARDS[state.board].height - state.columns[x].length) % 2 === 1),
  // How many cells can be filled before someone has to play under a threat.
  safeCells(state) {
    const threats = [GREEN, YELLOW].flatMap((color) => allThreats(state, color));
    const ceiling = (column) =>
      Math.min(BOARDS[state.board].height, ...threats.filter(([x]) => x === column).map(([, y]) => y - 1));
    return sum(state.columns.map((discs, column) => ceiling(column) - discs.length));
  },
  // Whose rows the slide's marked cells are on.
  ownedBy: (state, { cells }) => [...new Set(cells.map(([, row]) => COLORS[rowOwner(state, row)]))].join(' '),
  // Whether answering in the same column is sure to get the slide's fours.
  followUpWins: (state, { lines }) =>
    lines.every((four) => followUpFours(state).map(String).includes(String(four))),
};

describe.each(BOARD_NAMES)('on %s', (board) => {
  const lessons = course({ board, first: 0 });

  test('the lessons are many, differ, and teach every reason of the coach', () => {
    const exercises = lessons.flatMap((lesson) => lesson.exercises);
    const themes = lessons.flatMap(({ theme }) => theme ?? []);
    expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
    expect(new Set(exercises).size).toBe(exercises.length);
    expect(lessons.length).toBeGreaterThanOrEqual(12);
    expect(Object.keys(notation.themes)).toEqual(expect.arrayContaining(themes));
    expect(themes.length).toBeGreaterThanOrEqual(lessons.length / 2);
    expect([...lessons.flatMap(({ reasons }) => reasons), 'deep'].sort()).toEqual(
      Object.keys(reasonNames).sort(),
    );
  });

  test.each(Object.keys(ideaNames))('a mistake about %s leads to the side on which it was made', (idea) => {
    const [attack, defence] = [`missed-${idea}`, idea].map((reason) => {
      const [{ theme, exercises }] = lessons.filter(({ reasons }) => reasons.includes(reason));
      const themes = theme ? (THEME_RECIPES[theme].covers ?? [theme]) : [];
      return { themes, goals: exercises.map((id) => notation.parseId(id).goal) };
    });
    expect(attack.goals.filter((goal) => !isAttack(goal))).toEqual([]);
    expect(defence.goals.filter(isAttack)).toEqual([]);
    expect(defence.goals.map(({ theme }) => theme)).toContain(defenceOf(idea));
    expect(defence.themes).toContain(defenceOf(idea));
  });

  test.each(lessonFiles.filter(({ exercises }) => board in exercises))(
    'the slides of $id are true',
    (lesson) => {
      for (const file of slidesOn(lesson, board)) {
        const slide = slideOf(file, board);
        const positions = {
          start: playDigits(board, file.moves),
          end: playDigits(board, file.moves + (file.play ?? '')),
        };
        const claims = ['start', 'end'].flatMap((when) =>
          Object.entries(file[when] ?? {}).map(([name, claimed]) => ({ when, name, claimed })),
        );
        const truths = claims.map(({ when, name, claimed }) => ({
          when,
          name,
          claimed: TRUTHS[name](positions[when], slide, claimed),
        }));
        expect([file.text.en, claims]).toEqual([file.text.en, truths]);
        expect(claims).not.toEqual([]);

        // A drawn four is a real one, with discs of one colour, and a finished game shows the one that won.
        for (const four of slide.lines) {
          expect(allFours(board)).toContainEqual(four);
          const colors = new Set(four.flatMap(([x, y]) => positions.end.columns[x][y] ?? []));
          expect([file.text.en, colors.size]).toEqual([file.text.en, 1]);
        }
        const isComplete = slide.lines.some((four) => emptyCells(positions.end, four).length === 0);
        expect([file.text.en, isComplete]).toEqual([file.text.en, positions.end.winner !== null]);

        const [english, italian] = LANGUAGES.map(
          (language) => new Set(file.text[language].match(/\b[a-g]\d\b/g)),
        );
        expect(italian).toEqual(english);
        // The benchmark measures each figure's rule.
        expect(figuresIn(file.text.it)).toEqual(figuresIn(file.text.en));
        const rules = (file.rules ?? []).filter((name) => name in RULES_OF_THUMB);
        expect([file.text.en, rules.length]).toEqual([file.text.en, figuresIn(file.text.en).length]);
        expect(Math.max(file.text.en.length, file.text.it.length)).toBeLessThanOrEqual(LONGEST_SLIDE);
      }
    },
  );

  test.each(lessons)(
    'the exercises of $id are sound, on its theme, and easiest first',
    ({ exercises, theme }) => {
      const puzzles = exercises.map(notation.parseId);
      // An ID keeps the level that it was given when it was made, so the order is by today's model.
      const levels = puzzles.map((puzzle) => levelOf(solver, startOf(puzzle), puzzle.goal));
      expect(puzzles.length).toBeGreaterThanOrEqual(4);
      expect(levels).toEqual(levels.toSorted());
      for (const [index, puzzle] of puzzles.entries()) {
        const [state, { goal }] = [startOf(puzzle), puzzle];
        const keepsResult = (column) =>
          Math.sign(scoreAfter(state, column)) === Math.sign(solver.score(state));
        const isNamed = goal.theme !== undefined && goal.theme !== 'quiet-move';
        expect({
          id: exercises[index],
          board: state.board,
          isSound: isSound(solver, state, goal),
          keepsResult: rightColumns(solver, state, goal).some(keepsResult),
          theme: isNamed ? themeOf(solver, state, goal) : goal.theme,
        }).toEqual({ id: exercises[index], board, isSound: true, keepsResult: true, theme: goal.theme });
        if (goal.theme === 'quiet-move') expect(isQuiet(state)).toBe(true);
        if (theme && !isPlayOut(goal)) expect(THEME_RECIPES[theme].covers ?? [theme]).toContain(goal.theme);
      }
    },
  );
});
