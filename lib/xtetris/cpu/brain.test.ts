import { range, seededRandom, sum } from '../../basics';
import { careless, contest, cpu, playOut, soloStart, versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { formatMove, parseMove } from '../move';
import { perPiece } from '../pieces';
import { fittingMoves, play, type State } from '../rules';
import { chooseMove, predictBest, predictMove } from './brain';
import { LEVELS } from './levels';

const WAITING_FOR_I = range(4).map(() => '#########.');
const PLENTY = perPiece(() => 12);

test('every opening that keeps the maximum is worth the maximum, however it is written', () => {
  expect(predictBest(soloStart()).value).toBe(168);
  for (const move of ['O 0 1', 'O 3 1', 'I 2 1', 'L 0 3'])
    expect(predictMove(soloStart(), parseMove(move)).value).toBe(168);
});

describe.each([
  ['solo', position([WAITING_FOR_I], { I: 1, O: 1 })],
  ['versus', position([WAITING_FOR_I, WAITING_FOR_I], PLENTY)],
])('in %s', (_, state) => {
  const covering = parseMove('O 0 9');

  test('covering a ready well loses points, and the best move loses none', () => {
    const best = predictBest(state);
    expect(predictMove(state, best.move).value).toBeGreaterThan(best.value - 1);
    expect(predictMove(state, covering).value).toBeLessThan(best.value - 5);
  });

  test('a line starts with its move, and the rules accept all of it', () => {
    const { line } = predictMove(state, covering, 50);
    expect(line[0]).toEqual(covering);
    expect(line.length).toBeGreaterThan(1);
    expect(line.reduce(play, state).ending).not.toBe('overflow');
  });
});

test('near the end of a versus game, the value is the lead that the line ends with', () => {
  const state = position([WAITING_FOR_I, WAITING_FOR_I.slice(1)], { I: 1, J: 2, O: 2 }, [3, 5]);
  const { value, line } = predictBest(state);
  const { scores, ending } = line.reduce(play, state);
  expect(ending).toBe('stock');
  expect(value).toBeCloseTo(scores[0] - scores[1]);
});

test('an overflow keeps only the points already scored', () => {
  const shaft = position([range(15).map(() => '####.#####')], { I: 1, O: 3 }, [7]);
  expect(predictMove(shaft, parseMove('O 0 1')).value).toBe(7);
});

/** The last position of a careless game: few placements fit. */
function onTheBrink(start: State, seed: number): State {
  const next = playOut(start, [careless, careless], seed, 1);
  return next.turn === null ? start : onTheBrink(next, seed + 1);
}

describe.each(LEVELS)('%s', (level) => {
  test('never overflows while a move fits', () => {
    for (const seed of range(12)) {
      const state = onTheBrink(seed % 2 === 0 ? soloStart() : versusStart(seed), 100 * seed);
      expect(fittingMoves(state)).toContainEqual(chooseMove(state, level, seededRandom(seed)));
    }
  });

  test('finds the only move that fits', () => {
    const shaft = position([range(15).map(() => '####.#####')], { I: 1, O: 3, S: 2 });
    expect(formatMove(chooseMove(shaft, level, seededRandom(1)))).toBe('I 1 5');
  });

  test('repeats a game for a seed, and plays another for another', () => {
    const fieldAfter = (seed: number) => playOut(soloStart(), [cpu(level)], seed, 9).fields[0];
    expect(fieldAfter(1)).toEqual(fieldAfter(1));
    expect(fieldAfter(1)).not.toEqual(fieldAfter(2));
  });
});

test.each(['easy', 'medium', 'hard'] as const)('%s plays a solo game to the end of the stock', (level) => {
  expect(playOut(soloStart(), [cpu(level)], 1).ending).toBe('stock');
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('%s beats %s, whoever starts', async (strong, weak) => {
  expect((await contest([cpu(strong), cpu(weak)], 2)).map(({ winner }) => winner)).toEqual([0, 0]);
});

test.each([
  ['easy', 60],
  ['medium', 105],
  ['hard', 145],
] as const)('%s averages about %i in solo', (level, points) => {
  const scores = range(6).map((seed) => playOut(soloStart(), [cpu(level)], seed).scores[0]);
  expect(Math.abs(sum(scores) / scores.length - points)).toBeLessThan(10);
});

test('a finished game has no move', () => {
  const over = playOut(soloStart(1), [cpu('easy')], 1);
  expect(() => chooseMove(over, 'easy', seededRandom(1))).toThrow('over');
});

// These change with the weights and budgets. If they change in a refactoring, so has the search.
test('the expert makes fixed moves in fixed positions', () => {
  const positions = [
    soloStart(),
    soloStart(2),
    playOut(soloStart(), [careless], 1, 10),
    playOut(versusStart(0), [careless, careless], 1, 12),
    playOut(versusStart(0, 1), [careless, careless], 1, 9),
  ];
  expect(positions.map((state) => formatMove(chooseMove(state, 'expert', seededRandom(1)))))
    .toMatchInlineSnapshot(`
   [
     "L 1 1",
     "J 3 9",
     "L 3 7",
     "T 2 2",
     "I 0 7",
   ]
  `);
});
