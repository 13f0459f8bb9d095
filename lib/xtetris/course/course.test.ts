import lessonFiles from '#dist/lessons/xtetris.json';
import { range, seededRandom } from '../../basics';
import { chooseMove } from '../cpu/brain';

import { liftsStack } from '../coach/visible';
import { coaching } from '../coaching';
import { columnHeight, filledCells, PLACEMENTS, WIDTH } from '../field';
import { parseMove } from '../move';
import { PIECES } from '../pieces';
import { rightMoves } from '../puzzles/difficulty';
import { maker } from '../puzzles/maker';
import { notation } from '../puzzles/notation';
import { cellsOf, countHoles, holesOf, puzzleOf, rowsOf, stateIn } from '../puzzles/position';
import { search } from '../puzzles/solo/judge';
import { positionOf } from '../puzzles/solo/position';
import { explore, ideaOf, THEME_OF_IDEA } from '../puzzles/solo/search';
import { isWon, judgedMoves } from '../puzzles/versus/search';
import { endgameAt, hasTheme } from '../puzzles/versus/themes';
import {
  ATTACK_ROWS,
  fittingMoves,
  piecesLeft,
  play,
  preview,
  scoreBound,
  start,
  type State,
} from '../rules';
import { course } from './course';

/** About what fits beside the board on a screen of 80x24. */
const LONGEST_SLIDE = 150;
const lessons = course();

const solve = (state: State, kind: string, target?: number) =>
  explore(positionOf({ kind, level: 1, target }, state), Infinity);
const bestScore = (state: State) =>
  range(scoreBound(state) + 1).findLast((par) => solve(state, 'score', par).solvable);
const piecesOf = (moves) => PIECES.filter((piece) => moves.some((move) => move.piece === piece)).join('');

/** For a slide's last state, the one before it. */
const before = new Map<State, State>();

/** The claims that a slide can make under `start` and `end`, each with the function that finds its true value. */
const TRUTHS = {
  /** Scored since the drawn position, the player's first. */
  points: ({ scores, setup }) => scores.map((score, seat) => score - start(setup).scores[seat]),
  ending: ({ ending }) => ending,
  /** How many rows the last move inverted. */
  inverted: ({ last }) => last.inverted,
  /** How many cells of the player's field are filled. */
  filled: ({ fields }) => filledCells(fields[0]),
  /** The height of each of the player's columns. */
  heights: ({ fields }) =>
    range(WIDTH)
      .map((x) => columnHeight(fields[0], x))
      .join(' '),
  /** The shape of the player's fourth row. */
  row4: ({ fields }) => fields[0][3].replace(/[^.]/g, '#'),
  /** For each field, how many cells its bottom three rows lack. */
  lacking: ({ fields }) =>
    fields.map((field) => ATTACK_ROWS * WIDTH - filledCells(field.slice(0, ATTACK_ROWS))),
  /** How many moves each player has made, and how many each has left with the player to move. */
  moves: ({ taken }) => taken.map(({ length }) => length),
  movesLeft: ({ stock }) => [Math.ceil(piecesLeft(stock) / 2), Math.floor(piecesLeft(stock) / 2)],
  /** Whether the coach takes the player's last move for part of a tower. */
  lifts: (state) => liftsStack(before.get(state), state.last),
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
  canClearFour: (state) =>
    maker.isSound(puzzleOf([rowsOf(state.fields[0])], state.stock, { kind: 'four', level: 1 })),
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

const SEARCHED_IN_FULL = ['clear', 'score', 'flat', 'win'];

/** Some beginner who plays as in a game is stopped with a reason, and a position to hold is not one to win. */
function expectNeedsThought(puzzle) {
  const verdicts = [400, 500, 600, 700].map((rating) => {
    const [random, tried] = [seededRandom(rating), []];
    for (;;) {
      const state = stateIn(puzzle, tried);
      tried.push(state.turn === 0 ? chooseMove(state, rating, random) : maker.solution(puzzle, tried)[0]);
      const verdict = maker.judgeTry(puzzle, tried);
      if (verdict.status !== 'open') return verdict;
    }
  });
  const failed = verdicts.filter(({ status }) => status === 'failed');
  expect(failed).not.toEqual([]);
  for (const { explanation } of failed)
    expect(explanation.sentence.en).toMatch(/^(?!.*(undefined|NaN|Infinity| -)).+\.$/);
  if (puzzle.goal.kind === 'play-draw')
    expect(maker.isSound({ ...puzzle, goal: { ...puzzle.goal, kind: 'play-win' } })).toBe(false);
}

test('a piece that ran out leads to the lesson for the mode of the game', () => {
  const lessonIn = (mode) =>
    course({ mode, pieces: 5, first: 0 }).filter(({ reasons }) => reasons.includes('piece-runs-out'));
  expect(['solo', 'versus'].flatMap(lessonIn).map(({ id }) => id)).toEqual(['stock', 'endgame']);
});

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
      before.set(states.end, stateIn(slide, slide.play.slice(0, -1).map(parseMove)));
      const claims = ['start', 'end'].flatMap((when) =>
        Object.entries(file.slides[index][when] ?? {}).map(([name, claimed]) => [when, name, claimed]),
      );
      expect(claims).not.toEqual([]);
      // The marks are drawn on the field of the last move.
      if (slide.cells.length > 0) expect(states.end.last?.seat ?? 0).toBe(0);
      expect(claims).toEqual(claims.map(([when, name]) => [when, name, TRUTHS[name](states[when])]));
      const figures = [...text.en.matchAll(/(\d+) (?:times|games) in 10/g)].map(([, inTen]) => Number(inTen));
      expect(figures).toEqual(Object.values(file.slides[index].shares ?? {}));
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
      if (!SEARCHED_IN_FULL.includes(puzzle.goal.kind)) return expectNeedsThought(puzzle);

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
