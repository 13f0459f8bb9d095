import { range } from '../../basics/numbers';
import { seededRandom } from '../../basics/random';
import { shareWonBlind } from '../../dev/bench/blind-lines';
import { shareOfPoints } from '../../dev/bench/forza4-contest';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { BOARD_NAMES, parseMove, play, playDigits, type BoardName, type Column, type State } from '../rules';
import { advise, chooseMove } from './brain';
import { LEVELS, LOOKAHEADS, type Level } from './levels';
import { promisingColumns } from './lookahead';

/** The columns, counted from 1, that a level picks over many seeds. */
function choices(level: Level, digits: string, board: BoardName = '6x7'): Column[] {
  const state = playDigits(board, digits);
  return [...new Set(range(20).map((seed) => chooseMove(state, level, seededRandom(seed)) + 1))].sort();
}

function selfPlay(board: BoardName, level: Level, seed: number, length = Infinity): State {
  const random = seededRandom(seed);
  let state = playDigits(board, '');
  while (state.turn !== null && state.moves.length < length)
    state = play(state, chooseMove(state, level, random));
  return state;
}

describe.each(LEVELS)('%s', (level) => {
  test('takes a win in one, even when it could block', () => {
    expect(choices(level, '161616')).toEqual([1]);
  });

  test('replays a game from its seed, and plays others from other seeds', () => {
    const games = [1, 2, 3, 1].map((seed) => digitsOf(selfPlay('6x7', level, seed, 14)));
    expect(games[3]).toBe(games[0]);
    expect(new Set(games).size).toBe(3);
  });
});

test.each(LEVELS.slice(1))('%s blocks a threat, and one of two', (level) => {
  expect(choices(level, '16161')).toEqual([1]);
  expect(choices(level, '22334')).toEqual([1, 5]);
});

describe.each(['medium', 'hard'] as const)('in the opening, %s', (level) => {
  const columnsAfter = (board: BoardName, digits: string): Column[] =>
    promisingColumns(playDigits(board, digits), LOOKAHEADS[level]).sort();

  test.each(['', '4', '43', '424', '4243', '33613'])('has three columns or more after "%s"', (digits) => {
    for (const board of BOARD_NAMES) expect(columnsAfter(board, digits).length).toBeGreaterThanOrEqual(3);
  });

  test('does not lose for the sake of variety', () => {
    expect(columnsAfter('7x6', '443')).toEqual([1, 4]);
  });
});

test.each([
  ['7x6', '42433177566231127275'],
  ['6x7', '3361351262532661114'],
] as const)('on %s, hard seldom loses to %s typed blind', (board, digits) => {
  const replies = (state: State): Column[] => promisingColumns(state, LOOKAHEADS.hard);
  expect(shareWonBlind({ board, first: 0, replies }, [...digits].map(parseMove), 10)).toBeLessThanOrEqual(
    0.2,
  );
});

test('easy overlooks threats', () => {
  expect(choices('easy', '16161')).not.toEqual([1]);
});

test('perfect picks among all the best columns and no other', () => {
  expect(choices('perfect', '')).toEqual([2, 5]);
});

describe.each(['6x7', '7x6'] as const)('on %s', (board) => {
  test('perfect beats itself on move 41', () => {
    const { winner, moves } = selfPlay(board, 'perfect', 7);
    expect([winner, moves.length]).toEqual([0, 41]);
  });

  test('perfect and the hint keep the exact score, also where it is a loss', () => {
    const bestScores = range(30).map((seed) => {
      const random = seededRandom(seed);
      const state = quietPosition(board, 14 + (seed % 10), random);
      const move = chooseMove(state, 'perfect', random);
      const { scores, move: hint } = advise(state, random);
      const best = Math.max(...scores.filter((score) => score !== null));
      expect([scores[move], scores[hint]]).toEqual([best, best]);
      return best;
    });
    expect(Math.min(...bestScores)).toBeLessThan(0);
  });

  test.each([
    ['medium', 'easy', 12],
    ['hard', 'medium', 12],
    ['perfect', 'hard', 4],
  ] as const)('%s takes most points from %s', async (stronger, weaker, games) => {
    expect(await shareOfPoints(board, [stronger, weaker], games)).toBeGreaterThanOrEqual(0.7);
  });
});

test('the solver is made only when perfect needs it, and once', async () => {
  await jest.isolateModulesAsync(async () => {
    const wasm = await import('../solver/wasm');
    const memoryFor = jest.fn(wasm.memoryFor);
    jest.doMock('../solver/wasm', () => ({ ...wasm, memoryFor }));
    const brain = await import('./brain');
    const state = playDigits('6x7', '');
    brain.chooseMove(state, 'hard', seededRandom(1));
    expect(memoryFor).not.toHaveBeenCalled();
    brain.chooseMove(state, 'perfect', seededRandom(1));
    brain.advise(playDigits('7x6', ''), seededRandom(1));
    expect(memoryFor).toHaveBeenCalledTimes(1);
  });
});
