// The rules of thumb that the coach and the course teach, each against the solver on both grids.
import { range } from '../../basics';
import { carefulGame } from '../../dev/testing/forza4';
import { BOARD_NAMES, GREEN, YELLOW } from '../rules';
import { Solver } from '../solver/solver';
import { allFours, followUpFours, foursCompletedAt } from './fours';
import { reachesWithout } from './removal';
import { allThreats, moverOf, rowOwner } from './threats';

const LETTERS = { [GREEN]: 'G', [YELLOW]: 'Y' };

/** Who wins when only these threats count. `Gy` is a threat of green's on a row of yellow's. */
const IN_DIFFERENT_COLUMNS = {
  Gg: 'G',
  Gy: 'draw',
  Yy: 'Y',
  Yg: 'draw',
  'Gg Gg': 'G',
  'Gg Gy': 'G',
  'Gy Gy': 'draw',
  'Gg Yy': 'G',
  'Gg Yg': 'draw',
  'Gy Yy': 'Y',
  'Gy Yg': 'draw',
  'Yy Yy': 'Y',
  'Yg Yy': 'Y',
  'Yg Yg': 'Y',
};
const IN_ONE_COLUMN = { 'Gg under Yy': 'G', 'Yy under Gg': 'Y' };

describe.each(BOARD_NAMES)('on %s', (board) => {
  const games = range(80).map((seed) => carefulGame(board, seed));

  test("the top row and every second one below it are yellow's", () => {
    const owners = range(board === '6x7' ? 7 : 6).map((row) => LETTERS[rowOwner(games[0][0], row)]);
    expect(owners.join('')).toBe(board === '6x7' ? 'YGYGYGY' : 'GYGYGY');
  });

  test('the rows of one or two waiting threats decide who wins', () => {
    const results = {};
    for (const state of games.flatMap((game) => game.filter((_, discs) => discs >= 20 && discs % 5 === 0))) {
      const threats = [GREEN, YELLOW].flatMap((color) =>
        allThreats(state, color)
          .filter(([x, y]) => y > state.columns[x].length)
          .map((cell) => ({
            color,
            cell,
            name: LETTERS[color] + LETTERS[rowOwner(state, cell[1])].toLowerCase(),
          })),
      );
      const cases = threats.flatMap((a) => [
        [a.name, [a]],
        ...threats.map((b) => {
          const link = a.cell[0] !== b.cell[0] ? ' ' : a.cell[1] < b.cell[1] ? ' under ' : ' not under ';
          return [a.name + link + b.name, [a, b]];
        }),
      ]);
      for (const [name, chosen] of cases.filter(
        ([name]) => name in IN_DIFFERENT_COLUMNS || name in IN_ONE_COLUMN,
      )) {
        const others = (color) => {
          const own = chosen.filter((threat) => threat.color === color);
          const counted = own.flatMap(({ cell }) => foursCompletedAt(state, cell, color));
          return allFours(board).filter((four) => !counted.includes(four));
        };
        const reaches = (score) =>
          reachesWithout(state, { [GREEN]: others(GREEN), [YELLOW]: others(YELLOW) }, score);
        const winner = reaches(1)
          ? LETTERS[moverOf(state)]
          : reaches(0)
            ? 'draw'
            : LETTERS[3 - moverOf(state)];
        results[name] = results[name] && results[name] !== winner ? 'varies' : winner;
      }
    }
    expect(results).toEqual({ ...IN_DIFFERENT_COLUMNS, ...IN_ONE_COLUMN });
  });

  test('answering in the same column wins wherever the rule says so', () => {
    const solver = new Solver({ book: true });
    const claimed = games
      .flatMap((game) => game.slice(16))
      .filter((state) => followUpFours(state).length > 0);
    expect(claimed.filter((state) => solver.score(state) >= 0).map(({ moves }) => moves.join(''))).toEqual(
      [],
    );
    expect(new Set(claimed.map(moverOf))).toEqual(new Set([GREEN, YELLOW]));
  });
});
