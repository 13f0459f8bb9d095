import { range, seededRandom } from '../../basics';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { contestWith, shareWonBlind } from '../../dev/forza4/blind-lines';
import { cpu, shareOfPoints } from '../../dev/forza4/contest';
import { People } from '../people/people';
import { BOARD_NAMES, openColumns, parseMove, play, playDigits } from '../rules';
import type { BoardName, Column, State } from '../rules';
import { advise, chooseMove, solver } from './brain';
import { LEVELS } from './levels';
import { LOOKAHEADS, promisingColumns, urgentColumns } from './lookahead';

/** The columns, counted from 1, that a level picks over many seeds. */
function choices(level: string, digits: string, board: BoardName = '6x7'): Column[] {
  const state = playDigits(board, digits);
  return [...new Set(range(20).map((seed) => chooseMove(state, level, seededRandom(seed)) + 1))].sort();
}

function selfPlay(board: BoardName, level: string, seed: number, length = Infinity): State {
  const random = seededRandom(seed);
  let state = playDigits(board, '');
  while (state.turn !== null && state.moves.length < length)
    state = play(state, chooseMove(state, level, random));
  return state;
}

describe.each([...LEVELS, 1234, 2000])('%s', (level) => {
  test('takes a win in one, even when it could block', () => {
    expect(choices(level, '161616')).toEqual([1]);
  });

  test('replays a game from its seed, and plays others from other seeds', () => {
    const games = [1, 2, 3, 1].map((seed) => digitsOf(selfPlay('6x7', level, seed, 14)));
    expect(games[3]).toBe(games[0]);
    expect(new Set(games).size).toBe(3);
  });
});

test.each([...LEVELS.slice(1), 1300])('%s blocks a threat, and one of two', (level) => {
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
  expect(shareWonBlind(contestWith('hard', board, 0), [...digits].map(parseMove), 10)).toBeLessThanOrEqual(
    0.2,
  );
});

test('easy overlooks threats', () => {
  expect(choices('easy', '16161')).not.toEqual([1]);
});

test('perfect picks among all the best columns and no other', () => {
  expect(choices('perfect', '')).toEqual([2, 5]);
});

test('of moves with the same score, perfect and the hint take one that a person can answer wrongly', () => {
  let choicesThatMatter = 0;
  for (const seed of range(60)) {
    const state = quietPosition('6x7', 16 + (seed % 12), seededRandom(seed));
    const { scores, move: hint } = advise(state, seededRandom(seed));
    const risk = (column: Column) => {
      const next = play(state, column);
      const needed = Math.min(1, -Number(scores[column]));
      const wrong = openColumns(next).filter((reply) => Number(solver().columnScores(next)[reply]) < needed);
      return new People(solver(), next).chanceOf(wrong, 1000);
    };
    if (urgentColumns(state).length > 0) continue;
    const risks = openColumns(state)
      .filter((column) => scores[column] === scores[hint])
      .map(risk);
    for (const move of [hint, chooseMove(state, 'perfect', seededRandom(seed))]) {
      expect(risk(move)).toBeGreaterThan(Math.max(...risks) - 0.011);
    }
    if (Math.max(...risks) - Math.min(...risks) > 0.1) choicesThatMatter++;
  }
  expect(choicesThatMatter).toBeGreaterThan(2);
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
    [900, 500, 40],
    [1500, 1100, 40],
  ] as const)('%s takes most points from %s', (stronger, weaker, games) => {
    expect(shareOfPoints(board, [cpu(stronger), cpu(weaker)], games)).toBeGreaterThanOrEqual(0.7);
  });
});

test('the solver is made only when a strong CPU needs it, and once', async () => {
  await jest.isolateModulesAsync(async () => {
    const wasm = await import('../solver/wasm');
    const memoryFor = jest.fn(wasm.memoryFor);
    jest.doMock('../solver/wasm', () => ({ ...wasm, memoryFor }));
    const brain = await import('./brain');
    const state = playDigits('6x7', '');
    brain.chooseMove(state, 'hard', seededRandom(1));
    for (const seed of range(50)) brain.chooseMove(state, 1100, seededRandom(seed));
    expect(memoryFor).not.toHaveBeenCalled();
    brain.chooseMove(state, 'perfect', seededRandom(1));
    brain.advise(playDigits('7x6', ''), seededRandom(1));
    expect(memoryFor).toHaveBeenCalledTimes(1);
  });
});
