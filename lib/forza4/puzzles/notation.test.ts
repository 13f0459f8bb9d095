import { packId } from '../../game';
import { brain } from '../brain';
import { ideaNames, plainNames } from '../coach/text';
import { playDigits } from '../rules';
import { puzzleAt } from './goals';
import { notation } from './notation';

test.each([
  ['f4-88mef1tbpzcmxsf10t3p', '6x7', '146612435233656334542446', { kind: 'win', level: 1, target: 2 }],
  ['f4-602dh6tym9z1nq1g', '7x6', '263437555355322', { kind: 'hold', level: 3 }],
  ['f4-705pmxcwbh6f3wgzwx', '6x7', '466234343346213426', { kind: 'win', level: 4, target: 6 }],
  ['f4-95hype0tra7kk49h1t1k3c', '7x6', '55466166326325555442633223', { kind: 'win', level: 2, target: 3 }],
  ['f4-86zdp5qb91h7mg2a1d83', '7x6', '2743744146334466331637', { kind: 'win', level: 5, target: 8 }],
  ['f4-6azg37hsabxn0fam', '6x7', '32623223312462362', { kind: 'win', level: 5, target: 8 }],
  ['f4-905sgbnwv5cd8nnfydgjae', '6x7', '62662343344341363216621134', { kind: 'win', level: 3, target: 5 }],
  ['f4-9018xt89j5ny4b4r4b1qrs', '7x6', '16516215111664544422436', { kind: 'win', level: 4, target: 9 }],
] as const)('the released ID %s keeps its position and its goal', (id, board, digits, goal) => {
  const puzzle = puzzleAt(playDigits(board, digits), goal);
  expect(notation.parseId(id)).toStrictEqual(puzzle);
  expect(notation.formatId(puzzle)).toBe(id);
  expect(brain.isSound(puzzle)).toBe(true);
});

test.each(['win', 'hold', 'keep-win', 'keep-draw', 'four', 'safe', 'stop', 'play-win', 'play-draw'])(
  'an ID holds the goal %s and any theme',
  (kind) => {
    for (const theme of [undefined, ...Object.keys({ ...plainNames, ...ideaNames, ...notation.themes })]) {
      for (const digits of ['', '4455111']) {
        const goal = { kind, level: 2, theme, target: kind === 'win' || kind === 'stop' ? 3 : undefined };
        const puzzle = puzzleAt(playDigits('7x6', digits), goal);
        expect(notation.parseId(notation.formatId(puzzle))).toEqual(puzzle);
      }
    }
  },
);

test.each([
  ['a later grid', 2, 1, [], 0, 0],
  ['a later family of goals', 0, 3, [], 0, 0],
  ['a later goal', 0, 2, [], 0, 7],
  ['a later theme', 0, 1, [], 28, 0],
  ['a full column', 0, 1, [0, 0, 0, 0, 0, 0, 0, 0], 0, 0],
  ['a finished game', 0, 1, [0, 1, 0, 1, 0, 1, 0], 0, 0],
])('an ID with %s is refused', (_, grid, family, moves, theme, kind) => {
  const columns = moves.map((column) => [column, 6] as const);
  const id = packId({ game: 'forza4', tag: 'f4' }, [
    [grid, 4],
    [family, 4],
    [0, 5],
    [moves.length, 42],
    ...columns,
    [theme, 32],
    [kind, 8],
  ]);
  expect(() => notation.parseId(id)).toThrow('no puzzle that this version can open');
});

test.each([
  ['win', 'Yellow to play: win in 3 moves.'],
  ['keep-win', 'Yellow to play: find a move that keeps the win.'],
  ['keep-draw', 'Yellow to play: find a move that holds the draw.'],
])('the goal %s names the colour to move and the result', (kind, words) => {
  const puzzle = puzzleAt(playDigits('6x7', '3'), { kind, level: 2, target: 3 });
  expect(notation.describeGoal(puzzle).en).toBe(words);
});
