import { ANNA, CPU, forza4Match } from '../../dev/samples';
import { machine } from '../../dev/testing/online';
import { forza4 } from '../../forza4/game';
import { Analysis } from './analysis';

/** Anna loses in eight moves. `remarks` are by the move's index; every other move is sound. */
function analysed(remarks, moves = '12121262') {
  const analysis = new Analysis(machine(forza4), forza4Match(moves, [ANNA, CPU]));
  analysis.remarks.forEach(
    (_, index) => (analysis.remarks[index] = { grade: null, cost: 0, ...remarks[index] }),
  );
  return analysis;
}
const mistake = (cost, more = {}) => ({ grade: 'mistake', cost, ...more });

test.each([
  [
    "the loser's costliest graded move",
    { 0: mistake(0.5), 2: { cost: 0.9 }, 4: mistake(0.3), 5: mistake(0.9) },
    0,
  ],
  [
    'one after the winner last threw away a win',
    { 0: mistake(0.5), 3: mistake(0.5, { threwWin: true }), 4: mistake(0.3) },
    4,
  ],
  ['the later of two equal ones', { 2: mistake(0.3), 6: mistake(0.3) }, 6],
  ['none if the loser made no mistake', { 1: mistake(0.5) }, undefined],
])('the decisive move is %s', (_, remarks, wanted) => {
  expect(analysed(remarks).decisive).toBe(wanted);
});

test('an unfinished game has no decisive move', () => {
  expect(analysed({ 0: mistake(0.5) }, '1212').decisive).toBeUndefined();
});

test('a minor slip is neither shown nor counted, nor called decisive on the screen', () => {
  const slip = (cost) => ({ grade: 'slip', cost, isMinor: cost < 0.1 });
  const analysis = analysed({ 0: slip(0.02), 1: slip(0.12), 2: mistake(0.2) });
  expect([analysis.mistakes, analysis.accuracyOf(0)]).toEqual([
    [2, 1],
    { moves: 4, sound: 3, grades: { blunder: 0, mistake: 1, slip: 0 } },
  ]);
  expect(analysed({ 0: slip(0.02), 2: slip(0.01) })).toMatchObject({
    mistakes: [],
    decisive: 0,
    sureDecisive: undefined,
  });
});

test("the moments are the decisive move, the player's costliest and the costliest of the rest, in order", () => {
  const remarks = { 0: mistake(0.3), 1: mistake(0.4), 3: mistake(0.6, { threwWin: true }), 6: mistake(0.2) };
  expect(analysed(remarks).moments).toEqual([0, 3, 6]);
});

test('a move in a lost position knows since when that was so', () => {
  const lost = { wasLost: true };
  const analysis = analysed({ 1: lost, 4: lost, 6: lost });
  expect([1, 2, 4, 6].map((index) => analysis.lostSince(index))).toEqual([0, undefined, 3, 3]);
});

test("only the player's own mistakes are retried, and only those that they could work out", () => {
  const analysis = analysed({
    0: mistake(0.2, { difficulty: 700 }),
    1: mistake(0.9, { difficulty: 400 }),
    2: mistake(0.4, { difficulty: 1800 }),
    4: mistake(0.3, { difficulty: 1300 }),
  });
  expect(analysis.ownWithinReach).toEqual([4, 0]);
});
