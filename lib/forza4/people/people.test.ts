import { range, seededRandom, sum } from '../../basics';
import { contestWith, shareWonBlind } from '../../dev/forza4/blind-lines';
import { cpu, playGame, shareOfPoints } from '../../dev/forza4/contest';
import { fillsFromTheLeft } from '../../dev/forza4/outsiders';
import { SCALE } from '../../game';
import { forcingLine } from '../coach/best-line';
import { fourAt, moverOf, openThreats, waiterOf } from '../coach/threats';
import { solver } from '../cpu/brain';
import { BOARD_NAMES, openColumns, parseMove, play, playDigits, start, type State } from '../rules';
import { FEATURE_COUNT, Features } from './features';
import { People, usualSight } from './people';
import { expectedShare } from './share';
import { TrialGrid } from './trial-grid';

const peopleAt = (digits: string) => new People(solver(), playDigits('7x6', digits));
const mean = (values: number[]) => sum(values) / values.length;

const POSITIONS: State[] = range(60).flatMap((seed) => {
  const end = playGame('6x7', [cpu(800), cpu(800)], seed);
  return end.moves.map((_, played) => end.moves.slice(0, played).reduce(play, start(end)));
});

test('a weak player misses a diagonal sooner than a row, and a row sooner than a column', () => {
  const blocks = { vertical: [] as number[], horizontal: [] as number[], diagonal: [] as number[] };
  for (const state of POSITIONS) {
    const [threat, second] = openThreats(state, waiterOf(state));
    if (!threat || second || openThreats(state, moverOf(state)).length > 0) continue;
    const direction = fourAt(state, threat, waiterOf(state));
    if (direction) blocks[direction].push(new People(solver(), state).chances(700)[threat[0]]);
  }
  expect(mean(blocks.vertical)).toBeGreaterThan(mean(blocks.horizontal) + 0.1);
  expect(mean(blocks.horizontal)).toBeGreaterThan(mean(blocks.diagonal) + 0.03);
});

test("a weak player misses a far threat sooner than the last move's", () => {
  // The same discs, with Green's three in column 1 played last, or first.
  const [fresh, far] = ['577617151', '171615775'].map(peopleAt);
  expect(fresh.chances(500)[0]).toBeGreaterThan(far.chances(500)[0] + 0.2);
});

test('a long forcing line is missed sooner than a short one', () => {
  const quiet = POSITIONS.filter(
    (state) =>
      state.moves.length > 13 && !forcingLine(state, 1) && openThreats(state, waiterOf(state)).length === 0,
  );
  const found = (length: number) => {
    const wins = quiet.filter((state) => forcingLine(state, length) && !forcingLine(state, length - 1));
    return mean(
      wins.map((state) => {
        const keys = range(6).filter(
          (column) => state.columns[column].length < 7 && forcingLine(state, length, [column]),
        );
        return new People(solver(), state).chanceOf(keys, 1200);
      }),
    );
  };
  expect(found(2)).toBeGreaterThan(found(3) + 0.1);
});

test('a position and its mirror image get the same chances', () => {
  for (const state of POSITIONS.slice(0, 200)) {
    const mirrored = state.moves.map((column) => 5 - column).reduce(play, start(state));
    const [chances, inMirror] = [state, mirrored].map((one) => new People(solver(), one).chances(900));
    chances.forEach((chance, column) => expect(inMirror[5 - column]).toBeCloseTo(chance, 9));
  }
});

test('the weights have a row for each feature, and no other', () => {
  const used = POSITIONS.flatMap((state) => {
    const features = new Features(state, new TrialGrid(state));
    return openColumns(state).flatMap((column) => features.of(column));
  });
  expect([...new Set(used)].sort((a, b) => a - b)).toEqual(range(FEATURE_COUNT));
});

test.each([400, 800, 1200])('%d opens in the centre about as often as people do', (rating) => {
  expect(Math.abs(peopleAt('').chanceOf([3], rating) - 0.7)).toBeLessThan(0.12);
  expect(new People(solver(), playDigits('6x7', '')).chanceOf([2, 3], rating)).toBeGreaterThan(0.7);
});

test('from 1400, no four is ever missed', () => {
  for (const state of POSITIONS) {
    const wins = openThreats(state, moverOf(state));
    const urgent = (wins.length > 0 ? wins : openThreats(state, waiterOf(state))).map(([column]) => column);
    if (urgent.length > 0) expect(new People(solver(), state).chanceOf(urgent, 1400)).toBeCloseTo(1, 9);
  }
});

test.each([400, 1234, 2000])('at %d the chances add up to 1, and moves are drawn by them', (rating) => {
  const people = peopleAt('44444453352');
  const chances = people.chances(rating);
  expect(sum(chances)).toBeCloseTo(1, 9);
  expect(chances[3]).toBe(0);
  const random = seededRandom(1);
  const moves = range(2000).map(() => people.choose(rating, random));
  chances.forEach((chance, column) => {
    expect(moves.filter((move) => move === column).length / moves.length).toBeCloseTo(chance, 1);
  });
});

test('it takes a higher rating to prevent a double threat than to block, and more to know an opening', () => {
  const block = peopleAt('41424').ratingToFind([3]);
  const prevention = peopleAt('445').ratingToFind([2, 5]);
  const opening = peopleAt('2').ratingToFind([2]);
  expect([block < prevention, prevention < opening]).toEqual([true, true]);
  expect(peopleAt('41424').ratingToFind([0])).toBeGreaterThan(2000);
});

describe.each(BOARD_NAMES)('on %s', (board) => {
  test('every step of the scale sees more', () => {
    const sights = SCALE.map((rating) => usualSight(board, rating));
    expect(sights.filter((sight, index) => !(index === 0 || sight > sights[index - 1]))).toEqual([]);
  });

  test('filling the columns from the left loses to 600', () => {
    expect(shareOfPoints(board, [fillsFromTheLeft, cpu(600)], 200)).toBeLessThan(0.15);
  });
});

test.each([
  ['6x7', 1900, '3344643141556111662'],
  ['7x6', 1800, '66665333544116117772'],
] as const)('on %s, %s seldom loses to %s typed blind', (board, rating, digits) => {
  const line = [...digits].map(parseMove);
  expect(shareWonBlind(contestWith(rating, board, 0), line, 20)).toBeLessThanOrEqual(0.3);
});

test('between people, a slip in the opening costs little and a missed block much', () => {
  const shareAfter = (digits: string) => {
    const state = playDigits('7x6', digits);
    return 1 - expectedShare(state, solver().score(state));
  };
  expect(shareAfter('4') - shareAfter('2')).toBeGreaterThan(0);
  expect(shareAfter('4') - shareAfter('2')).toBeLessThan(0.1);
  expect(shareAfter('414244') - shareAfter('414243')).toBeGreaterThan(0.3);
  expect(shareAfter('4142434')).toBe(1);
});
