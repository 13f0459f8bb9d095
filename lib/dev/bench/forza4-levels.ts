import { LEVELS, LOOKAHEADS } from '../../forza4/cpu/levels';
import { promisingColumns } from '../../forza4/cpu/lookahead';
import { BOARD_NAMES, formatMove, type BoardName } from '../../forza4/rules';
import { Solver } from '../../forza4/solver/solver';
import { bestBlindLine, shareWonBlind, type Contest } from './blind-lines';
import { shareOfPoints } from './forza4-contest';
import type { BenchPart, Figure } from './report';

const LEAST_SHARE = 0.7;
const MOST_WON_BLIND = 0.2;

async function* ladder(board: BoardName, games: number): AsyncIterable<Figure> {
  for (const [index, stronger] of LEVELS.slice(1).entries()) {
    const share = await shareOfPoints(board, [stronger, LEVELS[index]], games);
    yield {
      work: `${board}: ${stronger} against ${LEVELS[index]}, ${games} games`,
      measured: `${(100 * share).toFixed(1)}% of the points`,
      target: `${100 * LEAST_SHARE}%`,
      met: share >= LEAST_SHARE,
    };
  }
}

function* byHeart(board: BoardName, games: number, solver: Solver): Iterable<Figure> {
  for (const level of ['medium', 'hard'] as const) {
    for (const first of [0, 1] as const) {
      const contest: Contest = {
        board,
        first,
        replies: (state) => promisingColumns(state, LOOKAHEADS[level]),
      };
      const line = bestBlindLine(contest, solver);
      const share = shareWonBlind(contest, line, games);
      yield {
        work: `${board}: best blind line against ${level}, moving ${first === 0 ? 'first' : 'second'}`,
        measured: `"${line.map(formatMove).join('')}" wins ${(100 * share).toFixed(1)}% of ${games} games`,
        target: `${100 * MOST_WON_BLIND}%`,
        met: share <= MOST_WON_BLIND,
      };
    }
  }
}

export const forza4LevelsBench: BenchPart = async function* ({ games }) {
  for (const board of BOARD_NAMES) yield* ladder(board, games);
  const solver = new Solver({ book: true });
  for (const board of BOARD_NAMES) yield* byHeart(board, games, solver);
};
