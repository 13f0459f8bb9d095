import { range } from '../../basics/numbers';
import type { Goal } from '../../game/puzzle';
import { packId } from '../../game/puzzle-id';
import { pick, seededRandom } from '../../basics/random';
import { coach } from '../coach/coach';
import { filledCells } from '../field';
import { formatMove, parseMove, type Move } from '../move';
import { perPiece } from '../pieces';
import { fittingMoves, piecesLeft, play, start, type State } from '../rules';
import { LEVELS } from './levels';
import { maker } from './maker';
import { notation, puzzleOf } from './notation';
import { rowsOf } from './rows';

const SOLO = { mode: 'solo', pieces: 20, first: 0 } as const;
const make = (level: number, seed: number) => maker.makePuzzle(level, SOLO, seededRandom(seed));
const moves = (line: string) => line.split(',').filter(Boolean).map(parseMove);

/** `picture` has the top row first; `par` makes it a score puzzle. */
const drawn = (picture: string, pieces: string, par?: number) =>
  puzzleOf(
    rowsOf(picture.split(' ').toReversed()),
    perPiece((piece) => pieces.split(piece).length - 1),
    par === undefined ? { kind: 'clear', level: 1 } : { kind: 'score', level: 1, target: par },
  );

const meets = ({ kind, target }: Goal, end: State) =>
  end.ending === 'stock' && (kind === 'clear' ? filledCells(end.fields[0]) === 0 : end.scores[0] === target);

describe('a made puzzle', () => {
  test.each([
    [1, [0, 1, 2, 3]],
    [2, [0, 1, 2, 3]],
    [3, [6, 8]],
    [4, [7, 10]],
    [5, [5, 9]],
  ])('of level %i is sound, comes back from its ID and is solved by its solution', (level, seeds) => {
    const [least, most] = LEVELS[level - 1].pieces;
    for (const puzzle of seeds.map((seed) => make(level, seed))) {
      const first = start(puzzle.setup);
      const solution = maker.solution(puzzle, []);
      expect(piecesLeft(first.stock)).toBeGreaterThanOrEqual(least);
      expect(piecesLeft(first.stock)).toBeLessThanOrEqual(most);
      expect(maker.isSound(puzzle)).toBe(true);
      expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
      expect(meets(puzzle.goal, solution.reduce(play, first))).toBe(true);
      expect(maker.judgeTry(puzzle, solution.slice(0, -1))).toEqual({ status: 'open' });
      expect(maker.judgeTry(puzzle, solution).explanation?.sentence.en).toMatch(/^The idea: /);
    }
  });

  test('depends on the seed alone', () => {
    expect([1, 2].map((level) => notation.formatId(make(level, 20310301)))).toMatchInlineSnapshot(`
     [
       "xt-a04c4wczgzgzjk980004hpf4",
       "xt-904c4p4v4v1818003vy4k7",
     ]
    `);
  });

  test('is failed only with a reason, and stays open only while it can be solved', () => {
    for (const seed of range(6)) {
      const [puzzle, random] = [make(2, seed), seededRandom(seed, 1)];
      const tried = maker.solution(puzzle, []).slice(0, pick(random, range(4)));
      const state = tried.reduce(play, start(puzzle.setup));
      for (const move of fittingMoves(state)) {
        const { status, explanation } = maker.judgeTry(puzzle, [...tried, move]);
        const end = maker.solution(puzzle, [...tried, move]).reduce(play, play(state, move));
        expect(meets(puzzle.goal, end)).toBe(status !== 'failed');
        if (status === 'failed') expect(explanation?.sentence.en).toMatch(/^(?!.*undefined).+\.$/);
      }
    }
  });
});

describe('a try', () => {
  const square = drawn('....###### ....######', 'OO');
  const well = '#######... #######... #########. #########.';

  test.each(['O 0 1,O 0 3', 'O 0 3,O 0 1', 'O 2 3,O 1 1'])('is right in any order: %s', (line) => {
    expect(maker.judgeTry(square, moves(line)).status).toBe('solved');
  });

  test.each([
    [square, 'O 0 2', 'A gap of 2 cells is walled off, and each piece fills 4.'],
    [square, 'O 0 5', 'Too high: the pieces left can fill only 2 rows.'],
    [square, 'O 0 1,O 0 5', 'The stock is empty, but these cells are still there.'],
    [drawn(well, 'IO', 12), 'I 0 1', 'You need four rows at once, and that was the last I.'],
    [drawn(well, 'IO', 12), 'I 1 10', 'You need four rows at once, and that was the last I.'],
    [
      drawn(well, 'IO', 12),
      'O 0 1',
      'That wastes the piece: you can reach 3 points at most, and you need 12.',
    ],
    [drawn(well, 'IO', 12), 'O 0 8,I 0 1', 'The stock is empty at 0 points, and you need 12.'],
    [
      drawn('....###### ....######', 'LL'),
      'L 2 1',
      'The L can go there, but not yet: another piece comes first.',
    ],
    [
      drawn(
        range(13)
          .map(() => '#########.')
          .join(' '),
        'IO',
        12,
      ),
      'I 1 1',
      'The piece sticks out above the field.',
    ],
  ])('that fails is told why (%#)', (puzzle, line, sentence) => {
    expect(maker.isSound(puzzle)).toBe(true);
    expect(maker.judgeTry(puzzle, moves(line))).toMatchObject({
      status: 'failed',
      explanation: { sentence: { en: sentence } },
    });
  });

  test('is helped by the idea, then the piece, then a cell', () => {
    expect(maker.nudges(drawn(well, 'IO', 12), []).map(({ sentence }) => sentence.en)).toEqual([
      'Save an I to clear four rows at once.',
      'Play the O next.',
      'The O fills the cell in column 8, row 3.',
    ]);
  });
});

describe('a forged ID', () => {
  test.each([
    ['cannot be cleared', drawn('....###### ....######', 'TT')],
    ['has a par out of reach', drawn('....###### ....######', 'OO', 4)],
    ['has a par that can be beaten', drawn('....###### ....######', 'OO', 2)],
  ])('is unsound if it %s', (_, puzzle) => {
    expect(maker.isSound(notation.parseId(notation.formatId(puzzle)))).toBe(false);
  });

  test.each([
    ['no piece', notation.formatId(drawn('....######', ''))],
    ['too many pieces', notation.formatId(drawn('....######', 'IIIIIIIIOOOOOOOO'))],
    ['a full row', notation.formatId(drawn('##########', 'O'))],
    ['an empty row', notation.formatId(drawn('#......... ..........', 'O'))],
    [
      'an unknown goal',
      packId('xtetris', [
        [0, 5],
        [3, 4],
        [1, 16],
      ]),
    ],
  ])('is refused if it holds %s', (_, id) => {
    expect(() => notation.parseId(id)).toThrow('no puzzle that this version can open');
  });
});

describe.each(['solo', 'versus'] as const)('a mistake in a %s game', (mode) => {
  const puzzle = {
    setup: { mode, pieces: 2, first: 0 as const },
    moves: ['O 0 1', 'O 0 1'],
    goal: { kind: 'keep', level: 1 },
  };
  const state = puzzle.moves.map(parseMove).reduce(play, start(puzzle.setup));
  const isGraded = (move: Move) => coach.review(state, move, seededRandom(0)).grade !== null;

  test('is mended by the one move of the solution', () => {
    const solution = maker.solution(puzzle, []);
    expect(solution).toHaveLength(1);
    expect([[], solution].map((tried) => maker.judgeTry(puzzle, tried).status)).toEqual(['open', 'solved']);
    expect(maker.nudges(puzzle, [])[0].sentence.en).toBe(`Play the ${solution[0].piece} next.`);
  });

  test('is failed by a move that the coach grades, without giving the answer away', () => {
    const wrong = fittingMoves(state).find(isGraded) as Move;
    const { status, explanation } = maker.judgeTry(puzzle, [wrong]);
    expect(status).toBe('failed');
    expect(explanation?.sentence.en).not.toContain(formatMove(maker.solution(puzzle, [])[0]));
  });
});
