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

test('a slip that costs little is folded away, unless it is decisive', () => {
  const slip = (cost) => ({ grade: 'slip', cost });
  expect(analysed({ 0: slip(0.02), 1: slip(0.2), 2: mistake(0.05) }).mistakes).toEqual([1, 2]);
  expect(analysed({ 0: slip(0.02), 2: slip(0.01) }).mistakes).toEqual([0]);
});

test("only the player's own mistakes are retried, and only those that they could work out", () => {
  const analysis = analysed({
    0: mistake(0.2, { difficulty: 700 }),
    1: mistake(0.9, { difficulty: 400 }),
    2: mistake(0.4, { difficulty: 1800 }),
  });
  expect([600, 1600].map((rating) => analysis.withinReach(rating))).toEqual([[0], [2, 0]]);
});
