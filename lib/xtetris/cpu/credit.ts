// The versus search predicts each reply without searching, and a real opponent finds better ones. If the search
// trusted every gain in full, its best line would be the one in which the predicted opponent plays worst.

/** These round values were set by hand. `lib/dev/xtetris/fitting/credit.ts` fits them by games, from full trust. */
export const CREDIT_RULE = {
  /** A change in the network's estimate is multiplied by this for each pair of moves that comes before it. */
  discount: 0.9,
  /** The share that counts of a gain which comes from the opponent finding no good reply. */
  weakReply: 0.5,
  /** With this few moves left in the game, the predicted replies are reliable and every change counts in full. */
  lastMoves: 6,
};

export type CreditRule = Readonly<typeof CREDIT_RULE>;

/** The points that the search counts for a change in the network's estimate, after its own move or after the reply. */
export type Credit = Record<'ofMove' | 'ofReply', (change: number) => number>;

/** The credit at the searcher's move number `ply`, from 0, in a search that began with `movesLeft` in the game. */
export function creditAt(ply: number, movesLeft: number, rule: CreditRule): Credit {
  if (movesLeft <= rule.lastMoves) return { ofMove: (change) => change, ofReply: (change) => change };
  let weight = 1;
  // A loop, because the last digit of ** may differ between versions of Node, and a seed must replay anywhere.
  for (let earlier = 0; earlier < ply; earlier++) weight *= rule.discount;
  return {
    ofMove: (change) => weight * change,
    ofReply: (change) => weight * change * (change > 0 ? rule.weakReply : 1),
  };
}
