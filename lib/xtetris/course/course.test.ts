import lessonFiles from '#dist/lessons/xtetris.json';
import { range } from '../../basics';
import { coaching } from '../coaching';
import { filledCells, PLACEMENTS } from '../field';
import { parseMove } from '../move';
import { PIECES } from '../pieces';
import { rightMoves } from '../puzzles/difficulty';
import { maker } from '../puzzles/maker';
import { notation } from '../puzzles/notation';
import { cellsOf, countHoles, holesOf, rowsOf, stateIn } from '../puzzles/position';
import { search } from '../puzzles/solo/judge';
import { positionOf } from '../puzzles/solo/position';
import { explore, ideaOf, THEME_OF_IDEA } from '../puzzles/solo/search';
import { isWon, judgedMoves } from '../puzzles/versus/search';
import { endgameAt, hasTheme } from '../puzzles/versus/themes';
import { ATTACK_ROWS, fittingMoves, play, preview, scoreBound, start, type State } from '../rules';
import { course } from './course';

/** About what fits beside the board on a screen of 80x24. */
const LONGEST_SLIDE = 150;
const lessons = course();

const solve = (state: State, kind: string, target?: number) =>
  explore(positionOf({ kind, level: 1, target }, state), Infinity);
const bestScore = (state: State) =>
  range(scoreBound(state) + 1).findLast((par) => solve(state, 'score', par).solvable);
const piecesOf = (moves) => PIECES.filter((piece) => moves.some((move) => move.piece === piece)).join('');

/** The claims that a slide can make under `start` and `end`, each with the function that finds its true value. */
const TRUTHS = {
  /** Scored since the drawn position, the player's first. */
  points: ({ scores, setup }) => scores.map((score, seat) => score - start(setup).scores[seat]),
  ending: ({ ending }) => ending,
  /** How many rows the last move inverted. */
  inverted: ({ last }) => last.inverted,
  /** How many cells of the player's field are filled. */
  filled: ({ fields }) => filledCells(fields[0]),
  /** All the player's holes, written as a slide's `cells`. */
  holes: ({ fields }) =>
    cellsOf(holesOf(rowsOf(fields[0])))
      .map(([x, y]) => `${x + 1},${y + 1}`)
      .join(' '),
  /** All the pieces that would leave a hole wherever they fell. */
  withoutPlace(state) {
    const clean = fittingMoves(state).filter((move) => countHoles(rowsOf(play(state, move).fields[0])) === 0);
    return PIECES.filter((piece) => !piecesOf(clean).includes(piece)).join('');
  },
  /** For each field, all the pieces in stock that would complete three rows or more. */
  attackers: (state) =>
    state.fields.map((_, seat) =>
      piecesOf(
        PLACEMENTS.filter(
          (move) => state.stock[move.piece] > 0 && preview(state, seat, move).completed.length >= ATTACK_ROWS,
        ),
      ),
    ),
  /** This and the rest are found by a full search. */
  bestScore,
  canEmpty: (state) => solve(state, 'clear').solvable,
  /** Whether the player wins against the best defence. */
  wins: isWon,
  /** All the pieces with which a win, or in solo the best score, can start. */
  firstPieces: (state) =>
    piecesOf(
      rightMoves(
        state.fields.length > 1 ? judgedMoves(state) : solve(state, 'score', bestScore(state)).branches,
      ),
    ),
};

test('the lessons differ, have every theme, and teach every reason that the coach can name', () => {
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  expect(new Set(exercises).size).toBe(exercises.length);
  expect(
    exercises.filter((id) => notation.parseId(id).setup.mode === 'versus').length,
  ).toBeGreaterThanOrEqual(12);
  expect(lessons.flatMap(({ theme }) => theme ?? []).sort()).toEqual(Object.keys(notation.themes).sort());
  // The puzzles called `missed-clear` are about digging, which does not fit a clear that was missed on a sound field.
  const apart = lessons.filter(({ theme, reasons }) => theme && !reasons.includes(theme));
  expect(apart.map(({ theme, reasons }) => [theme, reasons])).toEqual([['missed-clear', ['missed-dig']]]);
  expect([...lessons.flatMap(({ reasons }) => reasons), 'deep'].sort()).toEqual(
    Object.keys(coaching.reasons).sort(),
  );
});

describe.each(lessons.map((lesson, index) => ({ ...lesson, file: lessonFiles[index] })))(
  '$id',
  ({ slides, exercises, theme, file }) => {
    test.each(range(slides.length))('slide %i is true, and short', (index) => {
      const slide = slides[index];
      const { text } = slide;
      const states = { start: stateIn(slide), end: stateIn(slide, slide.play.map(parseMove)) };
      const claims = ['start', 'end'].flatMap((when) =>
        Object.entries(file.slides[index][when] ?? {}).map(([name, claimed]) => [when, name, claimed]),
      );
      expect(claims).not.toEqual([]);
      expect(claims).toEqual(claims.map(([when, name]) => [when, name, TRUTHS[name](states[when])]));
      expect(text.it.match(/\d+/g)).toEqual(text.en.match(/\d+/g));
      expect(Math.max(text.en.length, text.it.length)).toBeLessThanOrEqual(LONGEST_SLIDE);
    });

    test('there are four exercises or more, the easiest first', () => {
      const levels = exercises.map((id) => notation.parseId(id).goal.level);
      expect(levels.length).toBeGreaterThanOrEqual(4);
      expect(levels).toEqual(levels.toSorted());
    });

    test.each(exercises)('%s is proved, has the theme, and explains a wrong try', (id) => {
      const puzzle = notation.parseId(id);
      const state = stateIn(puzzle);
      expect(maker.isSound(puzzle)).toBe(true);
      expect(maker.judgeTry(puzzle, maker.solution(puzzle, [])).status).toBe('solved');

      const solo = puzzle.setup.mode === 'solo' && search(puzzle, []);
      if (!solo) expect(hasTheme(endgameAt(state), theme)).toBe(true);
      else if (theme) expect(THEME_OF_IDEA[ideaOf(solo.position, solo.findings)]).toBe(theme);

      const right = rightMoves(solo ? solo.findings.branches : judgedMoves(state));
      const wrong = fittingMoves(state).find((move) => !right.includes(move));
      expect(maker.judgeTry(puzzle, [wrong])).toMatchObject({
        status: 'failed',
        explanation: { sentence: { en: expect.stringMatching(/\.$/) } },
      });
    });
  },
);
