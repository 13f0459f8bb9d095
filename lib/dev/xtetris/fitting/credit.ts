// Fits CREDIT_RULE in lib/xtetris/cpu/credit.ts, by games between searches that differ only in that rule.
import { range, sum } from '../../../basics';
import type { CreditRule } from '../../../xtetris/cpu/credit';
import { duelOf, shippedNetwork } from '../../../xtetris/cpu/network/network';
import { drawNoise } from '../../../xtetris/cpu/placements';
import { searchVersus, VERSUS_NOISE } from '../../../xtetris/cpu/versus';
import { resultAt } from '../../xtetris-people/games';
import { playOut, versusStart, type Contestant } from '../match';

export interface CreditBudget {
  /** Games for each rule that is tried. */
  readonly games: number;
  /** Of each kind, for each player. */
  readonly pieces: number;
  /** For each move. */
  readonly nodes: number;
  readonly seed: number;
}

/** The values to try. The first of each list make the starting rule, which counts every change in full. */
const CANDIDATES: Record<keyof CreditRule, readonly number[]> = {
  discount: [1, 0.95, 0.9, 0.8, 0.6],
  weakReply: [1, 0.75, 0.5, 0.25],
  lastMoves: [0, 4, 6, 10],
};

const searcher =
  (rule: CreditRule, nodes: number): Contestant =>
  (state, random) => {
    const noise = drawNoise(random, VERSUS_NOISE);
    return searchVersus(shippedNetwork(), duelOf(state), nodes, noise, undefined, rule).line[0].move;
  };

/** The share of the points that `rule` takes from `rival`. Each seed is played from both seats, to cancel its luck. */
function shareAgainst(
  rule: CreditRule,
  rival: CreditRule,
  { games, pieces, nodes, seed }: CreditBudget,
): number {
  const players = [searcher(rule, nodes), searcher(rival, nodes)];
  const results = range(games).map((game) =>
    resultAt(playOut(versusStart(game, pieces), players, seed + (game >> 1))),
  );
  return sum(results) / games;
}

/** Coordinate ascent: each value in turn plays the best rule so far, and is kept if it wins. Yields every trial. */
export function* fitCredit(
  budget: CreditBudget,
  candidates = CANDIDATES,
): Generator<{ tried: CreditRule; share: number; best: CreditRule }> {
  let best: CreditRule = {
    discount: candidates.discount[0],
    weakReply: candidates.weakReply[0],
    lastMoves: candidates.lastMoves[0],
  };
  for (const [name, values] of Object.entries(candidates)) {
    for (const value of values.slice(1)) {
      const tried = { ...best, [name]: value };
      const share = shareAgainst(tried, best, budget);
      if (share > 0.5) best = tried;
      yield { tried, share, best };
    }
  }
}
