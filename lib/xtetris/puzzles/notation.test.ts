import { pick, range, seededRandom } from '../../basics';
import { packId } from '../../game';
import { FULL_ROW } from '../cpu/stack';
import { HEIGHT } from '../field';
import { formatMove } from '../move';
import { perPiece, PIECES } from '../pieces';
import { fittingMoves, play, start } from '../rules';
import { maker } from './maker';
import { notation } from './notation';
import { moverFirst, puzzleOf, rowsOf, stateIn, stockOf } from './position';

const KEEP = { kind: 'keep', level: 1 };

// prettier-ignore
test.each([
  ['xt-803tfgztzs4a02g0m26f', { kind: 'clear', level: 1 }, 'ISL', '....SS.... I..SSIIIIL I.OOJJJLLL I.OOZZJTTT'],
  ['xt-82mywywzny9a00aanh2b', { kind: 'clear', level: 2 }, 'IOTTL', 'I......... ILSTTT.... ILSSTL...J ILLSZL...J TTTZZLL.JJ'],
  ['xt-9182b2dmv9yp90pg01y00y', { kind: 'clear', level: 3 }, 'IIIZZJ', '.........I ......TOOI T....TTOOI TT....TZZI TJJJ.JJJZZ'],
  ['xt-c0jrjrkvkvky3y3y1hbr00m8cv73', { kind: 'score', level: 4, target: 13 }, 'OJJJLL',
    'LL........ IL......JI IL......JI IJ...ZZJJI IJ...IZZTI JJ..TILTTJ OO..LILITJ OO..LILLJJ'],
  ['xt-b132b2bhbhb7bkx7xd5006hs00', { kind: 'score', level: 5, target: 10 }, 'SZZJLLL',
    'JJT....... JTTT...... JSSZ...... SSZZ.OO... JJZJ.OO... JJJJ.T.... JJJJTTT...'],
])('the released ID %s keeps its position and goal', (id, goal, pieces, picture) => {
  const puzzle = notation.parseId(id);
  const { fields, stock } = stateIn(puzzle);
  expect(puzzle.goal).toEqual(goal);
  expect(stock).toEqual(stockOf([...pieces]));
  expect(fields[0].filter((row) => /[^.]/.test(row)).reverse().join(' ')).toBe(picture);
  expect(maker.isSound(puzzle)).toBe(true);
  expect(notation.formatId(puzzle)).toBe(id);
});

test('any position of a game has an ID, which puts the player to move first', () => {
  const seenByMover = (state) => [
    moverFirst(state, state.fields).map(rowsOf),
    moverFirst(state, state.scores),
    state.stock,
  ];
  for (const seed of range(6)) {
    const random = seededRandom(seed);
    const setup = { mode: pick(random, ['solo', 'versus']), pieces: pick(random, [3, 20, 999]), first: 0 };
    const moves = [];
    let state = start(setup);
    while (moves.length < 3 + seed) {
      moves.push(pick(random, fittingMoves(state)));
      state = play(state, moves.at(-1));
    }
    const id = notation.formatId({ setup, moves: moves.map(formatMove), goal: KEEP });
    expect(seenByMover(stateIn(notation.parseId(id)))).toEqual(seenByMover(state));
  }
});

test('an ID holds two full fields, inverted rows, the largest stock and the highest scores', () => {
  const rows = range(HEIGHT).map((y) => (y < 2 ? FULL_ROW : FULL_ROW - y));
  const puzzle = puzzleOf(
    [rows, rows],
    perPiece(() => 1998),
    KEEP,
    [16783, 16000],
  );
  expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
});

const plain = (rows: number[], pieces: string) =>
  notation.formatId(puzzleOf([rows], stockOf([...pieces]), { kind: 'clear', level: 1 }));
const forged = (form: number, ...numbers) =>
  packId({ game: 'xtetris', tag: 'xt' }, [[0, 5], [form, 4], ...numbers]);

test.each([
  ['no piece', plain([63], '')],
  ['too many pieces', plain([63], 'IIIIIIIIOOOOOOOO')],
  ['a full row', plain([FULL_ROW], 'O')],
  ['an empty row', plain([0, 1], 'O')],
  ['an unknown goal', forged(2, [7, 8], [31, 32], [0, 32], [1, 16])],
  ['an unknown theme', forged(2, [0, 8], [31, 32], [1, 16])],
  ['a stock beyond any game', forged(2, [4, 8], [0, 32], ...PIECES.map(() => [15, 16]))],
  ['a daily game without moves', forged(3)],
  ['a daily game that goes on after its end', forged(3, [0, 16], [6, 16], ...range(6).map(() => [7, 162]))],
])('an ID is refused if it holds %s', (_, id) => {
  expect(() => notation.parseId(id)).toThrow('no puzzle that this version can open');
});
