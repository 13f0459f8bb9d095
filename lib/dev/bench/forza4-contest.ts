import { createMatch, stateOf } from '../../game/match';
import { range } from '../../basics/numbers';
import { brain } from '../../forza4/brain';
import type { Level } from '../../forza4/cpu/levels';
import { forza4 } from '../../forza4/game';
import type { BoardName } from '../../forza4/rules';
import { answer } from '../../runner/question';
import { Runner } from '../../runner/runner';
import type { Thinker } from '../../runner/thinker';

const inThisThread: Thinker = { ask: async (question) => answer(brain, question) };

/** The share of the points that one level takes from another, each starting every second game. */
export async function shareOfPoints(
  board: BoardName,
  levels: readonly [Level, Level],
  games: number,
): Promise<number> {
  const players = levels.map((kind) => ({ name: kind, kind }));
  let points = 0;
  for (const seed of range(games)) {
    const setup = { board, first: seed % 2 === 0 ? 0 : 1 } as const;
    const runner = new Runner(createMatch(forza4, { setup, players, seed }), inThisThread);
    await runner.playOn();
    const { winner } = stateOf(runner.match);
    points += winner === null ? 0.5 : 1 - winner;
  }
  return points / games;
}
