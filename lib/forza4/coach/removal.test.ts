import { range, seededRandom } from '../../basics';
import { carefulGame } from '../../dev/testing/forza4';
import { BOARD_NAMES, BOARDS, colorOfMove } from '../rules';
import { allFours } from './fours';
import { reachesWithout } from './removal';

/** The mover's score by the rules alone, where only the `counted` fours of each colour win. */
function minimax(columns, height, counted, played) {
  const color = colorOfMove(played);
  const scores = columns
    .filter((column) => column.length < height)
    .map((column) => {
      column.push(color);
      const wins = counted[color].some((four) => four.every(([x, y]) => columns[x][y] === color));
      const score = wins ? 21 - Math.floor(played / 2) : -minimax(columns, height, counted, played + 1);
      column.pop();
      return score;
    });
  return scores.length > 0 ? Math.max(...scores) : 0;
}

test.each(BOARD_NAMES)('it agrees with a plain minimax when some fours do not count, on %s', (board) => {
  const random = seededRandom(1);
  const positions = range(60).flatMap((seed) => carefulGame(board, seed).slice(34, 36));
  let changed = 0;
  for (const state of positions) {
    const fours = allFours(board);
    const ignored = { 1: fours.filter(() => random() < 0.5), 2: fours.filter(() => random() < 0.5) };
    const counted = [1, 2].reduce(
      (all, color) => ({ ...all, [color]: fours.filter((four) => !ignored[color].includes(four)) }),
      {},
    );
    const columns = state.columns.map((column) => [...column]);
    const score = minimax(columns, BOARDS[board].height, counted, state.moves.length);
    expect([score, score + 1].map((target) => reachesWithout(state, ignored, target))).toEqual([true, false]);
    if (!reachesWithout(state, {}, score) || reachesWithout(state, {}, score + 1)) changed++;
  }
  expect(changed).toBeGreaterThan(2);
});
